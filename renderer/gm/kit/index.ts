// What every screen of the GM window builds on.
export { closeReference, openReference } from '../../ui/reference.svelte'
export { toast } from '../../ui/toasting.svelte'
export { keyOf, menuItem, perform, useActions, type UiAction } from './actions.svelte'
export { beginHit, type HitPrefill } from './hit.svelte'
export { ask, attempt, listen, run, showNotices, submit, watch } from './ipc.svelte'
export { go, navigation, type ScreenName } from './navigation.svelte'
export { selection, targets } from './selection.svelte'
export { nameOf, partyRows, rowsOf, tableRows, view } from './view.svelte'
