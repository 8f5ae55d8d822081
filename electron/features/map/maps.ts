// A campaign's maps, and who stands where. It is all in `records`, so that a move works out nobody's sheet again.
import type { Id } from '../../../shared/basics'
import { oncePer } from '../../../shared/collections'
import type { Mask } from '../../../shared/map/cells'
import { sideOf, type Point, type Space } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import type { MapView, MapZone, Wall } from '../../../shared/views/map'
import { atTable, isHidden } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { Rule } from '../../core/engine/rule'
import type { Creature } from '../../core/engine/state'

export const mapRule = new Rule({ id: 'map', name: 'Map', about: '', always: true })

export interface GameMap extends MapView {
  walls: Record<Id, Wall>
  revealed: Mask
}

interface Place {
  map: Id
  at: Point
}

export interface Shape extends Omit<MapZone, 'shown'> {
  map: Id
  /** It is a spell's or a feature's area, and no place. */
  laid?: true
  /** Whether players see the area. Unset, they do once they see its caster. */
  shown?: boolean
  /** The creature whose concentration keeps it. */
  heldBy?: Id
  /** Its encounter has been started from it, and is not offered again. */
  sprung?: true
}

interface Atlas {
  maps: Record<Id, GameMap>
  present: Id | null
  /** By creature: each stands on one map at most. */
  places: Record<Id, Place>
  /** By zone. */
  shapes: Record<Id, Shape>
  geiger: boolean
}

export const atlas = mapRule.records<Atlas>(() => ({
  maps: {},
  present: null,
  places: {},
  shapes: {},
  geiger: false,
}))

/** The map shares its undo with play, so each change says what it was. */
export const mapChanged = mapRule.event<string>('changed', { gm: (what) => what, unlogged: true })

export const mapOf = (world: World, id: Id): GameMap =>
  readDraft(atlas.of(world).maps[id]) ?? refuse('That map no longer exists.')

export function presentMap(world: World): GameMap | undefined {
  const { maps, present } = atlas.of(world)
  return readDraft(maps[present ?? ''])
}

export const mapInUse = (world: World): GameMap =>
  presentMap(world) ?? refuse('There is no map yet. Open one, or type “map blank 30 20”.')

export const editMap = (game: Game, id: Id): GameMap => atlas.edit(game).maps[mapOf(game, id).id]!

const listed = oncePer((walls: Record<Id, Wall>): readonly Wall[] => Object.values(walls))
export const wallsOf = (map: GameMap): readonly Wall[] => listed(map.walls)

export const hasSight = (map: GameMap): boolean => map.sight > 0 && wallsOf(map).length > 0

export const placeOf = (world: World, id: Id): Place | undefined => readDraft(atlas.of(world).places[id])

export const spaceAt = (creature: Creature, at: Point): Space => ({ at, side: sideOf(creature.stats.size) })

export interface Standing extends Space {
  creature: Creature
}

/** Those at the table who stand on the map, in initiative order. The hidden and the dead are among them. */
export function standingOn(world: World, map: Id): Standing[] {
  const places = readDraft(atlas.of(world).places)
  return atTable(world).flatMap((creature) => {
    const place = places[creature.id]
    return place?.map === map && !creature.absent ? { creature, ...spaceAt(creature, place.at) } : []
  })
}

export const shapesOn = (world: World, map: Id): Shape[] =>
  Object.values(readDraft(atlas.of(world).shapes)).filter((shape) => shape.map === map && shape.id in world.state.zones)

export function isShown({ id, laid, shown }: Shape, { state }: World): boolean {
  const caster = state.creatures[state.zones[id]?.lastsWith?.creature ?? '']
  return !!laid && (shown ?? (!!caster && !isHidden(caster)))
}

/** The name, or else the name with the lowest number that makes it new. */
export function unusedName(name: string, isTaken: (name: string) => boolean): string {
  let unused = name
  for (let number = 2; isTaken(unused); number++) unused = `${name} ${number}`
  return unused
}
