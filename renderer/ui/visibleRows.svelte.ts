/* eslint-disable svelte/prefer-svelte-reactivity -- only `#near` redraws anything */
import { flushSync } from 'svelte'
import { SvelteSet } from 'svelte/reactivity'
import { whenIdle } from './idle'

/** A list this short is drawn whole. */
const FEW = 24
/** A notch of the wheel, so that no stand-in scrolls into view. */
const MARGIN = 120

/**
 * Which lines of a long list are near enough to be drawn whole. The rest are stand-ins of one element. Unlike in a
 * virtual list every line stays in the flow and in the document, for dragging and for screen readers.
 * Each line has its key in `data-key`.
 */
export class VisibleRows {
  readonly #near = new SvelteSet<string>()
  readonly #heights = new Map<string, number>()
  #list: HTMLElement | undefined
  #callOff: (() => void) | undefined

  constructor(
    private readonly options: {
      count: () => number
      /** Lines that stay whole wherever they are. */
      kept?: (line: HTMLElement) => boolean
      /** Whether to draw the next page too, when idle. */
      pages?: () => boolean
    },
  ) {}

  readonly #few = $derived.by(() => this.options.count() <= FEW)

  has(key: string): boolean {
    return this.#few || this.#near.has(key)
  }

  /** What a stand-in's line measured when it was last whole. */
  heightOf(key: string): number | undefined {
    return this.#heights.get(key)
  }

  draw(key: string): void {
    this.#near.add(key)
  }

  /** Attach it to the list, which is a `.scroll` or lies in one. */
  readonly watch = (list: HTMLElement) => {
    this.#list = list
    const [box, look] = [list.closest('.scroll'), () => this.#look()]
    const resized = new ResizeObserver(() => this.#tidySoon())
    resized.observe(list)
    if (box) resized.observe(box)
    box?.addEventListener('scroll', look)
    list.addEventListener('focusin', this.#drawBeside)
    return () => {
      resized.disconnect()
      box?.removeEventListener('scroll', look)
      list.removeEventListener('focusin', this.#drawBeside)
      this.#callOff?.()
    }
  }

  /** In the next frame's own layout pass, so it costs none unless it finds a stand-in. Returns what calls it off. */
  lookSoon(): () => void {
    const frame = requestAnimationFrame(() => this.#look())
    return () => cancelAnimationFrame(frame)
  }

  #look(): void {
    for (const { dataset } of this.#linesNear(0) ?? []) this.draw(dataset.key ?? '')
    flushSync()
    this.#tidySoon()
  }

  /** Tab must find a control on the next line, however fast it comes. */
  readonly #drawBeside = ({ target }: FocusEvent) => {
    const line = (target as Element).closest('[data-key]')
    for (const beside of [line?.previousElementSibling, line?.nextElementSibling])
      if (beside instanceof HTMLElement) this.draw(beside.dataset.key ?? '')
  }

  #tidySoon(): void {
    this.#callOff?.()
    if (!this.#few) this.#callOff = whenIdle(() => this.#tidy())
  }

  #tidy(): void {
    const near = this.#linesNear(MARGIN, this.options.pages?.())
    if (!near) return
    const wanted = new Set(near.map(({ dataset }) => dataset.key ?? ''))
    for (const key of this.#near) {
      if (wanted.has(key)) continue
      const line = this.#list?.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)
      if (line?.matches(':focus-within') || (line && this.options.kept?.(line))) continue
      if (line) this.#heights.set(key, line.getBoundingClientRect().height)
      this.#near.delete(key)
    }
    for (const key of wanted) this.draw(key)
  }

  /** Undefined while the list is hidden. */
  #linesNear(margin: number, nextPage = false): HTMLElement[] | undefined {
    const box = this.#list?.checkVisibility() && this.#list.closest('.scroll')?.getBoundingClientRect()
    if (!this.#list || !box) return undefined
    const lines = this.#list.children
    let [first, last] = [0, lines.length]
    while (first < last) {
      const middle = (first + last) >> 1
      if (lines[middle]!.getBoundingClientRect().bottom < box.top - margin) first = middle + 1
      else last = middle
    }
    const end = box.bottom + (nextPage ? box.height : margin)
    const near: HTMLElement[] = []
    for (let line = lines.item(first); line && line.getBoundingClientRect().top < end; line = line.nextElementSibling)
      near.push(line as HTMLElement)
    return near
  }
}
