// How a rule words the events that it emits.
import type { Id, Json } from '../../../shared/basics'
import type { Tone } from '../../../shared/views/panel'
import type { GameEvent } from './state'

/** Names as the reader knows them. `name` is for any other creature in the event's data. */
export interface Names {
  who: string
  by: string | undefined
  name: (id: Id) => string
}

export interface EventKind<Data = Json> {
  /** With no full stop. Undefined leaves it out of the log. */
  gm: (data: Data, names: Names) => string | undefined
  /** Without it, players never hear of the event. */
  players?: (data: Data, names: Names) => string | undefined
  /** Worth a line in digests and summaries, under this heading: "Injuries". */
  topic?: string
  /** For the GM's summary, where the log's wording has more bookkeeping than a reader wants. */
  brief?: (data: Data, names: Names) => string
  /** A mutation, a permanent loss or a disease: what a forecast counts as lasting harm. */
  lasting?: (data: Data) => boolean
  /** The player display makes a moment of it. */
  moment?: boolean
  /** The recap tells of it, as it does of any harm. */
  story?: (data: Data) => boolean
  tone?: Tone
  heading?: boolean
  /** Not part of the story: undo names it, and the log leaves it out. */
  unlogged?: boolean
  /** Its card says the same already. */
  offCard?: boolean
  ref?: string
}

export type EventOptions = Pick<GameEvent, 'by' | 'secret' | 'result' | 'retracts'>
