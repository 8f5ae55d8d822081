// What a creature's mutations do to its numbers.
import { DAMAGE_TYPES } from '../../../shared/basics'
import type { Change, Effect } from '../../../shared/effects'
import { disadvantage, effectsFrom, note, numberIn } from '../../core/creatures/changes'
import { wearsArmor } from '../../core/creatures/worn'
import type { World } from '../../core/engine/game'
import { baseModifier } from '../../core/creatures/numbers'
import type { Creature } from '../../core/engine/state'
import { record, REF, type Gained } from './rule'
import { MUTATIONS, titleOf, type Mutation } from './tables'

export interface ActiveMutation extends Gained {
  row: Mutation
  /** The creature had it already, so it has no further effect. */
  repeated: boolean
}

export function mutationsOf(creature: Creature): ActiveMutation[] {
  const { gained } = record.of(creature)
  return gained.flatMap((one, place) => {
    const row = MUTATIONS.get(one.mutation)
    if (!row) return []
    const first = gained.findIndex(({ mutation, choice }) => mutation === one.mutation && choice === one.choice)
    return { ...one, row, repeated: first < place && !row.stacks && !(row.needs && !one.choice) }
  })
}

export const mutationOf = (creature: Creature, key: string): Gained | undefined =>
  record.of(creature).gained.find(({ mutation }) => mutation === key)

/** The app keeps no equipment, so until the GM says, it goes by the stat block, or by an AC that skin would not give. */
export function isArmored(creature: Creature, world: World): boolean {
  const isOverSkin = creature.kind === 'pc' && creature.stats.ac > 10 + Math.max(0, baseModifier(creature, 'dex'))
  return record.of(creature).armored ?? (isOverSkin || wearsArmor(creature, world))
}

function changesOf({ row, choice }: ActiveMutation, creature: Creature, world: World): Change[] {
  const type = DAMAGE_TYPES.find((one) => one === choice)
  if (row.needs === 'cantrip') return [note(`Casts ${choice ?? 'a cantrip'} at will`)]
  if (type) return [row.needs === 'resist' ? { kind: 'resist', type } : { kind: 'vulnerable', type }]
  if (row.key === 'natural-armor' && isArmored(creature, world)) return []
  if (row.key === 'sunlight-sensitivity' && record.of(creature).inSunlight)
    return [disadvantage('attack'), disadvantage('check', { skill: 'perception', tag: 'sight' })]
  return row.changes ?? []
}

export const effects = (creature: Creature, world: World): Effect[] =>
  mutationsOf(creature).flatMap((one) =>
    one.repeated
      ? []
      : effectsFrom(titleOf(one), changesOf(one, creature, world), {
          ref: REF,
          secret: one.id,
          since: numberIn(one.id),
        }),
  )
