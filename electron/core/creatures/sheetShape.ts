import type { Ability } from '../../../shared/basics'
import type { Effect } from '../../../shared/effects'
import type { Derived } from '../../../shared/views/panel'

export interface ExpandedEffects {
  effects: Effect[]
  /** The conditions that something gave it, each with its causes. */
  conditions: Map<string, Effect[]>
  /** Those, and the conditions that they include. */
  has: Set<string>
  exhaustion: number
}

export interface Sheet extends ExpandedEffects {
  scores: Record<Ability, Derived>
  modifiers: Record<Ability, number>
  /** A character's level; a monster's CR, or in 3.5e its Hit Dice. */
  level: number
  proficiency: number
  maxHp: Derived
  /** What lethal cuts have taken off the maximum. */
  cut: number
  /** What a changed Constitution adds to the maximum. */
  fromCon: number
  ac: Derived
  speed: Derived
}
