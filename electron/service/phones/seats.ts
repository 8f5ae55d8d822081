import type { Id } from '../../../shared/basics'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { characterIn } from '../../views/phone'

/** A character's id means something only in its own campaign, and with its stamp. */
export interface Seat {
  campaign: string
  character: Id
  stamp?: string
}

export const seatFor = (campaign: string, { id, stamp }: Creature): Seat => ({ campaign, character: id, stamp })

export const keyOf = ({ campaign, character, stamp }: Seat): string => JSON.stringify([campaign, character, stamp])

/** Its character, if that is in this campaign. */
export function holderOf(seat: Seat, campaign: string, world: World): Creature | undefined {
  const creature = seat.campaign === campaign ? characterIn(world, seat.character) : undefined
  return creature?.stamp === seat.stamp ? creature : undefined
}
