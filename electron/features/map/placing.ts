// Finding squares to set creatures down on.
import type { Id } from '../../../shared/basics'
import { sumBy } from '../../../shared/collections'
import { makesRoomFor } from '../../../shared/map/crowding'
import { centerOf, squaresOf, type Point, type Space } from '../../../shared/map/grid'
import { isBlocked } from '../../../shared/map/walls'
import { refuse } from '../../../shared/refusal'
import type { World } from '../../core/engine/game'
import { hasSight, standingOn, wallsOf, type GameMap } from './maps'

export function checkOnMap([x, y]: Point, { columns, rows }: GameMap): void {
  if (x < 0 || y < 0 || x >= columns || y >= rows)
    refuse(`${x}, ${y} is off the map, whose squares run from 0, 0 to ${columns - 1}, ${rows - 1}.`)
}

/** Moved in from the edge, where a large creature would hang over it. */
export const keptOnMap = ({ at: [x, y], side }: Space, { columns, rows }: GameMap): Point => [
  Math.max(0, Math.min(x, columns - side)),
  Math.max(0, Math.min(y, rows - side)),
]

// prettier-ignore
const STEPS: Point[] = [[1, 0], [0, 1], [-1, 0], [0, -1]]

/** The map's squares, nearest first: all of them, or those that can be walked to. */
export function* squaresAround(start: Point, map: GameMap, walking: boolean): Generator<Point> {
  const middle = (at: Point) => centerOf({ at, side: 1 })
  const reached = new Map([[String(start), start]])
  for (const at of reached.values()) {
    yield at
    for (const [across, down] of STEPS) {
      const next = keptOnMap({ at: [at[0] + across, at[1] + down], side: 1 }, map)
      if (reached.has(String(next)) || (walking && isBlocked(middle(at), middle(next), wallsOf(map)))) continue
      reached.set(String(next), next)
    }
  }
}

/** Hands out squares that nobody stands on. */
export class FreeSquares {
  private readonly taken: Set<string>

  constructor(
    world: World,
    private readonly map: GameMap,
    moving: readonly Id[],
  ) {
    const isInTheWay = makesRoomFor(
      moving.flatMap((id) => world.state.creatures[id] ?? []),
      hasSight(map),
    )
    const staying = standingOn(world, map.id).filter(
      ({ creature }) => !moving.includes(creature.id) && isInTheWay(creature),
    )
    this.taken = new Set(staying.flatMap(squaresOf).map(String))
  }

  take(space: Space): Point {
    for (const square of squaresOf(space)) this.taken.add(String(square))
    return space.at
  }

  /** The first that is free and suits; or else, in a crowd, the first that suits. */
  takeFirst(squares: Iterable<Point>, side: number, suits: (space: Space) => boolean = () => true): Point | undefined {
    let crowded: Point | undefined
    for (const square of squares) {
      const space = { at: keptOnMap({ at: square, side }, this.map), side }
      if (!suits(space)) continue
      if (this.isFree(space) && !this.straddles(space)) return this.take(space)
      crowded ??= space.at
    }
    return crowded
  }

  /** The first is exactly there, and the others are around it, on its side of any wall. */
  takeAround(at: Point, sides: readonly number[]): Point[] {
    // Found once, and more of them than any crowd can need.
    const enough = this.taken.size + 4 * sumBy(sides.slice(1), (side) => (side + 1) ** 2)
    const around: Point[] = []
    for (const square of sides.length > 1 ? squaresAround(at, this.map, true) : [])
      if (around.push(square) > enough) break
    return sides.map((side, index) =>
      index === 0 ? this.take({ at: keptOnMap({ at, side }, this.map), side }) : (this.takeFirst(around, side) ?? at),
    )
  }

  private isFree(space: Space): boolean {
    return squaresOf(space).every((square) => !this.taken.has(String(square)))
  }

  private straddles(space: Space): boolean {
    const corner = centerOf({ at: space.at, side: 1 })
    return squaresOf(space).some((at) => isBlocked(corner, centerOf({ at, side: 1 }), wallsOf(this.map)))
  }
}
