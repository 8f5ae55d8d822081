/** One row of the table. */
export interface Figure {
  name: string
  /** Set for the headline figures, which `--json` prints. */
  key?: string
  unit?: 'ms' | 'KB' | 'MB' | '%' | '×'
  samples: number[]
  /** For an input: the time until the result was in the DOM. `samples` go on to the frame that shows it. */
  dom?: number[]
  target?: number
}

/** Interpolated between the two nearest samples. */
export function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b)
  const at = (sorted.length - 1) * share
  const [below = NaN, above = below] = sorted.slice(Math.floor(at))
  return below + (above - below) * (at % 1)
}

export const median = (samples: number[]): number => percentile(samples, 0.5)
export const rounded = (value: number): number => Number(value.toFixed(Math.abs(value) < 100 ? 2 : 0))

const columns = (name: string, ...cells: string[]) => name.padEnd(66) + cells.map((cell) => cell.padStart(9)).join('')

export const HEADING = columns('', 'dom', 'median', 'p95', 'target', 'unit', 'samples')

export function printed({ name, key, unit = 'ms', samples, dom, target }: Figure): string {
  const [middle, high] = [median(samples), percentile(samples, 0.95)]
  const missed = target !== undefined && (middle > target || (key !== undefined && high > 2 * target))
  const cells = [dom && median(dom), middle, samples.length > 1 ? high : undefined, target]
  const row = columns(
    key ? `${name} (${key})` : name,
    ...cells.map((cell) => (cell === undefined ? '' : String(rounded(cell)))),
    unit,
    String(samples.length),
  )
  return missed ? `${row}  missed` : row
}
