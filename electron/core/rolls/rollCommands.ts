import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { core } from '../engine/core'
import { rollAddedDice } from './d20'
import { diceOf, rollDice } from './dice'
import type { Game } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import { hold, offerOrResolve, resolve } from './resolving'
import {
  diceName,
  marksOf,
  rangeFor,
  resultOf,
  rollName,
  ruledResult,
  stepOf,
  testFor,
  totalsFor,
  rollDiceFor,
} from './rolls'
import { settle } from '../engine/settle'
import type { DueRoll } from '../engine/state'

const dueRoll = (game: Game, id: Id): DueRoll => readDraft(game.state.due[id]) ?? refuse('That roll is no longer due.')

/** Settling one roll can cancel a later one, or change its DC. */
function eachRoll(game: Game, ids: Id[], run: (roll: DueRoll) => void): void {
  for (const { id } of ids.map((one) => dueRoll(game, one))) {
    if (!game.state.due[id]) continue
    run(dueRoll(game, id))
    settle(game)
  }
}

core.command('roll.answer', (game, { roll: id, total, natural, boost = 0, boostFrom, final, noPoints }) => {
  const roll = dueRoll(game, id)
  const range = rangeFor(roll)
  if (range && (total < range.min || total > range.max)) {
    const what = 'dice' in roll ? diceName(roll.dice) : 'A death save is the die alone, which'
    if (total < range.min || total > (totalsFor(roll)?.max ?? 0))
      refuse(`${what} gives ${range.min} to ${range.max}, not ${total}.`)
    game.notice(`${what} gives ${range.max} at most, so ${total} is taken to include a bonus.`)
  }
  const added =
    roll.kind === 'death' ? rollAddedDice(game, testFor(roll, game.creature(roll.creature), game)) : undefined
  const thrown = { total, added, natural: natural ?? (roll.held?.total === total ? roll.held.natural : undefined) }
  if (final || boost > 0)
    resolve(game, roll, resultOf(roll, game.creature(roll.creature), thrown, game, boost), { payer: boostFrom })
  else offerOrResolve(game, roll, thrown, { noPoints })
})

core.command('roll.roll', (game, command) =>
  eachRoll(game, command.rolls, (roll) => {
    const thrown = rollDiceFor(game, roll, testFor(roll, game.creature(roll.creature), game))
    if (command.hold) hold(game, roll, { ...thrown, regardless: true })
    else offerOrResolve(game, roll, thrown)
  }),
)

core.command('roll.mark', (game, { roll: id, passed }) => {
  const roll = dueRoll(game, id)
  if (marksOf(roll).length === 0) refuse('That roll has no DC to pass or fail. Give its total.')
  resolve(game, roll, ruledResult(roll, passed), { ruled: true })
})

const waived = core.event<{ why: string }>('waived', { gm: ({ why }, { who }) => `${who}’s roll was waived (${why})` })

core.command('roll.waive', (game, { rolls }) =>
  eachRoll(game, rolls, (roll) => {
    const creature = game.creature(roll.creature)
    delete game.state.due[roll.id]
    game.within(roll, () => {
      waived.emit(game, creature, { why: roll.why || rollName(roll, game) })
      stepOf(roll, game)?.waived?.(game, creature, roll.data)
    })
  }),
)

core.command('offer.answer', (game, { offer: id, choice, picked }) => {
  const offer = readDraft(game.state.offers[id]) ?? refuse('That question is no longer open.')
  delete game.state.offers[id]
  if (choice === undefined) return
  if (!offer.choices.some((one) => one.id === choice)) refuse(`“${choice}” is not one of the choices.`)
  const answer = { choice, picked: (picked ?? offer.picked ?? []).filter((one) => one in game.state.creatures) }
  const step = game.book.rule(offer.rule)?.offerSteps.get(offer.step)
  game.within(offer, () => step?.run(game, game.creature(offer.creature), answer, offer.data))
})

export const diceRolled = core.event<{ dice: string; label?: string; total: number; faces: number[] }>('dice', {
  gm: ({ dice, label, total, faces }) =>
    `${label ? `${label}: ` : ''}${dice} = ${total}${faces.length ? ` (${faces.join(', ')})` : ''}`,
})

core.command('dice.roll', (game, { dice, label }) => {
  const { total, faces } = rollDice(diceOf(dice), game.deps.dice)
  diceRolled.emit(game, null, { dice, label, total, faces: faces.length > 30 ? [] : faces })
})
