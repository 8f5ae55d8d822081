// The limits that a stat block's text puts on its features and spells.
import type { Counter } from '../../../shared/character'
import { oncePer } from '../../../shared/collections'
import { linkTo } from '../../../shared/links'
import type { Feature, StatBlock } from '../../../shared/statblock'
import { bareName } from '../../../shared/words'

export type { Counter }

export const REACTION: Counter = { id: 'reaction', label: 'Reaction', max: 1, refill: 'turn' }
export const LEGENDARY = 'legendary'

export const slotCounter = (level: number, max: number): Counter => ({
  id: `slot:${level}`,
  label: `Level ${level} slot`,
  max,
  refill: 'long',
})

const idFor = (kind: string, name: string) => `${kind}:${name.toLowerCase()}`.slice(0, 200)

export function limitOf(feature: Feature): Counter | undefined {
  const { name } = feature
  const counter = { id: idFor('use', linkTo(feature)), label: bareName(name) }
  const [, least] = /recharges? (?:on a )?([1-6])/i.exec(name) ?? []
  if (least) return { ...counter, max: 1, refill: Number(least) }
  if (/recharges? (?:after|on|with) /i.test(name))
    return { ...counter, max: 1, refill: /short/i.test(name) ? 'short' : 'long' }
  const [, times, per = ''] = /(\d{1,2}) ?\/ ?(day|turn|round|short|long|rest)/i.exec(name) ?? []
  if (!times) return undefined
  const rest = /short|rest/i.test(per) ? 'short' : 'long'
  return { ...counter, max: Number(times), refill: /turn|round/i.test(per) ? 'turn' : rest }
}

/** In legendary actions. */
export const costOf = ({ name }: Feature): number => Number(/costs (\d)/i.exec(name)?.[1] ?? 1)

export const isLegendary = ({ section }: Feature): boolean => section === 'legendary' || section === 'mythic'

export interface SpellList {
  /** "3rd level (3 slots):" */
  heading: string
  /** What all of its spells draw on. */
  counter?: Counter
  /** The level of its slots. */
  level?: number
  /** `text` is as printed, with its remark and its comma. */
  spells: { name: string; text: string; counter?: Counter }[]
}

const HEADING =
  /^[•*\- ]*(?:cantrips?(?: \(at will\))?|at will|(?<times>\d{1,2}) ?\/ ?day(?<each> each)?|(?:(?:\d\w\w ?[–-] ?)?(?<level>\d)\w\w[ -]level|level (?<plain>\d)) \((?<slots>\d{1,2}) [^()]{0,20}slots?\)) ?[:—] ?/i

export function spellListIn(line: string): SpellList | undefined {
  const match = HEADING.exec(line)
  if (!match) return undefined
  const { times, each, plain, level = plain, slots } = match.groups ?? {}
  const printed = line.slice(match[0].length).match(/(?:[^,(]|\([^)]*\)?)+,? ?|,/g) ?? []
  const daily = (label: string): Counter => ({ id: idFor('spell', label), label, max: Number(times), refill: 'long' })
  const spells = printed.map((text) => {
    const name = text.split(/[(,*]/)[0]?.replace(/\.$/, '').trim() ?? ''
    return { name, text, counter: each ? daily(name) : undefined }
  })
  const shared = times && !each ? daily(spells.map(({ name }) => name).join(' or ')) : undefined
  const counter: Counter | undefined = slots ? slotCounter(Number(level), Number(slots)) : shared
  return { heading: match[0], counter, level: slots ? Number(level) : undefined, spells }
}

function readCounters(block: StatBlock): Map<string, Counter> {
  const lists = block.features.flatMap(({ text }) => text.split('\n').flatMap((line) => spellListIn(line) ?? []))
  const max = block.legendaryActions ?? (block.features.some(isLegendary) ? 3 : 0)
  const counters = [
    REACTION,
    max > 0 ? { id: LEGENDARY, label: 'Legendary actions', max, refill: 'turn' as const } : undefined,
    ...block.features.map(limitOf),
    ...lists.flatMap(({ counter, spells }) => [counter, ...spells.map((spell) => spell.counter)]),
  ]
  return new Map(counters.flatMap((counter) => (counter ? [[counter.id, counter]] : [])))
}

const countersOnce = oncePer(readCounters)
const WITHOUT_BLOCK = new Map([[REACTION.id, REACTION]])

export const countersIn = (block: StatBlock | undefined): Map<string, Counter> =>
  block ? countersOnce(block) : WITHOUT_BLOCK

/** The legendary actions or the reaction that it draws on. */
export function poolOf(feature: Feature, block: StatBlock | undefined): Counter | undefined {
  if (!feature.name) return undefined
  if (isLegendary(feature)) return countersIn(block).get(LEGENDARY)
  return feature.section === 'reaction' ? REACTION : undefined
}
