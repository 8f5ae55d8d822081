import { z } from 'zod'
import type { Id } from '../basics'
import { id, ids, line } from '../fields'
import type { MapAsSeen } from '../views/player'
import { request } from './request'

/** What going into a zone would bring one creature. */
export interface Odds {
  creature: Id
  /** "Con save DC 15: 45% to fail". Empty where nothing would happen. */
  lines: string[]
}

export const mapRequests = {
  /** Asks for a picture or a Universal VTT file, and makes a map of it. False when cancelled. */
  'map.pick': request(z.object({})).gives<boolean>(),
  /**
   * The same for a file that was dropped. A large one would hold up both ends, so it comes in pieces, one file at a time:
   * `from` is where in the file this one begins, and `more` says that another follows.
   */
  'map.import': request(
    z.object({
      name: line,
      bytes: z.instanceof(Uint8Array),
      from: z.number().optional(),
      more: z.boolean().optional(),
    }),
  ).gives(),
  'map.asSeen': request(z.object({})).gives<MapAsSeen>(),
  /** Ask when a drag's route first touches the zone, and not at every frame. */
  'map.odds': request(z.object({ zone: id, creatures: ids })).gives<Odds[]>(),
}
