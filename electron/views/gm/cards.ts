// Due rolls and offers, a card for each cause.
import { serialOf, type Id } from '../../../shared/basics'
import type { Card, DueRollView } from '../../../shared/views/gm'
import { isCharacter } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { boostOf, payersFor, pricesOf, takesBoost } from '../../core/rolls/boosts'
import { isSecretRoll, openOffers, openRolls } from '../../core/rolls/questions'
import { dcOf, rolled, rollName, stepOf, testFor, totalsFor } from '../../core/rolls/rolls'
import type { Creature, DueRoll, GameEvent } from '../../core/engine/state'
import { zoneCrossed } from '../../core/creatures/zones'
import { creatureLookup, eventsSince, gmText, kindOf, standingEvents } from '../story'

const STORY_LINES = 6

export function dueRollView(roll: DueRoll, world: World): DueRollView {
  const creature = world.state.creatures[roll.creature] as Creature
  const { id, why, kind, held, ref } = roll
  const test = testFor(roll, creature, world)
  const range = totalsFor(roll)
  const boost = takesBoost(roll) ? boostOf(creature, world) : undefined
  const options = kind === 'table' ? roll.options : undefined
  return {
    id,
    creature: creature.id,
    name: creature.name,
    what: rollName(roll, world),
    why,
    kind,
    dc: dcOf(roll),
    scale:
      dcOf(roll) === undefined ? roll.marks?.map(({ total, buys }) => `${total}+: ${buys}`).join(' · ') : undefined,
    note: roll.note ?? (stepOf(roll, world)?.note?.(creature, roll.data, world) || undefined),
    target: kind === 'attack' ? roll.target : undefined,
    aim: kind === 'attack' ? roll.aim : undefined,
    test,
    range,
    options: options?.map((label, place) => ({ value: (range?.min ?? 1) + place, label })),
    readsNatural:
      !!roll.readsNatural || kind === 'attack' || (kind === 'save' && world.book.edition.naturalsDecideSaves),
    held,
    shared: isCharacter(creature) && !isSecretRoll(roll, creature) ? !!roll.shared : undefined,
    boost: boost && {
      name: boost.name,
      payers: payersFor(creature, world).map(({ payer, has }) => ({ id: payer.id, name: payer.name, has })),
      prices: held ? pricesOf(roll, creature, held, world) : [],
    },
    ref,
  }
}

export function cardsOf(world: World, events: readonly GameEvent[]): Card[] {
  const cards = new Map<Id, Card>()
  const cardFor = ({ card: id, why }: { card: Id; why: string }): Card => {
    const card = cards.get(id) ?? { id, title: why, story: [], rolls: [], offers: [] }
    cards.set(id, card)
    return card
  }
  const offers = openOffers(world)
  const decided = new Set(offers.map(({ decides }) => decides))
  for (const roll of openRolls(world)) {
    if (decided.has(roll.id)) continue
    const view = dueRollView(roll, world)
    cardFor({ card: roll.card, why: roll.why || view.what }).rolls.push(view)
  }
  for (const offer of offers) {
    const { id, creature, text, choices, picked, othersOnly, manual } = offer
    const owner = world.state.creatures[creature] as Creature
    const described = world.book.rule(offer.rule)?.offerSteps.get(offer.step)?.describe?.(owner, offer.data, world, id)
    cardFor({ card: offer.card, why: described?.title ?? offer.why }).offers.push({
      id,
      creature,
      name: owner.name,
      text: described?.text ?? text,
      actions: described?.actions,
      choices,
      picked,
      othersOnly,
      manual,
    })
  }

  const age = ({ id }: Card) => serialOf(id)
  const oldestFirst = [...cards.values()].sort((a, b) => age(a) - age(b))
  const [oldest] = oldestFirst
  if (!oldest) return []
  const recent = eventsSince(events, age(oldest))
  const cast = creatureLookup(recent, world)
  const told = standingEvents(recent).filter(({ card }) => card && cards.has(card))
  for (const card of oldestFirst) {
    const own = told.filter((event) => event.card === card.id)
    // A chain keeps the title that it began with.
    card.title = own.map(rolled.read).find(Boolean)?.why || card.title
    // The title names the zone, and the rows name who entered it.
    card.story = own
      .filter((event) => !zoneCrossed.read(event) && !kindOf(event, world)?.offCard)
      .slice(-3 * STORY_LINES)
      .flatMap((event) => gmText(event, cast, world) ?? [])
      .slice(-STORY_LINES)
  }
  return oldestFirst
}
