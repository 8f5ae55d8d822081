// The one game clock, and the timers that run on it.
import { DAY, type Id } from '../../../shared/basics'
import { finished } from '../../../shared/work'
import { everyone, inFight } from '../creatures/roster'
import type { Game, World } from '../engine/game'
import { settle, tooManySteps } from '../engine/settle'
import type { Skip } from '../engine/state'
import { clearTimer, runningTimers, type OwnedTimer } from './timers'

export function runningSkip(world: World): Skip | undefined {
  const skip = world.state.skips.at(-1)
  return skip?.brokenOff ? undefined : skip
}

const stepOf = (world: World, { timer }: OwnedTimer) => world.book.rule(timer.rule)?.timerSteps.get(timer.step)

/** The timers that run out first, if that is by `until`: at one instant, expiries come before saves. */
function nextTimers(game: Game, until: number): OwnedTimer[] {
  const byRounds = inFight(game) && !runningSkip(game)
  const due = runningTimers(game).filter(({ timer }) => timer.at <= until && !(byRounds && timer.byTurn))
  const soonest = Math.max(game.state.clock, Math.min(...due.map(({ timer }) => timer.at)))
  const first = due.filter(({ timer }) => timer.at <= soonest)
  const expiries = first.filter((one) => stepOf(game, one)?.phase === 'expiry')
  return (expiries.length > 0 ? expiries : first).sort((a, b) => a.timer.order - b.timer.order)
}

function fire(game: Game, timers: OwnedTimer[]): void {
  // The same step for several creatures at one instant is one cause, so it makes one card.
  const cards = new Map<string, Id | undefined>()
  for (const one of timers) {
    const { owner, key, timer } = one
    const creature = owner && game.creature(owner.id)
    const present = (creature ?? game.state).timers[key]
    if (present?.order !== timer.order || present.still) continue
    clearTimer(game, creature, key)
    const cause = `${timer.rule}/${timer.step}`
    game.within({ card: cards.get(cause) }, () => {
      stepOf(game, one)?.run(game, creature, timer.data)
      cards.set(cause, game.card)
    })
  }
}

export function dailyResets(game: Game): void {
  if (game.state.clock < game.state.day * DAY) return
  game.state.day++
  game.onOwnCard(() => game.fireCampaign('midnight'))
}

/**
 * Runs all that falls due up to that moment, and says whether it got there before `pauses` stopped it.
 * The daily resets of that very moment are left to the caller, since a rest's benefits come before them.
 * It yields whenever the clock has moved.
 */
export function* runTo(game: Game, until: number, pauses = () => false): Generator<void, boolean, void> {
  const { state } = game
  for (let atOneInstant = 0; ;) {
    settle(game)
    if (pauses()) return false
    const timers = nextTimers(game, until)
    const next = timers[0]?.timer.at ?? until
    if (next > state.clock) {
      if (state.clock >= state.day * DAY) {
        dailyResets(game)
        continue
      }
      const seconds = Math.min(next, state.day * DAY) - state.clock
      const skip = runningSkip(game)
      state.clock += seconds
      game.onOwnCard(() => game.fireCampaign('elapsed', { seconds, restful: skip ? !skip.exertion : !inFight(game) }))
      atOneInstant = 0
      yield
    } else if (timers.length === 0) return true
    else if (++atOneInstant > 1000) tooManySteps()
    else fire(game, timers)
  }
}

export function passTime(game: Game, seconds: number): void {
  finished(runTo(game, game.state.clock + seconds))
  dailyResets(game)
}

/** Moves the calendar on by whole days, with every timer as far off as it was. */
export function jumpCalendar(game: Game, days: number): void {
  for (const owner of [game.state, ...everyone(game).map(({ id }) => game.creature(id))]) {
    for (const timer of Object.values(owner.timers)) if (!timer.still) timer.at += days * DAY
  }
  game.state.clock += days * DAY
  game.state.day += days
}
