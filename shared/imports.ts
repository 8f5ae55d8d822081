// What an import gives, for the readers and the Import screen. No zod here, so the window can import it.
import { ABILITIES, type Ability } from './basics'
import type { StatBlock } from './statblock'

/** Each is well above real use: every official 5e monster together is about 4,000 creatures in 15 MB. */
export const IMPORT_LIMITS = {
  megabytes: 64,
  files: 10_000,
  creatures: 20_000,
  nesting: 64,
  lines: 3_000_000,
  /** YAML is some thirty times slower to read than JSON. */
  yamlMegabytes: 2,
} as const

export type DoubtField =
  Ability | 'name' | 'size' | 'ac' | 'hp' | 'speed' | 'cr' | 'level' | 'legendaryActions' | 'features'

export interface Doubt {
  field: DoubtField
  message: string
  /** The file has no such number: the stat block holds a stand-in. */
  missing?: boolean
}

export interface ImportedCreature {
  block: StatBlock
  format: string
  doubts: Doubt[]
  /** What has no field that the rules read, and so was kept as text. */
  kept: string[]
  /** The part of the file that it was read from. */
  source: string
}

/** A creature, or a whole file, that could not be read. */
export interface ImportFailure {
  name: string
  reason: string
  /** The file was read, and holds no creature. */
  empty?: boolean
}

export const CHOICES = ['add', 'skip', 'replace', 'both'] as const
export type Choice = (typeof CHOICES)[number]

/** One creature in the preview's list. */
export interface ImportRow {
  name: string
  cr: number | null
  character: boolean
  doubts: number
  /** Where one of this name is already. With `same`, nothing in it differs. */
  duplicate?: { of: 'library' | 'import'; same: boolean }
  /** What is done with it unless the GM says otherwise. Nothing is replaced unasked. */
  choice: Choice
}

export interface ImportPreview {
  rows: ImportRow[]
  failures: ImportFailure[]
}

export interface ImportProgress {
  file: string
  /** From 0 to 1, of the whole import. */
  part: number
}

export interface ImportResult {
  added: number
  replaced: number
  skipped: number
  /** The bestiary id of the first that was taken in. */
  first?: string
  /** Bestiary ids of the player characters among them. */
  characters: string[]
  /** For `library.undo`. */
  ticket: number
}

/** A folder also holds pictures and its tools' own settings. */
export const isHidden = (name: string): boolean => name.startsWith('.') || name === 'node_modules'
const TEXT_EXTENSIONS = [
  'txt',
  'md',
  'markdown',
  'json',
  'jsonl',
  'monster',
  'db',
  'yaml',
  'yml',
  'xml',
  'html',
  'htm',
  'csv',
  'tsv',
]
export const isTextFile = (name: string): boolean =>
  TEXT_EXTENSIONS.includes(name.toLowerCase().split('.').at(-1) ?? '')

export const TOO_LARGE = `It is larger than ${IMPORT_LIMITS.megabytes} MB. Split it into smaller files.`
export const TOO_MANY_FILES = `At most ${IMPORT_LIMITS.files.toLocaleString('en')} files can be imported at once.`
export const isTooLarge = (bytes: number): boolean => bytes > IMPORT_LIMITS.megabytes * 2 ** 20

export const isAbility = (field: string): field is Ability => ABILITIES.some((ability) => ability === field)
export const doubtedValue = (block: StatBlock, field: DoubtField) =>
  isAbility(field) ? block.abilities[field] : block[field]
