import type { ImportedCreature, ImportFailure } from '../../shared/imports'
import { Refusal } from '../../shared/refusal'
import type { StatBlock } from '../../shared/statblock'
import { doubtsAbout } from '../features/statblocks/reading/coverage'
import { build, checkedBlock, IMPORTED_ID, type Built } from './build'
import { causeOf, data } from './data'
import type { Entry, Known } from './draft'
import { withRemainder } from './export/remainder'
import { recognize } from './recognize'
import { NoCreature } from './unread'

/** A preview needs no more of a source than this. */
const SOURCE_SHOWN = 30_000

export interface ImportedFile {
  creatures: ImportedCreature[]
  failures: ImportFailure[]
}

export interface ImportOptions {
  known?: Known
  /** For creatures that name no source of their own. */
  source?: string
  onProgress?(done: number, total: number): void
}

const asItIs = (block: unknown): Built => ({
  block: checkedBlock({ ...data(block), id: IMPORTED_ID }),
  doubts: [],
  kept: [],
})

function buildEntry(entry: Entry, source = ''): Built {
  const read = entry.read()
  if ('whole' in read) return asItIs(read.whole)
  const built = build(read)
  if (entry.remainder) return asItIs(withRemainder(built.block, entry.remainder))
  built.block.source ||= source
  for (const message of doubtsAbout(built.block)) built.doubts.push({ field: 'features', message })
  return built
}

export const reasonOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : `It could not be read (${causeOf(error)}).`

export const failureOf = (name: string, error: unknown): ImportFailure => ({
  name,
  reason: reasonOf(error),
  ...(error instanceof NoCreature && { empty: true }),
})

/** Refuses a file that holds no creatures. A creature that cannot be read is listed, and the rest go on. */
export function importFile(bytes: Uint8Array, fileName: string, options: ImportOptions = {}): ImportedFile {
  const earlier = new Map<string, StatBlock>()
  const entries = recognize(bytes, fileName, {
    ...options.known,
    creature: (name) => earlier.get(name.toLowerCase()) ?? options.known?.creature(name),
    spellLevel: (name) => options.known?.spellLevel(name),
  })
  const file: ImportedFile = { creatures: [], failures: [] }
  entries.forEach((entry, index) => {
    try {
      const built = buildEntry(entry, options.source)
      earlier.set(built.block.name.toLowerCase(), built.block)
      file.creatures.push({ ...built, format: entry.format, source: entry.source().slice(0, SOURCE_SHOWN) })
    } catch (error) {
      file.failures.push(failureOf(entry.name || `Creature ${index + 1}`, error))
    }
    options.onProgress?.(index + 1, entries.length)
  })
  return file
}
