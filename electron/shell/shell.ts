import type { BrowserWindow } from 'electron'
import type { Desktop } from '../service/desktop'
import type { Data } from '../store'

/** What the parts of the shell share. */
export interface Shell extends Pick<Desktop, 'send' | 'logError'> {
  readonly folder: string
  readonly data: Data
  /** Null once it has closed. */
  readonly gmWindow: BrowserWindow | null
  /** Whether the players' window may load a stored image. None, until the display says otherwise. */
  playersSeeImage: (name: string) => boolean
  /** Quitting waits for these. */
  beforeQuit(finish: () => unknown): void
}
