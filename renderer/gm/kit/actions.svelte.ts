// Each thing that the GM can do by key is one record, which feeds buttons, the help, rebinding and the native menu.
import type { AnyIcon } from '../../ui/icons'
import type { MenuItem } from '../../ui/menu'
import { isTyping, keyLabel, keyNames } from './keys'
import { go, navigation } from './navigation.svelte'

export const GROUPS = [
  'Campaign',
  'Edit',
  'Fight',
  'Creature',
  'Picking',
  'Map',
  'Time',
  'Players',
  'Go',
  'Help',
] as const

export interface UiAction {
  id: string
  label: string
  group: (typeof GROUPS)[number]
  run: () => unknown
  /** "B", "Shift+N", "Ctrl+K" */
  keys?: string[]
  icon?: AnyIcon
  enabled?: () => boolean
  /** Its keys work only on the play screen. */
  play?: boolean
}

class Registry {
  all = $state.raw<UiAction[]>([])
  /** The GM's own keys, by action id. */
  rebound = $state.raw<Record<string, string[]>>({})
}
export const actions = new Registry()

// An effect's teardown sees state as it was before the change, so the list is kept outside of state too.
let offered: UiAction[] = []

/** Offers the actions for as long as the calling component is mounted. */
export function useActions(list: () => UiAction[]): void {
  $effect.pre(() => {
    const added = list()
    actions.all = offered = [...offered, ...added]
    return () => (actions.all = offered = offered.filter((action) => !added.includes(action)))
  })
}

export const actionOf = (id: string): UiAction | undefined => actions.all.find((action) => action.id === id)
export const keysOf = (action: UiAction): string[] => actions.rebound[action.id] ?? action.keys ?? []
export const isEnabled = (action: UiAction): boolean => action.enabled?.() ?? true

/** The label of the action's first key. */
export function keyOf(id: string): string | undefined {
  const action = actionOf(id)
  const key = action && keysOf(action)[0]
  return key && keyLabel(key)
}

export function perform(id: string): void {
  const action = actionOf(id)
  if (!action || !isEnabled(action)) return
  if (action.play) go('play')
  action.run()
}

export function menuItem(id: string, apart = false): MenuItem[] {
  const action = actionOf(id)
  if (!action || !isEnabled(action)) return []
  return [{ label: action.label, icon: action.icon, key: keyOf(id), apart, run: () => perform(id) }]
}

/** In a field, only Ctrl chords that have no meaning for text are shortcuts. */
const SAFE_WHILE_TYPING = /^Ctrl\+[\dKO,.=+-]$/
const UNDOING = /^Ctrl\+(Y|(Shift\+)?Z)$/

function actionFor(key: string, event: KeyboardEvent): UiAction | undefined {
  // An empty command bar holds no text to undo, so there the keys mean the game's history.
  const idle = event.target instanceof HTMLInputElement && event.target.matches('[data-idle]') && UNDOING.test(key)
  if (isTyping(event.target) && !idle && !SAFE_WHILE_TYPING.test(key)) return undefined
  const inPlay = navigation.screen === 'play' && !(event.target instanceof Element && event.target.closest('[popover]'))
  return actions.all.find((one) => keysOf(one).includes(key) && (inPlay || !one.play) && isEnabled(one))
}

export function onShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return
  const [action] = keyNames(event).flatMap((key) => actionFor(key, event) ?? [])
  if (!action) return
  event.preventDefault()
  action.run()
}
