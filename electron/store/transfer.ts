// Carries a campaign or the library to another machine.
import { basename, join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { z } from 'zod'
import { key } from '../../shared/fields'
import { packSchema } from '../../shared/homebrew/pack'
import { refuse } from '../../shared/refusal'
import { statBlockSchema, type StatBlock } from '../../shared/statblock'
import type { Data } from '.'
import { openArchive, writeArchive } from './archive'
import { isCampaignFile } from './campaign/campaign-files'
import { StoredCampaign } from './campaign/stored-campaign'
import { orRefuse, parseJson, storeFile } from './files'
import { printItems } from './library'
import type { StoredPack } from './pack-monsters'
import { refreshCopies } from './monster-copies'

const SHELVES = ['monsters', 'packs'] as const

type Progress = (share: number) => void

export async function exportCampaign(data: Data, id: string, path: string, progress?: Progress): Promise<void> {
  await refreshCopies(data, id)
  await data.campaigns.withFiles(id, (files) => {
    const sources = files.map(({ name, read }, index) => ({
      name,
      read() {
        progress?.(index / files.length)
        return read()
      },
    }))
    return writeArchive(path, 'campaign', sources, data.images, data.format)
  })
}

/** It becomes a new campaign, beside any that it was exported from. Gives its id. */
export const importCampaign = (data: Data, path: string, progress?: Progress): Promise<string> =>
  data.campaigns.add(`${basename(path)} was not imported`, async (folder) => {
    const archive = await openArchive(path, 'campaign', isCampaignFile, data.format)
    for (const [index, name] of archive.names.entries()) {
      progress?.(index / archive.names.length)
      await storeFile(join(folder, name), archive.read(name))
    }
    if (!(await StoredCampaign.opens(folder, data))) refuse(`${basename(path)} holds no campaign that can be read.`)
    await archive.storeImages(data.images)
  })

export function exportLibrary(data: Data, path: string): Promise<void> {
  const sources = SHELVES.map((shelf) => {
    const items = data.library[shelf].all()
    return { name: `${shelf}.json`, read: async () => Buffer.from(await breathe(printItems(items))) }
  })
  return writeArchive(path, 'library', sources, data.images, data.format)
}

/** Adds to the library as one change. What has the id of something already there replaces it. */
export const importLibrary = (data: Data, path: string) =>
  orRefuse(`${basename(path)} was not imported`, async () => {
    const belongs = (name: string) => SHELVES.some((shelf) => name === `${shelf}.json`)
    const archive = await openArchive(path, 'library', belongs, data.format)

    async function itemsOf<Item>(shelf: (typeof SHELVES)[number], schema: z.ZodType): Promise<Item[]> {
      const text = archive.read(`${shelf}.json`).toString()
      let items: unknown[]
      try {
        items = (parseJson(text) as unknown[]).map((item) => data.format.upgrade(shelf, item, archive.format))
      } catch {
        refuse(`${basename(path)} is damaged: its list of ${shelf} cannot be read.`)
      }
      for (const [index, item] of items.entries()) {
        const issue = schema.safeParse(item).error?.issues[0]
        if (issue) {
          const where = [`number ${index + 1} of its ${shelf}`, issue.path.join('.')].filter(Boolean).join(', ')
          refuse(`${basename(path)} was not imported: ${where}: ${issue.message}.`)
        }
        if (index % 200 === 199) await breathe()
      }
      return items as Item[]
    }

    const monsters = await itemsOf<StatBlock>('monsters', statBlockSchema)
    const packs = await itemsOf<StoredPack>('packs', z.object({ id: key, pack: packSchema }))
    await archive.storeImages(data.images)
    const replaced =
      monsters.filter(({ id }) => data.library.monsters.get(id)).length +
      packs.filter(({ id }) => data.library.packs.get(id)).length
    const ticket = await data.library.change({ monsters: { put: monsters }, packs: { put: packs } })
    return { monsters: monsters.length, packs: packs.length, replaced, ticket }
  })
