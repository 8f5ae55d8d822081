import { z } from 'zod'
import { LIMITS } from '../basics'
import { command, id, line, name, text } from '../fields'

export const NOTE_LIMITS = { pages: 5000, aliases: 50, importedText: 10_000_000, importedFiles: 50_000 } as const

/** "Places/Town", or empty. */
const folder = line.transform((path) =>
  path
    .split('/')
    .flatMap((part) => part.trim() || [])
    .join('/'),
)
/** Other names that a link may use. */
const aliases = z.array(name).max(NOTE_LIMITS.aliases)

export const pageSchema = z.object({ title: name, folder, aliases, person: z.boolean(), text })
export type Page = z.infer<typeof pageSchema>

export const pageCommands = [
  /** The caller names its id. A title that its folder already has gets a number. Its text is changed by `note.write`. */
  command('page.create', { page: id, ...pageSchema.partial().shape, title: name }),
  command('page.edit', { page: id, ...pageSchema.omit({ text: true }).partial().shape }),
  command('page.remove', { page: id }),
  /** Brings it up in Play, as when the party walks into its room. */
  command('page.open', { page: id }),
  /** Pages that are there already, word for word, are passed over. */
  command('page.import', { pages: z.array(pageSchema).min(1).max(NOTE_LIMITS.pages) }),
  /** A page for someone with a rolled name and manner. */
  command('person.create', { page: id.optional(), role: z.string().trim().max(LIMITS.name).optional() }),
] as const
