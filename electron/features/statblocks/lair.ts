// A 2024 monster has more uses at home: "Legendary Resistance (3/Day, or 4/Day in Lair)".
import { LAIR } from '../../../shared/basics'
import { oncePer } from '../../../shared/collections'
import type { StatBlock } from '../../../shared/statblock'
import { seatedIds } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { countersIn, LEGENDARY, limitOf, type Counter } from './uses'

const IN_LAIR = /(\d{1,2})(?: ?\/ ?day)? in (?:its )?lair/i

const countersInLair = oncePer((block: StatBlock) => {
  const counters = new Map(countersIn(block))
  function raise(id: string | undefined, printed: string): void {
    const counter = counters.get(id ?? '')
    const [, max] = IN_LAIR.exec(printed) ?? []
    if (counter && max) counters.set(counter.id, { ...counter, max: Number(max) })
  }
  for (const feature of block.features) raise(limitOf(feature)?.id, feature.name)
  for (const { label, text } of block.details) if (/^legendary action/i.test(label)) raise(LEGENDARY, text)
  return counters
})

export const countersHere = (block: StatBlock | undefined, world: World): Map<string, Counter> =>
  block && seatedIds(world).has(LAIR) ? countersInLair(block) : countersIn(block)
