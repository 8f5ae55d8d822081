import type { PlayerUpdate, PlayerView } from '../../shared/views/player'
import type { ReadonlyTable } from '../table/table'
import { BLACK, NO_CAMPAIGN, playerView } from '../views/player'
import { imagesIn, updateBetween } from '../views/player/feed'
import { Moments } from '../views/player/moments'
import type { Service } from './service'

/** Remembers what one players' screen has been sent, so that each update holds only what changed. */
export class PlayerFeed {
  private shown: PlayerView | undefined
  private watched: { table: ReadonlyTable; moments: Moments } | undefined

  constructor(private readonly service: Service) {}

  /** Undefined when nothing that players see has changed. */
  update({ blackout }: { blackout: boolean }): PlayerUpdate | undefined {
    const table = this.service.hasTable && !blackout ? this.service.table : undefined
    const blank = blackout ? BLACK : NO_CAMPAIGN
    const view = table ? playerView(table) : blank
    const update = updateBetween(this.shown, view)
    this.shown = view
    // What happens in the dark is not cheered afterwards.
    if (table !== this.watched?.table) this.watched = table && { table, moments: new Moments() }
    const moments = this.watched?.moments.next(this.watched.table) ?? []
    if (moments.length > 0) update.moments = moments
    return Object.keys(update).length > 0 ? update : undefined
  }

  /** All that has been sent, for a screen that has just loaded. */
  whole(): PlayerUpdate {
    return updateBetween(undefined, this.shown ?? BLACK)
  }

  shows(image: string): boolean {
    return !!this.shown && imagesIn(this.shown).includes(image)
  }
}
