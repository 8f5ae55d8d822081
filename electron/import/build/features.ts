// Features, put into the wording that the stat block reader makes live.
import { SECTIONS, type Feature } from '../../../shared/statblock'
import { ordinal, plural, plusMinus } from '../../../shared/words'
import type { Draft } from '../draft'
import { tidy } from '../markup'
import { asciiSigns, findDice, withoutSoftHyphens } from './values'

const LIST_HEAD =
  'at[ -]will|constant|\\d+ ?/ ?(?:day|rest|long rest|short rest|week)(?: each)?|cantrips? \\([^()]{1,40}\\)|cantrips|' +
  '\\d(?:st|nd|rd|th)(?:[-–]\\d(?:st|nd|rd|th))?[ -]level(?: \\([^()]{1,60}\\))?|level \\d \\([^()]{1,60}\\)'
/** The start of one line of a spell list. */
export const SPELL_LINE = new RegExp(`^(?:${LIST_HEAD}) ?[:—]`, 'i')
const RUN_ON_LIST = new RegExp(`(?<![-–\\d(])[ \\n]?(?:[•*-] )?\\b(?=(?:${LIST_HEAD}):)`, 'gi')

/** Scanners read the 1 of "1d6" as a letter. */
export const MISREAD_DICE = /\b[Il](?=d(?:4|6|8|10|12|20)\b)/g

export const rechargeText = (from: number): string => (from >= 6 ? 'Recharge 6' : `Recharge ${from}–6`)

export const slotsHead = (level: number, slots?: number): string =>
  level === 0 ? 'Cantrips (at will)' : `${ordinal(level)} level${slots ? ` (${plural(slots, 'slot')})` : ''}`

/** Adds "(Recharge 5–6)", "(3/Day)" or "(Costs 2 Actions)", unless the name has such a note already. */
export function withUsage(name: string, usage: string): string {
  const noted = usage.startsWith('Costs') ? /\(.*actions?\)/i : /recharge|\d ?\/ ?[a-z]/i
  return !usage || noted.test(name) ? name : `${name} (${usage})`
}

/** For formats that keep spells apart from the trait that introduces them. */
export function addSpellLines({ features }: Draft, lines: string, opening = ''): void {
  const trait = features.find(({ name }) => /spellcasting/i.test(name))
  if (trait) trait.text += `\n${lines}`
  else features.push({ section: 'trait', name: 'Spellcasting', text: `${opening}\n${lines}` })
}

/** "7 (1d8 + 3) slashing" */
export function damageText(formula: string, type = ''): string {
  const dice = findDice(formula)
  const amount = dice ? `${Math.max(1, dice.average)} (${dice.dice.replace(/[+-]/g, ' $& ')})` : formula
  return `${amount} ${type}`.trim()
}

/** For formats that give an attack as numbers alone. */
export const attackText = (bonus: number, damage: string): string =>
  `Melee or Ranged Weapon Attack: ${plusMinus(bonus)} to hit.${damage && ` Hit: ${damage} damage.`}`

const SECTION_NOTE = / ?\((bonus|reaction|legendary|mythic|lair)(?: action)?\)|^(bonus|lair|mythic) action ?[:–-] ?/i

function cleanFeature(feature: Feature): Feature {
  const noted = SECTION_NOTE.exec(feature.name)
  const name = tidy(withoutSoftHyphens(feature.name).replace(SECTION_NOTE, '').replaceAll('\n', ' '))
    .replace(/[.,:]$/, '')
    .replace(/recharges? ([2-5]) ?(?:[-–—−]{1,3}|to)? ?6/i, 'Recharge $1–6')
    .replace(/(\d) ?\/ ?day/gi, '$1/Day')
  const text = tidy(withoutSoftHyphens(feature.text).replace(RUN_ON_LIST, '\n'))
    .replace(/\n(?=(?:Hit|Success|Failure)(?: or \w+)?:)|(?<=\bHit:)\n/g, ' ')
    .replace(/(?<=\b(?:Attack|Roll|Hit|Throw|Failure|Success):)(?=\S)|(?<=[a-z]\.)(?=Hit:)/g, ' ')
    .replace(/^[•-] ?(?=\D)/gm, '')
    .replace(/(?<=\dd\d{1,3} ?|(?:Attack|Roll): )[−–] ?\d/g, asciiSigns)
    .replace(MISREAD_DICE, '1')
    .replace(/ ([.,])(?=[ ,]|$)/g, '$1')
  const section = ((noted?.[1] ?? noted?.[2])?.toLowerCase() as Feature['section'] | undefined) ?? feature.section
  return { section, name, text }
}

const USES = /(?:can take|has|uses:|actions:?) (\d+|one|two|three|four|five)\b( \([^()]{1,40}\))?/i
const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five']

/** The paragraph that opens Legendary Actions is the same everywhere, but for its number. */
function legendaryUses({ section, name, text }: Feature) {
  if (section !== 'legendary' || !/^(?:legendary action.*)?$/i.test(name)) return undefined
  const [, number, note] = /\((\d+)\/(?:turn|round)\)/i.exec(name) ?? USES.exec(`${name}: ${text}`) ?? []
  if (!number || !/legendary action/i.test(name + text)) return undefined
  return { count: Number(number) || NUMBERS.indexOf(number.toLowerCase()), note: note && number + note }
}

export const ATTACK_START = /^(?:melee|ranged)[a-z ]{0,30}attack/i

/** Where the Actions heading is missing, the actions start at the first attack. */
function withActions(features: Feature[]): Feature[] {
  const first = features.findIndex(
    ({ section, name, text }) => section === 'trait' && (/^multiattack/i.test(name) || ATTACK_START.test(text)),
  )
  if (first < 0 || features.some(({ section }) => section === 'action')) return features
  const isAction = ({ section, name }: Feature, at: number) =>
    at >= first && section === 'trait' && !/spellcasting/i.test(name)
  return features.map((feature, at) => (isAction(feature, at) ? { ...feature, section: 'action' } : feature))
}

export function buildFeatures(draft: Draft) {
  const all = withActions(draft.features.map(cleanFeature).filter(({ name, text }) => name || text))
  const uses = all.map(legendaryUses).find(Boolean)
  return {
    features: SECTIONS.flatMap((section) => all.filter((one) => one.section === section && !legendaryUses(one))),
    uses,
    misread: draft.features.filter(({ text }) => text.search(MISREAD_DICE) >= 0).map(({ name }) => name),
  }
}
