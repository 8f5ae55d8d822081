// The traits that a creature has now, and those among them that are effects.
import type { Trait } from '../../../shared/activity'
import { oncePer } from '../../../shared/collections'
import type { Change, Effect } from '../../../shared/effects'
import { linkTo } from '../../../shared/links'
import type { StatBlock } from '../../../shared/statblock'
import { blockOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { struckOutBy } from './features'
import { traitsIn } from './reading'
import { statBlocks } from './rule'

type TraitOf<Kind extends Trait['kind']> = Extract<Trait, { kind: Kind }>

/** Less those that are struck out. */
export function traitsOf<Kind extends Trait['kind']>(creature: Creature, kind: Kind, world: World): TraitOf<Kind>[] {
  const block = blockOf(creature, world)
  return (block ? traitsIn(block) : []).flatMap(({ name, trait, feature }) =>
    trait.kind === kind && !struckOutBy(creature, feature ?? { name }, world) ? (trait as TraitOf<Kind>) : [],
  )
}

export const traitOf = <Kind extends Trait['kind']>(creature: Creature, kind: Kind, world: World) =>
  traitsOf(creature, kind, world).at(0)

function changesOf(trait: Trait): Change[] {
  if (trait.kind === 'evasion') return [trait]
  return trait.kind === 'changes' ? trait.changes : []
}

const effectsIn = oncePer((block: StatBlock): Effect[] =>
  traitsIn(block).flatMap(({ name, trait, feature }) =>
    changesOf(trait).map((change) => ({
      source: name,
      change,
      feature: feature ? { id: linkTo(feature), name } : { name },
    })),
  ),
)

statBlocks.contribute({
  effects: (creature, world) => {
    const block = blockOf(creature, world)
    return block ? effectsIn(block) : []
  },
})
