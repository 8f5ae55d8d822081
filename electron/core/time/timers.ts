import { everyone, isPresent } from '../creatures/roster'
import type { Game, World } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { Continuation, Creature, Timer } from '../engine/state'

export const timerKey = (rule: string, step: string, key = ''): string => `${rule}/${step}/${key}`

function keepPace(game: Game, owner: Creature | null, timer: Timer): void {
  const runs = (!owner || isPresent(owner)) && game.book.applies(timer.rule, owner)
  if (runs && timer.still) {
    timer.at += game.state.clock
    delete timer.still
  } else if (!runs && !timer.still) {
    timer.at -= game.state.clock
    timer.still = true
  }
}

export function setTimer(game: Game, owner: Creature | null, key: string, seconds: number, next: Continuation): Timer {
  const { rule, step, data } = next
  const timer: Timer = { rule, step, data, order: game.newNumber(), at: game.state.clock + seconds }
  keepPace(game, owner, timer)
  ;(owner ?? game.state).timers[key] = timer
  return timer
}

export function clearTimer(game: Game, owner: Creature | null, key: string): void {
  const { timers } = owner ?? game.state
  if (key in timers) delete timers[key]
}

/** Stops or restarts an owner's timers, after it dies, leaves or comes back, or a system is turned off or on. */
export function syncTimers(game: Game, owner: Creature | null): void {
  for (const timer of Object.values((owner ?? game.state).timers)) keepPace(game, owner, timer)
}

export interface OwnedTimer {
  owner: Creature | null
  key: string
  timer: Timer
}

export function runningTimers(world: World): OwnedTimer[] {
  const running: OwnedTimer[] = []
  for (const owner of [null, ...everyone(world)]) {
    const timers = owner ? owner.timers : readDraft(world.state.timers)
    for (const key in timers) {
      const timer = timers[key]
      if (timer && !timer.still) running.push({ owner, key, timer })
    }
  }
  return running
}
