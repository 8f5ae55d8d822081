// What the campaign keeps of play by phone. Devices and their tokens are no part of it.
import type { Id } from '../../../shared/basics'
import type { PhoneNote } from '../../../shared/views/phone'
import type { Game, World } from '../../core/engine/game'
import { Rule } from '../../core/engine/rule'

export const phones = new Rule({ id: 'phones', name: 'Phones', about: '', always: true })

export interface Asking {
  number: number
  /** As the player put it, in the names that they knew then. */
  text: string
  /** It waits for as long as this offer is open. One that went with no outcome was dismissed. */
  offer?: Id
  outcome?: 'accepted' | 'changed'
}

interface Player {
  /** What goes through unasked. */
  allowed: { healing: boolean; counters: boolean; moves: boolean }
  requests: Asking[]
  notes: PhoneNote[]
  /** Requests and notes are numbered by player, since the campaign's ids would count hidden things too. */
  numbered: number
}

const newPlayer = (): Player => ({
  allowed: { healing: false, counters: false, moves: false },
  requests: [],
  notes: [],
  numbered: 0,
})
const NEW_PLAYER = newPlayer()

/** By character. */
export const players = phones.records<Record<Id, Player>>(() => ({}))

export const playerOf = (world: World, character: Id): Readonly<Player> => players.of(world)[character] ?? NEW_PLAYER

export function editPlayer(game: Game, character: Id): Player {
  players.edit(game)[character] ??= newPlayer()
  return players.edit(game)[character]!
}
