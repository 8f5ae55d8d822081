// Settling due rolls: at once, after holding them, or with nobody asked.
import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { isCharacter } from '../creatures/roster'
import { pricesOf, spendBoost, takesBoost } from './boosts'
import type { Game, World } from '../engine/game'
import { reconcile } from '../combat/health'
import type { RollResult } from '../engine/hooks'
import { readDraft } from '../engine/readDraft'
import type { Creature, DueRoll } from '../engine/state'
import {
  rolled,
  stepOf,
  dcOf,
  testFor,
  rollName,
  marksOf,
  resultOf,
  rollDiceFor,
  ruledResult,
  type DiceResult,
} from './rolls'

export function resolve(
  game: Game,
  roll: DueRoll,
  result: RollResult,
  { ruled, payer = roll.creature }: { ruled?: boolean; payer?: Id } = {},
): void {
  const creature = game.creature(roll.creature)
  delete game.state.due[roll.id]
  game.within(roll, () => {
    const what = rollName(roll, game)
    const record = {
      what,
      why: roll.why,
      dc: dcOf(roll),
      ...result,
      ruled,
      quiet: stepOf(roll, game)?.quiet,
    }
    rolled.emit(game, creature, record, { secret: roll.secret })
    if (result.boost > 0) {
      if (!takesBoost(roll)) refuse('No points can be added to this roll.')
      const turned = marksOf(roll).some(({ total }) => total > result.total - result.boost && total <= result.total)
      const on = roll.why || what
      spendBoost(
        game,
        payer,
        result.boost,
        payer === creature.id ? on : `for ${creature.name}: ${on}`,
        turned && result.passed,
      )
    }
    stepOf(roll, game)?.run(game, creature, { ...result, ruled }, roll.data, roll)
    game.fireCreature('rolled', creature, roll, result)
    // Here, so that what follows is known to come from the same hit.
    if (roll.cause) reconcile(game, creature)
  })
}

export function hold(game: Game, roll: DueRoll, thrown: DiceResult & DueRoll['held']): void {
  const due = game.state.due[roll.id]
  if (due) due.held = thrown
}

/** Whether a rule wants a word before this failed save takes effect. */
function isContested(game: Game, roll: DueRoll, thrown: DiceResult): boolean {
  const creature = game.creature(roll.creature)
  const failure = { held: false }
  if (roll.kind === 'save' && game.book.setup.rolls !== 'auto' && !resultOf(roll, creature, thrown, game).passed)
    game.fireCreature('failing', creature, roll, failure)
  return failure.held
}

/**
 * Settles the roll, unless its roller's own points or a rule could still turn it. Somebody in a party nearly always
 * has points, so waiting for theirs would hold up every failure: they are offered while the total is typed.
 */
export function offerOrResolve(game: Game, roll: DueRoll, thrown: DiceResult, { noPoints = false } = {}): void {
  const creature = game.creature(roll.creature)
  const canPay = !noPoints && pricesOf(roll, creature, thrown, game).some(({ from }) => from === creature.id)
  if (canPay || isContested(game, roll, thrown)) hold(game, roll, thrown)
  else resolve(game, roll, resultOf(roll, creature, thrown, game))
}

/** The roll with the DC that it has by now. */
function refreshed(game: Game, roll: DueRoll, creature: Creature): DueRoll {
  const dc = stepOf(roll, game)?.dc?.(creature, roll.data, game)
  if (dc === undefined || !('dc' in roll) || dc === roll.dc) return roll
  const fresh = { ...roll, dc }
  game.state.due[roll.id] = fresh
  return fresh
}

function isAskedFor(roll: DueRoll, creature: Creature, { book }: World): boolean {
  const policy = book.setup.rolls
  return !roll.now && (policy === 'ask' || (policy === 'characters' && isCharacter(creature)))
}

/** Whether a skip is running that makes every roll itself. */
function isHurried(game: Game): boolean {
  const skip = readDraft(game.state.skips).at(-1)
  return !!skip && !skip.brokenOff && skip.pace === 'auto'
}

/** Rolls it if nobody is to be asked, and says whether it did. */
export function rollIfAutomatic(game: Game, open: DueRoll): boolean {
  const creature = game.state.creatures[open.creature]
  if (!creature) return false
  const roll = refreshed(game, open, creature)
  if (roll.held) return false
  const hurried = isHurried(game)
  const test = testFor(roll, creature, game)
  if (test?.autoFail && dcOf(roll) !== undefined) {
    resolve(game, roll, ruledResult(roll, false), { ruled: true })
    return true
  }
  if ((isAskedFor(roll, creature, game) && !hurried) || stepOf(roll, game)?.waits?.(creature, roll.data, game, roll))
    return false

  const thrown = rollDiceFor(game, roll, test)
  const result = resultOf(roll, creature, thrown, game)
  const failed = marksOf(roll).length > 0 && (dcOf(roll) === undefined || !result.passed)
  const pausesSkip =
    hurried && isCharacter(creature) && failed && stepOf(roll, game)?.grave?.(creature, roll.data, game, result)
  if (pausesSkip) hold(game, roll, thrown)
  else if (roll.now) offerOrResolve(game, roll, thrown)
  else if (!hurried && isContested(game, roll, thrown)) hold(game, roll, thrown)
  else resolve(game, roll, result)
  return true
}
