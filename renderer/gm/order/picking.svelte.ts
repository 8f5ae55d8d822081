import { flushSync, untrack } from 'svelte'
import { LAIR, type Id } from '../../../shared/basics'
import { VisibleRows } from '../../ui/visibleRows.svelte'
import { run, selection, targets, view } from '../kit'
import { hit } from '../kit/hit.svelte'
import { layOut, sharing, shifted, type Layout } from './entries'

export const idsOf = (line: Element | null): Id[] => line?.getAttribute('data-line')?.split(' ') ?? []

class Order {
  #last: Layout = { entries: [], defeated: [] }

  /** The same object for as long as the lines are the same, so a hit or a turn leaves the list alone. */
  readonly layout = $derived.by(() => {
    const { order } = view
    void view.seating
    const next = untrack(() => layOut(order, (id) => view.rows.get(id), view.turn.active))
    return (this.#last = sharing(this.#last, next))
  })

  /** The creatures that have a line, from the top. */
  readonly ids = $derived(this.layout.entries.flatMap(({ ids }) => ids).filter((id) => id !== LAIR))

  /** The line whose initiative is being changed. */
  editing = $state.raw<{ anchor: HTMLElement; ids: Id[]; value: number | null }>()
  dragged: Id[] = []

  /** Whose line is kept in view. */
  readonly shown = $derived(selection.ids.at(-1) ?? view.turn.active)

  readonly visibleRows = new VisibleRows({
    count: () => this.layout.entries.length,
    pages: () => selection.ids.length === 0,
    kept: (line) => {
      const inUse = [this.shown, view.turn.active, ...(this.editing?.ids ?? []), ...this.dragged]
      return idsOf(line).some((id) => inUse.includes(id)) || !!line.querySelector('[aria-expanded=true]')
    },
  })

  /** Draws the creature's line whole, or the one that lies `by` lines on. */
  draw(id: Id | null | undefined, by = 0): void {
    const { entries } = this.layout
    const at = entries.findIndex(({ ids }) => ids.includes(id ?? ''))
    const entry = at < 0 ? undefined : entries.at((at + by) % entries.length)
    if (entry) this.visibleRows.draw(entry.key)
  }
}
export const order = new Order()

/** A click picks, Ctrl adds or drops, and Shift picks all the way from the first pick. */
export function pick(ids: Id[], event: MouseEvent, aim?: Id): void {
  const [first = ''] = ids
  const from = order.ids.indexOf(selection.ids[0] ?? '')
  const to = order.ids.indexOf(first)
  if (event.shiftKey && from >= 0 && to >= 0) {
    selection.set(to >= from ? order.ids.slice(from, to + ids.length) : order.ids.slice(to, from + 1).reverse())
  } else if (!event.ctrlKey && !event.metaKey && !hit.gathering) {
    selection.set(ids, { [first]: aim })
  } else if (aim) {
    selection.set([...selection.ids.filter((id) => id !== first), first], { ...selection.aims, [first]: aim })
  } else selection.toggle(ids)
}

export function stepPick(by: -1 | 1, extend = false): void {
  const { ids } = order
  const at = ids.indexOf(targets().at(-1) ?? '')
  const next = ids.at(at < 0 ? Math.min(by, 0) : (at + by) % ids.length)
  if (!next) return
  if (!extend) selection.set([next])
  else if (selection.has(next)) selection.set(selection.ids.slice(0, -1))
  else selection.set([...targets(), next])
}

/** Moves the keyboard among the tick boxes, from the last pick, and leaves the pick alone. Space then ticks one. */
export function stepTick(by: -1 | 1): void {
  const last = selection.ids.at(-1)
  const [from = last] = idsOf(document.activeElement?.closest('[data-line]') ?? null)
  // The next box may be on a line that is out of sight, or past the lair's, which has none.
  for (const lines of [by, 2 * by]) order.draw(from, lines)
  order.draw(order.ids.at(Math.min(by, 0)))
  flushSync()
  const boxes = [...document.querySelectorAll<HTMLElement>('[data-line] > input, [data-line] [data-creature]')]
  const focused = boxes.findIndex((box) => box === document.activeElement)
  const at =
    focused < 0 && last
      ? boxes.findIndex((box) => box.closest<HTMLElement>('[data-creature]')?.dataset.creature === last)
      : focused
  boxes.at(at < 0 ? Math.min(by, 0) : (at + by) % boxes.length)?.focus()
}

/** Walks the aim along the parts of the creature in the middle, and off the end to no aim. */
export function stepAim(by: -1 | 1): void {
  const id = view.focus?.id ?? ''
  const parts = [undefined, ...(view.rows.get(id)?.segments ?? []).map((segment) => segment.id)]
  const aim = parts.at((parts.indexOf(selection.aims[id]) + by) % parts.length)
  selection.set(targets(), { ...selection.aims, [id]: aim })
}

export function shift(by: -1 | 1): void {
  const creatures = targets()
  const before = shifted(order.layout.entries, creatures, by)
  if (before !== undefined) void run({ type: 'order.move', creatures, before })
}
