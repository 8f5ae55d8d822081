import type { Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'

/** A spell, or a roll that a feature's text names, as a creature is about to use it. */
export interface Using {
  /** Undefined in the bestiary, where dice are only rolled. */
  creature?: Id
  name: string
  /** What it costs: counters, and concentration. */
  costs: Command[]
}
