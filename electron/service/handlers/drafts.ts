import { refuse } from '../../../shared/refusal'
import type { draftsRequests } from '../../../shared/requests/drafts'
import type { Work } from '../../../shared/work'
import type { World } from '../../core/engine/game'
import { Edits } from '../../store/edits'
import type { App, Handlers } from '../../shell/app'

const openId = (app: App) => app.data.campaigns.current?.id
const neededId = (app: App) => openId(app) ?? refuse('Open a campaign first.')
const editsOf = (app: App, owner = neededId(app)) => new Edits(app.data.drafts.of(owner, 'edits'))

/** The open campaign, with what has been typed and is not saved yet. */
export const worldAsTyped = (app: App): World => editsOf(app).applied(app.table)

/** Waits its turn behind a skip, and then saves all that has been typed by then: in one subject, or in all. */
export function saveEdits(app: App, subject?: string): Promise<void> {
  // eslint-disable-next-line require-yield -- work that yields is dropped when a skip is stopped
  function* save(): Work<void> {
    if (!app.hasTable) return
    for (const refusal of editsOf(app).save(app.table, subject))
      app.send('trouble', `Not all that you typed was saved. ${refusal}`)
  }
  return app.aside.do(save()).catch((error) => app.logError('Saving what was typed', error))
}

export function draftsHandlers(app: App): Handlers<typeof draftsRequests> {
  const { drafts } = app.data
  drafts.written.listen(() => app.send('drafts', null))
  // What a kill left behind, or a change of campaign in mid-word. It waits until every view has heard of the change.
  app.onChange((switched) => switched && queueMicrotask(() => void saveEdits(app)))
  void saveEdits(app)
  // Not awaited: the quit goes on to stop any skip that this waits for.
  app.beforeQuit(() => void saveEdits(app))

  return {
    'drafts.open'({ of }) {
      const owner = of === 'campaign' ? neededId(app) : of
      return { owner, forms: drafts.of(owner).all }
    },
    'drafts.keep': ({ owner, subject, value }) =>
      value === null ? drafts.of(owner).drop(subject) : drafts.of(owner).keep(subject, value),
    'drafts.edit': ({ owner, subject, commands }) =>
      editsOf(app, owner).keep(subject, commands, owner === openId(app) ? app.table.world : undefined),
    'drafts.finish': ({ owner, subject }) => (owner === openId(app) ? saveEdits(app, subject) : undefined),
  }
}
