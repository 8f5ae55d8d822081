import type { Json } from '../../../shared/basics'
import { blankStatBlock } from '../../../shared/blank'
import { jsonCopy } from '../../../shared/collections'
import type { StatBlock } from '../../../shared/statblock'
import { blockOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'

/** A creature as a bestiary entry: its base numbers, portrait and notes, and what the rules keep of it. No wounds. */
export function toStatBlock(creature: Creature, world: World, id: string): StatBlock {
  const base = blockOf(creature, world) ?? { ...blankStatBlock(id, creature.family), edition: world.book.edition.id }
  const systems: Record<string, Json | undefined> = { ...base.systems }
  for (const [rule, forBlock] of world.book.contributions('forBlock')) systems[rule.id] = forBlock(creature)
  const added = creature.notes && !base.notes.includes(creature.notes) ? creature.notes : ''
  const block = {
    ...base,
    ...creature.stats,
    id,
    name: creature.family,
    character: creature.kind === 'pc' || undefined,
    portrait: creature.portrait,
    notes: [base.notes, added].filter(Boolean).join('\n\n'),
    systems,
  }
  return jsonCopy(block) as StatBlock
}
