// Fast healing and regeneration, as a 3.5e stat block lists them. Only the GM can judge their provisos, so they are offered.
import { blockOf } from '../../core/creatures/creatures'
import type { World } from '../../core/engine/game'
import { heal } from '../../core/combat/health'
import type { Creature } from '../../core/engine/state'
import { isHurt } from '../../core/creatures/statuses'
import { mendNonlethal } from './harm'
import { hasOtherHarm, record, thirdEdition } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

/** From "Special Qualities: darkvision 90 ft., regeneration 5", or a trait of that name. */
function rateOf(creature: Creature, quality: RegExp, world: World): number {
  const { details = [], features = [] } = blockOf(creature, world) ?? {}
  const printed = [...details.map(({ text }) => text), ...features.map(({ name }) => name)].join(', ')
  return Number(quality.exec(printed)?.[1] ?? 0)
}

const fastHealing = thirdEdition.offer<number>('fastHealing', {
  run: (game, creature, _, amount) => heal(game, creature, amount, { source: 'Fast healing' }),
})

const regeneration = thirdEdition.offer<number>('regeneration', {
  run: (game, creature, _, amount) => mendNonlethal(game, creature, amount),
})

export const offerHealing: CreatureHook<'turnStart'> = (game, creature) => {
  if (!hasOtherHarm(game) || !isHurt(creature, game)) return
  const offer = (why: string, label: string) => ({
    why,
    text: 'heals',
    choices: [{ id: 'yes', label }],
    thisTurn: true,
  })
  const fast = rateOf(creature, /fast healing (\d{1,3})/i, game)
  const regrown = rateOf(creature, /regeneration (\d{1,3})/i, game)
  if (fast > 0) fastHealing.ask(game, creature, offer('Fast healing', `Regain ${fast}`), fast)
  if (regrown > 0 && record.of(creature).nonlethal > 0)
    regeneration.ask(game, creature, offer('Regeneration', `Heal ${regrown} nonlethal`), regrown)
}
