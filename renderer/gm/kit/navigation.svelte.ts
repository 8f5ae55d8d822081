import type { Component } from 'svelte'
import type { AnyIcon } from '../../ui/icons'

interface ScreenEntry {
  label: string
  icon: AnyIcon
  key?: string
  /** Play is always mounted. Every other screen loads on first use. */
  load?: () => Promise<{ default: Component }>
}

export const SCREENS = {
  play: { label: 'Play', icon: 'swords', key: 'Ctrl+1' },
  party: { label: 'Party', icon: 'party', key: 'Ctrl+2', load: () => import('../party/Party.svelte') },
  bestiary: { label: 'Bestiary', icon: 'beast', key: 'Ctrl+3', load: () => import('../bestiary/Bestiary.svelte') },
  encounters: {
    label: 'Encounters',
    icon: 'map',
    key: 'Ctrl+4',
    load: () => import('../encounters/Encounters.svelte'),
  },
  notes: { label: 'Notes', icon: 'notes', key: 'Ctrl+5', load: () => import('../notes/Notes.svelte') },
  summaries: { label: 'Summaries', icon: 'scroll', key: 'Ctrl+6', load: () => import('../summary/Summaries.svelte') },
  homebrew: { label: 'Homebrew', icon: 'flask', key: 'Ctrl+7', load: () => import('../homebrew/Homebrew.svelte') },
  import: { label: 'Import', icon: 'download', key: 'Ctrl+8', load: () => import('../import/Import.svelte') },
  settings: { label: 'Settings', icon: 'settings', key: 'Ctrl+,', load: () => import('../settings/Settings.svelte') },
  campaigns: { label: 'Campaigns', icon: 'folder', key: 'Ctrl+O', load: () => import('../campaigns/Campaigns.svelte') },
  endSession: { label: 'End session', icon: 'flag', load: () => import('../summary/EndSession.svelte') },
  about: { label: 'About', icon: 'info', load: () => import('../about/About.svelte') },
  welcome: { label: 'Welcome', icon: 'play', load: () => import('../campaigns/Welcome.svelte') },
} satisfies Record<string, ScreenEntry>

export type ScreenName = keyof typeof SCREENS
export const screenOf = (name: ScreenName): ScreenEntry => SCREENS[name]

class Navigation {
  screen = $state<ScreenName>('play')
  /** What the screen should open on, such as a bestiary id. */
  subject = $state<string>()
  /** Files dropped on the window, until the import screen takes them. */
  dropped = $state.raw<(FileSystemEntry | File)[]>([])
}
export const navigation = new Navigation()

export function go(screen: ScreenName, subject?: string): void {
  // A form would come back with the play screen, and without the keyboard.
  if (screen !== navigation.screen)
    document.querySelector<HTMLElement>('main [popover=auto]:popover-open')?.hidePopover()
  navigation.screen = screen
  navigation.subject = subject
}
