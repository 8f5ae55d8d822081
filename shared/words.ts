// How numbers and times are written and read, the same in every window and export.
import { ABILITY_NAMES, DAY, HOUR, MINUTE, ROUND, type Ability } from './basics'
import type { Edition } from './editions'
import type { Stats } from './statblock'

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)
/** "1,200" as 1200. */
export const ungrouped = (text: string): string => text.replace(/(?<=\d),(?=\d{3}\b)/g, '')
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`)
/** With the keyboard's minus, for text that is read back as dice or as a stat block. */
export const plusMinus = (value: number): string => (value < 0 ? String(value) : `+${value}`)

export function toneOfSign(value: number): 'good' | 'bad' | 'plain' {
  if (value === 0) return 'plain'
  return value > 0 ? 'good' : 'bad'
}

/** "+1d4", "−1d4" */
export const signedDice = (dice: string): string =>
  /^[-−]/.test(dice) ? `−${dice.slice(1)}` : `+${dice.replace(/^\+/, '')}`

export const meterText = (value: number): string => (value === 0 ? '0' : signed(value))
export const ordinal = (number: number): string => `${number}${['th', 'st', 'nd', 'rd'][number] ?? 'th'}`
export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`

export const listed = (items: readonly string[], joint = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`

/** "Con", or in 3.5e "Fortitude". */
export const saveName = (ability: Ability, edition: Edition): string => edition.saveNames[ability] ?? capital(ability)

/** "Constitution", or in 3.5e "Fortitude". */
export const fullSaveName = (ability: Ability, edition: Edition): string =>
  edition.saveNames[ability] ?? ABILITY_NAMES[ability]

/** "Fire Breath", from "Fire Breath (Recharge 5–6)". */
export const bareName = (name: string): string => name.replace(/\s*\([^()]*\)\s*$/, '') || name

/** "Ghoul", from "Ghoul 2". */
export const unnumbered = (name: string): string => name.replace(/ \d+$/, '')

export const challengeText = (cr: number): string => (cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : String(cr))
export const crLabel = (cr: number | null): string => (cr === null ? '' : `CR ${challengeText(cr)}`)

const UNITS = [
  [DAY, 'd'],
  [HOUR, 'h'],
  [MINUTE, 'min'],
  [1, 's'],
] as const

/** The two largest units: "9 min 30 s", "2 d 4 h". From 10 minutes up, it is to the nearest minute. */
export function durationText(exact: number): string {
  const seconds = exact < 10 * MINUTE ? exact : Math.round(exact / MINUTE) * MINUTE
  const first = UNITS.findIndex(([size]) => seconds >= size)
  if (first < 0) return '0 s'
  let left = seconds
  const parts: string[] = []
  for (const [size, unit] of UNITS.slice(first, first + 2)) {
    if (left >= size) parts.push(`${Math.floor(left / size)} ${unit}`)
    left %= size
  }
  return parts.join(' ')
}

const SECONDS: Record<string, number> = { s: 1, r: ROUND, m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY }
const DURATION_PART =
  /(\d+(?:\.\d+)?)(s(?:ec(?:ond)?s?)?|r(?:ounds?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)/g

/** Seconds in "3r", "10m", "1h30m" or "21 days"; undefined for anything else. */
export function readDuration(text: string): number | undefined {
  const packed = text.toLowerCase().replaceAll(' ', '')
  if (!packed || packed.length > 40 || packed.replace(DURATION_PART, '')) return undefined
  let seconds = 0
  for (const [, count, unit = ''] of packed.matchAll(DURATION_PART)) {
    seconds += Number(count) * (SECONDS[unit.charAt(0)] ?? 0)
  }
  return Math.round(seconds)
}

/** How long a condition lasts. With neither, it has no end. */
export interface Lasting {
  rounds?: number
  seconds?: number
}

/** A bare number is rounds, and so is any time that names them. Undefined when the text is no time, or none at all. */
export function readLasting(text: string): Lasting | undefined {
  const typed = text.trim().replace(/^\d+$/, '$&r')
  if (!typed) return {}
  const seconds = readDuration(typed)
  if (!seconds) return undefined
  return /\d *r/i.test(typed) ? { rounds: Math.round(seconds / ROUND) } : { seconds }
}

export const dayOf = (clock: number): number => Math.floor(clock / DAY) + 1

export function timeOfDay(clock: number): string {
  const two = (value: number) => String(Math.floor(value)).padStart(2, '0')
  return `${two((clock % DAY) / HOUR)}:${two((clock % HOUR) / MINUTE)}`
}

export const clockText = (clock: number): string => `Day ${dayOf(clock)}, ${timeOfDay(clock)}`

/** "10/silvered and good", "5/—" */
export const reductionText = ({ amount, unless, needsAll }: NonNullable<Stats['reduction']>): string =>
  `${amount}/${unless.join(needsAll ? ' and ' : ' or ') || '—'}`

/** "1,200" */
export const figure = (number: number): string => number.toLocaleString('en')
