import { z } from 'zod'
import { SIZES, type EditionId, type Size } from '../basics'
import { count, id, line } from '../fields'
import { IMPORT_LIMITS } from '../imports'
import { statBlockSchema, type StatBlock } from '../statblock'
import type { ReferenceEntry } from '../views/panel'
import {
  REFERENCE_KINDS,
  type EncounterListed,
  type EncounterView,
  type BlockChoice,
  type PartyView,
  type ReferenceHit,
} from '../views/prep'
import { request } from './request'

const searchSchema = z.object({
  query: line,
  /** 50 unless given. */
  limit: count.optional(),
  offset: count.optional(),
  minCr: z.number().optional(),
  maxCr: z.number().optional(),
  type: line.optional(),
  size: z.enum(SIZES).optional(),
  source: line.optional(),
  /** Only the GM's own. */
  own: z.boolean().optional(),
  /** The order when there is no query. By name unless given. */
  sort: z.enum(['name', 'cr']).optional(),
})
export type BestiarySearch = z.infer<typeof searchSchema>

export interface BestiaryHit {
  id: string
  name: string
  cr: number | null
  type: string
  size: Size
  hp: number
  ac: number
  source: string
  edition: EditionId
  own: boolean
  character: boolean
}

/** What there is to filter by. */
export interface Facets {
  crs: number[]
  types: string[]
  sizes: Size[]
  sources: string[]
}

/** Character levels to rate an encounter for, in place of the party's. */
const levels = z.array(count.min(1).max(100)).min(1).max(100).optional()

/** A change to the bestiary, with the ticket for `library.undo`. */
export interface SavedMonster {
  id: string
  name: string
  ticket: number
  replaced: boolean
}

export const prepRequests = {
  'bestiary.search': request(searchSchema).gives<{ hits: BestiaryHit[]; total: number; offset: number }>(),
  'bestiary.facets': request(z.object({})).gives<Facets>(),
  /** The ids of all that a search finds. */
  'bestiary.ids': request(searchSchema).gives<string[]>(),
  'bestiary.block': request(z.object({ id })).gives<{ block: StatBlock; own: boolean }>(),
  /** Replaces the GM's own monster of that id. Any other block becomes a new monster. */
  'bestiary.save': request(z.object({ block: statBlockSchema })).gives<SavedMonster>(),
  /** A creature at the table, as it is now. The GM's own monster of its name stays `beside` it, unless `replace`. */
  'bestiary.keep': request(z.object({ creature: id, replace: z.boolean().optional() })).gives<
    SavedMonster & { beside: boolean }
  >(),
  'bestiary.remove': request(z.object({ ids: z.array(id).min(1).max(IMPORT_LIMITS.creatures) })).gives<{
    ticket: number
  }>(),
  'bestiary.choices': request(z.object({ system: z.string() })).gives<BlockChoice[]>(),
  'encounters.list': request(z.object({ levels })).gives<EncounterListed[]>(),
  'encounters.view': request(z.object({ encounter: id, levels })).gives<EncounterView>(),
  'party.view': request(z.object({})).gives<PartyView>(),
  'reference.search': request(z.object({ query: line, kind: z.enum(REFERENCE_KINDS).optional() })).gives<{
    hits: ReferenceHit[]
    total: number
  }>(),
  'reference.screen': request(z.object({})).gives<ReferenceEntry[]>(),
  /** A condition, spell or rule. A monster's entry is its stat block. */
  'reference.entry': request(z.object({ ref: line })).gives<ReferenceEntry>(),
}

/** What the main process sends unasked, by name. */
export type PrepNews = {
  /** The GM's own monsters have changed, or a book has come. */
  bestiary: null
}
