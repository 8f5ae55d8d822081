// Putting due rolls and offers before the GM.
import { serialOf, type Id } from '../../../shared/basics'
import type { Game, World } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { Continuation, Creature, DueRoll, Offer } from '../engine/state'

type Supplied = keyof Continuation | 'id' | 'creature' | 'card' | 'cause' | 'held'
type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never
export type RollSpec = Without<DueRoll, Supplied>
export type OfferSpec = Without<Offer, Supplied>

function place(game: Game, creature: Creature, prefix: string) {
  game.card ??= game.newId('k')
  return { id: game.newId(prefix), creature: creature.id, card: game.card, cause: game.cause }
}

export const isSecretRoll = ({ secret }: DueRoll, creature: Creature): boolean => !!secret && !creature.revealed[secret]

export function postRoll(game: Game, creature: Creature, spec: RollSpec, next: Continuation): void {
  if (creature.dead) return
  // Node 20 takes twenty times as long to add to a leading spread, and a long skip asks for thousands.
  const roll: DueRoll = Object.assign({}, spec, next, place(game, creature, 'r'))
  game.fireCreature('asking', creature, roll)
  // A player's answer leaves the GM nothing to type, unless the GM makes every roll.
  if (game.deps.actor && game.book.setup.rolls === 'characters' && isSecretRoll(roll, creature)) roll.now = true
  game.state.due[roll.id] = roll
}

/** Gives its id, if it was posted. */
export function postOffer(game: Game, creature: Creature, spec: OfferSpec, next: Continuation): Id | undefined {
  if (creature.dead && !spec.afterDeath) return undefined
  for (const open of Object.values(readDraft(game.state.offers))) {
    const same = open.creature === creature.id && open.rule === next.rule && open.step === next.step
    if (same && !spec.stacks && open.text === spec.text) delete game.state.offers[open.id]
  }
  const offer: Offer = { ...spec, ...next, ...place(game, creature, 'o') }
  game.state.offers[offer.id] = offer
  return offer.id
}

function inPlay<Question extends DueRoll | Offer>(world: World, questions: Record<Id, Question>): Question[] {
  const open = Object.values(readDraft(questions))
  if (open.length === 0) return open
  return open
    .filter(({ rule, creature }) => {
      const owner = world.state.creatures[creature]
      return owner && !owner.absent && !owner.waiting && world.book.applies(rule, owner)
    })
    .sort((a, b) => serialOf(a.id) - serialOf(b.id))
}

/** Oldest first. Those of a system that is off, or of a creature that is away, wait unseen. */
export const openRolls = (world: World): DueRoll[] => inPlay(world, world.state.due)
export const openOffers = (world: World): Offer[] => inPlay(world, world.state.offers)
