// Traits such as Duergar Resilience and Brave, which help saves against poison, spells or a condition.
import { oncePer } from '../../../shared/collections'
import type { Effect } from '../../../shared/effects'
import type { StatBlock } from '../../../shared/statblock'
import { advantage } from '../../core/creatures/changes'
import { blockOf } from '../../core/creatures/creatures'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { statBlocks } from './rule'

/** Only a trait's opening words count: later ones, and any "While…", hang on something that the GM must judge. */
const RESILIENT = /^The [^.,]{1,60} has advantage on saving throws against ([^.]*)/i

const traitsOf = oncePer((block: StatBlock) =>
  block.features.flatMap(({ section, name, text }) => {
    const [, against] = (section === 'trait' && RESILIENT.exec(text)) || []
    return (
      against
        ?.toLowerCase()
        .split(/\W+/)
        .map((word) => ({ name, word })) ?? []
    )
  }),
)

function resilienceOf(creature: Creature, world: World): Effect[] {
  const block = blockOf(creature, world)
  return (block ? traitsOf(block) : [])
    .filter(({ word }) => word === 'poison' || word === 'spells' || world.book.conditions.has(word))
    .map(({ name, word }) => ({ source: name, change: advantage('save', { tag: word === 'spells' ? 'magic' : word }) }))
}

statBlocks.contribute({ effects: resilienceOf })
