// The printed value of each line of a stat block, read into numbers.
import {
  ABILITIES,
  ABILITY_NAMES,
  MOVEMENTS,
  SAVE_NAMES_35,
  SIZES,
  type Ability,
  type Size,
} from '../../../shared/basics'
import type { StatBlock } from '../../../shared/statblock'
import { joined } from '../data'

export const SIZE_WORDS = SIZES.join('|')
const SIZE_RUN = new RegExp(`^(${SIZE_WORDS})\\b((?:(?:,? or |, ?| to |/)(?:${SIZE_WORDS}|smaller|larger)\\b)*)`, 'i')

export const asciiSigns = (text: string): string => text.replace(/[−–‒‑‐](?= ?\d)/g, '-')
/** PDFs set a minus, a range or a word's break as a soft hyphen, which would not show. */
export const withoutSoftHyphens = (text: string): string =>
  text.replace(/(?<![a-z])\u00ad(?= ?\d)|(?<=\d)\u00ad|\u00ad$/gi, '-').replace(/[\u00ad\u200b\ufeff]/g, '')
const unwrapped = (text: string) => /^\(([^()]*)\)$/.exec(text)?.[1] ?? text
const trimMarks = (text: string): string => text.replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, '')

/** Splits at separators that are outside brackets. */
export const items = (text: string): string[] =>
  (text.match(/(?:\([^()]{0,500}\)|[^,;|\n])+/g) ?? []).map((item) => item.trim()).filter(Boolean)

export function abilityNamed(word: string): Ability | undefined {
  const start = word.trim().toLowerCase()
  const begins = (name?: string) => start.length >= 3 && name?.toLowerCase().startsWith(start)
  return ABILITIES.find((ability) => begins(ABILITY_NAMES[ability]) || begins(SAVE_NAMES_35[ability]))
}

/** 5etools and Fight Club write a size as its first letter, and Foundry as a short form. */
export function sizeNamed(word: string): Size | undefined {
  const short = word.toLowerCase().replace(/^lg$/, 'l').replace(/^grg$/, 'g')
  return short ? SIZES.find((size) => size.startsWith(short)) : undefined
}

/** "Medium or Small Humanoid (Wizard), Neutral" */
export function readKind(printed: string) {
  const [sizes = '', first = '', others] = SIZE_RUN.exec(printed) ?? []
  const rest = printed.slice(sizes.length)
  const tags = [...rest.matchAll(/\(([^()]*)\)/g)]
  const comma = rest.replace(/\([^()]*\)/g, (tag) => ' '.repeat(tag.length)).indexOf(',')
  const end = comma < 0 ? rest.length : comma
  return {
    size: sizeNamed(first),
    sizes: others ? sizes : '',
    type: rest
      .slice(0, end)
      .replace(/\([^()]*\)/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
    tags: joined(tags.filter(({ index }) => index < end).map(([, tag]) => tag)),
    alignment: rest.slice(end + 1).trim(),
  }
}

/** "16 (+2 Dex, +4 natural), touch 12, flat-footed 14" */
export function readArmor(printed: string) {
  const [lead = '', number] = /^(?:AC )?(\d+)(?:\.0+)?/.exec(printed) ?? []
  const touch = /\btouch:? (-?\d{1,3})/i.exec(printed)
  const flatFooted = /\bflat-? ?footed:? (-?\d{1,3})/i.exec(printed)
  const note = printed
    .slice(lead.length)
    .replace(touch?.[0] ?? '', '')
    .replace(flatFooted?.[0] ?? '', '')
  return {
    ac: number === undefined ? undefined : Number(number),
    note: unwrapped(trimMarks(note)),
    formula: /^ ?(?:\+|plus\b|\.\d|,\d)/i.test(note),
    others: { ...(touch && { touchAc: Number(touch[1]) }), ...(flatFooted && { flatFootedAc: Number(flatFooted[1]) }) },
  }
}

const DICE = /\b\d{1,4} ?d\d{1,4}(?: ?(?:[+-]|plus) ?\d{1,6}(?:d\d{1,4})?)*/i

/** The first run of dice in a text, with what it adds up to. */
export function findDice(text: string) {
  const printed = DICE.exec(text)?.[0]
  if (!printed) return undefined
  const dice = printed.toLowerCase().replaceAll('plus', '+').replaceAll(' ', '')
  let count = 0
  let mean = 0
  for (const [, sign, number, sides] of dice.matchAll(/([+-]?)(\d+)(?:d(\d+))?/g)) {
    if (sides) count += Number(number)
    mean += (sign === '-' ? -1 : 1) * Number(number) * (sides ? (Number(sides) + 1) / 2 : 1)
  }
  return { printed, dice, count, average: Math.floor(mean) }
}

/** "52 (8d8 + 16)", or 3.5e's "4d8+19 (37 hp)". `rest` is what is neither the number nor the dice. */
export function readHitPoints(printed: string) {
  const dice = findDice(printed)
  const others = printed.replace(dice?.printed ?? '', '')
  const [lead = '', number] =
    /\((\d{1,3}(?:,\d{3})+|\d+) ?hp\)/i.exec(others) ?? /^(\d{1,3}(?:,\d{3})+|\d+)(?:\.0+\b)?/.exec(others) ?? []
  const hitDice = /\((\d{1,3}) HD\)/i.exec(others)
  const rest = others.replace(lead, '').replace(hitDice?.[0] ?? '', '')
  return {
    hp: number === undefined ? undefined : Number(number.replaceAll(',', '')),
    dice,
    count: dice?.count ?? (hitDice ? Number(hitDice[1]) : undefined),
    rest: /[a-z\d]/i.test(rest.replace(/\bhp\b/i, '')) ? rest : '',
  }
}

const MOVE =
  /^(walk|land|speed|fly|swim|climb|burrow)?(?:m?ing)?(?: speed)?:? ?(\d{1,4}(?:\.\d+)?) ?(ft\b\.?|feet|foot|'|m\b)?(.*)/i

const WAY_LAST = /^(\d+(?: ?ft\.?)?) \(?(fly|swim|climb|burrow)(?:m?ing)?\)?$/i

/** "30 ft., fly 60 ft. (hover)" */
export function readSpeed(printed: string) {
  let speed: number | undefined
  const movement: StatBlock['movement'] = {}
  const notes: string[] = []
  const parted = printed.replace(/ft\.? (?=(?:fly|swim|climb|burrow) \d[^()]{0,200}(?:\(|$))/gi, 'ft., ')
  for (const item of items(parted)) {
    const [, word = '', number, unit, rest = ''] = MOVE.exec(item.replace(WAY_LAST, '$2 $1')) ?? []
    const way = MOVEMENTS.find((one) => one === word.toLowerCase())
    // The books' own conversion: 1.5 m to a 5-foot square.
    const feet = Math.round(Number(number) * (unit?.toLowerCase() === 'm' ? 10 / 3 : 1))
    if (number === undefined || (way ? movement[way] : speed) !== undefined) {
      notes.push(item)
      continue
    }
    if (way) movement[way] = feet
    else speed = feet
    notes.push(unwrapped(rest.replace(/\(\d+ squares?\)/i, '').trim()))
  }
  const found = speed !== undefined || Object.keys(movement).length > 0
  return { found, speed: speed ?? 0, movement, speedNote: joined(notes) }
}

const FRACTIONS: Record<string, string> = { '½': '1/2', '¼': '1/4', '⅛': '1/8', '⅓': '1/3', '⅙': '1/6' }

/** "1/4 (50 XP)", "0.25", "0,25" or "¼". */
export function readChallenge(printed: string): number | undefined {
  const text = printed.replace(/[½¼⅛⅓⅙]/, (sign) => FRACTIONS[sign] ?? sign).replace(/^cr:? ?/i, '')
  const [, top, bottom] = /^(\d*[.,]?\d+)(?: ?[/⁄] ?(\d+))?(?![\d/-]|\.\d)/.exec(text) ?? []
  const cr = Number(top?.replace(',', '.')) / Number(bottom ?? 1)
  return cr <= 100 ? cr : undefined
}

/** "Dex +5, Con +11", "Perception 11" or "Hide +7*". `unread` holds the items that say more, or less, than that. */
export function readBonuses(printed: string) {
  const bonuses: [name: string, bonus: number][] = []
  const unread: string[] = []
  const bare = printed.replace(/(?<=[a-z]) ?\(([+-] ?\d+)\)/gi, ' $1')
  for (const item of items(bare.replace(/(\d) (?=[A-Z][A-Za-z]+ [+-]\d)/g, '$1, '))) {
    const [, name, sign = '', number, rest = ''] =
      /^([a-z][a-z' _]{1,40}?(?:\([^()]{1,60}\))?):? ?([+-]?) ?(\d{1,3})\b(.*)/i.exec(item) ?? []
    if (name) bonuses.push([name.trim().toLowerCase().replaceAll('_', ' '), Number(sign + number) || 0])
    if (!name || /[a-z\d]/i.test(rest)) unread.push(item)
  }
  return { bonuses, unread }
}

/** 3.5e's "10/magic" or "15/cold iron and good". */
export function readReduction(printed: string): StatBlock['reduction'] {
  const [, amount, against = ''] = /^(\d{1,3}) ?\/ ?([^,;]*)/.exec(printed) ?? []
  if (!amount) return undefined
  const unless = against
    .toLowerCase()
    .split(/ (?:and|or) /)
    .map((quality) =>
      quality
        .trim()
        .replace(/^(?:magic|\+\d)$/, 'magical')
        .replace(/^silver$/, 'silvered'),
    )
    .filter((quality) => /[a-z]/.test(quality))
  return { amount: Number(amount), unless, ...(unless.length > 1 && / and /i.test(against) && { needsAll: true }) }
}

/** How much Dexterity the named 5e armor lets in. */
export function maxDexIn(armor: string): number | undefined {
  if (/\b(?:half[- ]plate|breastplate|scale mail|chain shirt|hide armor)\b|^hide\b/i.test(armor)) return 2
  return /\b(?:plate|splint|chain ?mail|ring mail)\b/i.test(armor) ? 0 : undefined
}
