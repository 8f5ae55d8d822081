import { refuse } from '../../../shared/refusal'
import type { importRequests } from '../../../shared/requests/import'
import { corrected, plan, rowsOf } from '../../import/review'
import { writeWhole } from '../../store/files'
import type { Handlers } from '../caller'
import type { Service } from '../service'
import { runJob } from '../importing/job'
import { Review } from '../importing/review'
import type { ImportJob } from '../importing/worker'

const EXPORTS = {
  json: { name: 'Leadscreen monsters', extensions: ['json'] },
  homebrewery: { name: 'Homebrewery Markdown', extensions: ['md'] },
}
const GONE = 'That preview is no longer open. Read the files again.'

/** An import changes the library alone, never the campaign or the settings. */
export function importHandlers(service: Service): Handlers<typeof importRequests> {
  const library = () => service.data.library.monsters.all()
  let reading: AbortController | undefined
  let opened: Review | undefined
  /** Not at the launch, since it may have a large file to read. */
  const review = () => (opened ??= new Review(service.data.drafts))
  const preview = () => ({ rows: rowsOf(review().creatures, library()), failures: review().failures })
  const creatureAt = (index: number) => review().creatures[index] ?? refuse(GONE)

  function cancel(): void {
    reading?.abort()
    review().begin()
  }

  async function read(job: ImportJob) {
    cancel()
    const { signal } = (reading = new AbortController())
    const file = await runJob(service.desktop, job, {
      signal,
      library: library(),
      onProgress: (progress) => service.send('importProgress', progress),
    })
    if (!file || signal.aborted) return null
    review().begin(file)
    return preview()
  }

  return {
    'import.read': ({ files }) => read({ sources: files }),
    async 'import.pick'({ folders }) {
      const paths = await service.desktop.chooseFiles({
        title: folders ? 'Import a folder' : 'Import files',
        many: true,
        folders,
      })
      return paths.length > 0 ? read({ paths }) : null
    },
    'import.cancel': cancel,
    'import.resume': preview,
    'import.creature': ({ index }) => creatureAt(index),
    'import.edit'({ index, block, settled }) {
      const creature = corrected(creatureAt(index), block, settled)
      review().correct(index, creature)
      return { creature, rows: preview().rows }
    },
    async 'import.commit'({ choices }) {
      const { creatures, failures } = review()
      if (creatures.length === 0 || choices.length !== creatures.length) refuse(GONE)
      const { put, ...counts } = plan(creatures, choices, library())
      // Taken out first, so that a second click cannot import them twice.
      review().begin()
      const ticket = await service.data.library.change({ monsters: { put } }).catch((error: unknown) => {
        review().begin({ creatures, failures })
        throw error
      })
      return {
        ...counts,
        ticket,
        first: put[0]?.id,
        characters: put.filter(({ character }) => character).map(({ id }) => id),
      }
    },
    async 'export.monsters'({ ids, format }) {
      const monsters = ids.map(
        (id) => service.bestiary.block(id) ?? refuse('One of them is no longer in the bestiary.'),
      )
      const stem = monsters.length === 1 ? monsters[0]?.name.replace(/[^\p{L}\d ()'-]/gu, ' ').trim() : ''
      const filter = EXPORTS[format]
      const path = await service.desktop.chooseSavePath({
        title: 'Export monsters',
        name: `${stem || 'Monsters'}.${filter.extensions[0]}`,
        filters: [filter],
      })
      if (!path) return null
      const result = await runJob(service.desktop, { monsters, format })
      if (!result) return null
      await writeWhole(path, result.text)
      return { path, count: monsters.length }
    },
  }
}
