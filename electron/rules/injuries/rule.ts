import type { Id } from '../../../shared/basics'
import { Rule } from '../../core/engine/rule'
import { bigBeasties, isPooled } from '../big-beasties/rule'
import type { Kind } from './table'

export const injuries = new Rule({
  id: 'injuries',
  name: 'Injuries',
  about: 'Heavy hits and dropping to 0 leave wounds that need time and tending.',
  lentTo: { system: bigBeasties.id, when: isPooled },
})

export const REF = 'rule:injuries'

export type Side = 'left' | 'right'

export interface Injury {
  id: Id
  kind: Kind
  /** The hit that brought it. */
  cause?: number
  /** A monster's injury is kept from players until the GM reveals it. */
  secret?: string
  side?: Side
  /** What Sliced in Half took, once that is rolled. */
  limbs?: 'arms' | 'legs'
  /** The row that was rolled on a madness table. */
  madness?: string
  shield?: boolean
  prosthesis?: boolean
  /** It is healing, or splinted. */
  tended?: boolean
  /** After its splint, it has been tended as the lighter injury too. */
  tendedAgain?: boolean
  /** Rotting Flesh after its third failure. */
  pastSaving?: boolean
  passed: number
  failed: number
  /** The Medicine checks of the last day that had any. */
  tried?: { day: number; by: string[] }
  /** Who tends it each day without being told. */
  carer?: Id
  /** Hit points that its lower maximum took, which return if it is waived. */
  capped?: number
  /** The knockout was taken back: on waking at once, its quiet time goes on to this moment. */
  resumes?: { on: number; until: number }
}

/** Oldest first. */
export const injuryRecord = injuries.data<{ list: Injury[] }>(() => ({ list: [] }))
