// The devices that the GM has accepted. They belong to this computer, so no export or backup of a campaign has them.
import { z } from 'zod'
import type { Creature } from '../core/engine/state'
import { holderOf, type Seat } from '../service/phones/seats'
import type { Service } from '../service/service'
import type { Data } from '../store'
import { LIMITS } from './limits'
import { hashOf, newSecret } from './secrets'

const SEEN_MS = 10 * 60_000

const seat = z.object({ campaign: z.string(), character: z.string(), stamp: z.string().optional() })

const device = z.object({
  id: z.string(),
  tokenHash: z.string(),
  /** The one that it showed when it was accepted. */
  word: z.string(),
  tv: z.boolean(),
  /** The server's address and port when it last came. A browser keeps its token for those alone. */
  origin: z.string().optional(),
  /** At most one in each campaign. */
  seats: z.array(seat),
  seenAt: z.number(),
})
export type Device = z.infer<typeof device>

/** The seat's character, if it is in the open campaign. */
export const characterAt = (seat: Seat, service: Service): Creature | undefined =>
  service.hasTable ? holderOf(seat, service.campaignId, service.table.world) : undefined

/** The one whose character is in the open campaign. */
export const seatOf = ({ tv, seats }: Device, service: Service): Seat | undefined =>
  tv ? undefined : seats.find((one) => characterAt(one, service))

export class Devices {
  private readonly settings

  constructor(data: Data) {
    this.settings = data.settingsFor('devices', z.object({ all: z.array(device) }), { all: [] })
  }

  get all(): Device[] {
    return this.settings.value.all
  }

  get(id: string | undefined): Device | undefined {
    return this.all.find((one) => one.id === id)
  }

  withToken(token: string): Device | undefined {
    const hash = hashOf(token)
    return this.all.find(({ tokenHash }) => tokenHash === hash)
  }

  /** The token is not kept. Past the limit, the device that has been away longest is forgotten. */
  add(word: string): { id: string; token: string } {
    const [id, token] = [newSecret(), newSecret()]
    const kept = this.all.toSorted((a, b) => a.seenAt - b.seenAt).slice(1 - LIMITS.devices)
    const added = { id, tokenHash: hashOf(token), word, tv: false, seats: [], seenAt: Date.now() }
    this.settings.update({ all: [...kept, added] })
    return { id, token }
  }

  /** Here and below, the change holds at once, and the promise is for the disk. */
  change(id: string, change: Partial<Device>): Promise<void> {
    return this.settings.save({ all: this.all.map((one) => (one.id === id ? { ...one, ...change } : one)) })
  }

  /** Seldom written, so that a phone which comes and goes does not keep the disk busy. */
  noteSeen(id: string, origin: string): void {
    const known = this.get(id)
    if (known && (known.origin !== origin || Date.now() - known.seenAt > SEEN_MS))
      void this.change(id, { origin, seenAt: Date.now() })
  }

  remove(id: string): Promise<void> {
    return this.settings.save({ all: this.all.filter((one) => one.id !== id) })
  }

  /** With none given, it is left without a seat in that campaign. */
  seat(id: string, campaign: string | undefined, seat?: Seat): Promise<void> {
    const elsewhere = this.get(id)?.seats.filter((one) => one.campaign !== campaign) ?? []
    return this.change(id, { tv: false, seats: seat ? [...elsewhere, seat] : elsewhere })
  }
}
