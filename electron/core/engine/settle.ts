// What follows every step: changed creatures are followed up, and rolls that nobody is asked for are made.
import { refuse } from '../../../shared/refusal'
import { rollIfAutomatic } from '../rolls/resolving'
import type { Game } from './game'
import { reconcile } from '../combat/health'
import { readDraft } from './readDraft'
import { openOffers, openRolls } from '../rolls/questions'
import { picksFromTable, stepOf } from '../rolls/rolls'
import type { DueRoll, Offer } from './state'

/** Far more than a round of rolls for a full table needs, so only rules that set each other off reach it. */
const MOST_STEPS = 20_000

export const tooManySteps = (): never =>
  refuse('The rules keep setting each other off, so this was stopped. Nothing has changed.')

function followUp(game: Game): void {
  for (let pass = 0; ; pass++) {
    if (pass > 100) tooManySteps()
    const before = game.state.nextId
    for (const [id, seen] of game.touched) {
      const creature = game.state.creatures[id]
      if (!creature || (pass > 0 && game.sheet(creature) === seen)) continue
      const cause = game.causes.get(id)
      if (cause === undefined) reconcile(game, creature)
      else game.within({ card: game.card, cause }, () => reconcile(game, creature))
    }
    // Whatever happens takes a number, so an unchanged count means that nothing is left to follow up.
    if (game.state.nextId === before) break
  }
  game.touched.clear()
  game.causes.clear()
}

function drop(game: Game, from: 'due' | 'offers', { id, data }: DueRoll | Offer): void {
  delete game.state[from][id]
  game.fireCampaign('lapsed', { data })
  followUp(game)
}

/** Drops the roll if its cause is gone, and says whether it did. */
function lapsed(game: Game, roll: DueRoll): boolean {
  const creature = game.state.creatures[roll.creature]
  const stands =
    creature &&
    !creature.dead &&
    !(roll.needsAwake && game.sheet(creature).has.has('unconscious')) &&
    stepOf(roll, game)?.stands?.(creature, roll.data, game) !== false
  if (!stands) drop(game, 'due', roll)
  return !stands
}

/** One roll may call for another, so this goes round until none is made. */
function makeAutomaticRolls(game: Game): void {
  for (let steps = 0, busy = true; busy;) {
    busy = false
    for (const { id } of openRolls(game)) {
      // An earlier roll may have changed it, as a save tells the damage dice whom they are for.
      const roll = readDraft(game.state.due[id])
      if (!roll || lapsed(game, roll)) continue
      if (game.deps.preview && picksFromTable(roll)) continue
      if (!rollIfAutomatic(game, roll)) continue
      if (++steps > MOST_STEPS) tooManySteps()
      followUp(game)
      busy = true
    }
  }
}

function dropLapsedOffers(game: Game): void {
  for (const offer of openOffers(game)) {
    const creature = readDraft(game.state.creatures[offer.creature])
    const step = game.book.rule(offer.rule)?.offerSteps.get(offer.step)
    if (!creature || (creature.dead && !offer.afterDeath) || step?.stands?.(creature, offer.data, game) === false)
      drop(game, 'offers', offer)
  }
}

export function settle(game: Game): void {
  followUp(game)
  makeAutomaticRolls(game)
  dropLapsedOffers(game)
}
