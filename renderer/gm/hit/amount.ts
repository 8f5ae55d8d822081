import { DAMAGE_WORDS, damageTypeCalled, QUALITIES, QUALITIES_35 } from '../../../shared/basics'
import type { DamageRoll } from '../../../shared/views/statblock'
import { listed } from '../../../shared/words'

export interface Amount {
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
const WORD = /(?<![\p{L}])(?!(?:d|k[hl]?)(?:[\d%]|$))(\p{L}+)/u

function wordsStarting(piece: string): string[] {
  const usual = WORDS.filter((word) => word.startsWith(piece))
  return usual.length > 0 ? usual : RARER_WORDS.filter((word) => word.startsWith(piece))
}

/** Reads "14", "8d6 fire" or "2d6+3 sl + 1d6 poison crit". Any word can be cut short. */
export function readAmount(text: string): Amount {
  const amount: Amount = { parts: [], critical: false, qualities: [] }
  const pieces = text
    .toLowerCase()
    .replace(/cold[ -]?(?=ir)/g, '')
    .split(WORD)
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 0) {
      const dice = piece.replace(/^[\s+,]+|[\s,]+$/g, '')
      if (dice) amount.parts.push({ dice })
      continue
    }
    const matches = wordsStarting(piece)
    const [word = ''] = matches
    const last = amount.parts.at(-1)
    const type = damageTypeCalled(word)
    if (!word) return { ...amount, error: `“${piece}” is not a damage type` }
    if (matches.length > 1) return { ...amount, error: `“${piece}” could be ${listed(matches, 'or')}` }
    if (word === 'critical') amount.critical = true
    else if (word === 'weapon' || word === 'spell') amount.weapon = word === 'weapon'
    else if (word === 'iron') amount.qualities.push('cold iron')
    else if (!type) amount.qualities.push(word)
    else if (last && !last.damageType) last.damageType = type
    else return { ...amount, error: `Type a number before “${word}”` }
  }
  return amount
}

export const writeAmount = (parts: readonly DamageRoll[]): string =>
  parts.map(({ dice, damageType }) => (damageType ? `${dice} ${damageType}` : dice)).join(' + ')
