import type { Id } from '../../shared/basics'
import type { MapTile, PlayerUpdate, PlayerView } from '../../shared/views/player'
import { presentMap } from '../features/map/maps'
import type { ReadonlyTable } from '../table/table'
import { BLACK, NO_CAMPAIGN, playerView } from '../views/player'
import { imagesIn, tilesBetween, updateBetween } from '../views/player/feed'
import { Moments } from '../views/player/moments'
import type { MapTiles, TileSource } from './map-tiles'
import type { Service } from './service'

/** A view, with what the main process needs to go with it and players are not sent. */
interface Frame {
  view: PlayerView
  map?: Id
  source?: TileSource
}

/** Remembers what one players' screen has been sent, so that each update holds only what changed. */
export class PlayerFeed {
  private frame: Frame = { view: NO_CAMPAIGN }
  private shown: PlayerView | undefined
  private shownTiles: MapTile[] = []
  private watched: { table: ReadonlyTable; moments: Moments } | undefined

  constructor(
    private readonly service: Service,
    private readonly tiles: MapTiles,
  ) {}

  /** The campaign and map that are on the screen, as one name. */
  get map(): string | undefined {
    return this.shown?.map && this.frame.map
  }

  /** Undefined when nothing that players see has changed. With `hold`, they go on seeing what they saw. */
  update({ blackout, hold }: { blackout: boolean; hold: boolean }): PlayerUpdate | undefined {
    const table = this.service.hasTable ? this.service.table : undefined
    if (!hold) this.frame = table ? this.frameOf(table) : { view: NO_CAMPAIGN }
    this.tiles.follow(this.frame.source)
    const view = blackout ? BLACK : this.frame.view
    const tiles = view.map ? this.tiles.ready : []
    const update = { ...updateBetween(this.shown, view), ...tilesBetween(this.shownTiles, tiles) }
    this.shown = view
    this.shownTiles = tiles
    // What happens in the dark is not cheered afterwards.
    const live = blackout || hold ? undefined : table
    if (live !== this.watched?.table) this.watched = live && { table: live, moments: new Moments() }
    const moments = this.watched?.moments.next(this.watched.table) ?? []
    if (moments.length > 0) update.moments = moments
    return Object.keys(update).length > 0 ? update : undefined
  }

  /** All that has been sent, for a screen that has just loaded. */
  whole(): PlayerUpdate {
    return { ...updateBetween(undefined, this.shown ?? BLACK), ...tilesBetween([], this.shownTiles) }
  }

  shows(image: string): boolean {
    return !!this.shown && imagesIn(this.shown).includes(image)
  }

  private frameOf(table: ReadonlyTable): Frame {
    const map = presentMap(table.world)
    return {
      view: playerView(table),
      map: map && `${this.service.campaignId} ${map.id}`,
      // Tiles are kept up behind a handout too, so that the map comes back whole.
      source: map?.picture ? { picture: map.picture, revealed: map.revealed } : undefined,
    }
  }
}
