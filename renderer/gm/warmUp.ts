// The first request has the main process load the rules, which it can do while the rest of the page starts.
import { attempt } from './kit/ipc.svelte'

void attempt('store.status', {})
