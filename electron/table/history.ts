import type { Patch } from 'immer'
import type { Campaign, GameEvent } from '../core/engine/state'

/** One gesture of the GM's, and one step to undo. */
export interface Step {
  /** The state after it. */
  state: Campaign
  events: GameEvent[]
  patches: Patch[]
  inverse: Patch[]
}

/** A campaign's present and past. Every call is finished when it returns, so a window never shows more than is kept. */
export interface History {
  readonly state: Campaign
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** The step belongs to the game session in which it began. */
  commit(step: Step): void
  /** Both return the events of the step that they undid or redid. */
  undo(): GameEvent[]
  redo(): GameEvent[]
  /** A game session's events, oldest first, less those undone. Cheap for the present session. */
  events(session: number): readonly GameEvent[]
}
