import type { MenuAction, Preferences } from '../../../shared/requests/app'
import { ask, attempt, listen, perform, toast } from '../kit'
import { actions, GROUPS, keysOf, type UiAction } from '../kit/actions.svelte'

export const preferences = $state({ theme: 'dark' as Preferences['theme'], zoom: 1, history: [] as string[] })

function take({ theme, zoom, keys }: Preferences): void {
  Object.assign(preferences, { theme, zoom })
  actions.rebound = keys
  document.documentElement.dataset.theme = theme
}

export async function openPreferences(): Promise<void> {
  const settings = await ask('settings.get', {})
  if (!settings) return
  take(settings)
  preferences.history = settings.history
}

export async function prefer(changes: Partial<Preferences>): Promise<void> {
  const now = await ask('settings.set', changes)
  if (now) take(now)
}

const MENU_OF: Record<UiAction['group'], MenuAction['menu'] | undefined> = {
  Campaign: 'File',
  Edit: 'Edit',
  Fight: 'Fight',
  Creature: 'Fight',
  Picking: undefined,
  Map: 'View',
  Time: 'Time',
  Players: 'Players',
  Go: 'View',
  Help: 'Help',
}

/** Keeps the window's preferences and the native menu in step with the main process. Call it as the window starts. */
export function usePreferences(): void {
  listen('settings', take)
  listen('menu', perform)
  listen('trouble', (sentence) => toast(sentence, { tone: 'bad' }))
  listen('notice', (sentence) => toast(sentence, { tone: 'warn' }))

  $effect(() => {
    const listed = GROUPS.flatMap((group) => actions.all.filter((action) => action.group === group)).flatMap(
      (action) => {
        const { id, label, group } = action
        const menu = MENU_OF[group]
        return menu ? [{ id, label, menu, group, key: keysOf(action)[0] }] : []
      },
    )
    // Building a native menu is slow, and can wait until the first frame is up.
    const timer = setTimeout(() => attempt('menu.set', { actions: listed }), 300)
    return () => clearTimeout(timer)
  })
}
