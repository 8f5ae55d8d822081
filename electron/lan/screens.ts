import type { Invitation } from '../../shared/views/invitation'
import type { MapTile, PlayerUpdate } from '../../shared/views/player'

/** What the players' window is sent, whether or not it is open. */
export interface Screens {
  readonly pause: { blackout: boolean; hold: boolean }
  /** Of the map that is showing. */
  readonly tiles: MapTile[]
  whole(): PlayerUpdate | undefined
  shows(image: string): boolean
  /** The watcher hears of every step, blackout and hold, with what it changed on the screen. */
  watch(watcher: ((update: PlayerUpdate | undefined) => void) | undefined): void
  invite(invitation: Invitation | null): void
}
