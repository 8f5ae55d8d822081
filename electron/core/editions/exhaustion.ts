import type { Edition } from '../../../shared/basics'
import type { Change } from '../../../shared/effects'
import { bonus, disadvantage } from '../creatures/changes'

const LEVELS_2014: Change[][] = [
  [disadvantage('check')],
  [{ kind: 'speedHalved' }],
  [disadvantage('attack'), disadvantage('save')],
  [{ kind: 'maxHpHalved' }],
  [{ kind: 'speedCap', at: 0 }],
]

/** 3.5e has no levels: there the count brings the fatigued or exhausted condition. */
export function exhaustionChanges(edition: Edition, level: number): Change[] {
  if (edition === '2014') return LEVELS_2014.slice(0, level).flat()
  return edition === '2024' && level > 0 ? [bonus(-2 * level, 'any'), { kind: 'speed', by: -5 * level }] : []
}
