// Where a lasting spell lies on the map.
import type { Area } from '../../../shared/activity'
import { squareCells } from '../../../shared/map/cells'
import { centerOf, FEET_PER_SQUARE, squaresOf, type Point } from '../../../shared/map/grid'
import { squaresCovered, standingIn, type Template } from '../../../shared/map/templates'
import { standsIn } from '../../../shared/map/walls'
import { isHidden } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import type { Creature, Zone } from '../../core/engine/state'
import { presentMap, standingOn, wallsOf, type GameMap, type Standing } from './maps'
import { setShape } from './shapes'
import { namesOf } from './tokens'

export interface Laying {
  /** Where the GM placed it. */
  template?: Template
  /** Its size, for when the GM did not. */
  area?: Area
}

/** How many squares from its targets' middle an area's own may lie. */
const LEEWAY = 3
/** Walls run along the grid, so an origin is kept this far off it, on its targets' side. */
const INSIDE = 0.02

/** Of the places near its targets, the one that covers most of them, then fewest others, and is then the nearest. */
function squaresAround(world: World, map: GameMap, area: Area, targets: Standing[], others: Standing[]): Point[] {
  const middleOn = (axis: 0 | 1) => {
    const all = targets.map((one) => centerOf(one)[axis])
    return (Math.min(...all) + Math.max(...all)) / 2
  }
  const [x, y] = [middleOn(0), middleOn(1)]
  const isOnSquare = area.shape === 'cube' && Math.round(area.size / FEET_PER_SQUARE) % 2 === 1
  const snapped = (edge: number, middle: number) => edge + (isOnSquare ? 0.5 : INSIDE * Math.sign(middle - edge))
  const corners = squaresOf({ at: [Math.floor(x) - LEEWAY, Math.floor(y) - LEEWAY], side: 2 * LEEWAY + 2 })
  const tries = corners.map(([across, down]) => {
    const origin: Point = [snapped(across, x), snapped(down, y)]
    const squares = squaresCovered({ ...area, origin }, world.book.edition, wallsOf(map), map)
    const [caught, strays] = [standingIn(squares, targets).length, standingIn(squares, others).length]
    return { squares, caught, strays, away: Math.hypot(origin[0] - x, origin[1] - y) }
  })
  tries.sort((a, b) => b.caught - a.caught || a.strays - b.strays || a.away - b.away)
  return tries[0]?.squares ?? []
}

/** Those who were named and can be seen are in it, even where no one placing would reach them all. */
function squaresFor(game: Game, map: GameMap, area: Area | undefined, targets: Standing[], others: Standing[]) {
  // If it reached for a hidden creature, or made room for one, its place would give that away.
  const inSight = (some: Standing[]) => some.filter(({ creature }) => !isHidden(creature))
  const aimed = inSight(targets)
  const squares = area && aimed.length > 0 ? squaresAround(game, map, area, aimed, inSight(others)) : []
  const covered = standingIn(squares, aimed)
  return [...squares, ...aimed.filter((one) => !covered.includes(one)).flatMap(squaresOf)]
}

/** Its targets are in the zone already. Any other who stands in it is given to `spare`, and not caught as it appears. */
export function layCast(game: Game, zone: Zone, { template, area }: Laying, spare: (one: Creature) => void): void {
  const map = presentMap(game)
  if (!map) return
  const standing = standingOn(game, map.id)
  const targets = standing.filter(({ creature }) => creature.zones.includes(zone.id))
  const others = standing.filter((one) => !targets.includes(one))
  const squares = template
    ? squaresCovered(template, game.book.edition, wallsOf(map), map)
    : squaresFor(game, map, area, targets, others)
  if (squares.length === 0) {
    if (standing.length > 0) game.notice(`${zone.name} is not on the map yet. Pick it in the Zones tool, and draw it.`)
    return
  }
  const cells = squareCells(squares, map)
  const spared = game.creatures(
    others.filter((one) => standsIn(cells, one, wallsOf(map))).map(({ creature }) => creature.id),
  )
  for (const creature of spared) spare(creature)
  if (!template && spared.length > 0) game.notice(`${zone.name} covers ${namesOf(spared)} too.`)
  setShape(game, zone.id, map.id, cells)
}
