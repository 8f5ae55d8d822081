// A character's due rolls, as its player may know them.
import type { PhoneRoll } from '../../../shared/views/phone'
import { signed, signedDice } from '../../../shared/words'
import { everyone, isHidden } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature, DueRoll } from '../../core/engine/state'
import { pointsOf, pricesOf, takesBoost } from '../../core/rolls/boosts'
import { isSecretRoll, openOffers, openRolls } from '../../core/rolls/questions'
import { dcOf, rollName, testFor, totalsFor } from '../../core/rolls/rolls'

export const pointsFor = (roll: DueRoll, creature: Creature, world: World): number =>
  takesBoost(roll) ? pointsOf(creature, world) : 0

/**
 * Those that the player can answer. A held roll is theirs only while they have points, and the GM is not being asked.
 * One that is held for being a near miss would tell the DC, so that takes sharing.
 */
export function rollsFor(creature: Creature, world: World): DueRoll[] {
  const isTheirs = (roll: DueRoll) =>
    !roll.held ||
    ((roll.held.regardless || roll.shared) &&
      pointsFor(roll, creature, world) > 0 &&
      !openOffers(world).some(({ decides }) => decides === roll.id))
  return openRolls(world).filter(
    (roll) => roll.creature === creature.id && !isSecretRoll(roll, creature) && isTheirs(roll),
  )
}

/** A rule that reads the die works it out from the total, unless other dice are added. To ask would tell of the rule. */
export const asksForNatural = (roll: DueRoll, creature: Creature, world: World): boolean =>
  roll.kind === 'attack' ||
  (roll.kind === 'save' && world.book.edition.naturalsDecideSaves) ||
  (!!roll.shared && !!roll.readsNatural && !!testFor(roll, creature, world)?.dice)

/** A reason is written for the GM: “Vampire’s Charm”. Sharing it must not unmask the stranger. */
function inPublicNames(why: string, world: World): string {
  const named = everyone(world).filter(({ name }) => why.includes(name))
  if (named.length === 0) return why
  const known = new Map(named.map((one) => [one.name, (!isHidden(one) && one.publicName) || 'Something']))
  const longestFirst = [...known.keys()].sort((a, b) => b.length - a.length)
  const names = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')
  return why.replace(new RegExp(`(?<!\\p{L})(?:${names})(?!\\p{L})`, 'gu'), (name) => known.get(name) ?? name)
}

function sharedOf(roll: DueRoll, creature: Creature, world: World): Partial<PhoneRoll> {
  const test = roll.kind === 'death' ? undefined : testFor(roll, creature, world)
  const added = test?.dice?.map(({ dice }) => ` ${signedDice(dice)}`).join('') ?? ''
  const prices = roll.held && pricesOf(roll, creature, roll.held, world).filter(({ from }) => from === creature.id)
  return {
    why: inPublicNames(roll.why, world) || undefined,
    dc: dcOf(roll),
    modifier: test && `${signed(test.value)}${added}${test.edge ? `, with ${test.edge}` : ''}`,
    prices: prices?.map(({ cost, buys }) => ({ points: cost, buys })),
  }
}

export const phoneRoll = (roll: DueRoll, ticket: string, creature: Creature, world: World): PhoneRoll => ({
  ticket,
  what: rollName(roll, world),
  range: totalsFor(roll),
  dieAlone: roll.kind === 'death' || undefined,
  readsNatural: asksForNatural(roll, creature, world) || undefined,
  takesPoints: pointsFor(roll, creature, world) > 0 || undefined,
  held: roll.held?.total,
  ...(roll.shared && sharedOf(roll, creature, world)),
})
