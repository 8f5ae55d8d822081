import type { notesRequests } from '../../../shared/requests/notes'
import { refuse } from '../../../shared/refusal'
import { allPages } from '../../features/prep/notebook/notebook'
import { linksOf } from '../../features/prep/notes'
import type { Handlers } from '../caller'
import { CommandQueue } from '../queue'
import type { Service } from '../service'

const views = () => import('../../views/prep/notes')

export function notesHandlers(service: Service): Handlers<typeof notesRequests> {
  const { bestiary } = service
  const { images } = service.data
  const chooseFolder = async (title: string) => (await service.desktop.chooseFiles({ title, folders: true }))[0]
  const pageCount = () => Object.keys(allPages(service.table.world)).length
  /** Two at once would choose the same name for their folders. Play does not wait for them. */
  const exporting = new CommandQueue(() => {})

  return {
    'notes.list': async ({ query }) => (await views()).noteList(service.worldAsTyped, query),
    'notes.read': ({ subject }) => linksOf(service.worldAsTyped, bestiary, subject).text,
    'notes.view': async ({ key }) => (await views()).noteView(service.table.world, bestiary, key),
    'notes.links'({ subject, names }) {
      const links = linksOf(service.table.world, bestiary, subject)
      return names.map((name) => links.target(name) ?? null)
    },
    'notes.suggest': async ({ subject, query }) =>
      (await views()).suggestLinks(service.table.world, bestiary, subject, query),
    'notes.addPicture': ({ bytes }) => images.add(bytes),
    'notes.inPlay': async () => (await views()).notesInPlay(service.table.world),
    async 'notes.import'() {
      const meant = service.campaignId
      const folder = await chooseFolder('Choose a folder of Markdown, such as an Obsidian vault')
      if (!folder) return null
      const { readVault } = await import('../vault/read')
      const { pages, pictures, problems } = await readVault(folder, images)
      if (service.campaignId !== meant) refuse('That campaign has been closed.')
      const before = pageCount()
      await service.change((table) => table.running([{ type: 'page.import', pages }]))
      const added = pageCount() - before
      return { pages: added, known: pages.length - added, pictures, problems }
    },
    async 'notes.export'() {
      const folder = await chooseFolder('Choose where to put the folder of notes')
      if (!folder) return null
      const { writeVault } = await import('../vault/write')
      const world = service.worldAsTyped
      return exporting.add(() => writeVault(folder, world, bestiary, images))
    },
  }
}
