import { reference } from '../../ui/reference.svelte'
import { ask, closeReference, go, openReference, toast, useActions, view, type ScreenName, type UiAction } from '../kit'
import { forms } from '../kit/forms.svelte'
import { SCREENS, screenOf } from '../kit/navigation.svelte'

async function travel(request: 'play.undo' | 'play.redo'): Promise<void> {
  const outcome = await ask(request, {})
  if (outcome?.lines[0]) toast(outcome.lines[0])
}

const SCREEN_GROUPS: Partial<Record<ScreenName, UiAction['group']>> = {
  about: 'Help',
  campaigns: 'Campaign',
  endSession: 'Campaign',
}

function screenAction(name: ScreenName): UiAction {
  const { label, icon, key } = screenOf(name)
  const group = SCREEN_GROUPS[name] ?? 'Go'
  return { id: `go.${name}`, label, icon, group, keys: key ? [key] : [], run: () => go(name) }
}

export function useWindowActions(): void {
  useActions(() => [
    {
      id: 'undo',
      get label() {
        return view.history.actor ? `Undo what ${view.history.actor}’s phone did` : 'Undo'
      },
      group: 'Edit',
      icon: 'undo',
      keys: ['Z', 'Ctrl+Z'],
      enabled: () => view.history.canUndo,
      run: () => travel('play.undo'),
    },
    {
      id: 'redo',
      label: 'Redo',
      group: 'Edit',
      icon: 'redo',
      keys: ['Shift+Z', 'Ctrl+Shift+Z', 'Ctrl+Y'],
      enabled: () => view.history.canRedo,
      run: () => travel('play.redo'),
    },
    {
      id: 'help',
      label: 'Keys',
      group: 'Help',
      keys: ['?'],
      run: () => (forms.open = forms.open === 'help' ? undefined : 'help'),
    },
    ...(Object.keys(SCREENS) as ScreenName[]).filter((name) => name !== 'welcome').map(screenAction),
    {
      id: 'reference',
      label: 'Reference',
      group: 'Go',
      icon: 'book',
      keys: ['F'],
      run: () => (reference.ref === null ? openReference() : closeReference()),
    },
  ])
}
