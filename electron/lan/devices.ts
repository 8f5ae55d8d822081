// The devices that the GM has accepted. They belong to this computer, so no export or backup of a campaign has them.
import { z } from 'zod'
import type { Id } from '../../shared/basics'
import { isCharacter } from '../core/creatures/roster'
import type { World } from '../core/engine/game'
import type { Creature } from '../core/engine/state'
import type { Service } from '../service/service'
import type { Data } from '../store'
import { LIMITS } from './limits'
import { hashOf, newSecret } from './secrets'

const SEEN_MS = 10 * 60_000

/**
 * An undo or a restored backup frees an id for another creature. So a seat also has the name that its character was
 * last seen with, and is empty while the two disagree.
 */
const seat = z.object({ campaign: z.string(), character: z.string(), name: z.string() })
type Seat = z.infer<typeof seat>

const device = z.object({
  id: z.string(),
  tokenHash: z.string(),
  /** The one that it showed when it was accepted. */
  word: z.string(),
  tv: z.boolean(),
  /** At most one in each campaign. */
  seats: z.array(seat),
  seenAt: z.number(),
})
export type Device = z.infer<typeof device>

export interface OpenCampaign {
  id: string
  world: World
}

export const openIn = (service: Service): OpenCampaign | undefined =>
  service.hasTable ? { id: service.campaignId, world: service.table.world } : undefined

function holderOf({ campaign, character }: Seat, open: OpenCampaign | undefined): Creature | undefined {
  const creature = open?.id === campaign ? open.world.state.creatures[character] : undefined
  return creature && isCharacter(creature) ? creature : undefined
}

export function characterOf({ seats }: Device, open: OpenCampaign | undefined): Creature | undefined {
  const held = seats.find((one) => holderOf(one, open)?.name === one.name)
  return held && holderOf(held, open)
}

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
  noteSeen(id: string): void {
    const seenAt = this.get(id)?.seenAt
    if (seenAt !== undefined && Date.now() - seenAt > SEEN_MS) void this.change(id, { seenAt: Date.now() })
  }

  remove(id: string): Promise<void> {
    return this.settings.save({ all: this.all.filter((one) => one.id !== id) })
  }

  /** With no character, it is left without a seat in that campaign. */
  seat(id: string, campaign: string | undefined, character?: { id: Id; name: string }): Promise<void> {
    const elsewhere = this.get(id)?.seats.filter((one) => one.campaign !== campaign) ?? []
    const here = campaign && character ? [{ campaign, character: character.id, name: character.name }] : []
    return this.change(id, { tv: false, seats: [...elsewhere, ...here] })
  }

  /** A creature that has the same id before and after one step is the same creature. */
  followRenames(before: OpenCampaign, after: OpenCampaign): void {
    for (const one of this.all) {
      const was = characterOf(one, before)
      const is = was && after.world.state.creatures[was.id]
      if (is && is.name !== was.name) void this.seat(one.id, after.id, is)
    }
  }
}
