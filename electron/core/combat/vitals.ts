// Every change to a creature's hit points and hold on life is noted as it was asked for, so that it can be replayed.
import type { Id, Json } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { Segment } from '../../../shared/views/panel'
import { core } from '../engine/core'
import type { Game, World } from '../engine/game'
import type { BodyPartState } from '../engine/hooks'
import type { Creature } from '../engine/state'

export interface Vitals extends Pick<Creature, 'hp' | 'tempHp' | 'deathSaves' | 'stable' | 'awake' | 'dead'> {
  parts: BodyPartState[]
}

/** Never from a cache, since a replay changes the maximum under it. */
export const partsOf = (creature: Creature, world: World): Segment[] =>
  world.book.contributionsFor('segments', creature).flatMap((of) => of(creature, world) ?? [])

export function partAimedAt(creature: Creature, aim: Id | undefined, world: World): Segment | undefined {
  const parts = aim ? partsOf(creature, world) : []
  if (parts.length === 0) return undefined
  return parts.find(({ id }) => id === aim) ?? refuse(`${creature.name} no longer has that pool.`)
}

export function vitalsOf(creature: Creature, world: World): Vitals {
  const { hp, tempHp, deathSaves, stable, awake, dead } = creature
  const parts = partsOf(creature, world).map(({ id, hp, maxHp, broken }) => ({ id, hp, maxHp, broken }))
  return { hp, tempHp, deathSaves: { ...deathSaves }, stable, awake, dead, parts }
}

export interface VitalNote {
  step: string
  data: Json
  /** The maximum at the time. */
  maxHp: number
  /** The statuses that it brought, as waking brings prone. */
  brought?: Id[]
}

export const vitalNoted = core.event<VitalNote>('vital', { gm: () => undefined })

type Apply<Data> = (game: Game, creature: Creature, data: Data) => void

const steps = new Map<string, Apply<never>>()
/** A step inside another is not noted: replaying the outer one brings it again. */
const changing = new WeakSet<Creature>()

/** `apply` draws no dice, and does nothing where it does not fit: a replay may bring it to a creature that is well. */
export function vitalStep<Data = null>(step: string, apply: Apply<Data>): Apply<Data> {
  steps.set(step, apply)
  return (game, creature, data) => {
    if (changing.has(creature)) return apply(game, creature, data)
    const note: VitalNote = { step, data: data as Json, maxHp: game.sheet(creature).maxHp.value }
    const had = Object.keys(creature.statuses)
    vitalNoted.emit(game, creature, note)
    changing.add(creature)
    apply(game, creature, data)
    changing.delete(creature)
    const brought = Object.keys(creature.statuses).filter((id) => !had.includes(id))
    if (brought.length > 0) note.brought = brought
  }
}

export const applyAgain = (game: Game, creature: Creature, { step, data }: VitalNote): void =>
  steps.get(step)?.(game, creature, data as never)
