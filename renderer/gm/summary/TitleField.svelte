<!-- One game session's title, for as long as it is mounted. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../shared/basics'
  import { useEdit, view, watch } from '../kit'

  let { session, label }: { session: number; label: string } = $props()

  const edit = useEdit(`title ${untrack(() => session)}`)
  const sessions = watch('summary.sessions', () => (void view.revision, {}))
  let title = $derived(sessions.value?.find((one) => one.session === session)?.title ?? '')

  function type(typed: string) {
    title = typed
    edit.set({ type: 'summary.title', session, title })
  }
</script>

<label class="field">
  {label}
  <input
    maxlength={LIMITS.name}
    placeholder="Session {session}"
    bind:value={() => title, type}
    onchange={edit.finish}
  />
</label>
