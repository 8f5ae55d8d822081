// Stops a track that sets itself off, or that would take too long over a skip.
import { HOMEBREW_LIMITS } from '../../../shared/homebrew/kinds'
import { refuse } from '../../../shared/refusal'
import { runningSkip } from '../../core/time/clock'
import type { Game } from '../../core/engine/game'
import type { Holder } from './meter'

const counts = new WeakMap<Game, { all: number; clock: number; now: Map<string | undefined, number> }>()

const tooOften = (track: string, step: string) =>
  refuse(`${track}’s “${step}” falls due too often for one skip. Nothing has changed. Skip a shorter time.`)

export function countStep(game: Game, holder: Holder, track: string, step: string): void {
  const { clock } = game.state
  const count = counts.get(game) ?? { all: 0, clock, now: new Map<string | undefined, number>() }
  counts.set(game, count)
  if (count.clock !== clock) count.now.clear()
  count.clock = clock
  const now = (count.now.get(holder?.id) ?? 0) + 1
  count.now.set(holder?.id, now)
  if (now > HOMEBREW_LIMITS.stepsAtOnce)
    refuse(`${track} loops: “${step}” keeps being set off. Nothing has changed. Mend the track in Homebrew.`)
  if (++count.all > HOMEBREW_LIMITS.steps) tooOften(track, step)
}

/** Refuses at once a skip that is bound to run into the limit. */
export function refuseEndlessSkip(game: Game, every: number, track: string, step: string): void {
  if ((runningSkip(game)?.left ?? 0) / every > HOMEBREW_LIMITS.steps) tooOften(track, step)
}
