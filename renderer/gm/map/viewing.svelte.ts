// How the GM is looking at the map. None of it is part of the campaign.
import type { Id } from '../../../shared/basics'
import type { Box } from '../../../shared/map/cells'
import { centerOf, type Point, type Space } from '../../../shared/map/grid'
import type { MapView } from '../../../shared/views/map'
import { clamp, fitting, showing, zoomed, type Camera, type Size } from '../../map/camera'
import { partyRows, view } from '../kit'

export type ToolName = 'move' | 'fog' | 'walls' | 'zones' | 'area' | 'align' | 'point'

/** Something that waits for a click on the map, such as creatures that are not on it yet. */
export interface Putting {
  what: string
  /** The map that it waits for, if that is not out yet. */
  on?: Id
  put: (at: Point) => unknown
}

/** The pixels to a square at which tokens can be read. */
const READABLE = 28

const boxOf = ({ at: [x, y], side }: Space): Box => ({ x, y, width: side, height: side })

class Viewing {
  camera = $state.raw<Camera>({ x: 0, y: 0, scale: READABLE })
  view = $state.raw<Size>({ width: 1, height: 1 })
  tool = $state<ToolName>('move')
  putting = $state.raw<Putting>()
  asPlayers = $state(false)
  /** Out of a fight, dragging any character brings the others. */
  keepsTogether = $state(false)
  /** The zone that the Zones tool is changing. */
  zone = $state<Id>()
  /** What takes the pointer and the keys. */
  surface: HTMLElement | undefined
  /** While a button is down, the map must not move by itself. */
  isPressed = false

  readonly size = $derived({ width: view.map?.columns ?? 1, height: view.map?.rows ?? 1 })
  readonly tokens = $derived(new Map(view.mapTokens.map((token) => [token.id, token])))

  /** The middle of the view stays on the map, so the map cannot be lost. */
  look({ x, y, scale }: Camera): void {
    this.camera = { x: clamp(x, 0, this.size.width), y: clamp(y, 0, this.size.height), scale }
  }

  fit(): void {
    this.look(zoomed(fitting({ x: 0, y: 0, ...this.size }, this.view), 0.97))
  }

  zoom(by: number, around?: Point): void {
    this.look(zoomed(this.camera, by, around))
  }

  isInView(space: Space): boolean {
    const { x, y } = showing(this.camera, this.view, boxOf(space), 0)
    return x === this.camera.x && y === this.camera.y
  }

  show(space: Space): void {
    if (!this.isPressed) this.look(showing(this.camera, this.view, boxOf(space), 1.5))
  }

  /** The whole map, unless the party would be too small to read on it. */
  open(): void {
    this.fit()
    const [leader] = partyRows().flatMap(({ id }) => this.tokens.get(id) ?? [])
    if (!leader || this.camera.scale >= READABLE) return
    const [x, y] = centerOf(leader)
    const within = (at: number, pixels: number, squares: number) => {
      const half = Math.min(pixels / READABLE, squares) / 2
      return clamp(at, half, squares - half)
    }
    const { view, size } = this
    this.look({ x: within(x, view.width, size.width), y: within(y, view.height, size.height), scale: READABLE })
  }

  use(tool: ToolName): void {
    this.putting = undefined
    this.tool = tool
  }
}
export const viewing = new Viewing()

export interface ToolProps {
  map: MapView
}
