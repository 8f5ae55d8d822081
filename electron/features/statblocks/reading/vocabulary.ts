// The words that stat blocks are written in, as pieces of patterns.
import { ABILITIES, ABILITY_NAMES, DAMAGE_WORDS, SAVE_NAMES_35, type Ability } from '../../../../shared/basics'

export const DICE = String.raw`[1-9]\d?d[1-9]\d{0,2}(?: ?[+-] ?(?:[1-9]\d?d[1-9]\d{0,2}|\d{1,3})){0,3}`
/** "7 (1d8 + 3)", "1d8+3" or "7" */
export const AMOUNT = String.raw`(?:(?<average>\d{1,4}) ?\( ?(?<dice>${DICE}|\d{1,4}) ?\)|\(?(?<bare>${DICE})\)?|(?<flat>\d{1,4})(?![\d(]| \(|d\d))`
export const DAMAGE_TYPE = `(?:${DAMAGE_WORDS.join('|')})`

const FULL_NAMES = [...Object.values(ABILITY_NAMES), ...Object.values(SAVE_NAMES_35)]
export const ABILITY = String.raw`(?:${[...FULL_NAMES, ...ABILITIES, 'fort', 'ref'].join('|')})\b`
export const SAVE = String.raw`(?:saving ?throws?|saves?)\b`

export const CONDITION = String.raw`(?:blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious|confused|cowering|dazed|dazzled|entangled|exhausted|fascinated|fatigued|nauseated|panicked|pinned|shaken|sickened|staggered)\b`
/** States that a text names like conditions, and then explains. Each becomes a tag. */
export const STATE = String.raw`(?:cursed|diseased|swallowed|engulfed|possessed|wounded|attached|burning)\b`

/** The creature that is acted on. */
export const TARGET = String.raw`(?:(?:the|that|a|each) (?:target|creature|opponent|victim)(?: creature)?|target|it)\b`
/** "the pit fiend" */
export const USER = String.raw`(?:the|this) (?!target|creature|opponent|victim)[\w'-]+(?: [\w'-]+){0,2}?`

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
export const COUNT = String.raw`(?:${COUNTS.join('|')}|an?|[1-9]\d?)\b`

/** Of a word that `COUNT` matched. */
export const countOf = (word = ''): number => Number(word) || COUNTS.indexOf(word.toLowerCase()) + 1 || 1

const SAVES_35: Record<string, Ability> = { for: 'con', ref: 'dex', wil: 'wis' }

/** Of a word that `ABILITY` matched. */
export function abilityCalled(word = ''): Ability {
  const short = word.slice(0, 3).toLowerCase()
  return SAVES_35[short] ?? (short as Ability)
}

export const packed = (dice = ''): string => dice.replaceAll(' ', '').toLowerCase()

/** Of what `AMOUNT` matched. */
export function amountOf({ average, dice, bare, flat }: Partial<Record<string, string>>) {
  return { dice: packed(dice ?? bare ?? flat), ...(average && { average: Number(average) }) }
}

export const numberOf = (digits: string | undefined): number | undefined =>
  digits === undefined ? undefined : Number(packed(digits))
