// One way that things could go, played by the real rules.
import { freeze } from 'immer'
import type { Id } from '../../shared/basics'
import { passesTime } from '../../shared/calendar'
import type { Command } from '../../shared/commands'
import type { Question } from '../../shared/requests/forecast'
import { idsOf, party } from '../core/creatures/roster'
import type { DiceSource } from '../core/rolls/dice'
import { play } from '../core/engine/engine'
import type { Library, World } from '../core/engine/game'
import { openOffers, openRolls } from '../core/rolls/questions'
import { dcOf } from '../core/rolls/rolls'
import type { Campaign, GameEvent } from '../core/engine/state'
import { inZone } from '../core/creatures/zones'
import { rulebookOf } from '../rules/registry'
import { worldOf } from '../table/table'

/** Nothing that is forecast adds a monster. */
const library: Library = { block: () => undefined, monsters: () => [], spells: () => [], entries: () => [] }

export const isSkip = ({ commands }: Question): boolean => commands.some(passesTime)

export interface Trial {
  /** Who is in the zone that is asked about. */
  staying: Id[]
  state: Campaign
  events: GameEvent[]
}

/** Such as the instant dose that entering a zone brings. */
const expectedChoices = (world: World): Command[] =>
  openOffers(world).flatMap(({ id, rule, step, choices: [choice], picked }) =>
    choice && world.book.rule(rule)?.offerSteps.get(step)?.expected
      ? { type: 'offer.answer', offer: id, choice: choice.id, picked }
      : [],
  )

/** Does once what every trial has in common. Nobody spends points, and nobody is treated. */
export function trialsOf(campaign: Campaign, question: Question): (dice: DiceSource) => Trial {
  const [asking, unasked] = (['ask', 'auto'] as const).map((rolls) => freeze({ ...campaign.setup, rolls }, true))
  const skips = isSkip(question)
  // A skip starts by settling what is due. For anything else those rolls are another story.
  const start = freeze({ ...campaign, skips: [], offers: {}, due: skips ? campaign.due : {} }, true)

  return (dice) => {
    const trial: Trial = { staying: [], state: start, events: [] }
    const deps = { dice, library, rulebook: rulebookOf, events: () => trial.events, unattended: true }
    const run = (setup: Campaign['setup'] | undefined, commands: Command[]) => {
      const { state, events } = play({ ...trial.state, setup: setup ?? trial.state.setup }, commands, deps)
      trial.state = state
      trial.events = trial.events.concat(events)
    }
    const open = () => openRolls(worldOf(trial.state))
    const settleHeld = (): Command[] =>
      open().flatMap(({ id, held }) => (held ? { type: 'roll.answer', roll: id, ...held, final: true } : []))
    const wait = (seconds: number): Command => ({ type: 'skip.start', seconds, sleep: true })

    if (skips) {
      run(unasked, [
        ...settleHeld(),
        ...question.commands.map((command) => ('pace' in command ? { ...command, pace: 'ask' as const } : command)),
      ])
      return trial
    }
    run(asking, question.commands)
    // A zone that is only being drawn up is tried on the party.
    const creatures = idsOf(party(worldOf(trial.state)))
    const drawn = question.commands.find((command) => command.type === 'zone.save')
    const zone = drawn && (drawn.zone ?? Object.keys(trial.state.zones).find((id) => !(id in start.zones)))
    if (zone && creatures.length > 0) run(asking, [{ type: 'zone.enter', zone, creatures }])

    run(asking, expectedChoices(worldOf(trial.state)))

    // Everyone's first save is made before all else, so that each gets the same die in every trial and lives to roll it.
    const saves = open().filter((roll) => dcOf(roll) !== undefined)
    if (saves.length > 0) run(asking, [{ type: 'roll.roll', rolls: saves.map(({ id }) => id) }])
    run(asking, settleHeld())

    const visits = question.commands.flatMap((command) => (command.type === 'zone.enter' ? command : []))
    if (zone) visits.push({ type: 'zone.enter', zone, creatures: idsOf(inZone(worldOf(trial.state), zone)) })
    const leaving = visits.flatMap((visit): Command[] =>
      visit.creatures.length > 0 ? [{ ...visit, type: 'zone.leave' }] : [],
    )
    trial.staying = visits.flatMap((visit) => visit.creatures)
    const stay = leaving.length > 0 ? Math.min(question.stay, question.horizon) : 0
    run(unasked, [
      ...(stay > 0 ? [wait(stay), ...leaving] : []),
      ...(question.horizon > stay ? [wait(question.horizon - stay)] : []),
    ])
    return trial
  }
}
