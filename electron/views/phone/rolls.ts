// A character's due rolls, as its player may know them.
import type { PhoneRoll } from '../../../shared/views/phone'
import { signed, signedDice } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import type { Creature, DueRoll } from '../../core/engine/state'
import { openOffers, openRolls } from '../../core/rolls/questions'
import { boostOf, dcOf, pricesOf, rangeFor, rollName, takesBoost, testFor } from '../../core/rolls/rolls'

export const pointsFor = (roll: DueRoll, creature: Creature, world: World): number =>
  takesBoost(roll) ? (boostOf(creature, world)?.has(creature) ?? 0) : 0

/** Those that the player can answer. A held roll is theirs only while they have points, and the GM is not being asked. */
export function rollsFor(creature: Creature, world: World): DueRoll[] {
  const isTheirs = (roll: DueRoll) =>
    !roll.held ||
    (pointsFor(roll, creature, world) > 0 && !openOffers(world).some(({ decides }) => decides === roll.id))
  return openRolls(world).filter(
    (roll) => roll.creature === creature.id && (!roll.secret || creature.revealed[roll.secret]) && isTheirs(roll),
  )
}

/** A rule that reads the die works it out from the total, unless other dice are added. To ask would tell of the rule. */
export const asksForNatural = (roll: DueRoll, creature: Creature, world: World): boolean =>
  roll.kind === 'attack' ||
  (roll.kind === 'save' && world.book.edition.naturalsDecideSaves) ||
  (!!roll.shared && !!roll.readsNatural && !!testFor(roll, creature, world)?.dice)

function sharedOf(roll: DueRoll, creature: Creature, world: World): Partial<PhoneRoll> {
  const test = roll.kind === 'death' ? undefined : testFor(roll, creature, world)
  const added = test?.dice?.map(({ dice }) => ` ${signedDice(dice)}`).join('') ?? ''
  const prices = roll.held && pricesOf(roll, creature, roll.held, world).filter(({ from }) => from === creature.id)
  return {
    why: roll.why || undefined,
    dc: dcOf(roll),
    modifier: test && `${signed(test.value)}${added}${test.edge ? `, with ${test.edge}` : ''}`,
    prices: prices?.map(({ cost, buys }) => ({ points: cost, buys })),
  }
}

export const phoneRoll = (roll: DueRoll, ticket: string, creature: Creature, world: World): PhoneRoll => ({
  ticket,
  what: rollName(roll, world),
  range: rangeFor(roll),
  dieAlone: roll.kind === 'death' || undefined,
  readsNatural: asksForNatural(roll, creature, world) || undefined,
  takesPoints: pointsFor(roll, creature, world) > 0 || undefined,
  held: roll.held?.total,
  ...(roll.shared && sharedOf(roll, creature, world)),
})
