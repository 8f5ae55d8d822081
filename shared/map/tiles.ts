// Players get a map's picture as tiles, from which all that is under fog has been taken out.
import { boxesOf, CELLS_PER_SQUARE, intersection, isEmpty, without, type Box, type Cells } from './cells'
import type { Picture } from './grid'

/** A tile's side, as it is sent. */
export const TILE_PIXELS = 512
/** A longer picture is sent at half its size, which no TV can tell from the whole. */
const MOST_PIXELS = 8192

/** What to make a tile from, in the picture's pixels. */
export interface Cut {
  left: number
  top: number
  side: number
  /** What to paint out, from the tile's own corner. A pixel that is partly under fog is among it. */
  fog: Box[]
}

export interface TilePlan {
  /** "3 1": its column and row. */
  id: string
  /** On the map, in squares. */
  box: Box
  /** What of it is revealed, from its first row of cells. */
  cells: Cells
  cut: Cut
}

/** Of all the tiles that have something to show. */
export function planTiles({ width, height, grid }: Picture, revealed: Cells): TilePlan[] {
  const side = TILE_PIXELS * Math.ceil(Math.max(width, height) / MOST_PIXELS)
  const cell = grid.size / CELLS_PER_SQUARE
  const cellsAcross = (from: number) => [Math.floor(from / cell), Math.ceil((from + side) / cell)] as const

  function planAt(left: number, top: number): TilePlan | undefined {
    const [x, y] = [left - grid.x, top - grid.y]
    const [firstRow, endRow] = cellsAcross(y)
    const whole: Cells = Array.from({ length: endRow - firstRow }, () => cellsAcross(x))
    const cells = intersection(
      whole,
      whole.map((_, row) => revealed[firstRow + row] ?? []),
    )
    if (isEmpty(cells)) return undefined
    const fog = boxesOf(without(whole, cells)).map((box) => {
      const [boxLeft, boxTop] = [box.x * grid.size - x, box.y * grid.size + firstRow * cell - y]
      return outwards({ x: boxLeft, y: boxTop, width: box.width * grid.size, height: box.height * grid.size })
    })
    return {
      id: `${left / side} ${top / side}`,
      box: { x: x / grid.size, y: y / grid.size, width: side / grid.size, height: side / grid.size },
      cells,
      cut: { left, top, side, fog },
    }
  }

  const starts = (length: number) => Array.from({ length: Math.ceil(length / side) }, (_, index) => index * side)
  return starts(height).flatMap((top) => starts(width).flatMap((left) => planAt(left, top) ?? []))
}

function outwards({ x, y, width, height }: Box): Box {
  const [left, top] = [Math.floor(x), Math.floor(y)]
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top }
}
