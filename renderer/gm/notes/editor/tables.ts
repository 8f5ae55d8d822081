// Draws a table in columns while the caret is elsewhere. Its cells stay text, so their links and rolls can be pressed.
import { syntaxTree } from '@codemirror/language'
import type { Line, Range } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'

/** A cell with the bar before it, and for the last one the bar after it. A link's own bar divides nothing. */
const CELL = /(^\s*\|?\s*|\|\s*)((?:\[\[.*?\]\]|\\.|[^|])*)(\|\s*$)?/g
const WIDEST = 40
const BAR_MARK = Decoration.mark({ class: 'table-bar' })

const cellsOf = ({ text }: Line) => [...text.matchAll(CELL)].filter(([all]) => all)
const styled = (line: Line, name: string, style = '') =>
  Decoration.line({ class: name, attributes: { style } }).range(line.from)

/** Each is as wide as its longest text, and gives way by as much when there is too little room. */
function columnsOf(rows: Line[]): string {
  const widths: number[] = []
  for (const row of rows)
    for (const [column, [, , words = '']] of cellsOf(row).entries())
      widths[column] = Math.max(widths[column] ?? 0, Math.min(WIDEST, words.trim().length + 3))
  return widths.map((width) => `minmax(${Math.min(width, 6)}ch, ${width}fr)`).join(' ')
}

/** By the colons of each column's rule: `:-:` centres it, and `--:` sets it to the right. */
const alignmentsOf = (rule: Line): string[] =>
  cellsOf(rule).map(([, , dashes = '']) => {
    if (!dashes.trimEnd().endsWith(':')) return 'start'
    return dashes.startsWith(':') ? 'center' : 'end'
  })

const cellMark = (alignment = 'start') =>
  Decoration.mark({ class: 'table-cell', inclusive: true, attributes: { style: `text-align: ${alignment}` } })

function cellMarks(row: Line, alignments: string[]): Range<Decoration>[] {
  return cellsOf(row).flatMap(({ 0: all, 1: before = '', 2: words = '', index }, column) => {
    const [from, to] = [row.from + index, row.from + index + all.length]
    // Spaces that line up the bars would push aligned words aside.
    const end = from + before.length + words.trimEnd().length
    return [
      cellMark(alignments[column]).range(from, to),
      ...(before ? [BAR_MARK.range(from, from + before.length)] : []),
      ...(end < to ? [BAR_MARK.range(end, to)] : []),
    ]
  })
}

function drawTable([head, rule, ...body]: Line[]): Range<Decoration>[] {
  if (!head || !rule) return []
  const style = `grid-template-columns: ${columnsOf([head, ...body])}`
  const alignments = alignmentsOf(rule)
  return [
    styled(head, 'table-row table-head', style),
    styled(rule, 'table-rule'),
    ...body.map((row) => styled(row, 'table-row', style)),
    ...[head, ...body].flatMap((row) => cellMarks(row, alignments)),
  ]
}

/** Outer, so that no mark within a cell can split it. */
export const liveTables = EditorView.outerDecorations.of(({ state, viewport, hasFocus }) => {
  const tables: Range<Decoration>[][] = []
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to }) {
      if (name !== 'Table') return name === 'Document'
      const [first, last] = [state.doc.lineAt(from).number, state.doc.lineAt(to).number]
      const lines = Array.from({ length: last - first + 1 }, (_, place) => state.doc.line(first + place))
      const hasCaret = hasFocus && state.selection.ranges.some((range) => range.from <= to && from <= range.to)
      tables.push(hasCaret ? lines.map((line) => styled(line, 'fixed')) : drawTable(lines))
      return false
    },
  })
  return Decoration.set(tables.flat(), true)
})
