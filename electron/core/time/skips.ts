// Skips and rests: time that passes in one go, pausing for the rolls that matter.
import { DAY, type Id } from '../../../shared/basics'
import { REST_LENGTH, WAKING_HOUR } from '../../../shared/calendar'
import { refuse } from '../../../shared/refusal'
import { durationText } from '../../../shared/words'
import type { Work } from '../../../shared/work'
import { atTable, idsOf, isPresent } from '../creatures/roster'
import { dailyResets, runningSkip, runTo } from './clock'
import { core } from '../engine/core'
import type { Game, World } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import { openRolls } from '../rolls/questions'
import { takeRest } from './rests'
import { settle } from '../engine/settle'
import type { Skip } from '../engine/state'
import type { CampaignHook } from '../engine/rule'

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

export const morningAfter = (clock: number): number => (Math.floor((clock - WAKING_HOUR) / DAY) + 1) * DAY + WAKING_HOUR

/** When this night's sleep ends. Whoever goes to bed late sleeps late. */
const firstMorning = (clock: number): number => Math.max(morningAfter(clock), clock + REST_LENGTH.long)

const resters = (game: Game) => idsOf(atTable(game).filter((one) => one.kind !== 'monster' && isPresent(one)))

type SkipPlan = Pick<Skip, 'pace' | 'exertion' | 'rest' | 'wake' | 'label'>

export function beginSkip(game: Game, seconds: number, skip: SkipPlan): Skip {
  game.state.skips.push({
    ...skip,
    began: skipBegan.emit(game, null, null),
    total: seconds,
    left: seconds,
    brokenOff: false,
  })
  return presentSkip(game)
}

function finish(game: Game, { began, total, left, rest }: Skip): void {
  game.state.skips.pop()
  const is35 = !game.book.edition.hasLongRests || undefined
  skipEnded.emit(game, null, { began, is35, seconds: total - left, rest: left === 0 ? rest?.kind : undefined })
}

// In 5e a long rest does nothing for a creature that began it at 0 hit points, or fell to 0 during it.
export const noteUnrested: CampaignHook<'elapsed'> = (game) => {
  const skip = runningSkip(game)
  if (!skip || !game.book.edition.hasLongRests) return
  const asleep = skip.rest?.kind === 'long' || game.state.clock > (skip.wake ?? Infinity) - REST_LENGTH.long
  if (!asleep) return
  for (const { id, hp, dead } of atTable(game))
    if (hp <= 0 && !dead && !skip.unrested?.includes(id)) skip.unrested = [...(skip.unrested ?? []), id]
}

const missedRest = core.event('missedRest', {
  gm: (_, { who }) => `${who} lay at 0 hit points, and gains nothing from the long rest`,
  topic: 'Rests',
})

function endRest(game: Game, skip: Skip, ids: Id[], kind: 'short' | 'long'): void {
  const unrested = ids.filter((id) => skip.unrested?.includes(id) && id in game.state.creatures)
  delete skip.unrested
  for (const creature of game.creatures(unrested).filter(isPresent)) missedRest.emit(game, creature, null)
  takeRest(
    game,
    ids.filter((id) => !unrested.includes(id)),
    kind,
  )
}

/** Runs after every command, so that a skip goes on as soon as what it waited for is answered. */
export function* continueSkips(game: Game): Work<void> {
  const waits = () => openRolls(game).length > 0
  for (let skip = runningSkip(game); skip; skip = runningSkip(game)) {
    const from = game.state.clock
    const stop = skip.stopping ? from : Math.min(from + skip.left - (skip.breakAt ?? 0), skip.wake ?? Infinity)
    const isCutShort = () => !!runningSkip(game)?.stopping && game.state.clock < stop
    const running = runTo(game, stop, () => waits() || isCutShort())
    let arrived = running.next()
    for (; !arrived.done; arrived = running.next()) yield 1 - (skip.left - (game.state.clock - from)) / skip.total
    skip.left -= game.state.clock - from
    if (isCutShort()) continue
    if (!arrived.value) return
    if (stop === skip.wake) {
      skip.wake = morningAfter(stop)
      endRest(game, skip, resters(game), 'long')
    }
    if (skip.left === skip.breakAt || (skip.stopping && skip.left > 0)) {
      if (skip.left === skip.breakAt) delete skip.breakAt
      dailyResets(game)
      settle(game)
      breakOffSkips(game)
    }
    if (skip.left > 0) continue
    if (skip.rest) endRest(game, skip, readDraft(skip.rest.creatures), skip.rest.kind)
    dailyResets(game)
    settle(game)
    if (skip.stopping) breakOffSkips(game)
    finish(game, skip)
  }
}

export function breakOffSkips(game: Game): void {
  for (const skip of game.state.skips) {
    skip.brokenOff = true
    delete skip.stopping
  }
}

/** A running skip breaks off at this moment, once all else that falls due in it has run. */
export function stopSkip(game: Game): void {
  const skip = runningSkip(game)
  if (skip) skip.stopping = true
}

/** All that will pass without another word from the GM, in the order that it will; or else the one that is broken off. */
export function pendingSkips({ state: { skips } }: World): Skip[] {
  const running = skips.slice(skips.findLastIndex(({ brokenOff }) => brokenOff) + 1)
  return running.length > 0 ? running.toReversed() : skips.slice(-1)
}

const presentSkip = (game: Game): Skip => game.state.skips.at(-1) ?? refuse('No skip is under way.')

function planBreak(skip: Skip, after: number | undefined): void {
  if (after === undefined) return
  if (after >= skip.left) refuse(`The skip ends in ${durationText(skip.left)}, so it must be interrupted before then.`)
  skip.breakAt = skip.left - after
}

const isPlainWait = ({ rest, wake, breakAt, label }: Skip) =>
  !rest && !label && wake === undefined && breakAt === undefined

core.command('skip.start', (game, { seconds, pace = 'ask', sleep, exertion = false, breakAfter }) => {
  const waiting = runningSkip(game)
  if (waiting && isPlainWait(waiting) && !sleep && waiting.pace === pace && waiting.exertion === exertion) {
    waiting.total += seconds
    waiting.left += seconds
  } else beginSkip(game, seconds, { pace, exertion, wake: sleep ? firstMorning(game.state.clock) : undefined })
  planBreak(presentSkip(game), breakAfter)
})

core.command('rest', (game, { kind, creatures, pace = 'ask' }) => {
  const resting = creatures ? idsOf(game.creatures(creatures)) : idsOf(atTable(game).filter(isPresent))
  const waiting = runningSkip(game)?.rest
  if (waiting?.kind === kind && resting.every((id) => waiting.creatures.includes(id)))
    return game.notice('That rest is already under way. It goes on once the due rolls are settled.')
  beginSkip(game, REST_LENGTH[kind], { pace, exertion: false, rest: { kind, creatures: resting } })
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

core.command('skip.drop', (game) => {
  presentSkip(game)
  for (const skip of pendingSkips(game)) finish(game, skip)
})
