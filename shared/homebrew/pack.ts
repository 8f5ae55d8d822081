// A pack: what a GM has written, as one file to share.
import { z } from 'zod'
import { conditionSchema, tableSchema } from '../commands/campaign'
import { substanceSchema } from '../commands/rules/intoxication'
import { plasmidSchema } from '../commands/rules/plasmids'
import { ownSpellSchema } from '../commands/spells'
import { line, name, text } from '../fields'
import { statBlockSchema } from '../statblock'
import { HOMEBREW_LIMITS } from './kinds'
import { trackSchema } from './track'

export const PACK_FORMAT = 'leadscreen-pack'
export const PACK_VERSION = 1

const some = <Entry extends z.ZodType>(entry: Entry, most: number = HOMEBREW_LIMITS.entries) =>
  z.array(entry).max(most).optional()

export const contentsSchema = z.object({
  tracks: some(trackSchema, HOMEBREW_LIMITS.tracks),
  tables: some(tableSchema),
  conditions: some(conditionSchema),
  spells: some(ownSpellSchema),
  substances: some(substanceSchema),
  plasmids: some(plasmidSchema),
})

export const packSchema = z
  .object({
    $schema: line.optional(),
    format: z.literal(PACK_FORMAT),
    version: z.literal(PACK_VERSION).describe('The version of the format'),
    name,
    author: line.optional(),
    about: text.optional(),
    ...contentsSchema.shape,
    monsters: some(statBlockSchema),
  })
  .meta({ title: 'Leadscreen pack' })

export type Contents = Required<z.infer<typeof contentsSchema>>
export type Pack = z.infer<typeof packSchema>
