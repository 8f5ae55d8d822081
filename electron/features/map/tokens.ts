// Setting creatures down, walking them, and taking them off.
import type { Id } from '../../../shared/basics'
import type { Point } from '../../../shared/map/grid'
import { squaresPassed } from '../../../shared/map/walls'
import { listed } from '../../../shared/words'
import { leaveZone } from '../../core/creatures/zones'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { atlas, mapChanged, mapInUse, mapRule, placeOf, spaceAt, wallsOf } from './maps'
import { allGrounds, followPlaces } from './membership'
import { checkOnMap, FreeSquares, keptOnMap } from './placing'
import { lookAround } from './sight'
import { keepHidden } from './veil'

export interface Walk {
  creature: Creature
  /** Every square that it comes to. */
  squares: Point[]
}

/** All go a square at a time, so that those who walk side by side stay in each other's auras. */
export function walk(game: Game, map: Id, walks: readonly Walk[]): void {
  const longest = Math.max(0, ...walks.map(({ squares }) => squares.length))
  const walking = walks.map(({ creature }) => creature.id)
  for (let step = 0; step < longest; step++) {
    for (const { creature, squares } of walks) {
      const at = squares[step]
      if (at) atlas.edit(game).places[creature.id] = { map, at }
    }
    followPlaces(game, walking)
  }
  const passed = walks.flatMap(({ creature, squares }) => squares.map((at) => ({ creature, ...spaceAt(creature, at) })))
  lookAround(game, map, passed)
}

export function lift(game: Game, creatures: Creature[]): void {
  keepHidden(game, creatures)
  for (const { id } of creatures) delete atlas.edit(game).places[id]
  for (const { zone } of allGrounds(game)) leaveZone(game, zone, creatures)
}

export function namesOf(creatures: readonly Creature[]): string {
  return creatures.length > 4 ? `${creatures.length} creatures` : listed(creatures.map(({ name }) => name))
}

mapRule.command('map.put', (game, { creatures: ids, at }) => {
  const map = mapInUse(game)
  checkOnMap(at, map)
  const creatures = game.creatures(ids)
  const sides = creatures.map((creature) => spaceAt(creature, at).side)
  const squares = new FreeSquares(game, map, ids).takeAround(at, sides)
  mapChanged.emit(game, null, `${namesOf(creatures)} set down at ${at.join(', ')}`)
  walk(
    game,
    map.id,
    creatures.map((creature, index) => ({ creature, squares: [squares[index] ?? at] })),
  )
})

mapRule.command('map.move', (game, { moves }) => {
  const map = mapInUse(game)
  const walks = moves.map(({ creature: id, path }): Walk => {
    const creature = game.creature(id)
    const waypoints = path.map((at) => keptOnMap(spaceAt(creature, at), map))
    const place = placeOf(game, id)
    if (place?.map !== map.id) return { creature, squares: waypoints.slice(-1) }
    return { creature, squares: squaresPassed(spaceAt(creature, place.at), waypoints, wallsOf(map)) }
  })
  const moving = walks.filter(({ squares }) => squares.length > 0)
  if (moving.length === 0) return
  mapChanged.emit(game, null, `${namesOf(moving.map(({ creature }) => creature))} moved`)
  walk(game, map.id, moving)
})

mapRule.command('map.lift', (game, { creatures: ids }) => {
  const creatures = game.creatures(ids).filter(({ id }) => placeOf(game, id))
  if (creatures.length === 0) return game.notice('None of them is on a map.')
  mapChanged.emit(game, null, `${namesOf(creatures)} taken off the map`)
  lift(game, creatures)
})
