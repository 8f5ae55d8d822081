// Keys have one name on every system and layout, such as "N", "Shift+N", "Ctrl+K" or "?". On a Mac, "Ctrl" is Command.

export type Platform = 'windows' | 'mac' | 'linux'

export interface KeyPress {
  key: string
  code: string
  ctrlKey?: boolean
  metaKey?: boolean
  altKey?: boolean
  shiftKey?: boolean
}

const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u
const PUNCTUATION: Record<string, string> = { Comma: ',', Period: '.', Slash: '/' }

/** The key that this one stands in for, on a keyboard that lacks it. */
function standsFor({ key, code, ctrlKey, metaKey, shiftKey }: KeyPress, platform: Platform): string | undefined {
  if (OTHER_ALPHABET.test(key)) return /^Key(.)$/.exec(code)?.[1] ?? PUNCTUATION[code]
  // French and Czech keyboards need Shift for their digits, but not in a chord.
  if ((ctrlKey || metaKey) && !shiftKey && code.startsWith('Digit')) return code.slice(-1)
  return platform === 'mac' && key === 'Backspace' ? 'Delete' : undefined
}

function nameOf(key: string, { ctrlKey, metaKey, altKey, shiftKey }: KeyPress, platform: Platform): string {
  const base = key.length === 1 ? key.toUpperCase().replace(' ', 'Space') : key.replace('Arrow', '')
  // Shift is already part of a symbol, and which symbols need it depends on the keyboard.
  const shift = shiftKey && (base.length > 1 || base !== base.toLowerCase())
  const held = platform === 'mac' ? [ctrlKey && 'Control', metaKey && 'Ctrl'] : [metaKey && 'Super', ctrlKey && 'Ctrl']
  return [...held, altKey && 'Alt', shift && 'Shift', base].filter(Boolean).join('+')
}

/** What a press may mean: the key as it is printed, and then the one that it stands in for. */
export function namesOfPress(press: KeyPress, platform: Platform): string[] {
  const keys = new Set([press.key, standsFor(press, platform) ?? press.key])
  return [...keys].map((key) => nameOf(key, press, platform))
}

/** The modifiers, and last the key, which may itself be "+". */
export const partsOfKey = (name: string): string[] => name.split(/\+(?=.)/)

/** In the order that Apple writes them. */
const MAC_MODIFIERS: Record<string, string> = { Control: '⌃', Alt: '⌥', Shift: '⇧', Ctrl: '⌘' }
const MAC_KEYS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→', Delete: '⌫', Enter: 'Return' }

/** A key as that system's own programs write it. */
export function labelOfKey(name: string, platform: Platform): string {
  if (platform === 'windows') return name.replace('Super+', 'Win+')
  if (platform === 'linux') return name
  const held = partsOfKey(name)
  const key = held.pop() ?? ''
  const signs = Object.entries(MAC_MODIFIERS).flatMap(([modifier, sign]) => (held.includes(modifier) ? [sign] : []))
  return signs.join('') + (MAC_KEYS[key] ?? key)
}

/** Digits are damage and totals, and the rest work the page's own controls or belong to the window. */
const KEPT = /^(\d|Enter|Space|Ctrl\+[ACVXQ0=+-])$/
const KEPT_BY_SYSTEM: Record<Platform, RegExp> = {
  windows: /^(F11|Alt\+F4|Alt\+Space)$/,
  linux: /^(F11|Alt\+F4)$/,
  mac: /^(Ctrl\+([HMW`]|Alt\+H|Space)|Control\+Ctrl\+F)$/,
}

/** Whether the key has a job that the GM cannot move. */
export const isKeptKey = (name: string, platform: Platform): boolean =>
  KEPT.test(name) || KEPT_BY_SYSTEM[platform].test(name)
