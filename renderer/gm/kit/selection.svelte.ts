import { SvelteSet } from 'svelte/reactivity'
import type { Id } from '../../../shared/basics'
import { attempt } from './ipc.svelte'
import { view } from './view.svelte'

/** The creatures that the GM has picked. The last one is shown in the middle. */
class Selection {
  #picked = $state.raw<Id[]>([])
  // A row asks this set, so picking redraws only the rows that changed.
  readonly #marks = new SvelteSet<Id>()
  /** The segment that a hit aims at, by creature. */
  aims = $state.raw<Record<Id, Id | undefined>>({})
  /** Goes up with every pick. */
  picks = $state(0)
  /** A hit is typed for them, so they stay picked when the turn passes. */
  held = false

  readonly ids = $derived(this.#picked.filter((id) => view.rows.has(id)))

  has(id: Id): boolean {
    return this.#marks.has(id)
  }

  set(ids: readonly Id[], aims: Selection['aims'] = {}): void {
    const shown = this.#picked.at(-1)
    for (const id of this.#picked) if (!ids.includes(id)) this.#marks.delete(id)
    for (const id of ids) this.#marks.add(id)
    this.#picked = [...ids]
    this.aims = aims
    this.picks++
    if (ids.at(-1) !== shown) void attempt('view.focus', { creature: ids.at(-1) ?? null })
  }

  toggle(ids: readonly Id[]): void {
    const others = this.ids.filter((id) => !ids.includes(id))
    this.set(ids.every((id) => this.has(id)) ? others : [...others, ...ids], this.aims)
  }

  /** The turn has passed, and the middle goes back to following initiative. */
  followTurn(): void {
    if (!this.held) this.clear()
  }

  clear(): void {
    if (this.#picked.length) this.set([])
  }
}

export const selection = new Selection()

/** Whom an action is for: the picked, or else the creature in the middle. */
export function targets(): Id[] {
  if (selection.ids.length) return selection.ids
  return view.focus ? [view.focus.id] : []
}
