import type { Command } from '../../../shared/commands'
import type { Played } from '../../core/engine/engine'
import type { Creature } from '../../core/engine/state'
import type { PhoneFrame } from '../../views/phone'

/**
 * Waits in the queue, then has `decide` make a command from the campaign as it is by then, and runs that as the
 * player's step. Only the refusals of `decide` reach the player.
 */
export type InTurn = (decide: (creature: Creature, frame: PhoneFrame) => Command) => Promise<Played>
