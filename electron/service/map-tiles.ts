// The revealed part of a map's picture, for any players' screen. The GM's window cuts the tiles, since only it can decode.
import { cellsOf, isEmpty, without, type Cells, type Mask } from '../../shared/map/cells'
import type { Picture } from '../../shared/map/grid'
import { planTiles, type TilePlan } from '../../shared/map/tiles'
import type { CutTile, TileOrder } from '../../shared/requests/display'
import type { MapTile } from '../../shared/views/player'

/** Earlier cuts of a tile are kept, so that an undo has one to show at once. */
const VERSIONS = 3

export interface TileSource {
  picture: Picture
  revealed: Mask
}

interface Version {
  cells: Cells
  tile: MapTile
}

interface Slot {
  plan: TilePlan
  /** Names this plan's cut, so that one which comes after the fog has changed is not taken for it. */
  ticket: number
  /** Newest first. None shows anything that the plan does not. */
  versions: Version[]
}

const isWithin = (part: Cells, whole: Cells) => isEmpty(without(part, whole))
const isCut = ({ plan, versions: [newest] }: Slot) => !!newest && isWithin(plan.cells, newest.cells)
const isSamePicture = (a?: Picture, b?: Picture) => a === b || JSON.stringify(a) === JSON.stringify(b)

export class MapTiles {
  private source: TileSource | undefined
  private slots = new Map<string, Slot>()
  private tickets = 0

  constructor(private readonly sendOrder: (order: TileOrder | null) => void) {}

  /** Each is the same object until it is cut again. */
  get ready(): MapTile[] {
    return [...this.slots.values()].flatMap(({ versions }) => versions[0]?.tile ?? [])
  }

  /** All that is still to be cut. Null when there is no picture to keep at hand. */
  get order(): TileOrder | null {
    if (!this.source) return null
    const missing = [...this.slots.values()].filter((slot) => !isCut(slot))
    return { image: this.source.picture.image, cuts: missing.map(({ ticket, plan }) => ({ ticket, ...plan.cut })) }
  }

  /** When this returns, no tile that is ready has a pixel which `source` does not reveal. */
  follow(source: TileSource | undefined): void {
    const samePicture = isSamePicture(this.source?.picture, source?.picture)
    if (samePicture && this.source?.revealed === source?.revealed) return
    const before = samePicture ? this.slots : undefined
    const plans = source ? planTiles(source.picture, cellsOf(source.revealed)) : []
    this.source = source
    this.slots = new Map(plans.map((plan) => [plan.id, this.slotFor(plan, before?.get(plan.id))]))
    this.sendOrder(this.order)
  }

  take(cuts: readonly CutTile[]): void {
    for (const slot of this.slots.values()) {
      const cut = cuts.find(({ ticket }) => ticket === slot.ticket)
      if (!cut || isCut(slot)) continue
      const { id, box, cells } = slot.plan
      slot.versions = [{ cells, tile: { id, ...box, src: cut.src } }, ...slot.versions].slice(0, VERSIONS)
    }
  }

  private slotFor(plan: TilePlan, before?: Slot): Slot {
    if (before && isWithin(plan.cells, before.plan.cells) && isWithin(before.plan.cells, plan.cells)) return before
    const versions = before?.versions.filter(({ cells }) => isWithin(cells, plan.cells)) ?? []
    return { plan, ticket: ++this.tickets, versions }
  }
}
