// The rolls that an activity waits for. They are declared apart from their answers, which go on to ask for more.
import type { Id, Json } from '../../../../shared/basics'
import type { Game, OfferStep, RollStep, World } from '../../../core/engine/game'
import { readDraft } from '../../../core/engine/readDraft'
import type { Creature, DueRoll } from '../../../core/engine/state'
import { postOffer, postRoll, type OfferSpec, type RollSpec } from '../../../core/rolls/questions'
import { statBlocks } from '../rule'
import type { Aim, Landing, Step, Totals, Use } from './use'

export interface Pending {
  use: Use
  totals: Totals
  /** Joins saves that were called together to their dice. */
  batch?: Id
}

export interface PendingDice extends Pending {
  /** Those that wait for the dice. */
  landings: Landing[]
  /** What would follow from the saves that are still open. */
  expected: Landing[]
  /** The rest of a multiattack. */
  rest: Step[]
}

export interface PendingSave extends Pending {
  aim: Aim
  /** It is the save that poison calls for a minute later. */
  later?: boolean
}

export interface PendingAttack {
  use: Use
  aim: Aim
  rest: Step[]
  /** It comes after another, so its target may have fallen since the GM chose it. */
  follows?: boolean
  /** In 3.5e it has hit, and this roll is to confirm a critical hit. */
  threat?: { total?: number }
}

function declareRoll<Data>(step: string) {
  const is = (roll: DueRoll) => roll.rule === statBlocks.id && roll.step === step
  const dataOf = (roll: DueRoll) => roll.data as Data
  return {
    is,
    dataOf,
    ask: (game: Game, creature: Creature, roll: RollSpec, data: Data): void =>
      postRoll(game, creature, roll, { rule: statBlocks.id, step, data: data as Json }),
    answer: (definition: RollStep<Data>): void => void statBlocks.roll(step, definition),
    // Only those found are read whole, since each save of a blast on a crowd looks here for its dice.
    open: (world: World): DueRoll[] => Object.values(world.state.due).filter(is).map(readDraft),
    amend(game: Game, roll: DueRoll, changed: Partial<Data>): void {
      game.state.due[roll.id] = { ...roll, data: { ...dataOf(roll), ...changed } as Json }
    },
  }
}

function declareOffer<Data>(step: string) {
  return {
    ask: (game: Game, creature: Creature, offer: OfferSpec, data: Data): Id | undefined =>
      postOffer(game, creature, offer, { rule: statBlocks.id, step, data: data as Json }),
    answer: (definition: OfferStep<Data>): void => void statBlocks.offer(step, definition),
  }
}

export const attackRoll = declareRoll<PendingAttack>('attack')
export const saveRoll = declareRoll<PendingSave>('activitySave')
/** `key` is that of the amount that it gives. */
export const diceRoll = declareRoll<PendingDice & { key: string }>('activityDice')
export const levelCheck = declareRoll<{ use: Use; aim: Aim; resistance: number }>('spellResistance')
/** With `save`, the activity's save hangs on it too. */
export const question = declareOffer<{ use: Use; landing: Landing; ask: string; save: boolean }>('onlyIf')

export const inBatch = (world: World, rolls: typeof saveRoll | typeof diceRoll, batch: Id | undefined): DueRoll[] =>
  batch === undefined ? [] : rolls.open(world).filter((roll) => rolls.dataOf(roll).batch === batch)
