// Play by phone, free of any network: what each character's phone is sent, and what it may ask.
import { Refusal, refuse } from '../../../shared/refusal'
import { phoneRequests } from '../../../shared/requests/phone'
import { NO_PARTS, type PhoneView } from '../../../shared/views/phone'
import type { Work } from '../../../shared/work'
import type { Played } from '../../core/engine/engine'
import type { Table } from '../../table/table'
import { characterIn, phoneFrame, phoneView, type PhoneFrame } from '../../views/phone'
import { BLACK, NO_CAMPAIGN } from '../../views/player'
import { imagesIn } from '../../views/player/feed'
import type { Caller } from '../caller'
import type { Service } from '../service'
import { askHandlers } from './asking'
import { PhoneFeed } from './feed'
import type { InTurn } from './inTurn'
import { rollHandlers } from './rolling'
import { holderOf, type Seat } from './seats'
import { Tickets } from './tickets'

const NOT_SEATED = 'Your character is not in the campaign that is open.'
const TELL_THE_GM = 'That did not go through. Tell the GM.'

/** Make one for the life of the service. It works nothing out until it is asked. */
export class Phones {
  private readonly tickets = new Tickets()
  private screens = { blackout: false, hold: false }
  /** While the screens are paused, the last that was shown. */
  private shown: { campaign: string; frame: PhoneFrame } | undefined

  constructor(private readonly service: Service) {
    service.onChange(() => this.tickets.follow(service.hasTable ? service.table : undefined))
  }

  /** Call it as phones are turned on, and then after each change, blackout and hold, before the feeds' `update`. */
  refresh({ blackout, hold }: { blackout: boolean; hold: boolean }): void {
    this.screens = { blackout, hold }
    this.catchUp()
  }

  /** One for each connection. */
  feedFor(seat: Seat): PhoneFeed {
    return new PhoneFeed(() => this.viewFor(seat))
  }

  /** For `service.dispatch`. Its refusals are fit for the player to read. */
  callerFor(seat: Seat): Caller<typeof phoneRequests> {
    const inTurn: InTurn = (decide) => {
      if (!this.service.hasTable) refuse(NOT_SEATED)
      return this.service.changeForPlayer((table) => this.step(table, seat, decide))
    }
    return { requests: phoneRequests, handlers: { ...rollHandlers(inTurn, this.tickets), ...askHandlers(inTurn) } }
  }

  /** Whether phones may fetch that picture. */
  shows(image: string): boolean {
    const frame = this.shown?.frame
    if (!frame || this.screens.blackout) return false
    return imagesIn(frame.table).includes(image) || frame.shelf.handouts.some((one) => one.image === image)
  }

  private get isPaused(): boolean {
    return this.screens.blackout || this.screens.hold
  }

  private catchUp(): void {
    const { service } = this
    if (this.isPaused) return
    if (!service.hasTable) return void (this.shown = undefined)
    if (this.shown?.frame.world.state === service.table.history.state) return
    this.tickets.follow(service.table)
    this.shown = { campaign: service.campaignId, frame: phoneFrame(service.table) }
  }

  private frameFor(seat: Seat): PhoneFrame | undefined {
    this.catchUp()
    const { shown } = this
    return shown && holderOf(seat, shown.campaign, shown.frame.world) && shown.frame
  }

  private viewFor(seat: Seat): PhoneView {
    const frame = this.frameFor(seat)
    const paused = this.isPaused
    const view = frame
      ? phoneView(frame, seat.character, paused ? null : (roll) => this.tickets.issue(roll))
      : { ...NO_PARTS, table: NO_CAMPAIGN }
    if (this.screens.blackout) return { ...view, paused, table: BLACK, handouts: [], recap: null }
    return { ...view, paused }
  }

  private *step(table: Table, seat: Seat, decide: Parameters<InTurn>[0]): Work<Played> {
    if (this.isPaused) refuse('The GM has paused the players’ screens.')
    const frame = this.frameFor(seat) ?? refuse(NOT_SEATED)
    const creature = characterIn(frame.world, seat.character) ?? refuse(NOT_SEATED)
    const command = decide(creature, frame)
    try {
      const played = yield* table.running([command], creature.id)
      for (const notice of played.notices) this.service.send('notice', notice)
      return played
    } catch (error) {
      // The rules and the disk speak to the GM, in true names and paths.
      if (!(error instanceof Refusal)) this.service.desktop.logError('A step from a phone', error)
      const why = error instanceof Refusal ? error.message : 'The error log has the details.'
      this.service.send('trouble', `What ${creature.name}’s phone sent did not go through. ${why}`)
      return refuse(TELL_THE_GM)
    }
  }
}
