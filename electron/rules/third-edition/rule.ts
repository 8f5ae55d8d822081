import type { Ability, Id } from '../../../shared/basics'
import type { World } from '../../core/engine/game'
import { Rule } from '../../core/engine/rule'

/** What 3.5e has and 5e lacks. In other editions only its ability damage runs. */
export const thirdEdition = new Rule({ id: 'third-edition', name: '3.5e', about: '', always: true })

export const REF = 'rule:third-edition'

export const hasOtherHarm = (world: World): boolean => world.book.edition.hasOtherHarm

export interface Loss {
  ability: Ability
  kind: 'damage' | 'drain'
  points: number
  source: string
  /** It is suspended while this rule system is off. */
  rule?: string
  /** The illness or the hit that brought it, for undoing that. */
  from?: Id | number
  /** As an effect's. */
  since?: number
}

interface Harm {
  nonlethal: number
  negativeLevels: number
  /** Stored frozen: it grows over a long skip, and what is frozen is not searched for changes. */
  losses?: Loss[]
}

export const record = thirdEdition.data<Harm>(() => ({ nonlethal: 0, negativeLevels: 0 }))
