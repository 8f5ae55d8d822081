// When the GM sends a creature into or out of a shaped zone by its name, its token goes too.
import { boundsOf, cellsOf } from '../../../shared/map/cells'
import type { Point, Space } from '../../../shared/map/grid'
import type { Game } from '../../core/engine/game'
import { atlas, mapOf, type Shape } from './maps'
import { everyonePlaced, followPlaces, outOfStep, shapedGrounds, type Placed } from './membership'
import { FreeSquares, squaresAround } from './placing'
import { liftFog } from './rooms'
import { walk } from './tokens'

export function middleOf({ shape }: Shape): Point {
  const { x = 0, y = 0, width = 0, height = 0 } = boundsOf(cellsOf(shape)) ?? {}
  return [Math.floor(x + width / 2), Math.floor(y + height / 2)]
}

/** Every command that moves a token or a shape has followed it up, so a place that is out of step here was asked for. */
export function usherTokens(game: Game): void {
  const grounds = shapedGrounds(game).filter(({ zone }) => !atlas.of(game).shapes[zone]?.laid)
  if (grounds.length === 0) return
  const strays = everyonePlaced(game).filter((placed) => outOfStep(placed, grounds).length > 0)
  if (strays.length === 0) return
  const arrivals: { placed: Placed; into?: Shape }[] = []
  for (const placed of strays) {
    const { creature } = placed
    const asked = outOfStep(placed, grounds)
    const entered = asked.find(({ zone }) => creature.zones.includes(zone))
    const into = atlas.of(game).shapes[entered?.zone ?? '']
    const map = mapOf(game, into?.map ?? placed.map)
    const agrees = (those: typeof grounds) => (space: Space) =>
      outOfStep({ ...placed, ...space, map: map.id }, those).length === 0
    const free = new FreeSquares(game, map, [creature.id])
    const around = (walking: boolean) => squaresAround(into ? middleOf(into) : placed.at, map, walking)
    const at =
      free.takeFirst(around(true), placed.side, agrees(grounds)) ??
      free.takeFirst(around(!into), placed.side, agrees(entered ? [entered] : asked)) ??
      free.takeFirst(around(false), placed.side, agrees(asked))
    if (!at) game.notice(`There is no such square for ${creature.name}. Take its token off the map instead.`)
    else atlas.edit(game).places[creature.id] = { map: map.id, at }
    if (at) arrivals.push({ placed: { ...placed, map: map.id, at }, into })
  }
  followPlaces(game)
  for (const { placed, into } of arrivals) {
    walk(game, placed.map, [{ creature: placed.creature, squares: [placed.at] }])
    if (into) liftFog(game, placed.creature, into)
  }
}
