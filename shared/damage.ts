// Typed damage, read the same way in the hit form and in the command bar.
import { DAMAGE_WORDS, damageTypeCalled, QUALITIES, QUALITIES_35, type DamageType } from './basics'
import type { DamageRoll } from './views/statblock'
import { listed } from './words'

export interface TypedDamage {
  parts: DamageRoll[]
  critical: boolean
  weapon?: boolean
  qualities: string[]
  error?: string
}

const WORDS = [...DAMAGE_WORDS, 'critical', ...QUALITIES]
/** Tried second, so that “l” stays lightning. */
const RARER_WORDS = ['weapon', 'spell', 'iron', ...QUALITIES_35]
/** A run of letters that is not the notation of dice, as the d and kh of "2d20kh1" are. */
const WORD = /(?<![\p{L}])(?!(?:d|k[hl]?)(?:[\d%]|\P{L}|$))(\p{L}+)/u
/** A gap that no sign bridges: "2d6 + 3" is one amount, and "5 6" is two. */
const BETWEEN_AMOUNTS = /(?<![\s+\-−–])[\s,]+(?![\s+\-−–])/

function wordsStarting(piece: string): string[] {
  const usual = WORDS.filter((word) => word.startsWith(piece))
  return usual.length > 0 ? usual : RARER_WORDS.filter((word) => word.startsWith(piece))
}

interface Amount {
  dice: string
  /** A plus stands before it. */
  added: boolean
}

interface NamedType {
  word: string
  type: DamageType
  /** The place of the last amount before it. */
  follows: number
}

const amountsIn = (piece: string): Amount[] =>
  piece
    .replace(/^[\s+,]+|[\s+,]+$/g, '')
    .split(BETWEEN_AMOUNTS)
    .filter(Boolean)
    .map((dice, place) => ({ dice: dice.replaceAll(' ', ''), added: place === 0 && /^[\s,]*\+/.test(piece) }))

/** With a type for each amount they pair off, as in "fire 12". Otherwise a type belongs to the amount before it. */
function paired(amounts: Amount[], types: NamedType[]): Pick<TypedDamage, 'parts' | 'error'> {
  const parts = amounts.map(({ dice }): DamageRoll => ({ dice }))
  for (const [place, { word, type, follows }] of types.entries()) {
    const part = parts[types.length === parts.length ? place : follows]
    if (!part || part.damageType) return { parts, error: `Type a number before “${word}”` }
    part.damageType = type
  }
  // A stray number is an error, and not more damage.
  const stray = parts.find(({ damageType }, place) => place > 0 && !damageType && !amounts[place]?.added)
  return stray
    ? { parts, error: `“${stray.dice}” has no place here: give it a damage type, or a + before it` }
    : { parts }
}

/** Reads "14", "8d6 fire" or "2d6+3 sl + 1d6 poison crit". Any word can be cut short. */
export function readDamage(text: string): TypedDamage {
  const damage: TypedDamage = { parts: [], critical: false, qualities: [] }
  const amounts: Amount[] = []
  const types: NamedType[] = []
  const failed = (error: string) => ({ ...damage, parts: paired(amounts, types).parts, error })
  const pieces = text
    .toLowerCase()
    .replace(/cold[ -]?(?=ir)/g, '')
    .replace(/\b(and|plus)\b/g, '+')
    .split(WORD)
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 0) {
      amounts.push(...amountsIn(piece))
      continue
    }
    const matches = wordsStarting(piece)
    const [word = ''] = matches
    const type = damageTypeCalled(word)
    if (!word) return failed(`“${piece}” is not a damage type`)
    if (matches.length > 1) return failed(`“${piece}” could be ${listed(matches, 'or')}`)
    if (type) types.push({ word, type, follows: amounts.length - 1 })
    else if (word === 'critical') damage.critical = true
    else if (word === 'weapon' || word === 'spell') damage.weapon = word === 'weapon'
    else damage.qualities.push(word === 'iron' ? 'cold iron' : word)
  }
  return { ...damage, ...paired(amounts, types) }
}

export const writeDamage = (parts: readonly DamageRoll[]): string =>
  parts.map(({ dice, damageType }) => (damageType ? `${dice} ${damageType}` : dice)).join(' + ')
