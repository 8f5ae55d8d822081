// Play by phone, free of any network: what each character's phone is sent, and what it may ask.
import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { phoneRequests } from '../../../shared/requests/phone'
import { NO_PARTS, type PhoneView } from '../../../shared/views/phone'
import type { PlayerView } from '../../../shared/views/player'
import { everyone, isCharacter, isHidden } from '../../core/creatures/roster'
import { phoneParts } from '../../views/phone'
import { BLACK, NO_CAMPAIGN, playerView } from '../../views/player'
import { imagesIn } from '../../views/player/feed'
import type { Caller } from '../caller'
import type { Service } from '../service'
import { PhoneFeed } from './feed'

/** A character's id means something only in its own campaign. */
export interface Seat {
  campaign: string
  character: Id
}

/** Make one for the life of the service. */
export class Phones {
  private table: PlayerView = BLACK

  constructor(private readonly service: Service) {}

  /** Call it as phones are turned on, and then after each change, blackout and hold, before the feeds' `update`. */
  refresh({ blackout, hold }: { blackout: boolean; hold: boolean }): void {
    if (blackout) this.table = BLACK
    else if (!hold) this.table = this.service.hasTable ? playerView(this.service.table) : NO_CAMPAIGN
  }

  /** Those whom a player can join as, by the names that players know. The ids are not for sending. */
  characters(): { id: Id; name: string }[] {
    if (!this.service.hasTable) return []
    return everyone(this.service.table.world)
      .filter((one) => isCharacter(one) && !isHidden(one))
      .map(({ id, publicName }) => ({ id, name: publicName }))
  }

  /** One for each connection. */
  feedFor(seat: Seat): PhoneFeed {
    return new PhoneFeed(() => this.viewFor(seat))
  }

  /** For `service.dispatch`. Its refusals are fit for the player to read. */
  callerFor(seat: Seat): Caller<typeof phoneRequests> {
    const closed = () => refuse(seat.campaign ? 'Tell the GM.' : 'Join first.')
    const handlers = Object.fromEntries(Object.keys(phoneRequests).map((name) => [name, closed]))
    return { requests: phoneRequests, handlers: handlers as never }
  }

  /** Whether phones may fetch that picture. */
  shows(image: string): boolean {
    return imagesIn(this.table).includes(image)
  }

  private viewFor({ campaign, character }: Seat): PhoneView {
    const isOpen = this.service.hasTable && this.service.campaignId === campaign
    return { ...(isOpen ? phoneParts(this.service.table, character) : NO_PARTS), table: this.table }
  }
}
