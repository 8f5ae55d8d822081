// 3.5e's rend: further damage, with no roll to hit, once two claws have hit the same target.
import type { Activity, Reading, Result } from '../../../../shared/activity'
import { linkTo } from '../../../../shared/links'
import type { Feature } from '../../../../shared/statblock'
import { DICE, packed } from './vocabulary'

const REND = new RegExp(
  String.raw`^[^.]{1,60} hits with (?:both|two or more) claw attacks[^.]{0,120}\.\s+This (?:attack )?automatically deals an (?:extra|additional) (?<dice>${DICE}) points of damage\.\s*$`,
  'i',
)

export function readRend(text: string): Partial<Reading> | undefined {
  const dice = REND.exec(text)?.groups?.dice
  return dice ? { activities: [{ results: [{ kind: 'damage', on: 'use', dice: packed(dice) }] }] } : undefined
}

/** Links the claws of a full attack to the stat block's rend. */
export function withRend(reading: Reading, features: Feature[]): Reading {
  const rend = reading.routines.length > 0 && features.find(({ text }) => REND.test(text))
  if (!rend) return reading
  const result: Result = { kind: 'feature', on: 'hit', feature: linkTo(rend), onlyIf: { secondHit: true } }
  const linked = (activity: Activity): Activity =>
    /\bclaws?$/i.test(activity.name ?? '') ? { ...activity, results: [...activity.results, result] } : activity
  return { ...reading, activities: reading.activities.map(linked) }
}
