import type { Effect } from '../../../shared/effects'
import { effectsFrom, note } from '../../core/creatures/changes'
import type { Creature } from '../../core/engine/state'
import { CLEAR_HEADED } from './antics'
import { drinker, isSober, REF } from './rule'
import { HANGOVER, STAGES } from './tables'

export function isOutOfControl(creature: Creature): boolean {
  return (
    !!drinker.of(creature).outOfControl && !Object.values(creature.statuses).some(({ name }) => name === CLEAR_HEADED)
  )
}

export function effectsOf(creature: Creature): Effect[] {
  const { stage, taken, feat, hangover } = drinker.of(creature)
  const ref = { ref: REF }
  const effects = hangover === undefined ? [] : effectsFrom('Hangover', HANGOVER, ref)
  if (feat)
    effects.push(...effectsFrom(feat.name, [...feat.changes, ...(feat.boons[feat.boon ?? -1]?.changes ?? [])], ref))
  if (isSober(creature)) return effects
  for (const { name, changes } of taken) effects.push(...effectsFrom(name, changes, ref))
  for (const [number, { changes }] of STAGES.slice(0, stage + 1).entries()) {
    effects.push(...effectsFrom(`Intoxication, stage ${number}`, changes, ref))
  }
  if (isOutOfControl(creature)) {
    effects.push(...effectsFrom('Intoxication, stage 5', [note('The GM decides what it does, until it is sober')], ref))
  }
  return effects
}
