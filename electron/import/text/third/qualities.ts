import { DAMAGE_WORDS } from '../../../../shared/basics'
import { items } from '../../build/values'
import { joined } from '../../data'
import type { Draft } from '../../draft'

const ENERGY = DAMAGE_WORDS.join('|')
const ENERGY_LIST = `((?:(?:${ENERGY}|sleep|paralysis|petrification|disease|polymorph|stunning)(?: effects)?(?: \\d+)?(?:,? and |, )?)+)`

/** Special Qualities holds in words what the rules need as numbers. */
export function readQualities({ fields }: Draft, qualities: string): void {
  const all = (words: string) =>
    joined(
      [...qualities.matchAll(new RegExp(`${words} ${ENERGY_LIST}`, 'gi'))].flatMap(
        ([, found = '']) => found.match(new RegExp(`\\b(?:${ENERGY})\\b(?: \\d+)?`, 'gi')) ?? [],
      ),
    )
  const subtype = (name: string) => new RegExp(`\\(.*\\b${name}\\b`, 'i').test(fields.kind ?? '')
  const lifeless = /\b(?:undead|construct|elemental|ooze|plant) traits/i.test(qualities)
  const older = [...qualities.matchAll(new RegExp(`\\b(${ENERGY}) resistance (\\d+)`, 'gi'))].map(
    ([, type, amount]) => `${type} ${amount}`,
  )
  fields.reduction ??= /(?:damage reduction|\bDR) (\d+ ?\/[^,;]*)/i.exec(qualities)?.[1]
  fields.resist = joined([fields.resist, all('resistances? to'), ...older])
  fields.immune = joined([
    fields.immune,
    all('immun(?:e|ity|ities) to'),
    lifeless && 'poison',
    subtype('fire') && 'fire',
    subtype('cold') && 'cold',
  ])
  fields.vulnerable = joined([all('vulnerab(?:le|ility) to'), subtype('fire') && 'cold', subtype('cold') && 'fire'])
  if (/\bpoison\b/i.test(fields.immune)) fields.conditionImmune = 'poisoned'
  fields.senses ??= joined(
    items(qualities).filter((item) =>
      /^(?:darkvision|low-light|blinds(?:ense|ight)|tremorsense|(?:keen )?scent)/i.test(item),
    ),
  )
}
