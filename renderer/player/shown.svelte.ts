import { SvelteMap } from 'svelte/reactivity'
import type { Point } from '../../shared/map/grid'
import type { Invitation, ScreenUpdate } from '../../shared/views/invitation'
import type { GeigerReading } from '../../shared/views/map'
import type {
  AskedRoll,
  Framing,
  MapTile,
  Moment,
  PlayerMap,
  PlayerCreature,
  PlayerUpdate,
  Scene,
} from '../../shared/views/player'

const MOMENT_MS = 4500
const POINTER_MS = 2500
const MOST_WAITING = 4

/** What the players see. Each creature is its own signal, so a hit redraws one tile. */
export class Shown {
  scene = $state.raw<Scene>({ name: 'black' })
  order = $state.raw<string[]>([])
  boards = $state.raw<string[]>([])
  asked = $state.raw<AskedRoll[]>([])
  /** The first is on screen, and the rest wait for it. */
  moments = $state.raw<Moment[]>([])
  readonly creatures = new SvelteMap<string, PlayerCreature>()
  map = $state.raw<PlayerMap | null>(null)
  readonly tiles = new SvelteMap<string, MapTile>()
  framing = $state.raw<Framing>({ steering: 'turn', squaresAcross: null, sound: false })
  pointer = $state.raw<Point | null>(null)
  geiger = $state.raw<GeigerReading | null>(null)
  invitation = $state.raw<Invitation | null>(null)
  #timer: ReturnType<typeof setTimeout> | undefined
  #pointerTimer: ReturnType<typeof setTimeout> | undefined

  take({ scene, order, creatures = [], boards, asked, moments, geiger, invitation, ...ofMap }: ScreenUpdate): void {
    this.#takeMap(ofMap)
    if (geiger !== undefined) this.geiger = geiger
    if (invitation !== undefined) this.invitation = invitation
    if (scene) this.scene = scene
    if (boards) this.boards = boards
    if (asked) this.asked = asked
    for (const creature of creatures) this.creatures.set(creature.id, creature)
    if (order) {
      this.order = order
      for (const id of [...this.creatures.keys()]) if (!order.includes(id)) this.creatures.delete(id)
    }
    if (scene?.name === 'black') this.#queue([])
    else if (moments) this.#queue([...this.moments, ...moments].slice(0, MOST_WAITING))
  }

  #takeMap({ map, tiles = [], withdrawn = [], framing, pointer }: PlayerUpdate): void {
    if (map !== undefined) this.map = map
    if (framing) this.framing = framing
    for (const id of withdrawn) this.tiles.delete(id)
    for (const tile of tiles) this.tiles.set(tile.id, tile)
    if (!pointer) return
    this.pointer = pointer
    clearTimeout(this.#pointerTimer)
    this.#pointerTimer = setTimeout(() => (this.pointer = null), POINTER_MS)
  }

  #queue(moments: Moment[]): void {
    const before = this.moments[0]
    this.moments = moments
    if (moments[0] === before) return
    clearTimeout(this.#timer)
    if (moments[0]) this.#timer = setTimeout(() => this.#queue(this.moments.slice(1)), MOMENT_MS)
  }
}
