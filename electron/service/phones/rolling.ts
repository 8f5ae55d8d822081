// A player's answers to their due rolls.
import type { Command } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { Thrown } from '../../../shared/requests/phone'
import type { World } from '../../core/engine/game'
import type { Creature, DueRoll } from '../../core/engine/state'
import { rangeFor, rolled, totalsFor } from '../../core/rolls/rolls'
import { asksForNatural, pointsFor, rollsFor } from '../../views/phone/rolls'
import type { Tickets } from './tickets'
import type { InTurn } from './inTurn'

type Answer = { ticket: string; points?: number }
type Decide = (roll: DueRoll, creature: Creature, world: World) => Command

const ROLLED_ALREADY = 'That has been rolled already.'

export function rollHandlers(inTurn: InTurn, tickets: Tickets) {
  async function answer({ ticket, points = 0 }: Answer, decide: Decide): Promise<Thrown> {
    let answered: DueRoll | undefined
    const { state, events } = await inTurn((creature, { world }) => {
      const roll =
        rollsFor(creature, world).find((one) => tickets.isFor(ticket, one)) ?? refuse('That roll is no longer due.')
      if (points > pointsFor(roll, creature, world)) refuse('You do not have that many points to add.')
      answered = roll
      return decide(roll, creature, world)
    })
    const result = events.map(rolled.read).find(Boolean)
    // The die alone, since what is added to it may be a secret.
    if (answered?.kind === 'death' && result?.natural) return { total: result.natural }
    return { total: state.due[answered?.id ?? '']?.held?.total ?? (result ? result.total - result.boost : 0) }
  }

  // A roll that was held just when points could turn it would tell the DC. So unless the GM has shared it,
  // a typed total is never held for points, and one that the app rolls always is.
  return {
    'roll.type': (input: Answer & { total: number; natural?: number }) =>
      answer(input, (roll, creature, world) => {
        const { total, points: boost } = input
        const [dice, taken] = [rangeFor(roll), totalsFor(roll)]
        if (roll.held) refuse(ROLLED_ALREADY)
        if (dice && taken && (total < taken.min || total > taken.max))
          refuse(`That roll gives ${dice.min} to ${dice.max}, not ${total}.`)
        const natural = asksForNatural(roll, creature, world) ? input.natural : undefined
        return { type: 'roll.answer', roll: roll.id, total, natural, boost, noPoints: !roll.shared }
      }),
    'roll.roll': (input: Answer) =>
      answer(input, (roll, creature, world) => {
        if (roll.held) refuse(ROLLED_ALREADY)
        const isTest = roll.kind !== 'dice' || !!roll.marks
        const hold = !roll.shared && isTest && pointsFor(roll, creature, world) > 0
        return { type: 'roll.roll', rolls: [roll.id], hold }
      }),
    'roll.keep': (input: Answer) =>
      answer(input, ({ id, held }) => {
        if (!held) refuse('Roll it first.')
        return { type: 'roll.answer', roll: id, total: held.total, boost: input.points, noPoints: true }
      }),
  }
}
