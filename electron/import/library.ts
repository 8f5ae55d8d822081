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

/** With each open book whose files are all in the folder. Nothing if there is none. */
async function withBooksAt(path: string, earlier: Library, catalogue: Catalogue): Promise<Library | undefined> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return undefined
  let library: Library | undefined
  for (const id of BOOK_IDS) {
    if ((await pathsIn(path, catalogue[id])).size < catalogue[id].files.length) continue
    const book = readBook(id, await filesIn(path, catalogue[id]))
    const rest: Library = library ?? earlier
    const monsters = [...rest.monsters(), ...book.monsters]
    library = {
      block: (wanted) => rest.block(wanted) ?? book.monsters.find((block) => block.id === wanted),
      monsters: () => monsters,
      spells: (edition) => (edition === BOOKS[id].edition ? book.spells : rest.spells(edition)),
      entries: (edition) => (edition === BOOKS[id].edition ? book.entries : rest.entries(edition)),
    }
  }
  return library
}

/** An open book's folder serves as that book does in the app. Other monsters take the place of built-in ones of the same name. Those that cannot be read are told to `warn`. */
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
    const names = new Set(read.map(({ name }) => nameKey(name)))
    const earlier = library
    const monsters = [...read, ...earlier.monsters().filter(({ name }) => !names.has(nameKey(name)))]
    library = { ...earlier, block: (id) => own.get(id) ?? earlier.block(id), monsters: () => monsters }
  }
  return library
}
