// What stands in place of Markdown while the caret is elsewhere. The writer's words only ever go in as text.
import { WidgetType, type EditorView } from '@codemirror/view'
import { isSameJson } from '../../../../shared/collections'
import { host, type Press } from './host'

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) {
  return Object.assign(document.createElement(tag), properties)
}

/** Otherwise the caret would move there, and turn the widget back into its text before the click. */
const keepCaret = (event: Event) => event.preventDefault()

export interface ButtonLook {
  words: string
  class: string
  title: string
}

export class ButtonWidget extends WidgetType {
  constructor(
    private readonly look: ButtonLook,
    private readonly press: Press,
  ) {
    super()
  }

  override eq(other: ButtonWidget): boolean {
    return isSameJson([other.look, other.press], [this.look, this.press])
  }

  toDOM(view: EditorView): HTMLElement {
    const { words, title } = this.look
    const button = element('button', { type: 'button', className: this.look.class, textContent: words, title })
    button.dataset.once = ''
    button.onmousedown = keepCaret
    button.onclick = () => view.state.facet(host).press(this.press)
    return button
  }
}

/** `at` is where "[ ]" or "[x]" begins. */
export function toggleBox(view: EditorView, at: number): void {
  const insert = view.state.sliceDoc(at + 1, at + 2) === ' ' ? 'x' : ' '
  view.dispatch({ changes: { from: at + 1, to: at + 2, insert } })
  view.state.facet(host).finished()
}

export class BoxWidget extends WidgetType {
  constructor(
    private readonly checked: boolean,
    private readonly label: string,
  ) {
    super()
  }

  override eq(other: BoxWidget): boolean {
    return other.checked === this.checked && other.label === this.label
  }

  /** The same element, so that it keeps the keyboard. */
  override updateDOM(box: HTMLElement): boolean {
    Object.assign(box, { checked: this.checked, ariaLabel: this.label })
    return true
  }

  toDOM(view: EditorView): HTMLElement {
    const box = document.createElement('input')
    box.type = 'checkbox'
    this.updateDOM(box)
    box.onmousedown = keepCaret
    box.onclick = () => toggleBox(view, view.posAtDOM(box))
    return box
  }
}

export class PictureWidget extends WidgetType {
  constructor(
    private readonly image: string,
    private readonly words: string,
  ) {
    super()
  }

  override eq(other: PictureWidget): boolean {
    return other.image === this.image && other.words === this.words
  }

  override ignoreEvent(): boolean {
    return false
  }

  toDOM(view: EditorView): HTMLElement {
    const onload = () => view.requestMeasure()
    return element('img', { src: `/images/${this.image}`, alt: this.words, className: 'picture', onload })
  }
}

export class BulletWidget extends WidgetType {
  override eq(): boolean {
    return true
  }

  override ignoreEvent(): boolean {
    return false
  }

  toDOM(): HTMLElement {
    return element('span', { className: 'bullet', textContent: '•' })
  }
}
