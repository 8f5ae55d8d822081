import type { Feat, Substance } from '../../../shared/commands/rules/intoxication'
import { isImmuneToDamage } from '../../core/combat/damage'
import type { World } from '../../core/engine/game'
import { Rule } from '../../core/engine/rule'
import { isImmuneTo, sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'

export const intoxication = new Rule({
  id: 'intoxication',
  name: 'Intoxication',
  about: 'Drink and drugs in five stages, with Liquid Courage, carousing and hangovers.',
})

export const REF = 'rule:intoxication'
export const LAST_STAGE = 5

/** It holds a copy of the substance, so editing one never changes what was already drunk. */
export type Unit = { substance: Substance; diluted: boolean }

export interface Drinker {
  points: number
  stage: number
  /** The points taken since its hour began. */
  intake: number
  /** Units that wait for the last one's save, oldest first. */
  waiting: Unit[]
  /** What it has taken since it was last sober, the latest last. */
  taken: Substance[]
  /** `boon` is a place in the feat's boons, once it is rolled. `tempHp` is what that gave. */
  feat?: Feat & { boon?: number; tempHp?: number }
  /** From stage 5 until it is sober. */
  outOfControl?: true
  /** How many of its levels of exhaustion came from a feat. */
  exhaustion: number
  /** A hangover will begin once it is back at stage 0. */
  owed?: true
  /** When its hangover began. */
  hangover?: number
  /** Its own chance, in percent. */
  wildMagic: number
}

export const drinker = intoxication.data<Drinker>(() => ({
  points: 0,
  stage: 0,
  intake: 0,
  waiting: [],
  taken: [],
  exhaustion: 0,
  wildMagic: 0,
}))

export const thresholdAt = (con: number): number => Math.max(1, Math.floor(con / 2))

export const thresholdOf = (creature: Creature, world: World): number =>
  thresholdAt(sheetOf(creature, world).scores.con.value)

export function isSober(creature: Creature): boolean {
  const { stage, points } = drinker.of(creature)
  return stage === 0 && points < 1
}

export const isImmune = (creature: Creature, world: World): boolean =>
  creature.stats.abilities.con === null ||
  isImmuneToDamage(creature, 'poison', world) ||
  isImmuneTo(creature, intoxication.id, world)

/** "2½" */
export const pointsText = (points: number): string => (points % 1 ? `${Math.floor(points) || ''}½` : String(points))
