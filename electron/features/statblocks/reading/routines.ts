// Multiattack, and other features that only use others: "The dragon makes three attacks: one with its bite and…".
import type { Choice, Routine } from '../../../../shared/activity'
import { sumBy } from '../../../../shared/collections'
import { linkTo } from '../../../../shared/links'
import type { Feature } from '../../../../shared/statblock'
import { whole, type Cursor } from './cursor'
import type { Kin } from './kin'
import { COUNT, countOf } from './vocabulary'

const choicesOf = (features: Feature[]): Choice[] => features.map((feature) => ({ feature: linkTo(feature) }))

/** "Claw, Bite, or Harpoon". Undefined unless each is found. */
function named(words: string, kin: Kin): Choice[] | undefined {
  const one = kin.called(words)
  const found = one ? [one] : words.split(/,? (?:or|and) |, /).map((name) => kin.meant(name.replace(/ attack$/, '')))
  return found.every((feature) => feature !== undefined) ? choicesOf(found) : undefined
}

const MODE = '(?: other)?(?: (?<mode>melee|ranged))?(?: weapon)?'
const ATTACKS = [
  whole(`(?<count>${COUNT})${MODE} attacks?(?:,? (?:either )?(?:with|using) (?<names>.+?)(?: in any combination)?)?`),
  whole(`(?<count>${COUNT}) (?:with|to) (?<names>.+)`),
  whole(`(?<count>${COUNT}) (?<names>.+) attacks?`),
]
const USES = whole(
  '(?<can>can )?(?:also )?uses? (?:either )?(?<names>.+?)(?: once| (?<twice>twice))?(?<able> if available| if it can)?',
)
const ONLY_ONE = whole(`(?<count>${COUNT}) attacks, only one of which can be (?:an? |with )(?<names>.+?)(?: attack)?`)
const ALL_DIFFERENT = whole(`(?<count>${COUNT})${MODE} attacks, each one with a different weapon`)
const REPLACEABLE = /, each of which it can replace with one use of (?<names>.+)$/i

function stepsIn(item: string, kin: Kin): Routine | undefined {
  const uses = USES.exec(item)?.groups
  if (uses) {
    const choices = named(uses.names ?? '', kin)
    return choices && [{ times: uses.twice ? 2 : 1, choices, optional: !!(uses.can ?? uses.able) || undefined }]
  }
  const words = item.replace(/^(?:can )?makes? /i, '')
  const limited = ONLY_ONE.exec(words)?.groups
  const once = limited && named(limited.names ?? '', kin)
  if (once) {
    const others = choicesOf(kin.attacks()).filter(({ feature }) => feature !== once[0]?.feature)
    const steps = [
      { times: countOf(limited.count) - 1, choices: others },
      { times: 1, choices: [...once, ...others] },
    ]
    return others.length > 0 ? steps : undefined
  }
  const different = ALL_DIFFERENT.exec(words)?.groups
  if (different) {
    const all = choicesOf(kin.attacks(different.mode))
    const turned = all.map((_, place) => ({ times: 1, choices: [...all.slice(place), ...all.slice(0, place)] }))
    return all.length >= countOf(different.count) ? turned.slice(0, countOf(different.count)) : undefined
  }
  const spare = REPLACEABLE.exec(words)
  const spares = spare ? named(spare.groups?.names ?? '', kin) : []
  for (const pattern of ATTACKS) {
    const { count, mode, names } = pattern.exec(words.slice(0, spare?.index))?.groups ?? {}
    const choices = count && (names ? named(names, kin) : choicesOf(kin.attacks(mode)))
    if (choices && choices.length > 0 && spares) return [{ times: countOf(count), choices: [...choices, ...spares] }]
  }
  return undefined
}

const NEXT = `(?:it )?(?=(?:can )?(?:makes?|uses?) |(?!an?\\b)${COUNT} )`
const OR = new RegExp(`(?:,? or |--or |—or )${NEXT}`, 'i')
const AND = new RegExp(`(?:,? and |, )${NEXT}`, 'i')
const TOTAL = new RegExp(`^(?:can )?makes? (?:either )?(?<count>${COUNT})${MODE} attacks ?(?::|--|—) ?`, 'i')
const OPENING =
  /^(?<apart>or |alternatively, |(?<form>in [\w ]+ form, ))?(?:it|he|she|(?!if|when|while|until|each|an? )(?:the )?[\w' -]{1,40}?)(?: then)? (?=(?:can )?(?:makes?|uses?|moves?|teleport) )/i

/** The ways that one sentence gives, and whether all of it was understood. */
function waysIn(words: string, kin: Kin): { ways: Routine[]; isWhole: boolean } {
  const terms = / against an? .*/.exec(words)
  if (terms) return { ...waysIn(words.slice(0, terms.index), kin), isWhole: false }
  const total = TOTAL.exec(words)
  const alternatives = words
    .slice(total?.[0].length)
    .replace(/ and, if it can, (uses .+)/i, ' and $1 if it can')
    .split(OR)
  const read = alternatives.map((one) => one.split(AND).map((item) => stepsIn(item, kin)))
  const ways = read.map((items) => items.flatMap((steps) => steps ?? [])).filter((way) => way.length > 0)
  const attacksIn = (way: Routine) => sumBy(way, ({ times }) => times)
  // "one with its bite and one with its claws or one with its spear" splits into ways that fall short of the total.
  const complete = ways.filter(
    (way, place) => !total || place === 0 || /ranged/i.test(words) || attacksIn(way) === countOf(total.groups?.count),
  )
  return { ways: complete, isWhole: complete.length === read.length && read.flat().every(Boolean) }
}

const REPLACES = [
  whole(
    `it can replace (?<count>${COUNT}|any|the)(?: of those)?(?: (?<old>.+?))? attacks? with (?:a use of|an?) (?<names>.+?)(?: attack)?(?: if available)?`,
  ),
  whole(
    `it can use (?<names>.+?) (?:in place|instead) of (?<count>${COUNT}|any|its)(?: melee| (?<old>.+?))??(?: attack)?`,
  ),
]

/** "It can replace one attack with a use of Roar" is one more way. With "any attack", it is one more choice. */
function replace(words: string, routines: Routine[], kin: Kin): boolean {
  const { count, old, names = '' } = REPLACES.map((pattern) => pattern.exec(words)?.groups).find(Boolean) ?? {}
  const [usual] = routines
  const offered = names.split(/ or (?=\([A-Z]\))/).map((one) => named(one.replace(/^\([A-Z]\) /, ''), kin))
  const choices = offered.flatMap((one) => one ?? [])
  if (!usual || choices.length === 0) return false
  if (count === 'any' && !old) return usual.every((step) => step.choices.push(...choices))
  const link = old && named(old, kin)?.[0]?.feature
  const steps = usual.filter((step) => !step.optional && (!old || step.choices.some(({ feature }) => feature === link)))
  const replaced = steps.filter(({ times }) => times >= countOf(count))
  for (const step of replaced) {
    const rest = usual.map((one) => (one === step ? { ...one, times: one.times - countOf(count) } : one))
    routines.push([...rest.filter(({ times }) => times > 0), { times: 1, choices }])
  }
  return replaced.length > 0 && offered.every(Boolean)
}

/** Undefined unless the first sentence is about using other features. */
export function readRoutines(sentences: Cursor[], kin: Kin): { routines: Routine[]; unread: string[] } | undefined {
  let routines: Routine[] = []
  const unread: string[] = []
  for (const [place, { text }] of sentences.entries()) {
    if (replace(text, routines, kin)) continue
    const opening = OPENING.exec(text)
    const { apart, form } = opening?.groups ?? {}
    const follows = place === 0 || apart || /^\w+(?: \w+)? then /i.test(text)
    const { ways, isWhole } =
      opening && follows ? waysIn(text.slice(opening[0].length), kin) : { ways: [], isWhole: false }
    if (place === 0 && !opening) return undefined
    if (apart || routines.length === 0) routines.push(...ways)
    else if (ways.length > 0)
      routines = routines.flatMap((before) => ways.map((way) => [...before, ...way])).slice(0, 20)
    if (!isWhole || form) unread.push(`${text}.`)
  }
  return routines.length > 0 ? { routines, unread } : undefined
}
