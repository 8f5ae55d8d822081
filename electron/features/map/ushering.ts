// When the GM sends a creature into or out of a shaped zone by its name, its token goes too.
import { boundsOf, cellsOf } from '../../../shared/map/cells'
import type { Point, Space } from '../../../shared/map/grid'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { atlas, mapOf, type Shape } from './maps'
import { everyonePlaced, followPlaces, outOfStep, shapedGrounds, type Ground, type Placed } from './membership'
import { FreeSquares, squaresAround } from './placing'
import { liftFog } from './rooms'
import { lookAround } from './sight'
import { lift, namesOf } from './tokens'

export function middleOf({ shape }: Shape): Point {
  const { x = 0, y = 0, width = 0, height = 0 } = boundsOf(cellsOf(shape)) ?? {}
  return [Math.floor(x + width / 2), Math.floor(y + height / 2)]
}

/** The nearest square that has it in just the zones that it is now said to be in; or else any in the one that it entered. */
function squareFor(game: Game, placed: Placed, grounds: readonly Ground[], into: Shape | undefined): Point | undefined {
  const map = mapOf(game, into?.map ?? placed.map)
  const free = new FreeSquares(game, map, [placed.creature.id])
  const agreesWith = (those: readonly Ground[]) => (space: Space) =>
    outOfStep({ ...placed, ...space, map: map.id }, those).length === 0
  if (!into) return free.takeFirst(squaresAround(placed.at, map, true), placed.side, agreesWith(grounds))
  const first = (those: readonly Ground[]) =>
    free.takeFirst(squaresAround(middleOf(into), map, false), placed.side, agreesWith(those))
  return first(grounds) ?? first(grounds.filter(({ zone }) => zone === into.id))
}

/** Every command that moves a token or a shape has followed it up, so a place that is out of step here was asked for. */
export function usherTokens(game: Game): void {
  const grounds = shapedGrounds(game).filter(({ zone }) => !atlas.of(game).shapes[zone]?.laid)
  if (grounds.length === 0) return
  const strays = everyonePlaced(game).filter((placed) => outOfStep(placed, grounds).length > 0)
  const arrivals: { placed: Placed; into?: Shape }[] = []
  const stranded: Creature[] = []
  for (const placed of strays) {
    const { id, zones } = placed.creature
    const entered = outOfStep(placed, grounds).find(({ zone }) => zones.includes(zone))
    const into = readDraft(atlas.of(game).shapes[entered?.zone ?? ''])
    const at = squareFor(game, placed, grounds, into)
    if (!at) {
      stranded.push(game.creature(id))
      continue
    }
    const place = { map: into?.map ?? placed.map, at }
    atlas.edit(game).places[id] = place
    arrivals.push({ placed: { ...placed, ...place }, into })
  }
  if (stranded.length > 0) {
    game.notice(`With no square in reach for that, this takes ${namesOf(stranded)} off the map.`)
    lift(game, stranded)
  }
  if (arrivals.length > 0)
    followPlaces(
      game,
      arrivals.map(({ placed }) => placed.creature.id),
    )
  for (const { placed, into } of arrivals) {
    lookAround(game, placed.map, [placed])
    if (into) liftFog(game, placed.creature, into)
  }
}
