// Walls and doors.
import type { Id } from '../../../shared/basics'
import { isSamePoint, MAP_LIMITS } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import type { Wall } from '../../../shared/views/map'
import type { Game } from '../../core/engine/game'
import { editMap, mapChanged, mapInUse, mapOf, mapRule } from './maps'
import { lookAround } from './sight'

export function addWalls(game: Game, map: Id, walls: readonly Omit<Wall, 'id'>[]): void {
  if (Object.keys(mapOf(game, map).walls).length + walls.length > MAP_LIMITS.walls)
    refuse(`A map has at most ${MAP_LIMITS.walls.toLocaleString('en')} walls.`)
  const stored = editMap(game, map).walls
  for (const wall of walls) {
    if (isSamePoint(wall.from, wall.to)) continue
    const id = game.newId('w')
    stored[id] = { ...wall, id }
  }
}

mapRule.command('map.addWalls', (game, { walls }) => {
  addWalls(game, mapInUse(game).id, walls)
  mapChanged.emit(game, null, walls.every(({ door }) => door) ? 'A door is drawn' : 'A wall is drawn')
})

mapRule.command('map.removeWalls', (game, { walls }) => {
  const map = editMap(game, mapInUse(game).id)
  for (const id of walls) delete map.walls[id]
  mapChanged.emit(game, null, 'A wall is erased')
})

mapRule.command('map.door', (game, { wall: id, door }) => {
  const map = mapInUse(game).id
  const wall = editMap(game, map).walls[id] ?? refuse('That door is no longer on the map.')
  if ((wall.door ?? null) === door) return game.notice(`That is ${door ? `${door} already` : 'a wall already'}.`)
  if (door) wall.door = door
  else delete wall.door
  mapChanged.emit(game, null, door ? `A door is ${door}` : 'A door is walled up')
  // Drawing or erasing a wall reveals nothing: the GM may be halfway through a room.
  if (door === 'open') lookAround(game, map)
})
