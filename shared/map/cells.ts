// A part of a map, such as what is revealed or a zone's shape: a bitmask of 8 × 8 cells to a square, kept as runs.
import type { Extent, Point, Segment, Space } from './grid'

export const CELLS_PER_SQUARE = 8

/** For each row of cells, the columns at which its runs start and stop: `[start, stop, start, stop]`, rising. */
export type Cells = readonly (readonly number[])[]

/** Cells as text, in which they are stored and sent. Equal cells have equal text, and none is ''. */
export type Mask = string

/** Rows are parted by `;`, and a row that repeats is written once, with `*` and how often. */
export function maskOf(cells: Cells): Mask {
  const bands: { runs: string; times: number }[] = []
  for (const row of cells) {
    const runs = row.join()
    const last = bands.at(-1)
    if (last?.runs === runs) last.times++
    else bands.push({ runs, times: 1 })
  }
  if (bands.at(-1)?.runs === '') bands.pop()
  return bands.map(({ runs, times }) => (times > 1 ? `${runs}*${times}` : runs)).join(';')
}

function unpack(mask: Mask): Cells {
  if (!mask) return []
  return mask.split(';').flatMap((band) => {
    const [runs, times = '1'] = band.split('*')
    return Array<number[]>(Number(times)).fill(runs ? runs.split(',').map(Number) : [])
  })
}

const MOST_KEPT = 300
const unpacked = new Map<Mask, Cells>()

export function cellsOf(mask: Mask): Cells {
  const cells = unpacked.get(mask) ?? unpack(mask)
  if (unpacked.size >= MOST_KEPT) unpacked.clear()
  unpacked.set(mask, cells)
  return cells
}

type Keeps = (inFirst: boolean, inSecond: boolean) => boolean

function combineRuns(first: readonly number[], second: readonly number[], keeps: Keeps): readonly number[] {
  if (second.length === 0) return keeps(true, false) ? first : second
  if (first.length === 0) return keeps(false, true) ? second : first
  const runs: number[] = []
  for (let a = 0, b = 0; a < first.length || b < second.length;) {
    const column = Math.min(first[a] ?? Infinity, second[b] ?? Infinity)
    if (first[a] === column) a++
    if (second[b] === column) b++
    if (keeps(a % 2 === 1, b % 2 === 1) !== (runs.length % 2 === 1)) runs.push(column)
  }
  return runs
}

const combining =
  (keeps: Keeps) =>
  (first: Cells, second: Cells): Cells =>
    Array.from({ length: Math.max(first.length, second.length) }, (_, row) =>
      combineRuns(first[row] ?? [], second[row] ?? [], keeps),
    )

export const union = combining((a, b) => a || b)
export const intersection = combining((a, b) => a && b)
export const without = combining((a, b) => a && !b)
export const runsWithout = (runs: readonly number[], start: number, stop: number): readonly number[] =>
  combineRuns(runs, [start, stop], (a, b) => a && !b)

export const isEmpty = (cells: Cells): boolean => cells.every((runs) => runs.length === 0)

export function hasPoint(cells: Cells, [x, y]: Point): boolean {
  const column = Math.floor(x * CELLS_PER_SQUARE)
  const runs = cells[Math.floor(y * CELLS_PER_SQUARE)] ?? []
  return runs.findIndex((edge) => edge > column) % 2 === 1
}

/** Whether the middle of any of its squares is among the cells. */
export function hasSpace(cells: Cells, { at: [x, y], side }: Space): boolean {
  for (let down = 0.5; down < side; down++)
    for (let across = 0.5; across < side; across++) if (hasPoint(cells, [x + across, y + down])) return true
  return false
}

/** The cells of a shape that each row crosses once, between the two `x` that `span` gives for its `y`. */
export function convexCells(extent: Extent, span: (y: number) => [number, number] | undefined): Cells {
  return Array.from({ length: extent.rows * CELLS_PER_SQUARE }, (_, row) => {
    const [left, right] = span((row + 0.5) / CELLS_PER_SQUARE) ?? [0, 0]
    const start = Math.max(0, Math.round(left * CELLS_PER_SQUARE))
    const stop = Math.min(extent.columns * CELLS_PER_SQUARE, Math.round(right * CELLS_PER_SQUARE))
    return start < stop ? [start, stop] : []
  })
}

/** Between two opposite corners. */
export const rectangleCells = ([x1, y1]: Point, [x2, y2]: Point, extent: Extent): Cells =>
  convexCells(extent, (y) =>
    y > Math.min(y1, y2) && y < Math.max(y1, y2) ? [Math.min(x1, x2), Math.max(x1, x2)] : undefined,
  )

export const allCells = (extent: Extent): Cells => rectangleCells([0, 0], [extent.columns, extent.rows], extent)

export const discCells = ([x, middle]: Point, radius: number, extent: Extent): Cells =>
  convexCells(extent, (y) => {
    const half = Math.sqrt(radius ** 2 - (y - middle) ** 2)
    return half > 0 ? [x - half, x + half] : undefined
  })

/** Runs from spans that may overlap, in any order. */
function merged(spans: [number, number][]): number[] {
  const runs: number[] = []
  for (const [start, stop] of spans.sort((a, b) => a[0] - b[0])) {
    const last = runs.at(-1) ?? -1
    if (start > last) runs.push(start, stop)
    else runs[runs.length - 1] = Math.max(last, stop)
  }
  return runs
}

/** Gathers spans of cells, leaving out what is off the map. */
function gatherer({ columns, rows }: Extent) {
  const spans = Array.from({ length: rows * CELLS_PER_SQUARE }, (): [number, number][] => [])
  return {
    add(row: number, left: number, right: number) {
      const [start, stop] = [Math.max(0, left), Math.min(columns * CELLS_PER_SQUARE, right)]
      const last = spans[row]?.at(-1)
      if (start >= stop) return
      if (last && start <= last[1] && stop >= last[0])
        last.splice(0, 2, Math.min(last[0], start), Math.max(last[1], stop))
      else spans[row]?.push([start, stop])
    },
    cells: (): Cells => spans.map(merged),
  }
}

/** Each from its top left corner to its bottom right. */
export function rectanglesCells(rectangles: readonly Segment[], extent: Extent): Cells {
  const { add, cells } = gatherer(extent)
  const cell = (squares: number) => Math.round(squares * CELLS_PER_SQUARE)
  for (const { from, to } of rectangles)
    for (let row = cell(from[1]); row < cell(to[1]); row++) add(row, cell(from[0]), cell(to[0]))
  return cells()
}

export const squareCells = (squares: readonly Point[], extent: Extent): Cells =>
  rectanglesCells(
    squares.map((from) => ({ from, to: [from[0] + 1, from[1] + 1] })),
    extent,
  )

/** What a round brush covers, drawn through the points. */
export function strokeCells(points: readonly Point[], radius: number, extent: Extent): Cells {
  const { add, cells } = gatherer(extent)
  const reach = radius * CELLS_PER_SQUARE
  const dab = (x: number, y: number) => {
    for (let row = Math.floor(y - reach); row < y + reach; row++) {
      const half = Math.sqrt(reach ** 2 - (row + 0.5 - y) ** 2)
      if (half > 0) add(row, Math.round(x - half), Math.round(x + half))
    }
  }
  for (const [index, to] of points.entries()) {
    const from = points[index - 1] ?? to
    const dabs = Math.max(1, Math.ceil((4 * Math.hypot(to[0] - from[0], to[1] - from[1])) / radius))
    const along = (axis: 0 | 1, step: number) =>
      (from[axis] + ((to[axis] - from[axis]) * step) / dabs) * CELLS_PER_SQUARE
    for (let step = 1; step <= dabs; step++) dab(along(0, step), along(1, step))
  }
  return cells()
}

/** In squares. */
export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** Boxes that cover the cells and do not overlap. */
export function boxesOf(cells: Cells): Box[] {
  const boxes: Box[] = []
  let above = new Map<string, Box>()
  for (const [row, runs] of cells.entries()) {
    const here = new Map<string, Box>()
    for (let at = 0; at < runs.length; at += 2) {
      const [start = 0, stop = 0] = [runs[at], runs[at + 1]]
      const span = `${start} ${stop}`
      let box = above.get(span)
      if (!box) {
        const [x, y, width] = [start / CELLS_PER_SQUARE, row / CELLS_PER_SQUARE, (stop - start) / CELLS_PER_SQUARE]
        boxes.push((box = { x, y, width, height: 0 }))
      }
      box.height += 1 / CELLS_PER_SQUARE
      here.set(span, box)
    }
    above = here
  }
  return boxes
}

/** An SVG path that fills the cells, in squares. */
export const pathOf = (cells: Cells): string =>
  boxesOf(cells)
    .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
    .join('')

export function boundsOf(cells: Cells): Box | undefined {
  const filled = cells.filter((runs) => runs.length > 0)
  if (filled.length === 0) return undefined
  const left = Math.min(...filled.map((runs) => runs[0] ?? 0))
  const right = Math.max(...filled.map((runs) => runs.at(-1) ?? 0))
  const top = cells.findIndex((runs) => runs.length > 0)
  const bottom = cells.findLastIndex((runs) => runs.length > 0) + 1
  const inSquares = (count: number) => count / CELLS_PER_SQUARE
  return { x: inSquares(left), y: inSquares(top), width: inSquares(right - left), height: inSquares(bottom - top) }
}
