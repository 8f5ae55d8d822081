// Fast healing and regeneration, as a 3.5e stat block lists them.
import { ROUND } from '../../../shared/basics'
import { heal, isHurt } from '../../core/combat/health'
import { atTableWith, blockOf, inFight, isPresent, standingOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { CampaignHook, CreatureHook } from '../../core/engine/rule'
import type { Creature } from '../../core/engine/state'
import { traitsIn } from '../../features/statblocks/reading'
import { healingOffer, mendsNonlethal } from '../../features/statblocks/regeneration'
import { traitOf } from '../../features/statblocks/traits'
import { mendNonlethal } from './harm'
import { record, thirdEdition } from './rule'

function regenerationOf(creature: Creature, world: World) {
  const block = blockOf(creature, world)
  return block && mendsNonlethal(block, world) ? traitOf(creature, 'regeneration', world) : undefined
}

thirdEdition.contribute({
  // Where the text has terms that were not understood, more may get past it than the types that it names.
  lethalTypes: (creature, world) => {
    const trait = regenerationOf(creature, world)
    return trait?.ask === undefined ? trait?.stoppedBy : undefined
  },
})

const fastHealing = thirdEdition.offer<number>('fastHealing', {
  run: (game, creature, _, amount) => heal(game, creature, amount, { source: 'Fast healing' }),
})

const regeneration = thirdEdition.offer<number>('regeneration', {
  run: (game, creature, _, amount) => mendNonlethal(game, creature, amount),
})

export const offerHealing: CreatureHook<'turnStart'> = (game, creature) => {
  const [fast, regrowth] = [traitOf(creature, 'fastHealing', game), regenerationOf(creature, game)]
  if (fast && isHurt(creature, game))
    fastHealing.ask(game, creature, healingOffer('Fast healing', `Regain ${fast.amount}`, fast.ask), fast.amount)
  if (!regrowth || record.of(creature).nonlethal === 0) return
  const { amount, ask } = regrowth
  regeneration.ask(game, creature, healingOffer('Regeneration', `Heal ${amount} nonlethal`, ask), amount)
}

const selfHealers = atTableWith((block) =>
  traitsIn(block).some(({ trait }) => trait.kind === 'fastHealing' || trait.kind === 'regeneration'),
)

/** Between fights there are no turns, so the clock counts the rounds. Healing that hangs on the GM's word waits. */
export const healAsTimePasses: CampaignHook<'elapsed'> = (game, { seconds }) => {
  const rounds = Math.floor(seconds / ROUND)
  if (rounds === 0 || inFight(game)) return
  for (const one of selfHealers(game)) {
    if (!isPresent(one) || standingOf(one, game) === 'defeated') continue
    const [fast, regrowth] = [traitOf(one, 'fastHealing', game), regenerationOf(one, game)]
    if (fast && !fast.ask && isHurt(one, game))
      heal(game, game.creature(one.id), fast.amount * rounds, { source: 'Fast healing' })
    if (regrowth && record.of(one).nonlethal > 0) mendNonlethal(game, game.creature(one.id), regrowth.amount * rounds)
  }
}
