import type { Grid, Point } from '../../../shared/map/grid'
import type { Size } from '../../map/camera'

/** How many pixels of the picture a careful hand is off by, as a share of a square. */
const SLIP = 0.15

/**
 * The grid from a box, in the picture's pixels, that was dragged over `squares` squares across.
 * A slip adds up over a whole map, so a grid that fits the picture exactly is taken if the box is as good as on it.
 */
export function gridFromBox(from: Point, to: Point, squares: number, { width, height }: Size): Grid {
  const size = Math.abs(to[0] - from[0]) / squares
  const offGrid = (pixel: number, side: number) => Math.abs(pixel / side - Math.round(pixel / side))
  const slipOf = (side: number) => Math.max(...[...from, ...to].map((pixel) => offGrid(pixel, side)))
  const fewest = Math.max(1, Math.floor(width / (size * (1 + (2 * SLIP) / squares))))
  const most = Math.ceil(width / (size * (1 - (2 * SLIP) / squares)))
  const [exact] = Array.from({ length: most - fewest + 1 }, (_, index) => width / (fewest + index))
    .filter((side) => offGrid(height, side) < 0.02 && slipOf(side) < SLIP)
    .sort((a, b) => slipOf(a) - slipOf(b))
  return exact ? { size: exact, x: 0, y: 0 } : { size, x: from[0], y: from[1] }
}
