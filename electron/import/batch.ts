// Several files as one import. They may build on each other, in any order.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import {
  IMPORT_LIMITS,
  isHidden,
  isTextFile,
  TOO_LARGE,
  TOO_MANY_FILES,
  type ImportProgress,
} from '../../shared/imports'
import { refuse } from '../../shared/refusal'
import type { StatBlock } from '../../shared/statblock'
import { failureOf, importFile, type ImportedFile } from '.'
import type { Known, Parts } from './draft'
import { refuseIfLarge } from './recognize'

export type Source = { name: string; bytes?: Uint8Array } | { name: string; path: string }

/** A file that was picked by name is read whatever it is called. */
export function sourcesAt(paths: string[]): Source[] {
  const sources: Source[] = []
  function visit(path: string, name: string, folder: boolean): void {
    if (!folder && sources.push({ name, path }) > IMPORT_LIMITS.files) refuse(TOO_MANY_FILES)
    for (const entry of folder ? readdirSync(path, { withFileTypes: true }) : []) {
      const wanted = entry.isDirectory() || (entry.isFile() && isTextFile(entry.name))
      if (wanted && !isHidden(entry.name)) visit(join(path, entry.name), `${name}/${entry.name}`, entry.isDirectory())
    }
  }
  for (const path of paths) visit(path, basename(path), statSync(path).isDirectory())
  return sources
}

export function readBytes(path: string): Uint8Array {
  refuseIfLarge(statSync(path).size)
  return readFileSync(path)
}

export interface BatchOptions {
  known: Known
  /** The GM's own monsters of these names, which are in lower case. */
  ownMonsters(names: string[]): Promise<StatBlock[]>
  onProgress(progress: ImportProgress): void
}

export async function importBatch(
  sources: Source[],
  { known, ownMonsters, onProgress }: BatchOptions,
): Promise<ImportedFile> {
  if (sources.length === 0) refuse('There are no text files in it to import.')
  const found = new Map<string, StatBlock>()
  const parts: Parts = new Map()
  const asked = new Set<string>()
  let total = 0

  function read(source: Source, index?: number) {
    const wanted: string[] = []
    const creature = (name: string) => {
      if (!found.has(name.toLowerCase())) wanted.push(name.toLowerCase())
      return found.get(name.toLowerCase()) ?? known.creature(name)
    }
    const offered: string[] = []
    const missed: string[] = []
    const share = (mine: Parts) => {
      for (const [key, records] of mine) {
        parts.set(key, records)
        offered.push(key)
      }
    }
    const shared = (key: string) => {
      asked.add(key)
      if (!parts.has(key)) missed.push(key)
      return parts.get(key)
    }
    const tell = (done: number, all: number) =>
      index !== undefined && onProgress({ file: source.name, part: (index + done / all) / sources.length })
    // A folder of notes is one source.
    const origin = source.name.replace(/\/.*|\.\w+$/, '')
    let file: ImportedFile
    try {
      tell(0, 1)
      const bytes = 'path' in source ? readBytes(source.path) : (source.bytes ?? refuse(TOO_LARGE))
      file = importFile(bytes, source.name, {
        known: { ...known, creature, share, shared },
        source: origin,
        onProgress: tell,
      })
      if (sources.length > 1) for (const failure of file.failures) failure.name += ` (${source.name})`
    } catch (error) {
      file = { creatures: [], failures: [failureOf(source.name, error)] }
    }
    for (const { block } of file.creatures) found.set(block.name.toLowerCase(), block)
    if (index !== undefined) total += file.creatures.length
    if (total > IMPORT_LIMITS.creatures)
      refuse(`At most ${IMPORT_LIMITS.creatures.toLocaleString('en')} creatures can be imported at once.`)
    return { source, file, wanted, offered, missed }
  }

  const first = sources.map((source, index) => read(source, index))
  const absent = [...new Set(first.flatMap(({ wanted }) => wanted))].filter((name) => !found.has(name))
  for (const block of absent.length > 0 ? await ownMonsters(absent) : []) found.set(block.name.toLowerCase(), block)
  const files = first.map(({ source, file, wanted, offered, missed }) => {
    // A file of lairs or actions has done its work if a creature of another file asked for one.
    if (offered.some((key) => asked.has(key)) && file.failures.every(({ empty }) => empty)) file.failures = []
    const mine = new Set(file.creatures.map(({ block }) => block.name.toLowerCase()))
    const again = wanted.some((name) => found.has(name) && !mine.has(name)) || missed.some((key) => parts.has(key))
    return again ? read(source).file : file
  })
  return { creatures: files.flatMap((file) => file.creatures), failures: files.flatMap((file) => file.failures) }
}
