import { labelOfKey, namesOfPress, type Platform } from '../../../shared/keys'

const SYSTEMS: Record<string, Platform> = { Win32: 'windows', MacIntel: 'mac' }
export const PLATFORM = SYSTEMS[navigator.platform] ?? 'linux'

/** What a press may mean, on any layout. Compare with these, never with `event.key`, for a letter or a chord. */
export const keyNames = (event: KeyboardEvent): string[] => namesOfPress(event, PLATFORM)

/** A key's name as the GM reads it here: "Ctrl+K" is "⌘K" on a Mac. */
export const keyLabel = (name: string): string => labelOfKey(name, PLATFORM)

/** Enter sends a form from its text fields, and this makes it do so from its lists too. */
export function submitFromList(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return
  event.preventDefault()
  event.target.form?.requestSubmit()
}

export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable=true]')
