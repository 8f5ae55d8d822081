// Players get a map's picture as tiles, from which all that is under fog has been taken out.
import { boundsOf, boxesOf, CELLS_PER_SQUARE, intersection, without, type Box, type Cells } from './cells'
import type { Picture } from './grid'

/** The most that a tile has to a side. */
export const TILE_PIXELS = 512
const MOST_PIXELS = 8192

/** A longer picture is kept at half its size, which spares three quarters of its memory and which no TV can tell. */
export const isHalved = ({ width, height }: Pick<Picture, 'width' | 'height'>): boolean =>
  Math.max(width, height) > MOST_PIXELS

/** In the pixels that are kept of it, from which tiles are cut. */
export function asKept(picture: Picture): Picture {
  if (!isHalved(picture)) return picture
  const { image, width, height, grid } = picture
  const half = (pixels: number) => Math.ceil(pixels / 2)
  return {
    image,
    width: half(width),
    height: half(height),
    grid: { size: grid.size / 2, x: grid.x / 2, y: grid.y / 2 },
  }
}

/** What to make a tile from, in the pixels that are kept. */
export interface Cut {
  part: Box
  /** What to paint out. A pixel that is partly under fog is among it. */
  fog: Box[]
}

export interface TilePlan {
  /** "3 1": its column and row. */
  id: string
  /** On the map, in squares. It reaches no further than what is revealed, so there is less to encode. */
  box: Box
  /** What of it is revealed, from its first row of cells. */
  cells: Cells
  cut: Cut
}

/** Of all the tiles that have something to show. */
export function planTiles(picture: Picture, revealed: Cells): TilePlan[] {
  const { width, height, grid } = asKept(picture)
  const cell = grid.size / CELLS_PER_SQUARE
  const cellsAcross = (from: number) => [Math.floor(from / cell), Math.ceil((from + TILE_PIXELS) / cell)] as const

  function planAt(left: number, top: number): TilePlan | undefined {
    const [firstRow, endRow] = cellsAcross(top - grid.y)
    const whole: Cells = Array(endRow - firstRow).fill(cellsAcross(left - grid.x))
    const cells = intersection(
      whole,
      whole.map((_, row) => revealed[firstRow + row] ?? []),
    )
    const inPixels = (box: Box) =>
      outwards({
        x: grid.x + box.x * grid.size,
        y: grid.y + box.y * grid.size + firstRow * cell,
        width: box.width * grid.size,
        height: box.height * grid.size,
      })
    const bounds = boundsOf(cells)
    const part = bounds && overlap(inPixels(bounds), { x: left, y: top, width: TILE_PIXELS, height: TILE_PIXELS })
    if (!part) return undefined
    return {
      id: `${left / TILE_PIXELS} ${top / TILE_PIXELS}`,
      box: inSquares(part, grid),
      cells,
      cut: { part, fog: boxesOf(without(whole, cells)).map(inPixels) },
    }
  }

  return startsAlong(height, TILE_PIXELS).flatMap((top) =>
    startsAlong(width, TILE_PIXELS).flatMap((left) => planAt(left, top) ?? []),
  )
}

/** Where each tile of that side begins. */
export const startsAlong = (length: number, side: number): number[] =>
  Array.from({ length: Math.ceil(length / side) }, (_, index) => index * side)

export const inSquares = ({ x, y, width, height }: Box, grid: Picture['grid']): Box => ({
  x: (x - grid.x) / grid.size,
  y: (y - grid.y) / grid.size,
  width: width / grid.size,
  height: height / grid.size,
})

export function overlap(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)]
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : undefined
}

function outwards({ x, y, width, height }: Box): Box {
  const [left, top] = [Math.floor(x), Math.floor(y)]
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top }
}
