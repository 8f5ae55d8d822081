// The ability damage and drain that radiation deals.
import { ABILITY_NAMES } from '../../../shared/basics'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { addLoss, pointsText, type Points } from '../third-edition/abilityLoss'
import type { Loss } from '../third-edition/rule'
import { radiation35e, record, REF, secretOf } from './rule'

const lost = radiation35e.event<Points>('lost', {
  gm: (loss, { who }) => `${who} took ${pointsText(loss)}`,
  players: (loss, { who }) => `${who} took ${pointsText(loss)}`,
  topic: 'Radiation',
  tone: 'bad',
  ref: REF,
})

export function lose(game: Game, creature: Creature, loss: Loss): void {
  if (!addLoss(game, creature, { ...loss, rule: radiation35e.id })) return
  const { ability, kind, points } = loss
  lost.emit(game, creature, { ability, kind, points }, { secret: secretOf(game, creature) })
}

const lossRoll = radiation35e.roll<Omit<Loss, 'points'>>('loss', {
  stands: (creature, { from }) => typeof from !== 'string' || record.of(creature).caught.some(({ id }) => id === from),
  run: (game, creature, { total }, loss) => lose(game, creature, { ...loss, points: total }),
})

export function rollLoss(game: Game, creature: Creature, dice: string, loss: Omit<Loss, 'points'>): void {
  const why = `${loss.source}: ${ABILITY_NAMES[loss.ability]} ${loss.kind}`
  lossRoll.ask(game, creature, { kind: 'dice', dice, why, ref: REF, secret: secretOf(game, creature) }, loss)
}
