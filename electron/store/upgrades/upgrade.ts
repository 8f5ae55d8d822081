import type { Campaign, GameEvent } from '../../core/engine/state'

/**
 * How one topic's stored shapes changed from one format to the next. Each part gets its own copy of one old value, and
 * either changes it in place or returns the new one.
 */
export interface Upgrade {
  campaign?(old: unknown): Campaign | void
  event?(old: unknown): GameEvent | void
  /** One monster of the library. */
  monsters?(old: unknown): unknown
  /** One pack of the library. */
  packs?(old: unknown): unknown
  /** Any one file of settings. */
  settings?(old: unknown): unknown
}
