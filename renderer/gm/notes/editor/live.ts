// Draws a note as it reads. Its Markdown shows only where the caret is.
import { syntaxTree } from '@codemirror/language'
import type { Line, Range } from '@codemirror/state'
import { Decoration, ViewPlugin, type EditorView, type ViewUpdate, type WidgetType } from '@codemirror/view'
import type { SyntaxNodeRef } from '@lezer/common'
import { FRONT_MATTER, PICTURE } from '../../../../shared/noteLinks'
import { isInCode, pressablesIn, quoteAround } from './pressable'
import { BoxWidget, BulletWidget, ButtonWidget, PictureWidget } from './widgets'

const SPANS: Record<string, string> = {
  StrongEmphasis: 'strong',
  Emphasis: 'em',
  Strikethrough: 's',
  InlineCode: 'code',
}
const BLOCKS: Record<string, string> = { FencedCode: 'fixed', HorizontalRule: 'aside' }
const MARKS = ['EmphasisMark', 'StrikethroughMark', 'CodeMark']
const LONGEST_FRONT_MATTER = 10_000
const SHOW = { words: 'Show players', class: 'note-use note-show', title: 'Put this passage on the players’ screen' }

class Painter {
  readonly ranges: Range<Decoration>[] = []
  /** Where the front matter ends. */
  private readonly start: number

  constructor(private readonly view: EditorView) {
    this.start = FRONT_MATTER.exec(view.state.sliceDoc(0, LONGEST_FRONT_MATTER))?.[0].length ?? 0
  }

  paint(from: number, to: number): void {
    for (const line of this.linesOf(from, to)) this.paintLine(line)
    syntaxTree(this.view.state).iterate({ from, to, enter: (node) => this.paintNode(node) })
  }

  private *linesOf(from: number, to: number): Generator<Line> {
    const { doc } = this.view.state
    for (let number = doc.lineAt(from).number; number <= doc.lineAt(to).number; number++) yield doc.line(number)
  }

  private hasCaret({ from, to }: { from: number; to: number }): boolean {
    return this.view.hasFocus && this.view.state.selection.ranges.some((range) => range.from <= to && from <= range.to)
  }

  private replace(from: number, to: number, widget?: WidgetType): void {
    this.ranges.push(Decoration.replace({ widget }).range(from, to))
  }

  private insert(at: number, widget: WidgetType, side = 1): void {
    this.ranges.push(Decoration.widget({ widget, side }).range(at))
  }

  private style(line: Line, name: string): void {
    this.ranges.push(Decoration.line({ class: name }).range(line.from))
  }

  /** With the space after it. */
  private hideMark({ from, to }: SyntaxNodeRef): void {
    this.replace(from, to + Number(this.view.state.sliceDoc(to, to + 1) === ' '))
  }

  private paintLine(line: Line): void {
    const { state } = this.view
    if (line.from < this.start) return this.style(line, 'fixed aside')
    for (const { from, to, look, press, use } of pressablesIn(state, line)) {
      if (this.hasCaret({ from, to })) this.ranges.push(Decoration.mark({ class: 'pressable' }).range(from, to))
      else this.replace(from, to, new ButtonWidget(look, press))
      if (use && !this.hasCaret({ from, to })) this.insert(to, new ButtonWidget(use.look, use.press))
    }
    for (const { 0: all, 1: words = '', 2: image = '', index } of line.text.matchAll(PICTURE)) {
      const [from, to] = [line.from + index, line.from + index + all.length]
      if (!this.hasCaret({ from, to })) this.replace(from, to)
      this.insert(to, new PictureWidget(image, words))
    }
    for (const { 0: all, index } of line.text.matchAll(/%%.*?%%/g))
      this.ranges.push(Decoration.mark({ class: 'comment' }).range(line.from + index, line.from + index + all.length))
    if (!/^\s*>/.test(line.text) || isInCode(state, line.from)) return
    this.style(line, 'quote')
    const isLast = line.number === state.doc.lines || !/^\s*>/.test(state.doc.line(line.number + 1).text)
    const quote = isLast && quoteAround(state, line.number)
    if (quote) this.insert(line.to, new ButtonWidget(SHOW, { on: 'quote', text: quote.text }), 2)
  }

  private paintNode(node: SyntaxNodeRef): void {
    const { name, from, to } = node
    if (from < this.start) return
    const line = this.view.state.doc.lineAt(from)
    const [tagName, block, level] = [SPANS[name], BLOCKS[name], /Heading(\d)$/.exec(name)?.[1]]
    if (tagName) this.ranges.push(Decoration.mark({ tagName }).range(from, to))
    else if (block) for (const one of this.linesOf(from, to)) this.style(one, block)
    else if (level) this.style(line, `heading level-${level}`)
    else if (name === 'ListMark') this.paintListMark(node, line)
    else if (name === 'HeaderMark' || name === 'QuoteMark') {
      if (!this.hasCaret(line)) this.hideMark(node)
    } else if (MARKS.includes(name)) {
      const span = node.node.parent
      if (span && SPANS[span.name] && !this.hasCaret(span)) this.replace(from, to)
    }
  }

  private paintListMark({ from, to, node }: SyntaxNodeRef, line: Line): void {
    const box = node.nextSibling?.getChild('TaskMarker')
    const { state } = this.view
    if (this.hasCaret({ from, to: box?.to ?? to })) return
    if (!box) {
      if (node.parent?.parent?.name === 'BulletList') this.replace(from, to, new BulletWidget())
      return
    }
    const isDone = state.sliceDoc(box.from, box.to) !== '[ ]'
    this.replace(from, box.from)
    this.replace(box.from, box.to, new BoxWidget(isDone, state.sliceDoc(box.to, line.to).trim() || 'Done'))
    if (isDone) this.style(line, 'aside')
  }
}

function decorationsOf(view: EditorView) {
  const painter = new Painter(view)
  painter.paint(view.viewport.from, view.viewport.to)
  return Decoration.set(painter.ranges, true)
}

export const livePreview = ViewPlugin.define(
  (view) => ({
    decorations: decorationsOf(view),
    update({ view, transactions, viewportChanged, focusChanged }: ViewUpdate) {
      if (transactions.length > 0 || viewportChanged || focusChanged) this.decorations = decorationsOf(view)
    },
  }),
  { decorations: ({ decorations }) => decorations },
)
