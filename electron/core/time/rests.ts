// What a finished rest gives back.
import type { Id } from '../../../shared/basics'
import { isPresent } from '../creatures/roster'
import { statusesOf } from '../creatures/effects'
import type { Game } from '../engine/game'
import { correctHp, heal, reconcile, setHp } from '../combat/health'
import { setExhaustion } from '../combat/healthCommands'
import type { Rest } from '../engine/hooks'
import type { Creature, Status } from '../engine/state'
import { addStatus, endStatuses } from '../creatures/statuses'

function rest5e(game: Game, creature: Creature, { kind, keepsExhaustion }: Rest): void {
  if (kind === 'short' || creature.hp <= 0) return
  if (!keepsExhaustion) setExhaustion(game, creature, creature.exhaustion - 1)
  correctHp(game, creature, { tempHp: 0 })
}

/** In 3.5e. Weariness that a rule system holds in place is left to that system. */
export const isWeariness = ({ name, rule }: Status): boolean => !rule && (name === 'fatigued' || name === 'exhausted')

/** Turns exhausted into fatigued, however many causes it had. */
export function easeToFatigued(game: Game, creature: Creature): void {
  const weary = statusesOf(creature, game).filter(isWeariness)
  const kept = creature.exhaustion > 0 ? undefined : weary.find(({ name }) => name === 'fatigued')
  endStatuses(game, creature, (status) => isWeariness(status) && status.id !== kept?.id)
  if (weary.length > 0 && !kept && creature.exhaustion === 0) addStatus(game, creature, { name: 'fatigued' })
}

function rest35(game: Game, creature: Creature, { kind, keepsExhaustion }: Rest): void {
  if (!keepsExhaustion) setExhaustion(game, creature, kind === 'long' ? 0 : Math.min(1, creature.exhaustion))
  if (kind === 'long') endStatuses(game, creature, isWeariness)
  else easeToFatigued(game, creature)
}

export function takeRest(game: Game, ids: readonly Id[], kind: Rest['kind']): void {
  const { hasLongRests } = game.book.edition
  game.onOwnCard(() => {
    for (const creature of game.creatures(ids.filter((id) => id in game.state.creatures))) {
      if (!isPresent(creature)) continue
      const rest = { kind, keepsExhaustion: false }
      game.fireCreature('resting', creature, rest)
      if (hasLongRests) rest5e(game, creature, rest)
      else rest35(game, creature, rest)
      endStatuses(game, creature, ({ endsOnRest }) => endsOnRest === 'short' || endsOnRest === kind)
      game.fireCreature('rested', creature, rest)
      // Hit points come last, so that they fill whatever maximum the rest gave back.
      reconcile(game, creature)
      const most = game.sheet(creature).maxHp.value
      if (kind === 'short' || creature.dead || creature.hp >= most) continue
      if (!hasLongRests) heal(game, creature, Math.max(1, creature.stats.level), { source: 'a night’s rest' })
      else if (creature.hp > 0) setHp(game, creature, most)
    }
  })
}
