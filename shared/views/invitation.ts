import type { PlayerUpdate } from './player'

/** How to join by phone. */
export interface Invitation {
  /** "192.168.1.20:7133" */
  address: string
  code: string
  /** Its side in squares, and the dark ones as an SVG path. */
  qr: { size: number; path: string }
}

/** The invitation is this computer's and no campaign's, so it goes beside the players' view. */
export interface ScreenUpdate extends PlayerUpdate {
  invitation?: Invitation | null
}
