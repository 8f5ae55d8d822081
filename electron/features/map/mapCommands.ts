// Making, showing and removing maps.
import { extentOf, gridThrough, MAP_LIMITS, type Extent, type Picture } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import type { MapView } from '../../../shared/views/map'
import { removeZone } from '../../core/creatures/zones'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { atlas, editMap, mapChanged, mapOf, mapRule, shapesOn, unusedName } from './maps'
import { everyonePlaced } from './membership'
import { lookAround } from './sight'
import { keepHidden } from './veil'
import { addWalls } from './walls'

const SIGHT_FEET = 120

/** The picture with its grid set right, and the squares that it then has. */
export function gridded(picture: Picture): Extent & { picture: Picture } {
  const aligned = { ...picture, grid: gridThrough([picture.grid.x, picture.grid.y], picture.grid.size) }
  const { columns, rows } = extentOf(aligned)
  if (Math.max(columns, rows) > MAP_LIMITS.squares)
    refuse(`That makes ${columns} × ${rows} squares, and a map has at most ${MAP_LIMITS.squares} to a side.`)
  return { picture: aligned, columns, rows }
}

function addMap(game: Game, map: Omit<MapView, 'id' | 'sight'>): string {
  const others = Object.values(readDraft(atlas.of(game).maps))
  if (others.length >= MAP_LIMITS.maps) refuse(`A campaign has at most ${MAP_LIMITS.maps} maps.`)
  const id = game.newId('m')
  const name = unusedName(map.name, (wanted) => others.some((other) => other.name === wanted))
  atlas.edit(game).maps[id] = { ...map, id, name, sight: SIGHT_FEET, walls: {}, revealed: '' }
  atlas.edit(game).present = id
  mapChanged.emit(game, null, `A new map, ${name}`)
  return id
}

mapRule.command('map.blank', (game, { name = 'Map', columns, rows }) => {
  addMap(game, { name, columns, rows, picture: null })
})

mapRule.command('map.add', (game, { name, columns, rows, picture, walls }) => {
  addWalls(game, addMap(game, { name, columns, rows, picture }), walls)
})

mapRule.command('map.show', (game, { map }) => {
  mapChanged.emit(game, null, map ? `The map ${mapOf(game, map).name} is brought out` : 'The map is put away')
  atlas.edit(game).present = map
})

mapRule.command('map.edit', (game, { map: id, name, sight }) => {
  const map = editMap(game, id)
  map.name = name ?? map.name
  map.sight = sight ?? map.sight
  mapChanged.emit(game, null, `A change to the map ${map.name}`)
  if (sight) lookAround(game, id)
})

/** Its zones stay, with whoever is in them, as they are for a table with no map. */
mapRule.command('map.remove', (game, { map: id }) => {
  mapChanged.emit(game, null, `The map ${mapOf(game, id).name} is removed`)
  const standing = everyonePlaced(game).flatMap(({ map, creature }) => (map === id ? creature.id : []))
  keepHidden(game, game.creatures(standing))
  for (const { id: zone, laid } of shapesOn(game, id))
    if (laid && !game.state.zones[zone]?.lastsWith) removeZone(game, zone)
  const { maps, places, shapes, present } = atlas.edit(game)
  for (const creature of standing) delete places[creature]
  for (const shape of Object.values(readDraft(shapes))) if (shape.map === id) delete shapes[shape.id]
  delete maps[id]
  if (present === id) atlas.edit(game).present = null
})
