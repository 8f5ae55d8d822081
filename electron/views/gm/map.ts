// The GM's map, part by part, each with what it is made from.
import type { MapViews } from '../../../shared/views/map'
import { sheetOf } from '../../core/creatures/sheet'
import type { World } from '../../core/engine/game'
import { atlas, presentMap, shapesOn, standingOn, wallsOf } from '../../features/map/maps'

type MapParts = { [Key in keyof MapViews]: [sources: unknown[], make: () => MapViews[Key]] }

export function mapParts(world: World): MapParts {
  const { state, book } = world
  const { maps, places, shapes } = atlas.of(world)
  const map = presentMap(world)
  const id = map?.id ?? ''
  return {
    maps: [[maps], () => Object.values(maps).map(({ id, name }) => ({ id, name }))],
    map: [
      [map],
      () =>
        map
          ? { id, name: map.name, columns: map.columns, rows: map.rows, picture: map.picture, sight: map.sight }
          : null,
    ],
    mapWalls: [[map?.walls], () => (map ? [...wallsOf(map)] : [])],
    mapRevealed: [[map?.revealed], () => map?.revealed ?? ''],
    mapZones: [
      [id, shapes],
      () =>
        shapesOn(world, id).map(({ id, shape, reveals, page, encounter }) => ({ id, shape, reveals, page, encounter })),
    ],
    mapTokens: [
      map ? [id, places, state.creatures, state.fight.order, state.systems, book] : [id],
      () =>
        standingOn(world, id).map(({ creature, at, side }) => ({
          id: creature.id,
          at,
          side,
          speed: sheetOf(creature, world).speed.value,
        })),
    ],
    mapAuras: [[], () => []],
    mapPlans: [[], () => []],
    geiger: [[], () => null],
  }
}
