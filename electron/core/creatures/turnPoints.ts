// Statuses that end on a turn, and how they fare when rounds give way to the clock.
import { ROUND, type Id } from '../../../shared/basics'
import { inFight, isPresent } from './roster'
import { runningSkip } from '../time/clock'
import type { Game, World } from '../engine/game'
import type { Status, TurnPoint } from '../engine/state'
import type { CampaignHook } from '../engine/rule'
import { eachStatus, runOut, statusTimer } from './statuses'

export function passTurnPoint(game: Game, of: Id, edge: TurnPoint['edge']): void {
  const { round } = game.state.fight
  const due = ({ ends }: Status) => ends?.creature === of && ends.edge === edge && ends.round <= round
  eachStatus(game, due, (creature, { id }) => (creature.waiting ? undefined : runOut(game, creature, id)))
}

/** With the fight gone, what lasted rounds goes on by the clock. Returns the turn that each was to end on. */
export function leaveToClock(game: Game): Record<Id, TurnPoint> {
  const points: Record<Id, TurnPoint> = {}
  eachStatus(
    game,
    ({ ends }) => !!ends,
    (creature, status) => {
      if (creature.waiting || !status.ends) return
      points[status.id] = { ...status.ends }
      delete status.ends
      delete statusTimer.find(game, creature, status.id)?.byTurn
    },
  )
  return points
}

/** Time that has passed outside the fight's rounds, from that moment on the clock, counts toward a turn point. */
function broughtForward({ state }: World, point: TurnPoint, since: number): TurnPoint {
  const rounds = Math.floor(state.clock / ROUND) - Math.floor(since / ROUND)
  return { ...point, round: Math.max(Math.min(point.round, state.fight.round), point.round - rounds) }
}

/** Undoes `leaveToClock`, for the statuses that have not run out since. */
export function returnToTurns(game: Game, points: Record<Id, TurnPoint>, since: number): void {
  eachStatus(
    game,
    ({ id }) => id in points,
    (creature, status) => {
      const [point, timer] = [points[status.id], statusTimer.find(game, creature, status.id)]
      if (!point || !timer) return
      status.ends = broughtForward(game, point, since)
      timer.byTurn = true
    },
  )
}

export const bringEndsForward: CampaignHook<'elapsed'> = (game, { seconds }) => {
  if (!inFight(game) || !runningSkip(game)) return
  eachStatus(
    game,
    ({ ends }) => !!ends,
    (creature, status) => {
      if (status.ends && isPresent(creature))
        status.ends = broughtForward(game, status.ends, game.state.clock - seconds)
    },
  )
}
