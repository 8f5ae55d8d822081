import { z } from 'zod'
import type { EditionId } from '../basics'
import { key, name } from '../fields'
import { request } from './request'

export interface StoreStatus {
  /** A sentence for each thing that the disk will not take. The store keeps trying. */
  unsaved: string[]
  /** What was found damaged, and what was done about it. */
  reports: string[]
}

export interface CampaignCard {
  id: string
  name: string
  open: boolean
  /** When it was last saved, in milliseconds since 1970. */
  saved: number
  /** Missing when its snapshot cannot be read. `problem` then says why. */
  about?: { edition: EditionId; session: number; clock: number; party: string[] }
  problem?: string
}

export const BACKUP_REASONS = ['play', 'session', 'asked', 'restore'] as const

export interface BackupCard {
  id: string
  /** In milliseconds since 1970. */
  at: number
  /** In play, at the end of a game session, on request, or before a restore. */
  reason: (typeof BACKUP_REASONS)[number]
  name: string
  session?: number
  clock?: number
}

export interface PresetCard {
  id: string
  name: string
  about: string
  edition: EditionId
}

const nothing = z.object({})
const one = z.object({ campaign: key })
/** The open one, unless given. */
const usuallyOpen = one.partial()

export const campaignsRequests = {
  'store.status': request(nothing).gives<StoreStatus>(),
  /** The GM has read the reports. */
  'store.dismiss': request(nothing).gives(),

  'campaigns.list': request(nothing).gives<{ campaigns: CampaignCard[]; deleted: CampaignCard[] }>(),
  'campaigns.presets': request(nothing).gives<PresetCard[]>(),
  /** These two open what they make, and give its id. */
  'campaigns.create': request(z.object({ name, preset: key.optional() })).gives<string>(),
  'campaigns.sample': request(nothing).gives<string>(),
  'campaigns.open': request(one).gives(),
  'campaigns.rename': request(one.extend({ name })).gives(),
  'campaigns.delete': request(one).gives(),
  'campaigns.bringBack': request(one).gives(),
  /** A deleted campaign and its backups, for good. */
  'campaigns.erase': request(one).gives(),
  /** Asks where to save it, and gives that path. Null when cancelled. */
  'campaigns.export': request(usuallyOpen).gives<string | null>(),
  /** Asks for a file, adds it as a new campaign and opens that. Null when cancelled. */
  'campaigns.import': request(nothing).gives<{ id: string; name: string } | null>(),

  'backups.list': request(one).gives<BackupCard[]>(),
  'backups.make': request(usuallyOpen).gives(),
  /** Gives the backup that undoes the restore, unless there was nothing to replace. */
  'backups.restore': request(one.extend({ backup: key })).gives<{ undo: string | null }>(),

  'library.export': request(nothing).gives<string | null>(),
  'library.import': request(nothing).gives<{
    monsters: number
    packs: number
    replaced: number
    ticket: number
  } | null>(),
  /** Takes back the change to the library that gave this ticket. Gives how many items stay, having been changed since. */
  'library.undo': request(z.object({ ticket: z.number().int() })).gives<number>(),
}

/** What the main process sends unasked, by name. */
export type CampaignsNews = {
  store: StoreStatus
  /** The campaigns or their backups have changed. `open` is whether any is open. */
  campaigns: { open: boolean }
  /** How much of an export or import is done, from 0 to 1. */
  transfer: number
  /** The GM's own monsters or packs have changed. */
  library: null
}
