import type { Ability, EditionId } from '../../shared/basics'
import type { Recovery } from '../../shared/character'
import type { Doubt } from '../../shared/imports'
import type { Feature, StatBlock } from '../../shared/statblock'
import type { Data } from './data'

export type Field =
  /** The whole line under the name: "Small humanoid (goblinoid), neutral evil". */
  | 'kind'
  | 'alignment'
  | 'ac'
  | 'hp'
  | 'hitDice'
  | 'speed'
  | 'initiative'
  | 'saves'
  | 'skills'
  | 'vulnerable'
  | 'resist'
  | 'immune'
  | 'conditionImmune'
  | 'reduction'
  | 'senses'
  | 'passive'
  | 'languages'
  | 'cr'
  | 'level'
  | 'legendaryActions'
  | 'source'
  | Ability

type Labelled = StatBlock['details'][number]

/** What a character's file holds beyond a stat block. */
export interface DraftSheet extends Pick<StatBlock, 'spellDc' | 'spellAttack' | 'slots' | 'pactSlots'> {
  hitDie?: number
  classes?: { name: string; level?: number; die?: number }[]
  /** Each with the level of the class that gives it. */
  features?: { name: string; level?: number }[]
  counters?: { name: string; max: number; recovery: Recovery }[]
}

/** A creature as a book would print it. Readers only find the words; the builder alone turns them into numbers. */
export interface Draft {
  name: string
  fields: Partial<Record<Field, string>>
  details: Labelled[]
  features: Feature[]
  notes: string[]
  /** What has no place in a stat block. It goes into the notes, and is listed. */
  unmapped: Labelled[]
  doubts: Doubt[]
  edition?: EditionId
  character?: boolean
  sheet?: DraftSheet
  maxDex?: number
}

export const newDraft = (name: string, fields: Draft['fields'] = {}): Draft => ({
  name,
  fields,
  details: [],
  features: [],
  notes: [],
  unmapped: [],
  doubts: [],
})

/** One creature found in a file. Reading it is put off, so that one that fails leaves the rest alone. */
export interface Entry {
  name: string
  format: string
  source(): string
  read(): Draft | { whole: unknown }
  /** What one of our own exports says that its printed lines cannot. */
  remainder?: string
}

/** Pieces of creatures that some tools keep apart from them, by what a creature would ask for. */
export type Parts = Map<string, Data[]>

/** What a file can name without holding it. */
export interface Known {
  creature(name: string): StatBlock | undefined
  spellLevel(name: string): number | undefined
  /** Offers a file's lairs, templates and loose actions to the other files of an import. */
  share?(parts: Parts): void
  shared?(key: string): Data[] | undefined
}
