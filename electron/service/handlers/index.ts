import { checked } from '../../../shared/checked'
import { refuse } from '../../../shared/refusal'
import { requests, type RequestName } from '../../../shared/requests'
import type { App, Handlers } from '../../shell/app'
import type { Dispatch } from '../../shell/ipc'
import { appHandlers } from './app'
import { campaignsHandlers } from './campaigns'
import { displayHandlers } from './display'
import { draftsHandlers, saveEdits } from './drafts'
import { forecastHandlers } from './forecast'
import { homebrewHandlers } from './homebrew'
import { importHandlers } from './import'
import { playHandlers } from './play'
import { prepHandlers } from './prep'
import { summariesHandlers } from './summaries'

const allHandlers = async (app: App): Promise<Handlers<typeof requests>> => ({
  // First, because it opens the campaign that the rest work on.
  ...(await campaignsHandlers(app)),
  // Before the GM's view, so that the players' window never waits for the larger one.
  ...displayHandlers(app),
  ...playHandlers(app),
  ...draftsHandlers(app),
  ...appHandlers(app),
  ...summariesHandlers(app),
  ...prepHandlers(app),
  ...importHandlers(app),
  ...homebrewHandlers(app),
  ...forecastHandlers(app),
})

/** These change or leave the campaign by another way than a command, so a skip and what follows it go first. */
const AFTER_SKIPS = new Set<RequestName>([
  'campaigns.create',
  'campaigns.sample',
  'campaigns.open',
  'campaigns.rename',
  'campaigns.delete',
  'campaigns.import',
  'backups.restore',
  'packs.use',
])

/** These add to the campaign's history or copy it, so what has been typed goes into it first. */
const AFTER_EDITS = new Set<RequestName>([
  ...AFTER_SKIPS,
  'play.run',
  'play.undo',
  'play.redo',
  'line.run',
  'campaigns.export',
  'backups.make',
])

const isRequest = (name: unknown): name is RequestName => typeof name === 'string' && Object.hasOwn(requests, name)

/** Opens the last campaign. No handler sees input that its schema has not passed. */
export async function openHandlers(app: App): Promise<Dispatch> {
  const handlers = await allHandlers(app)
  return async (name, input) => {
    if (!isRequest(name)) return refuse('Leadscreen does not know that request.')
    if (AFTER_EDITS.has(name)) void saveEdits(app)
    if (AFTER_SKIPS.has(name)) await app.aside.finished()
    return (handlers[name] as (input: unknown) => unknown)(checked(requests[name].input, input))
  }
}
