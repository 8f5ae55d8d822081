// Skips and rests: time that passes in one go, pausing for the rolls that matter.
import { DAY, HOUR } from '../../shared/basics'
import { refuse } from '../../shared/refusal'
import { durationText } from '../../shared/words'
import type { Work } from '../../shared/work'
import { atTable, idsOf, isPresent } from './cast'
import { dailyResets, runningSkip, runTo } from './clock'
import { core } from './core'
import type { Game } from './game'
import { plain } from './plain'
import { openRolls } from './questions'
import { takeRest } from './rests'
import { settle } from './settle'
import type { Skip } from './state'

const REST_LENGTH = { short: HOUR, long: 8 * HOUR }
const WAKING_HOUR = 6 * HOUR

const skipBegan = core.event('skipBegan', { gm: () => undefined })

type Passed = { began: number; seconds: number; rest?: 'short' | 'long'; is35?: boolean }

const RESTS_35 = { short: 'A quiet hour', long: 'A night’s rest' }

function passedText({ seconds, rest, is35 }: Passed): string {
  if (!rest) return `${durationText(seconds)} passed`
  return is35 ? RESTS_35[rest] : `A ${rest} rest`
}

export const skipEnded = core.event<Passed>('skipEnded', {
  gm: passedText,
  players: passedText,
})

/** The first morning that a whole night's sleep can end on. */
const firstMorning = (clock: number): number =>
  Math.ceil((clock + REST_LENGTH.long - WAKING_HOUR) / DAY) * DAY + WAKING_HOUR

const resters = (game: Game) => idsOf(atTable(game).filter((one) => one.kind !== 'monster' && isPresent(one)))

function begin(game: Game, seconds: number, skip: Pick<Skip, 'pace' | 'exertion' | 'rest' | 'wake'>): void {
  game.state.skips.push({
    ...skip,
    began: skipBegan.emit(game, null, null),
    total: seconds,
    left: seconds,
    brokenOff: false,
  })
}

function finish(game: Game, { began, total, left, rest }: Skip): void {
  game.state.skips.pop()
  const is35 = game.book.edition === '3.5' || undefined
  skipEnded.emit(game, null, { began, is35, seconds: total - left, rest: left === 0 ? rest?.kind : undefined })
}

/** Runs after every command, so that a skip goes on as soon as what it waited for is answered. */
export function* continueSkips(game: Game): Work<void> {
  const waits = () => openRolls(game).length > 0
  for (let skip = runningSkip(game); skip; skip = runningSkip(game)) {
    const from = game.state.clock
    const stop = Math.min(from + skip.left - (skip.breakAt ?? 0), skip.wake ?? Infinity)
    const running = runTo(game, stop, waits)
    let arrived = running.next()
    for (; !arrived.done; arrived = running.next()) yield 1 - (skip.left - (game.state.clock - from)) / skip.total
    skip.left -= game.state.clock - from
    if (!arrived.value) return
    if (stop === skip.wake) {
      skip.wake += DAY
      takeRest(game, resters(game), 'long')
    }
    if (skip.left === skip.breakAt) {
      delete skip.breakAt
      dailyResets(game)
      settle(game)
      breakOffSkips(game)
    }
    if (skip.left > 0) continue
    if (skip.rest) takeRest(game, plain(skip.rest.creatures), skip.rest.kind)
    dailyResets(game)
    settle(game)
    finish(game, skip)
  }
}

export function breakOffSkips(game: Game): void {
  for (const skip of game.state.skips) skip.brokenOff = true
}

const presentSkip = (game: Game): Skip => game.state.skips.at(-1) ?? refuse('No skip is under way.')

function planBreak(skip: Skip, after: number | undefined): void {
  if (after === undefined) return
  if (after >= skip.left) refuse(`The skip ends in ${durationText(skip.left)}, so it must be interrupted before then.`)
  skip.breakAt = skip.left - after
}

core.command('skip.start', (game, { seconds, pace = 'ask', sleep, exertion = false, breakAfter }) => {
  begin(game, seconds, { pace, exertion, wake: sleep ? firstMorning(game.state.clock) : undefined })
  planBreak(presentSkip(game), breakAfter)
})

core.command('rest', (game, { kind, creatures, pace = 'ask' }) => {
  const resting = creatures ? idsOf(game.creatures(creatures)) : idsOf(atTable(game).filter(isPresent))
  begin(game, REST_LENGTH[kind], { pace, exertion: false, rest: { kind, creatures: resting } })
})

core.command('skip.breakOff', (game) => {
  presentSkip(game)
  breakOffSkips(game)
})

core.command('skip.resume', (game, { breakAfter }) => {
  const skip = presentSkip(game)
  skip.brokenOff = false
  planBreak(skip, breakAfter)
  if (skip.wake !== undefined && skip.wake < game.state.clock) skip.wake = firstMorning(game.state.clock)
})

core.command('skip.drop', (game) => finish(game, presentSkip(game)))
