// Short ways to write a spell's plan.
import type { Activity, Duration, Outcome, Result, ResultOf } from '../../../../shared/activity'
import { WEAPON_DAMAGE_TYPES, type Ability, type DamageType } from '../../../../shared/basics'
import type { Change, Test } from '../../../../shared/effects'
import { plusMinus } from '../../../../shared/words'
import type { Casting, Entry, Plan } from '../plan'

type Condition = ResultOf<'condition'>
type More = Partial<Omit<Condition, 'kind'>>
export type Catalog = Record<string, Entry | Entry['plan']>

export const until = (edge: 'start' | 'end', whose: 'user' | 'target'): Duration => ({ until: { edge, whose } })

/** A condition for the spell's duration. */
export const gives = ({ seconds }: Casting, name: string, more: More = {}): Condition => ({
  kind: 'condition',
  on: 'use',
  name,
  lasts: { seconds },
  ...more,
})

/** A tag that is named after the spell. */
export const tag = (casting: Casting, changes: Change[], more: More = {}): Condition =>
  gives(casting, casting.name, { changes, ...more })

export const prone: Result = { kind: 'condition', on: 'use', name: 'prone' }
export const damage = (dice: string, damageType?: DamageType): Result => ({
  kind: 'damage',
  on: 'use',
  dice,
  damageType,
})
export const healing = (dice: string): ResultOf<'heal'> => ({ kind: 'heal', on: 'use', dice })
export const tempHp = (dice: string): Result => ({ ...healing(dice), temporary: true })
export const manual = (text: string): Result => ({ kind: 'manual', on: 'use', text })
export const plus = (dice: string, flat: number): string => (flat === 0 ? dice : `${dice}${plusMinus(flat)}`)
export const onOutcome = (on: Outcome, results: Result[]): Result[] => results.map((one) => ({ ...one, on }))

export const does = (...results: Result[]): Plan => ({ activity: { results } })

export function save({ dc }: Casting, ability: Ability, ...failure: Result[]): Plan {
  const tags = failure.flatMap((one) => (one.kind === 'condition' ? one.name.toLowerCase() : []))
  return { activity: { save: { ability, dc, tags }, results: onOutcome('failure', failure) } }
}

export function saveForHalf(casting: Casting, ability: Ability, ...failure: Result[]): Plan {
  const { activity } = save(casting, ability, ...failure)
  return { activity: { ...activity, save: activity.save && { ...activity.save, half: true } } }
}

export function attack(casting: Casting, mode: 'melee' | 'ranged', ...hit: Result[]): Plan {
  return { activity: { attack: { bonus: casting.attack, mode, spell: true }, results: onOutcome('hit', hit) } }
}

export const withResults = (plan: Plan, ...more: Result[]): Plan => ({
  ...plan,
  activity: { ...plan.activity, results: [...plan.activity.results, ...more] },
})

export const inArea = (plan: Plan, shape: NonNullable<Activity['area']>['shape'], size: number): Plan => ({
  ...plan,
  activity: { ...plan.activity, area: { shape, size } },
})

/** A tag for whoever is named, or else for the caster. */
export const boon =
  (...changes: Change[]) =>
  (casting: Casting): Plan => ({ ...does(tag(casting, changes)), self: true })

export const bonusDice = (dice: string, roll: Test['roll'], detail?: Omit<Test, 'roll'>): Change => ({
  kind: 'bonusDice',
  on: { roll, ...detail },
  dice,
})
export const ac = (by: number, armor?: boolean): Change => ({ kind: 'ac', by, armor })
export const speed = (by: number): Change => ({ kind: 'speed', by })
export const flies = (at: number): Change => ({ kind: 'movement', mode: 'fly', at })
export const resist = (type: DamageType | 'all', unless?: string[]): Change => ({ kind: 'resist', type, unless })
export const resistWeapons = (unless?: string[]): Change[] => WEAPON_DAMAGE_TYPES.map((type) => resist(type, unless))
export const ignore = (name: string): Change => ({ kind: 'ignoreCondition', name })
export const STILL: Change = { kind: 'speedCap', at: 0 }
export const HALF_SPEED: Change = { kind: 'speedHalved' }
export const NO_REACTIONS: Change = { kind: 'noReactions' }
/** A spell does nothing to a creature that is immune to its name. */
export const STOPS_MISSILES: Change = { kind: 'immuneTo', hazard: 'magic missile' }
export const ENERGIES = ['acid', 'cold', 'fire', 'lightning', 'thunder'] as const
