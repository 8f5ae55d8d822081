// The way that a dragged token takes: straight if it can be, and otherwise around the walls.
import { oncePer } from '../../../shared/collections'
import {
  centerOf,
  isOnMap,
  isSamePoint,
  squaresAlong,
  squaresOf,
  type Extent,
  type Point,
} from '../../../shared/map/grid'
import { isBlocked } from '../../../shared/map/walls'
import type { Wall } from '../../../shared/views/map'

export interface Floor extends Extent {
  walls: readonly Wall[]
  /** Of the walker, whose whole body must pass. By default, one square. */
  side?: number
}

/** A search gives up after this many squares, so that a drag on a vast map keeps its frames. */
const MOST_SEARCHED = 6000
// prettier-ignore
const STEPS: Point[] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]]
/** A walker has some width, so it does not cut a wall's corner. */
const HALF_WIDTH = 0.05

export const keyOfSquare = ([x, y]: Point): number => Math.floor(y) * 4096 + Math.floor(x)

/** For each square, the walls that a step from it could cross. */
const wallsAround = oncePer((walls: readonly Wall[]) => {
  const around = new Map<number, Wall[]>()
  for (const wall of walls) {
    const [from, to] = [wall.from, wall.to].map(([x, y]): Point => [Math.floor(x), Math.floor(y)]) as [Point, Point]
    for (const [x, y] of [from, ...squaresAlong(from, to)])
      for (let near = 0; near < 25; near++) {
        const key = keyOfSquare([x - 2 + (near % 5), y - 2 + Math.floor(near / 5)])
        const list = around.get(key) ?? []
        if (list.at(-1) !== wall) list.push(wall)
        around.set(key, list)
      }
  }
  return around
})

const stepsTried = oncePer<readonly Wall[], Map<number, boolean>>(() => new Map())

function canSquareStep(from: Point, to: Point, walls: readonly Wall[]): boolean {
  const near = wallsAround(walls).get(keyOfSquare(from))
  if (!near) return true
  const [across, down] = [to[0] - from[0], to[1] - from[1]]
  const key = keyOfSquare(from) * 9 + (down + 1) * 3 + across + 1
  const isClear = (aside: number) => {
    const beside = (at: Point) => centerOf({ at: [at[0] - down * aside, at[1] + across * aside], side: 1 })
    return !isBlocked(beside(from), beside(to), near)
  }
  const tried = stepsTried(walls)
  if (!tried.has(key)) tried.set(key, across && down ? isClear(HALF_WIDTH) && isClear(-HALF_WIDTH) : isClear(0))
  return tried.get(key) === true
}

/** Whether a body there is on the map, with no wall through it. */
export function fitsAt(at: Point, floor: Floor): boolean {
  const { side = 1, walls } = floor
  const [right, bottom] = [at[0] + side - 1, at[1] + side - 1]
  const isJoined = ([x, y]: Point) =>
    (x === right || canSquareStep([x, y], [x + 1, y], walls)) &&
    (y === bottom || canSquareStep([x, y], [x, y + 1], walls))
  return isOnMap([right, bottom], floor) && squaresOf({ at, side }).every(isJoined)
}

const bodyStepsTried = oncePer<readonly Wall[], Map<number, boolean>>(() => new Map())

function canStep(from: Point, to: Point, floor: Floor): boolean {
  const { side = 1, walls } = floor
  if (side === 1) return canSquareStep(from, to, walls)
  const [across, down] = [to[0] - from[0], to[1] - from[1]]
  const key = (keyOfSquare(from) * 9 + (down + 1) * 3 + across + 1) * 16 + side
  const canFollow = (square: Point) => canSquareStep(square, [square[0] + across, square[1] + down], walls)
  const tried = bodyStepsTried(walls)
  if (!tried.has(key)) tried.set(key, fitsAt(to, floor) && squaresOf({ at: from, side }).every(canFollow))
  return tried.get(key) === true
}

export const canWalkStraight = (from: Point, to: Point, floor: Floor): boolean =>
  squaresAlong(from, to).every((square, index, all) => canStep(all[index - 1] ?? from, square, floor))

export interface Reached {
  at: Point
  before?: Reached
}

/** The squares that can be walked to, nearest first. */
export function* reachedFrom(start: Point, floor: Floor): Generator<Reached> {
  const waiting: Reached[] = [{ at: start }]
  const seen = new Set([keyOfSquare(start)])
  for (const here of waiting) {
    yield here
    if (waiting.length > MOST_SEARCHED) continue
    for (const [across, down] of STEPS) {
      const at: Point = [here.at[0] + across, here.at[1] + down]
      if (!isOnMap(at, floor) || seen.has(keyOfSquare(at)) || !canStep(here.at, at, floor)) continue
      seen.add(keyOfSquare(at))
      waiting.push({ at, before: here })
    }
  }
}

/** Leaves only the squares at which the walk must turn, and its last. */
function straightened(start: Point, squares: Point[], floor: Floor): Point[] {
  const far = squares.findLastIndex((square) => canWalkStraight(start, square, floor))
  const turn = squares[far]
  return turn ? [turn, ...straightened(turn, squares.slice(far + 1), floor)] : []
}

/** The waypoints after `from`, or undefined where walls and closed doors leave no way. */
export function wayBetween(from: Point, to: Point, floor: Floor): Point[] | undefined {
  if (canWalkStraight(from, to, floor)) return [to]
  for (const reached of reachedFrom(from, floor)) {
    if (!isSamePoint(reached.at, to)) continue
    const squares: Point[] = []
    for (let step = reached; step.before; step = step.before) squares.unshift(step.at)
    return straightened(from, squares, floor)
  }
  return undefined
}
