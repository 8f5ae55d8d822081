// Everything that Leadscreen keeps, in one folder.
import { join } from 'node:path'
import { z } from 'zod'
import { key } from '../../shared/fields'
import { DEFAULT_SETTINGS, settingsSchema } from '../../shared/requests/app'
import { joinBestiary } from './bestiary'
import { Books } from './books'
import { Campaigns } from './campaigns'
import { Drafts } from './drafts'
import { Format } from './format'
import { Health } from './health'
import { Images } from './images'
import { OwnLibrary } from './library'
import { Settings } from './settings'

export { writeWhole } from './files'
export { IMAGE_BYTES } from './images'

export interface DataOptions {
  logError?: (doing: string, error: unknown) => void
  format?: Format
}

/** It never fails: what cannot be read or written is told through `health`. */
export function openData(folder: string, { logError, format = new Format() }: DataOptions = {}) {
  const context = { health: new Health(logError), format }
  const library = new OwnLibrary(join(folder, 'library'), context)
  const books = new Books(join(folder, 'books'), context)
  const images = new Images(join(folder, 'images'))
  const drafts = new Drafts(join(folder, 'drafts'), context)
  const opened: { close(): Promise<void> }[] = [library, drafts]

  /** Call it once for each owner. */
  function settingsFor<Value extends object>(owner: string, schema: z.ZodType<Value>, defaults: Value) {
    const settings = new Settings(join(folder, 'settings', `${owner}.json`), context, schema, defaults)
    opened.push(settings)
    return settings
  }

  const memory = settingsFor('campaigns', z.object({ last: key.nullable() }), { last: null })
  const campaigns = new Campaigns(folder, context, memory)

  return {
    ...context,
    campaigns,
    settings: settingsFor('app', settingsSchema, DEFAULT_SETTINGS),
    settingsFor,
    library,
    books,
    bestiary: joinBestiary(library, books),
    images,
    drafts,
    async close(): Promise<void> {
      await campaigns.close()
      await Promise.all(opened.map((part) => part.close()))
    },
  }
}

export type Data = ReturnType<typeof openData>
