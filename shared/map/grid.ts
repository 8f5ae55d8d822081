// Squares, and the distances between them. All geometry is in squares, from the top left of the map.
import type { Size } from '../basics'
import type { Edition } from '../editions'

export const FEET_PER_SQUARE = 5

export const MAP_LIMITS = {
  bytes: 150 * 2 ** 20,
  pixels: 16_384,
  squares: 400,
  walls: 50_000,
  maps: 1000,
  waypoints: 500,
} as const

/** With whole numbers it is a grid corner, and also names the square whose top left corner that is. */
export type Point = [x: number, y: number]

export interface Segment {
  from: Point
  to: Point
}

export interface Extent {
  columns: number
  rows: number
}

/** The squares that a creature takes: its top left one, and how many to a side. */
export interface Space {
  at: Point
  side: number
}

/** In pixels: a square's side, and the top left corner of square 0, 0, which is never inside the picture's own. */
export interface Grid {
  size: number
  x: number
  y: number
}

export interface Picture {
  /** A stored image, served to the GM's window alone at `/images/<name>`. */
  image: string
  width: number
  height: number
  grid: Grid
}

const SIDES: Partial<Record<Size, number>> = { large: 2, huge: 3, gargantuan: 4, colossal: 6 }
export const sideOf = (size: Size | undefined): number => SIDES[size ?? 'medium'] ?? 1

export const centerOf = ({ at: [x, y], side }: Space): Point => [x + side / 2, y + side / 2]

export const squaresOf = ({ at: [x, y], side }: Space): Point[] =>
  Array.from({ length: side * side }, (_, index) => [x + (index % side), y + Math.floor(index / side)])

export const isOnMap = ([x, y]: Point, { columns, rows }: Extent): boolean =>
  x >= 0 && y >= 0 && x < columns && y < rows

export const isSamePoint = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1]

/** The feet of so many steps, of which so many are diagonal. */
export const feetOfSteps = (steps: number, diagonals: number, edition: Edition): number =>
  (steps + (edition.diagonalsAlternate ? Math.floor(diagonals / 2) : 0)) * FEET_PER_SQUARE

/** The squares of a straight walk, without the first. */
export function squaresAlong([x, y]: Point, [toX, toY]: Point): Point[] {
  const length = Math.max(Math.abs(toX - x), Math.abs(toY - y))
  const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * step) / length)
  return Array.from({ length }, (_, index) => [along(x, toX, index + 1), along(y, toY, index + 1)])
}

/** Every square of a walk through the waypoints, without the first. */
export const routeOf = (start: Point, waypoints: readonly Point[]): Point[] =>
  waypoints.flatMap((to, index) => squaresAlong(waypoints[index - 1] ?? start, to))

/** Diagonals are counted over the whole walk, so a waypoint does not make the next one cheap again. */
export function feetWalked(start: Point, waypoints: readonly Point[], edition: Edition): number {
  let [steps, diagonals] = [0, 0]
  for (const [index, [toX, toY]] of waypoints.entries()) {
    const [x, y] = waypoints[index - 1] ?? start
    steps += Math.max(Math.abs(toX - x), Math.abs(toY - y))
    diagonals += Math.min(Math.abs(toX - x), Math.abs(toY - y))
  }
  return feetOfSteps(steps, diagonals, edition)
}

/** Between their nearest squares, so neighbors are 5 feet apart. */
export function feetBetween(a: Space, b: Space, edition: Edition): number {
  const gap = (axis: 0 | 1) => Math.max(0, a.at[axis] - b.at[axis] - b.side + 1, b.at[axis] - a.at[axis] - a.side + 1)
  return feetOfSteps(Math.max(gap(0), gap(1)), Math.min(gap(0), gap(1)), edition)
}

/** Its own squares too. Some may be off the map. */
export function squaresNear(space: Space, feet: number, edition: Edition): Point[] {
  const reach = Math.min(MAP_LIMITS.squares, Math.floor(feet / FEET_PER_SQUARE))
  const around: Space = { at: [space.at[0] - reach, space.at[1] - reach], side: space.side + 2 * reach }
  return squaresOf(around).filter((at) => feetBetween(space, { at, side: 1 }, edition) <= feet)
}

/** The grid whose squares have this side, and one of whose corners is at this pixel. */
export function gridThrough([x, y]: Point, size: number): Grid {
  // Under a twentieth of a square at the edge is a slip of the hand, and no column.
  const origin = (pixel: number) => {
    const inside = ((pixel % size) + size) % size
    return inside < size / 20 ? 0 : inside - size
  }
  return { size, x: origin(x), y: origin(y) }
}

export function extentOf({ width, height, grid }: Omit<Picture, 'image'>): Extent {
  const count = (pixels: number) => Math.max(1, Math.ceil(pixels / grid.size - 0.05))
  return { columns: count(width - grid.x), rows: count(height - grid.y) }
}
