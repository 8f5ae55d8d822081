import type { Id } from '../../../shared/basics'
import type { Disease, Dose } from '../../../shared/commands/rules/radiation-35e'
import type { Game, World } from '../../core/engine/game'
import type { RollSpec } from '../../core/rolls/questions'
import { Rule } from '../../core/engine/rule'
import { isImmuneTo } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'

export const radiation35e = new Rule({
  id: 'radiation-35e',
  name: 'Radiation (3.5e)',
  about: 'Daily doses with a rising DC, instant blasts, sickness, five diseases and the lead-lined suit.',
  slot: 'radiation model',
})

export const REF = 'rule:radiation-35e'

export const lessLethal = radiation35e.switch('less-lethal', 'Less lethal: instant damage −5d6, and every DC −3', false)

export interface Today {
  day: number
  /** Seconds at each dose or a graver one. */
  tally: Partial<Record<Dose, number>>
  /** The gravest dose that a save has been asked for. */
  savedAgainst?: Dose
  outcome?: 'passed' | 'failed'
}

/** One catching of a disease. */
export interface Caught {
  id: Id
  disease: Disease
  /** It had the disease already, so this is the further degradation. */
  further: boolean
  /** What a failed save against the further degradation has brought. */
  suffers?: 'confused' | 'blinded' | 'deafened'
}

interface Irradiated {
  today?: Today
  /** What earlier days' passed saves add to the DC. */
  addition: number
  suit?: { replaces: number }
  /** With the hit that brought it, where one did. */
  sick?: { from?: number }
  /** Stored frozen: it grows over a long skip, and what is frozen is not searched for changes. */
  caught: Caught[]
  /** The catching of Skin whose −2 it bears. It outlasts the disease. */
  scarredBy?: Id
  /** Keeps the cause from players, until the creature is cured and a new bout can begin. */
  secret?: string
  /** The latest instant exposure whose damage has landed, and that hit. */
  blast?: { id: Id; hit: number }
}

export const record = radiation35e.data<Irradiated>(() => ({ addition: 0, caught: [] }))

export const secretOf = (game: Game, creature: Creature): string =>
  (record.edit(creature).secret ??= game.newId('radiation:'))

/** What has no Constitution is not alive, and makes no Fortitude saves against radiation. */
export const canSicken = (creature: Creature, world: World): boolean =>
  creature.stats.abilities.con !== null && !isImmuneTo(creature, 'radiation', world)

export const eased = (dc: number, world: World): number => (lessLethal(world) ? dc - 3 : dc)

/** The tag of a disease's own saves. They are no exposure, so what reacts to "radiation" leaves them alone. */
export const DISEASE_TAG = 'radiation disease'

export const fortitude = (dc: number, why: string, tags?: string[]): RollSpec => ({
  kind: 'save',
  ability: 'con',
  dc,
  why,
  tags,
  ref: REF,
})
