// The GM's map, part by part, each with what it is made from.
import type { MapViews } from '../../../shared/views/map'
import { sheetOf } from '../../core/creatures/sheet'
import type { World } from '../../core/engine/game'
import { hasRadiation } from '../../features/map/geiger'
import { plannedOn } from '../../features/map/plans'
import { allPages } from '../../features/prep/notebook/notebook'
import { prepared } from '../../features/prep/prep'
import { atlas, isShown, presentMap, shapesOn, standingOn, wallsOf } from '../../features/map/maps'

type MapParts = { [Key in keyof MapViews]: [sources: unknown[], make: () => MapViews[Key]] }

export function mapParts(world: World): MapParts {
  const { state, book } = world
  const { maps, places, shapes, geiger } = atlas.of(world)
  const map = presentMap(world)
  const pages = allPages(world)
  const { encounters } = prepared.of(world)
  const id = map?.id ?? ''
  const shown = shapesOn(world, id).flatMap((shape) => (isShown(shape, world) ? shape.id : []))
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
      [id, shapes, state.zones, pages, encounters, shown.join()],
      () =>
        shapesOn(world, id).map(({ id, shape, reveals, page, encounter, laid }) => ({
          id,
          shape,
          reveals,
          page: page && page in pages ? page : null,
          encounter: encounter && encounter in encounters ? encounter : null,
          ...(laid && { shown: shown.includes(id) }),
        })),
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
    mapAuras: [
      [id, places, state.zones],
      () =>
        Object.values(state.zones).flatMap(({ id: zone, aura }) =>
          aura && places[aura.bearer]?.map === id ? { zone, creature: aura.bearer, feet: aura.radius } : [],
        ),
    ],
    mapPlans: [map ? [id, prepared.of(world), state.fight.order] : [id], () => plannedOn(world, id)],
    geiger: [[geiger, book], () => (hasRadiation(world) ? geiger : null)],
  }
}
