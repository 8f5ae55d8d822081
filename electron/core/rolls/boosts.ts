// Points that can be added to a roll, and who has them.
import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { party } from '../creatures/roster'
import type { Game, World, Contributions } from '../engine/game'
import type { Creature, DueRoll } from '../engine/state'
import { marksOf, naturalVerdict, naturalOf, type DiceResult } from './rolls'

export const takesBoost = (roll: DueRoll): boolean => roll.kind !== 'death' && roll.kind !== 'table'

export const boostOf = (creature: Creature, world: World): Contributions['boost'] | undefined =>
  world.book.contributionsFor('boost', creature)[0]

export const pointsOf = (creature: Creature, world: World): number => boostOf(creature, world)?.has(creature) ?? 0

/** Who has points to add to this creature's roll, itself first. */
export function payersFor(creature: Creature, world: World): { payer: Creature; has: number }[] {
  if (!boostOf(creature, world)) return []
  return [creature, ...party(world).filter(({ id }) => id !== creature.id)]
    .map((payer) => ({ payer, has: pointsOf(payer, world) }))
    .filter(({ has }) => has > 0)
}

export function spendBoost(game: Game, from: Id, points: number, on: string, turned = false): number {
  const payer = game.creature(from)
  const boost = boostOf(payer, game) ?? refuse('No points can be added to this roll.')
  const has = boost.has(payer)
  if (has < points) refuse(`${payer.name} has ${has} ${boost.name}, not ${points}.`)
  return boost.spend(game, payer, points, on, turned)
}

/** What could still be bought, and by whom: the roller's own prices first, and each one's cheapest first. */
export function pricesOf(roll: DueRoll, creature: Creature, thrown: DiceResult, world: World) {
  if (!takesBoost(roll) || naturalVerdict(roll, naturalOf(roll, creature, thrown, world), world) !== undefined)
    return []
  // Nobody waits to be asked whether they would help a foe.
  const payers = payersFor(creature, world).filter(({ payer }) => creature.kind !== 'monster' || payer === creature)
  return payers.flatMap(({ payer, has }) =>
    marksOf(roll)
      .map((mark) => ({ from: payer.id, cost: mark.total - thrown.total, buys: mark.buys }))
      .filter(({ cost }) => cost > 0 && cost <= has),
  )
}
