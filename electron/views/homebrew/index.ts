// What the Homebrew screen shows.
import contagion from '../../../resources/packs/the-grey.json'
import hunger from '../../../resources/packs/hunger-and-thirst.json'
import inhumans from '../../../resources/packs/the-inhumans.json'
import risen from '../../../resources/packs/the-risen-dead.json'
import surface from '../../../resources/packs/the-surface.json'
import kit from '../../../resources/packs/wasteland-kit.json'
import stress from '../../../resources/packs/stress.json'
import { alike } from '../../../shared/collections'
import { idOf, KINDS, slugOf, type Kind } from '../../../shared/homebrew/kinds'
import { contentsSchema, packSchema, type Pack } from '../../../shared/homebrew/pack'
import type { PackView, Shelves } from '../../../shared/requests/homebrew'
import type { StatBlock } from '../../../shared/statblock'
import type { Library, Rulebook } from '../../core/engine/game'
import { checkContents } from '../../rules/tracks/check'
import { checkedInPlace } from '../../rules/tracks/faults'
import { tidied } from '../../rules/tracks/saving'
import { givenTables, shelfOf, tableOf, writtenIn } from '../../rules/tracks/written'

export { checkedPack, contentsOf, gather, printed, readPack, updated } from '../../rules/tracks/packs'
export { tryTrack } from './trial'

export interface KeptPack {
  id: string
  pack: Pack
}

const SHIPPED_ID = 'leadscreen:'

export const SHIPPED: KeptPack[] = [stress, hunger, contagion, surface, risen, inhumans, kit].map((data) => ({
  id: SHIPPED_ID + slugOf(data.name),
  pack: packSchema.parse(data),
}))

export const shelvesOf = (book: Rulebook): Shelves => ({
  tracks: writtenIn(book.setup, 'tracks'),
  tables: writtenIn(book.setup, 'tables'),
  conditions: writtenIn(book.setup, 'conditions'),
  spells: writtenIn(book.setup, 'spells'),
  substances: writtenIn(book.setup, 'substances'),
  plasmids: writtenIn(book.setup, 'plasmids'),
  given: givenTables(book).map(({ rule, table }) => ({ system: rule.info.name, table })),
})

export function checkedEntry(book: Rulebook, kind: Kind, entry: unknown) {
  const contents = checkedInPlace(contentsSchema, { [kind]: [entry] })
  checkContents(contents, (id) => !!tableOf(book, id))
  return contents
}

/** What the bestiary lacks of this monster. One that differs from the GM's is put beside it, never over it. */
export function missingMonster(block: StatBlock, library: Library): StatBlock | undefined {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? block : { ...block, id: `${block.id.slice(0, 190)}-${copy}` }
    const there = library.block(candidate.id)
    if (!there) return candidate
    if (alike({ ...there, portrait: undefined }, candidate)) return undefined
  }
}

export function packView({ id, pack }: KeptPack, book: Rulebook, library: Library): PackView {
  const entries = KINDS.flatMap((kind) =>
    (pack[kind] ?? []).map((entry): PackView['entries'][number] => {
      const there = shelfOf(book.setup, kind)[idOf(entry)]
      const saved = tidied(kind === 'conditions' ? { ...entry, name: idOf(entry) } : entry)
      if (!there) return { kind, name: entry.name, state: 'new' }
      return { kind, name: entry.name, state: alike(there, saved) ? 'same' : 'differs' }
    }),
  )
  for (const block of pack.monsters ?? [])
    entries.push({ kind: 'monsters', name: block.name, state: missingMonster(block, library) ? 'new' : 'same' })
  return { id, name: pack.name, author: pack.author, about: pack.about, shipped: id.startsWith(SHIPPED_ID), entries }
}
