// Making, showing and removing maps.
import { extentOf, gridThrough, MAP_LIMITS, type Picture } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import type { MapView } from '../../../shared/views/map'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { atlas, editMap, mapChanged, mapOf, mapRule } from './maps'
import { addWalls } from './walls'

const SIGHT_FEET = 120

/** The picture with its grid set right, and the squares that it then has. */
export function gridded(picture: Picture): Pick<MapView, 'picture' | 'columns' | 'rows'> {
  const aligned = { ...picture, grid: gridThrough([picture.grid.x, picture.grid.y], picture.grid.size) }
  const { columns, rows } = extentOf(aligned)
  if (Math.max(columns, rows) > MAP_LIMITS.squares)
    refuse(`That makes ${columns} × ${rows} squares, and a map has at most ${MAP_LIMITS.squares} to a side.`)
  return { picture: aligned, columns, rows }
}

/** The name, or else the name with the lowest number from `first` that makes it new. */
export function unusedName(name: string, isTaken: (name: string) => boolean, first = 1): string {
  const numbered = (number: number) => (number === 1 ? name : `${name} ${number}`)
  let number = first
  while (isTaken(numbered(number))) number++
  return numbered(number)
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

mapRule.command('map.add', (game, { name, picture, walls }) => {
  addWalls(game, addMap(game, { name, ...gridded(picture) }), walls)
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
})
