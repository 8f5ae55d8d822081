import type { Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'

/** A roll that a feature's text names, as a creature is about to use it. */
export interface Using {
  /** Undefined in the bestiary, where dice are only rolled. */
  creature?: Id
  name: string
  /** Its feature's place in the stat block. */
  feature?: number
  costs: Command[]
}
