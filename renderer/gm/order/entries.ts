import { LAIR, type Id } from '../../../shared/basics'
import { isOut, type GmView, type Row } from '../../../shared/views/gm'

/** One line of the order: a creature, the lair, or a group that shares its initiative. */
export interface Entry {
  key: Id
  ids: Id[]
  initiative: number | null
}

export interface Layout {
  entries: Entry[]
  defeated: Id[]
}

/** A monster that drops on its own turn keeps its line until the turn passes. */
export function layOut(order: GmView['order'], rowOf: (id: Id) => Row | undefined, active: Id | null): Layout {
  const layout: Layout = { entries: [], defeated: [] }
  let group: Id | undefined
  for (const { id, initiative } of order) {
    const row = rowOf(id)
    if (!row && id !== LAIR) continue
    if (row && row.kind !== 'pc' && isOut(row) && id !== active) {
      layout.defeated.push(id)
      continue
    }
    const last = layout.entries.at(-1)
    const folds = row?.segments?.length ? undefined : row?.group
    if (last && folds && folds === group && last.initiative === initiative) last.ids.push(id)
    else layout.entries.push({ key: id, ids: [id], initiative })
    group = folds
  }
  return layout
}

const sameItems = <Item>(a: readonly Item[], b: readonly Item[]) =>
  a.length === b.length && a.every((item, place) => item === b[place])

/** The new layout, made of the old one's objects wherever they read the same, so that those are not drawn again. */
export function sharing(old: Layout, next: Layout): Layout {
  const known = new Map(old.entries.map((entry) => [entry.key, entry]))
  const entries = next.entries.map((entry) => {
    const was = known.get(entry.key)
    return was?.initiative === entry.initiative && sameItems(was.ids, entry.ids) ? was : entry
  })
  return sameItems(entries, old.entries) && sameItems(next.defeated, old.defeated) ? old : { ...next, entries }
}

/** Where `order.move` must put the creatures to shift them one line, or undefined at either end. */
export function shifted(entries: readonly Entry[], ids: readonly Id[], by: -1 | 1): Id | null | undefined {
  const holds = (entry: Entry) => entry.ids.some((id) => ids.includes(id))
  if (by < 0) return entries[entries.findIndex(holds) - 1]?.key
  const last = entries.findLastIndex(holds)
  return last < 0 || last === entries.length - 1 ? undefined : (entries[last + 2]?.key ?? null)
}
