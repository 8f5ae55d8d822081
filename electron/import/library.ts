// Monsters from files, for one run of a script. Nothing is stored.
import { existsSync } from 'node:fs'
import { refuse } from '../../shared/refusal'
import type { StatBlock } from '../../shared/statblock'
import type { Library } from '../core/engine/game'
import { nameKey } from '../core/engine/line'
import { reasonOf } from '.'
import { importBatch, sourcesAt } from './batch'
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

/** Their monsters take the place of built-in ones of the same name. Those that cannot be read are told to `warn`. */
export async function libraryWith(paths: string[], builtIn: Library, warn: (line: string) => void): Promise<Library> {
  let library = builtIn
  for (const [place, path] of paths.entries()) {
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
