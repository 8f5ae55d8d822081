import { z } from 'zod'
import { count, id, line } from '../fields'
import {
  CHOICES,
  IMPORT_LIMITS,
  TOO_MANY_FILES,
  type ImportedCreature,
  type ImportPreview,
  type ImportProgress,
  type ImportResult,
  type ImportRow,
} from '../imports'
import { statBlockSchema } from '../statblock'
import { request } from './request'

/** A file that is too large to send comes without its bytes. */
const file = z.object({ name: line, bytes: z.instanceof(Uint8Array).optional() })

export const importRequests = {
  /** Reads pasted or dropped files into a preview, in place of any earlier one. Null when it is cancelled. */
  'import.read': request(
    z.object({ files: z.array(file).max(IMPORT_LIMITS.files, TOO_MANY_FILES) }),
  ).gives<ImportPreview | null>(),
  'import.pick': request(z.object({ folders: z.boolean() })).gives<ImportPreview | null>(),
  /** Stops the reading, and drops the preview. */
  'import.cancel': request(z.object({})).gives(),
  /** The preview in hand. One that the GM has begun to correct outlives a restart. */
  'import.resume': request(z.object({})).gives<ImportPreview>(),
  'import.creature': request(z.object({ index: count })).gives<ImportedCreature>(),
  /** Doubts about the fields that change are settled, as are those about `settled`. */
  'import.edit': request(z.object({ index: count, block: statBlockSchema, settled: z.array(line).max(100) })).gives<{
    creature: ImportedCreature
    rows: ImportRow[]
  }>(),
  /** One choice for each row. */
  'import.commit': request(
    z.object({ choices: z.array(z.enum(CHOICES)).max(IMPORT_LIMITS.creatures) }),
  ).gives<ImportResult>(),
  /** Bestiary ids. Null when the dialog is cancelled. */
  'export.monsters': request(
    z.object({
      ids: z.array(id).min(1, 'Pick a monster first').max(IMPORT_LIMITS.creatures),
      format: z.enum(['json', 'homebrewery']),
    }),
  ).gives<{ path: string; count: number } | null>(),
}

/** What the main process sends unasked, by name. */
export interface ImportNews {
  importProgress: ImportProgress
}
