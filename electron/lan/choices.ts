import { everyone, isCharacter, isHidden } from '../core/creatures/roster'
import { seatFor, type Seat } from '../service/phones/seats'
import type { Service } from '../service/service'
import type { Screens } from './screens'

export interface Choice {
  /** Not for sending. */
  seat: Seat
  /** As players know it. */
  name: string
  absent: boolean
}

/** Those whom a player can join as. The list stands still with the screens, since the GM may be preparing a surprise. */
export class Choices {
  private last: Choice[] | undefined

  constructor(
    private readonly service: Service,
    private readonly screens: Screens,
  ) {}

  get paused(): boolean {
    return this.screens.pause.blackout || this.screens.pause.hold
  }

  list(): Choice[] {
    const { service } = this
    if (!service.hasTable) return []
    const campaign = service.campaignId
    if (this.paused && this.last) return this.last.filter(({ seat }) => seat.campaign === campaign)
    return (this.last = everyone(service.table.world)
      .filter((one) => isCharacter(one) && !isHidden(one))
      .map((one) => ({ seat: seatFor(campaign, one), name: one.publicName, absent: one.absent })))
  }

  /** To turn phones on is to invite the party as it is now, even during a pause. */
  renew(): void {
    this.last = undefined
  }
}
