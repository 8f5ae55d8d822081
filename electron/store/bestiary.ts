import { readFileSync } from 'node:fs'
import type { EditionId } from '../../shared/basics'
import { BOOK_IDS, bookFor, BUILT_IN_BOOK } from '../../shared/books'
import { oncePer } from '../../shared/collections'
import type { StatBlock } from '../../shared/statblock'
import type { BookContents, BookEntry, Library, Spell } from '../core/engine/game'
import type { Books } from './books'
import type { OwnLibrary } from './library'

/** The bundle lies as deep in its package as this file does in the source. */
const GENERATED = '../../resources/generated/'

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= make())
}

const generated = <Entry>(name: string) =>
  once(() => JSON.parse(readFileSync(new URL(`${GENERATED}${name}.json`, import.meta.url), 'utf8')) as Entry[])

const monsters = generated<StatBlock>('monsters')
const conditions = generated<BookEntry>('conditions')
const NONE: never[] = []
const blocks = once(() => new Map(monsters().map((block) => [block.id, block])))

/** What comes with the app. Each file is read when it is first needed. */
export const srd: Library = {
  block: (id: string) => blocks().get(id),
  monsters,
  spells: generated<Spell>('spells'),
  entries: (edition) => (edition === BUILT_IN_BOOK.edition ? conditions() : NONE),
}

const blocksOf = oncePer(({ monsters }: BookContents) => new Map(monsters.map((block) => [block.id, block])))

/** The GM's own monsters, then the built-in ones, then the open books'. A book is read only when it is needed. */
export function joinBestiary(library: OwnLibrary, books: Pick<Books, 'get'>): Library {
  let joined = { parts: [] as (readonly StatBlock[])[], all: [] as StatBlock[] }

  function bookOf(edition: EditionId = BUILT_IN_BOOK.edition): BookContents | undefined {
    const book = bookFor(edition)
    return book && books.get(book.id)
  }

  function inBook(id: string): StatBlock | undefined {
    const book = BOOK_IDS.find((one) => id.startsWith(`${one}:`))
    const contents = book && books.get(book)
    return contents && blocksOf(contents).get(id)
  }

  return {
    block: (id) => library.monsters.get(id) ?? inBook(id) ?? srd.block(id),
    monsters() {
      const parts = [library.monsters.all(), srd.monsters(), ...BOOK_IDS.map((id) => books.get(id)?.monsters ?? NONE)]
      if (parts.some((part, place) => part !== joined.parts[place])) {
        const [own = [], ...published] = parts
        joined = { parts, all: [...own, ...published.flat().filter(({ id }) => !library.monsters.get(id))] }
      }
      return joined.all
    },
    spells: (edition) => bookOf(edition)?.spells ?? srd.spells(),
    entries: (edition) => bookOf(edition)?.entries ?? srd.entries(edition),
  }
}
