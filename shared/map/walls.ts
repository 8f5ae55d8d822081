// What walls do: they stop sight, and bound rooms.
import { oncePer } from '../collections'
import type { Wall } from '../views/map'
import { CELLS_PER_SQUARE, discCells, hasSpace, intersection, runsWithout, type Cells } from './cells'
import { centerOf, squaresAlong, squaresOf, type Extent, type Point, type Segment, type Space } from './grid'

/** Walls that were meant to meet often miss by a hair, so each is taken to be this much longer at both ends. */
const OVERLAP = 0.03

function lengthened({ from, to }: Segment): Segment {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1
  const [x, y] = [((to[0] - from[0]) / length) * OVERLAP, ((to[1] - from[1]) / length) * OVERLAP]
  return { from: [from[0] - x, from[1] - y], to: [to[0] + x, to[1] + y] }
}

const solid = oncePer((walls: readonly Wall[]) => walls.filter(({ door }) => door !== 'open').map(lengthened))

/** Walls run through the corners and middles of squares, so a point there is moved off them, to one side for good. */
const nudged = ([x, y]: Point): Point => [x + 0.0137, y + 0.0071]

export function distanceTo([x, y]: Point, { from, to }: Segment): number {
  const [across, down] = [to[0] - from[0], to[1] - from[1]]
  const share = ((x - from[0]) * across + (y - from[1]) * down) / (across ** 2 + down ** 2 || 1)
  const along = Math.min(1, Math.max(0, share))
  return Math.sqrt((from[0] + along * across - x) ** 2 + (from[1] + along * down - y) ** 2)
}

const turn = (a: Point, b: Point, c: Point) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

/** Whether a wall or a closed door is between the two. */
export function isBlocked(start: Point, end: Point, walls: readonly Wall[]): boolean {
  const [a, b] = [nudged(start), nudged(end)]
  return solid(walls).some(
    ({ from, to }) => turn(a, b, from) * turn(a, b, to) <= 0 && turn(from, to, a) * turn(from, to, b) < 0,
  )
}

/** A large creature that squeezes or leans on a wall is on the side of it where most of its squares are. */
function squaresHeld(space: Space, walls: readonly Wall[]): Point[] {
  const squares = squaresOf(space)
  const near = walls.filter((wall) => distanceTo(centerOf(space), wall) < space.side)
  const middle = (at: Point) => centerOf({ at, side: 1 })
  const seenFrom = (from: Point) => squares.filter((to) => !isBlocked(middle(from), middle(to), near))
  return squares.map(seenFrom).reduce((most, seen) => (seen.length > most.length ? seen : most))
}

/** Whether the middle of any square that it holds is among the cells. */
export const standsIn = (cells: Cells, space: Space, walls: readonly Wall[]): boolean =>
  hasSpace(cells, space) &&
  (space.side === 1 || squaresHeld(space, walls).some((at) => hasSpace(cells, { at, side: 1 })))

export const withoutDoors = oncePer((walls: readonly Wall[]) => walls.filter(({ door }) => !door))

/**
 * The squares that a walk through the waypoints comes to. A door, even a closed one, is a way through. Where a wall is
 * in the way, nobody knows how the creature went, so from there it is lifted to the next waypoint. A large creature
 * squeezes through wherever its top left square can go.
 */
export function squaresPassed({ at: start }: Space, waypoints: readonly Point[], all: readonly Wall[]): Point[] {
  const walls = withoutDoors(all)
  return waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1] ?? start
    const squares = squaresAlong(from, to)
    const middle = (at = from) => centerOf({ at, side: 1 })
    const stopped = squares.findIndex((at, step) => isBlocked(middle(squares[step - 1]), middle(at), walls))
    return stopped < 0 ? squares : [...squares.slice(0, stopped), to]
  })
}

/** A wall as the eye has it, looking straight up or down the map. A bearing is how far across, for each square of depth. */
interface Obstacle {
  near: number
  far: number
  /** The bearings of its near end and its far one. */
  ends: number[]
  bearingAt: (depth: number) => number
}

const LEAST_DEPTH = 1e-9
const WIDEST_BEARING = 1e15

function obstaclesFor([eyeX, eyeY]: Point, facing: number, range: number, walls: readonly Wall[]): Obstacle[] {
  const obstacles: Obstacle[] = []
  for (const { from, to } of solid(walls)) {
    const [fromDepth, toDepth] = [(from[1] - eyeY) * facing, (to[1] - eyeY) * facing]
    const near = Math.max(LEAST_DEPTH, Math.min(fromDepth, toDepth))
    const far = Math.max(fromDepth, toDepth)
    if (far <= LEAST_DEPTH || near > range) continue
    const bearingAt = (depth: number) =>
      (from[0] + ((to[0] - from[0]) * (depth - fromDepth)) / (toDepth - fromDepth) - eyeX) / depth
    // One that runs level has both its ends at one depth.
    const ends =
      far - near < LEAST_DEPTH ? [(from[0] - eyeX) / far, (to[0] - eyeX) / far] : [bearingAt(near), bearingAt(far)]
    obstacles.push({ near, far, ends, bearingAt })
  }
  return obstacles.sort((a, b) => b.near - a.near)
}

const shaded = (open: readonly number[], a = 0, b = 0) =>
  a === b ? open : runsWithout(open, Math.min(a, b), Math.max(a, b))

/** The cells whose middles are within these bearings, on the row at that depth. */
function runsWithin(bearings: readonly number[], eyeX: number, depth: number): number[] {
  const runs: number[] = []
  for (const bearing of bearings) {
    const edge = Math.round((eyeX + bearing * depth) * CELLS_PER_SQUARE)
    if (edge === runs.at(-1)) runs.pop()
    else runs.push(edge)
  }
  return runs
}

/**
 * The cells within `range` squares whose middles can be seen from the point. It goes a row at a time away from the eye,
 * and keeps the bearings that no wall has closed yet.
 */
export function sightFrom(point: Point, range: number, walls: readonly Wall[], extent: Extent): Cells {
  const eye = nudged(point)
  const seen = Array<number[]>(extent.rows * CELLS_PER_SQUARE).fill([])
  const firstBelow = Math.round(eye[1] * CELLS_PER_SQUARE)
  for (const facing of [1, -1]) {
    const ahead = obstaclesFor(eye, facing, range + 1, walls)
    let crossing: Obstacle[] = []
    let open: readonly number[] = [-WIDEST_BEARING, WIDEST_BEARING]
    for (let row = facing > 0 ? firstBelow : firstBelow - 1; row in seen && open.length > 0; row += facing) {
      const depth = ((row + 0.5) / CELLS_PER_SQUARE - eye[1]) * facing
      if (depth > range + 1) break
      while (ahead.length > 0 && ahead.at(-1)!.near <= depth) crossing.push(ahead.pop()!)
      for (const { far, ends, bearingAt } of crossing)
        open = shaded(open, ends[0], far <= depth ? ends[1] : bearingAt(depth))
      crossing = crossing.filter(({ far }) => far > depth)
      seen[row] = runsWithin(open, eye[0], depth)
    }
  }
  return intersection(seen, discCells(point, range, extent))
}

const WALL_ON_LEFT = 1
const WALL_ABOVE = 2
const FILLED = 4

/** For each cell, whether a wall parts its middle from that of the cell on its left, and of the one above. */
function partitions(walls: readonly Wall[], width: number, height: number): Uint8Array {
  const marks = new Uint8Array(width * height)
  // Shifted unevenly, so that no wall runs through a cell's very middle and rounding cannot put that on both its sides.
  const inCells = ([x, y]: Point): Point => [x * CELLS_PER_SQUARE - 0.499_986_3, y * CELLS_PER_SQUARE - 0.499_992_9]
  for (const wall of walls.map(lengthened)) {
    const [from, to] = [inCells(wall.from), inCells(wall.to)]
    for (const [along, other] of [[1, 0] as const, [0, 1] as const]) {
      const last = Math.min(Math.max(from[along], to[along]), along ? height : width)
      for (let line = Math.max(0, Math.ceil(Math.min(from[along], to[along]))); line < last; line++) {
        const share = (line - from[along]) / (to[along] - from[along])
        const beyond = Math.ceil(from[other] + share * (to[other] - from[other]))
        const [column, row] = along ? [beyond, line] : [line, beyond]
        if (column >= 0 && column < width && row >= 0 && row < height)
          marks[row * width + column]! |= along ? WALL_ON_LEFT : WALL_ABOVE
      }
    }
  }
  return marks
}

/** All that can be reached from the point without passing a wall or a door, whether open or closed. */
export function roomAt([x, y]: Point, walls: readonly Wall[], { columns, rows }: Extent): Cells {
  if (x < 0 || y < 0 || x >= columns || y >= rows) return []
  const [width, height] = [columns * CELLS_PER_SQUARE, rows * CELLS_PER_SQUARE]
  const marks = partitions(walls, width, height)
  const waiting: number[] = []
  const has = (cell: number, mark: number) => (marks[cell]! & mark) !== 0
  const fill = (cell: number) => {
    if (has(cell, FILLED)) return
    marks[cell]! |= FILLED
    waiting.push(cell)
  }
  fill(Math.floor(y * CELLS_PER_SQUARE) * width + Math.floor(x * CELLS_PER_SQUARE))
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    if (cell % width > 0 && !has(cell, WALL_ON_LEFT)) fill(cell - 1)
    if ((cell + 1) % width > 0 && !has(cell + 1, WALL_ON_LEFT)) fill(cell + 1)
    if (cell >= width && !has(cell, WALL_ABOVE)) fill(cell - width)
    if (cell + width < marks.length && !has(cell + width, WALL_ABOVE)) fill(cell + width)
  }
  return Array.from({ length: height }, (_, row) => {
    const runs: number[] = []
    for (let column = 0; column <= width; column++)
      if ((column < width && has(row * width + column, FILLED)) !== (runs.length % 2 === 1)) runs.push(column)
    return runs
  })
}
