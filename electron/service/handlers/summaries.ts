import { setImmediate as breathe } from 'node:timers/promises'
import { refuse } from '../../../shared/refusal'
import type { summariesRequests, WhichSummary } from '../../../shared/requests/summaries'
import type { Summary } from '../../../shared/views/summary'
import { editsOf } from '../../features/display/summaries'
import { writeWhole } from '../../store'
import { chapterOf, published, summaryOf } from '../../views/summary'
import { endingOf } from '../../views/summary/ending'
import type { Handlers } from '../caller'
import type { Service } from '../service'

const FILES = {
  pdf: { name: 'PDF', extensions: ['pdf'] },
  html: { name: 'Web page', extensions: ['html'] },
  markdown: { name: 'Markdown', extensions: ['md'] },
}

export function summariesHandlers(service: Service): Handlers<typeof summariesRequests> {
  /** A chronicle is written a game session at a time, and play goes on between them. */
  async function summarize({ session, audience }: WhichSummary): Promise<Summary> {
    const { table } = service
    if (session !== null) return summaryOf({ world: service.worldAsTyped, history: table.history }, session, audience)
    const { name, session: present } = table.world.state
    const last = present > 1 && table.history.events(present).length === 0 ? present - 1 : present
    const chapters = []
    try {
      for (let one = 1; one <= last; one++) {
        if (table !== service.table) refuse('The campaign was closed before its chronicle was written.')
        chapters.push(chapterOf(table, one, audience, { more: one < last }))
        service.send('summary.progress', { done: one, of: last })
        await breathe()
      }
    } finally {
      service.send('summary.progress', null)
    }
    return { campaign: name, audience, chronicle: true, chapters }
  }

  return {
    'summary.sessions'() {
      const world = service.worldAsTyped
      return Array.from({ length: world.state.session }, (_, back) => {
        const session = world.state.session - back
        return { session, title: editsOf(world, session).title }
      })
    },
    async 'summary.preview'({ as, ...which }) {
      const [summary, formats] = await Promise.all([summarize(which), import('../../views/summary/formats')])
      if (as === 'page') return [formats.toFragment(summary.chronicle ? published(summary) : summary)]
      return as === 'chat' ? formats.toChat(published(summary)) : [formats.toMarkdown(published(summary))]
    },
    async 'summary.export'({ format, ...which }) {
      const summary = published(await summarize(which))
      const isChronicle = which.session === null
      const span = isChronicle ? 'chronicle' : `session ${which.session}`
      const audience = which.audience === 'gm' ? ' (GM)' : ''
      const path = await service.desktop.chooseSavePath({
        title: `Save the ${isChronicle ? 'chronicle' : 'summary'}`,
        name: `${summary.campaign} ${span}${audience}.${FILES[format].extensions[0]}`,
        filters: [FILES[format]],
      })
      if (!path) return null
      const { contentsOf } = await import('../summary-files')
      await writeWhole(path, await contentsOf(service.desktop, summary, format))
      return path
    },
    'session.ending': () => endingOf(service.table.world),
  }
}
