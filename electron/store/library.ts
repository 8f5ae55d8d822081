// The GM's own monsters and packs, which all campaigns draw on.
import { join } from 'node:path'
import { z } from 'zod'
import { oncePer } from '../../shared/collections'
import { refuse } from '../../shared/refusal'
import type { StatBlock } from '../../shared/statblock'
import { Document } from './document'
import { parseJson } from './files'
import { Signal, type StoreContext } from './health'
import { correctedPacks, type StoredPack } from './pack-monsters'

export interface ShelfChange<Item> {
  /** Each replaces any with its id. */
  put?: readonly Item[]
  remove?: readonly string[]
}

export interface LibraryChange {
  monsters?: ShelfChange<StatBlock>
  packs?: ShelfChange<StoredPack>
}

const UNDO_DEPTH = 50
const hasId = z.object({ id: z.string() })

const lineOf = oncePer((item: object) => JSON.stringify(item))

/** Each item has a line to itself, so that damage costs only the lines that it touches. */
export const printItems = (items: readonly object[]): string => `[\n${items.map(lineOf).join(',\n')}\n]`

export class Shelf<Item extends { id: string }> {
  private opened?: Document<readonly Item[]>
  private index?: Map<string, Item>

  constructor(
    private readonly folder: string,
    private readonly context: StoreContext,
    private readonly part: 'monsters' | 'packs',
  ) {}

  /** The same array until the next change. */
  all(): readonly Item[] {
    return this.document.value
  }

  get(id: string): Item | undefined {
    return (this.index ??= new Map(this.all().map((item) => [item.id, item]))).get(id)
  }

  /** What would take a change back. Refuses if the shelf cannot be changed. */
  inverse({ put = [], remove = [] }: ShelfChange<Item>): ShelfChange<Item> {
    if (this.document.barred) refuse(this.document.barred)
    const ids = [...put.map((item) => item.id), ...remove]
    return { put: ids.flatMap((id) => this.get(id) ?? []), remove: ids.filter((id) => !this.get(id)) }
  }

  /** The part of `inverse` that is for items still as `change` left them, and how many are not. */
  untouched(change: ShelfChange<Item> = {}, inverse: ShelfChange<Item> = {}) {
    const left = new Map(change.put?.map((item) => [item.id, item]))
    const stands = (id: string) => this.get(id) === left.get(id)
    const ids = [...(inverse.put ?? []).map(({ id }) => id), ...(inverse.remove ?? [])]
    return {
      inverse: { put: inverse.put?.filter(({ id }) => stands(id)), remove: inverse.remove?.filter(stands) },
      changed: ids.filter((id) => !stands(id) && this.get(id)).length,
    }
  }

  apply({ put = [], remove = [] }: ShelfChange<Item>): Promise<void> {
    const items = new Map(this.all().map((item) => [item.id, item]))
    for (const id of remove) items.delete(id)
    for (const item of put) items.set(item.id, item)
    this.index = items
    return this.document.set([...items.values()])
  }

  async close(): Promise<void> {
    await this.opened?.close()
  }

  private get document(): Document<readonly Item[]> {
    const check = (item: unknown, format: number) => {
      hasId.parse(item)
      return this.context.format.upgrade(this.part, item as Item, format)
    }
    return (this.opened ??= new Document<readonly Item[]>(join(this.folder, `${this.part}.json`), this.context, {
      what: this.part === 'monsters' ? 'Your library of monsters' : 'Your library of packs',
      empty: [],
      check: (data, format) => (data as unknown[]).map((item) => check(item, format)),
      print: printItems,
      salvage: (texts) => {
        const found = new Map<string, Item>()
        for (const text of texts.toReversed()) {
          const format = Number(/^\{"format":(\d+)/.exec(text)?.[1] ?? this.context.format.version)
          for (const line of text.split('\n')) {
            try {
              const item = check(parseJson(line.replace(/,\s*$/, '')), format)
              found.set(item.id, item)
            } catch {
              // Not a whole item.
            }
          }
        }
        return [...found.values()]
      },
    }))
  }
}

/** Read it through its shelves, and change it through `change`. Nothing is read from the disk until it is asked for. */
export class OwnLibrary {
  readonly changed = new Signal()
  readonly monsters: Shelf<StatBlock>
  readonly packs: Shelf<StoredPack>
  private readonly changes = new Map<number, { change: LibraryChange; inverse: LibraryChange }>()
  private tickets = 0

  constructor(folder: string, context: StoreContext) {
    this.monsters = new Shelf(folder, context, 'monsters')
    this.packs = new Shelf(folder, context, 'packs')
  }

  /** Reads see it at once. Once it is on the disk, this gives the ticket that `undo` takes. */
  async change(asked: LibraryChange): Promise<number> {
    const change = this.withPacks(asked)
    const ticket = ++this.tickets
    const inverse = {
      monsters: change.monsters && this.monsters.inverse(change.monsters),
      packs: change.packs && this.packs.inverse(change.packs),
    }
    this.changes.set(ticket, { change, inverse })
    this.changes.delete(ticket - UNDO_DEPTH)
    await this.apply(change)
    return ticket
  }

  /** Puts back what that change touched, but for what was changed again since: it gives how many those are. */
  async undo(ticket = [...this.changes.keys()].at(-1) ?? 0): Promise<number> {
    const { change, inverse } =
      this.changes.get(ticket) ?? refuse('There is no such change to the library left to undo.')
    this.changes.delete(ticket)
    const monsters = inverse.monsters && this.monsters.untouched(change.monsters, inverse.monsters)
    const packs = inverse.packs && this.packs.untouched(change.packs, inverse.packs)
    await this.apply({ monsters: monsters?.inverse, packs: packs?.inverse })
    return (monsters?.changed ?? 0) + (packs?.changed ?? 0)
  }

  async close(): Promise<void> {
    await Promise.all([this.monsters.close(), this.packs.close()])
  }

  /** A correction to a monster reaches the packs that hold it, in the same change. */
  private withPacks(change: LibraryChange): LibraryChange {
    const corrections = (change.monsters?.put ?? []).flatMap((corrected) => {
      const old = this.monsters.get(corrected.id)
      return old ? { old, corrected } : []
    })
    if (corrections.length === 0) return change
    const { put = [], remove = [] } = change.packs ?? {}
    const named = new Set([...put.map(({ id }) => id), ...remove])
    const following = correctedPacks(this.packs.all(), corrections).filter(({ id }) => !named.has(id))
    return following.length > 0 ? { ...change, packs: { put: [...put, ...following], remove } } : change
  }

  private async apply({ monsters, packs }: LibraryChange): Promise<void> {
    await Promise.all([monsters && this.monsters.apply(monsters), packs && this.packs.apply(packs)])
    this.changed.send()
  }
}
