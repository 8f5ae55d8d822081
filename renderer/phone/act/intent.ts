import type { PhoneCounter } from '../../../shared/views/phone'

/** The request that the player is filling in. */
export type Intent =
  | { kind: 'damage' | 'heal'; target?: string }
  | { kind: 'spell' }
  | { kind: 'option'; group: string }
  | { kind: 'counter'; counter: PhoneCounter }
