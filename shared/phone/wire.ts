// The messages between the app and a device on the network. Each is one JSON text on a WebSocket.
// A phone loads this file, so it holds no schema: those are in electron/lan/messages.ts.
import type { Result } from '../requests'
import type { PlayerUpdate } from '../views/player'

export const SOCKET_PATH = '/socket'
/** The players' screen, for a device that has been accepted as the TV. */
export const TV_PATH = '/tv'
/** Where a device keeps its token, in `localStorage`. */
export const TOKEN_KEY = 'leadscreen.token'
/** `/images/NAME` is served only with this cookie, which holds the `pass` of an open connection. */
export const PASS_COOKIE = 'pass'

/** A device pings this often. Either end gives up on a connection that has been silent for `SILENCE_MS`. */
export const PING_MS = 5000
export const SILENCE_MS = 15_000
/** The longest message that a device may send. */
export const MESSAGE_BYTES = 4096

/** The join code is the address's fragment, as in `http://192.168.1.20:7133/#K7M2QX`. Case and spaces do not count. */
export const CODE_LENGTH = 6
/** What a screen claims in place of a character. */
export const THE_TV = 'tv'

export type FromDevice =
  /** First, and once. Send whichever of the two are at hand. */
  | { type: 'hello'; token?: string; code?: string }
  /** The `id` of a choice, or `THE_TV`. */
  | { type: 'claim'; choice: string }
  /** Gives up the seat, or the claim that waits, to choose again. */
  | { type: 'leave' }
  /**
   * `id` is random, 8 to 40 characters. Sent again, even after reconnecting, it is answered again and not done again.
   * `sitting` is the one that held when the player first asked.
   */
  | { type: 'ask'; id: string; sitting: string; name: string; input: unknown }
  | { type: 'ping' }

export interface SeatChoice {
  id: string
  name: string
  /** Another device has this character already. It may still be claimed. */
  taken: boolean
}

/** "code": none was sent, or a wrong one. "out": the token is not known, so forget it. "wait": too many wrong tries. */
export type LockReason = 'code' | 'out' | 'wait'

/** The first four say where the device stands, and any of them may come at any time. */
export type ToDevice<Update = unknown> =
  /** The connection then closes. Try again only with a code. */
  | { type: 'locked'; why: LockReason }
  /** Sent again when the list changes. `declined` if the GM has just said no. While `paused`, the list stays as it was. */
  | { type: 'choose'; choices: SeatChoice[]; declined?: boolean; paused?: boolean }
  /** The GM sees the same `word` beside the claim. */
  | { type: 'waiting'; name: string; word: string }
  /**
   * Forget any view: a whole one follows. `token` comes once, to be kept. `sitting` changes with the seat, and when the
   * app restarts, so that a request which was meant for before is refused.
   */
  | { type: 'seated'; as: 'player' | 'tv'; token?: string; pass: string; sitting: string }
  | { type: 'view'; update: Update }
  /** To the TV, what its window would get. To a phone, only `tiles` and `withdrawn`. */
  | { type: 'screen'; update: PlayerUpdate }
  | { type: 'answer'; id: string; result: Result<unknown> }
  | { type: 'pong' }
