// One note in CodeMirror. Nothing else imports this folder but for its types, so it loads when a note is first shown.
import { acceptCompletion, autocompletion, type CompletionSource } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown'
import { EditorSelection, EditorState, Transaction } from '@codemirror/state'
import { EditorView, keymap, placeholder, tooltips, type Command } from '@codemirror/view'
import { LIMITS } from '../../../../shared/basics'
import { toast } from '../../../ui/toasting.svelte'
import './editor.css'
import { host, linkTargets, setTargets, type Host, type LinkTargets } from './host'
import { livePreview } from './live'
import { pressablesIn, quoteAround } from './pressable'
import { liveTables } from './tables'
import { toggleBox } from './widgets'

const completeLink: CompletionSource = async (context) => {
  const typed = context.matchBefore(/\[\[[^[\]|#\n]{0,120}/)
  if (!typed) return null
  const found = await context.state.facet(host).suggest(typed.text.slice(2))
  const isClosed = /^[^[\]\n]*\]\]/.test(context.state.sliceDoc(context.pos, context.pos + LIMITS.name))
  const options = found.map(({ name, kind }) => ({ label: name, detail: kind, apply: isClosed ? name : `${name}]]` }))
  return { from: typed.from + 2, filter: false, options }
}

/** Presses what the caret is in, or else its line's checkbox or passage. */
const pressAtCaret =
  (which: 'first' | 'second'): Command =>
  (view) => {
    const { state } = view
    const { head } = state.selection.main
    const line = state.doc.lineAt(head)
    const inside = pressablesIn(state, line).find(({ from, to }) => from <= head && head <= to)
    const box = /^[\s>]*(?:[-*+]|\d+[.)]) +(?=\[[ xX]\])/.exec(line.text)
    const quote = quoteAround(state, line.number)
    if (inside) state.facet(host).press((which === 'first' && inside.use?.press) || inside.press)
    else if (box) toggleBox(view, line.from + box[0].length)
    else if (quote) state.facet(host).press({ on: 'quote', text: quote.text })
    return true
  }

const wrapIn =
  (mark: string): Command =>
  (view) => {
    const wrap = ({ from, to }: { from: number; to: number }) => ({
      changes: [from, to].map((at) => ({ from: at, insert: mark })),
      range: EditorSelection.range(from + mark.length, to + mark.length),
    })
    view.dispatch(view.state.changeByRange(wrap))
    return true
  }

function takePictures(given: DataTransfer | null, app: Host): boolean {
  const pictures = [...(given?.files ?? [])].filter(({ type }) => type.startsWith('image/'))
  for (const picture of pictures) app.addPicture(picture)
  return pictures.length > 0
}

const withinLimit = EditorState.changeFilter.of(({ newDoc, startState }) => {
  if (newDoc.length <= Math.max(LIMITS.text, startState.doc.length)) return true
  toast(`A note holds ${LIMITS.text.toLocaleString('en')} characters. Go on in another page.`, { tone: 'bad' })
  return false
})

interface Look {
  label: string
  hint?: string
  editable?: boolean
}

export class Editor {
  private readonly view: EditorView

  constructor(parent: HTMLElement, text: string, { label, hint = '', editable = false }: Look, app: Host) {
    const reading = [
      host.of(app),
      linkTargets,
      markdownLanguage,
      livePreview,
      liveTables,
      EditorView.lineWrapping,
      EditorView.editable.of(editable),
      EditorState.readOnly.of(!editable),
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(({ state, transactions }) => {
        if (transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote)))
          app.typed(state.doc.toString())
      }),
    ]
    const writing = [
      history(),
      withinLimit,
      placeholder(hint),
      autocompletion({ override: [completeLink], icons: false, tooltipClass: () => 'note-suggestions' }),
      tooltips({ parent: document.body }),
      EditorView.contentAttributes.of({ tabindex: '0' }),
      EditorView.domEventHandlers({
        blur: () => app.finished(),
        paste: ({ clipboardData }) => !clipboardData?.getData('text/plain') && takePictures(clipboardData, app),
        drop: ({ dataTransfer }) => takePictures(dataTransfer, app),
      }),
      keymap.of([
        { key: 'Mod-Enter', run: pressAtCaret('first'), shift: pressAtCaret('second') },
        { key: 'Mod-b', run: wrapIn('**') },
        { key: 'Mod-i', run: wrapIn('*') },
        { key: 'Tab', run: acceptCompletion },
        { key: 'Escape', run: (view) => (view.contentDOM.blur(), true) },
        ...markdownKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
    ]
    this.view = new EditorView({ parent, doc: text, extensions: editable ? [reading, writing] : reading })
  }

  /** For a change from outside. Only what differs is replaced, so that the caret stays. */
  setText(given: string): void {
    const [old, text] = [this.view.state.doc.toString(), this.view.state.toText(given).toString()]
    if (old === text) return
    const shorter = Math.min(old.length, text.length)
    let [head, tail] = [0, 0]
    while (head < shorter && old[head] === text[head]) head++
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++
    this.view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
      filter: false,
    })
  }

  setTargets(targets: LinkTargets): void {
    this.view.dispatch({ effects: setTargets.of(targets) })
  }

  /** On a line of its own, after the caret's. Before the GM has put the caret anywhere, at the end. */
  addLine(text: string): void {
    const { doc, selection } = this.view.state
    const line = doc.lineAt(selection.main.head || doc.length)
    const insert = `${line.length > 0 ? '\n' : ''}${text}\n`
    this.view.dispatch({ changes: { from: line.to, insert }, selection: { anchor: line.to + insert.length } })
    this.view.focus()
  }

  scrollToHeading(heading: string): void {
    const wanted = heading.split('#').at(-1)?.trim().toLowerCase()
    const lines = this.view.state.doc.toJSON()
    const place = lines.findIndex((line) => /^#+ +(.*)/.exec(line)?.[1]?.trim().toLowerCase() === wanted)
    if (place < 0) return
    const { from } = this.view.state.doc.line(place + 1)
    this.view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'start' }) })
  }

  focus(): void {
    this.view.focus()
  }

  destroy(): void {
    this.view.destroy()
  }
}
