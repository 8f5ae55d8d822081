import { CELLS_PER_SQUARE, without, type Cells } from '../../shared/map/cells'

/** An SVG path along the edge of the cells, in squares. */
export function outlineOf(cells: Cells): string {
  const at = (cell: number) => cell / CELLS_PER_SQUARE
  const lowered = [[], ...cells]
  const across = [without(cells, lowered), without(lowered, cells)].flatMap((edges) =>
    edges.flatMap((runs, row) =>
      runs.map((column, index) => (index % 2 ? `H${at(column)}` : `M${at(column)} ${at(row)}`)),
    ),
  )
  const down = cells.flatMap((runs, row) =>
    runs
      .filter((column) => !cells[row - 1]?.includes(column))
      .map((column) => {
        let end = row + 1
        while (cells[end]?.includes(column)) end++
        return `M${at(column)} ${at(row)}V${at(end)}`
      }),
  )
  return [...across, ...down].join('')
}
