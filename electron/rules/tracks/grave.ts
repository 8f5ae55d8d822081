// Whether a failed save could cost a character so much that a skip should stop for it.
import type { Change } from '../../../shared/effects'
import type { Result } from '../../../shared/homebrew/track'
import { diceOf, rangeOf } from '../../core/rolls/dice'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { amountOf } from './evaluate'
import type { Meter } from './meter'

const harms = (result: Result) => ['death', 'damage', 'exhaustion'].includes(result.do)

const canKill = (change: Change) =>
  (change.kind === 'maxHp' && !!change.lethal) ||
  (change.kind === 'exhaustionAtLeast' && change.level === 6) ||
  (change.kind === 'score' && change.ability === 'con' && change.by < 0)

export function isGrave(meter: Meter, creature: Creature, results: Result[], world: World): boolean {
  const { value, stages, reached } = meter.read(creature, world)
  const toward = meter.track.worse === 'high' ? 1 : -1
  const worse = (...values: number[]) => toward * Math.max(...values.map((one) => toward * one))
  let [at, worst] = [value, value]
  for (const result of results) {
    if (result.do !== 'raise' && result.do !== 'lower' && result.do !== 'set') continue
    const { min, max } = rangeOf(diceOf(String(amountOf(result.amount, meter.values(creature, world)))))
    const sign = result.do === 'raise' ? 1 : -1
    at = worse(...[min, max].map((amount) => (result.do === 'set' ? amount : at + sign * Math.max(0, amount))))
    worst = worse(worst, at)
  }
  const inReach = stages.slice(reached).filter((one) => toward * (worst - one.at) >= 0)
  // A stage with a save of its own stops the skip then, if that fails.
  return (
    results.some(harms) ||
    inReach.some(({ stage }) => stage.changes.some(canKill) || (!stage.save && stage.results.some(harms)))
  )
}
