// Monsters from files, for one run of a script. Nothing is stored.
import { existsSync, statSync } from 'node:fs'
import { BOOK_IDS, BOOKS } from '../../shared/books'
import { refuse } from '../../shared/refusal'
import type { StatBlock } from '../../shared/statblock'
import type { Library } from '../core/engine/game'
import { nameKey } from '../core/engine/line'
import { reasonOf } from '.'
import { importBatch, sourcesAt } from './batch'
import { CATALOGUE, type Catalogue } from './books/catalogue'
import { filesIn, pathsIn } from './books/folder'
import { readBook } from './books/read'
import { knownIn } from './known'

async function monstersAt(path: string, library: Library, warn: (line: string) => void): Promise<StatBlock[]> {
  try {
    if (!existsSync(path)) refuse('there is no such file or folder.')
    const options = { known: knownIn(library), ownMonsters: () => Promise.resolve([]), onProgress: () => undefined }
    const { creatures, failures } = await importBatch(sourcesAt([path]), options)
    const unread = failures.map(({ name, reason }) => `${name}: ${reason}`)
    if (creatures.length === 0) refuse(unread.join('\n'))
    for (const line of unread) warn(`${path}: ${line}`)
    return creatures.map(({ block }) => block)
  } catch (error) {
    return refuse(`${path}: ${reasonOf(error)}`)
  }
}

function inPlaceOf(earlier: readonly StatBlock[], lent: readonly StatBlock[]): StatBlock[] {
  const names = new Set(lent.map(({ name }) => nameKey(name)))
  return [...lent, ...earlier.filter(({ name }) => !names.has(nameKey(name)))]
}

/** With each open book whose files are all in the folder. Nothing if there is none. */
async function withBooksAt(path: string, earlier: Library, catalogue: Catalogue): Promise<Library | undefined> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return undefined
  let library: Library | undefined
  const lent: StatBlock[] = []
  for (const id of BOOK_IDS) {
    if ((await pathsIn(path, catalogue[id])).size < catalogue[id].files.length) continue
    const book = readBook(id, await filesIn(path, catalogue[id]))
    const rest: Library = library ?? earlier
    lent.push(...book.monsters)
    const monsters = inPlaceOf(earlier.monsters(), lent)
    library = {
      block: (wanted) => rest.block(wanted) ?? book.monsters.find((block) => block.id === wanted),
      monsters: () => monsters,
      spells: (edition) => (edition === BOOKS[id].edition ? book.spells : rest.spells(edition)),
      entries: (edition) => (edition === BOOKS[id].edition ? book.entries : rest.entries(edition)),
    }
  }
  return library
}

/** Lent monsters take the place of earlier ones of the same name. Files that cannot be read are told to `warn`. */
export async function libraryWith(
  paths: string[],
  builtIn: Library,
  warn: (line: string) => void,
  catalogue = CATALOGUE,
): Promise<Library> {
  let library = builtIn
  for (const [place, path] of paths.entries()) {
    const withBooks = await withBooksAt(path, library, catalogue).catch((error) =>
      refuse(`${path}: ${reasonOf(error)}`),
    )
    if (withBooks) {
      library = withBooks
      continue
    }
    const read = await monstersAt(path, library, warn)
    const own = new Map(read.map((block, index) => [`file:${place}:${index}`, block]))
    for (const [id, block] of own) block.id = id
    const earlier = library
    const monsters = inPlaceOf(earlier.monsters(), read)
    library = { ...earlier, block: (id) => own.get(id) ?? earlier.block(id), monsters: () => monsters }
  }
  return library
}
