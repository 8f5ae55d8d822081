import { requests } from '../../../shared/requests'
import type { desktopRequests } from '../../../shared/requests/app'
import type { devicesRequests } from '../../../shared/requests/devices'
import type { playerWindowRequests } from '../../../shared/requests/display'
import type { Caller, Handlers } from '../caller'
import type { Service } from '../service'
import { appHandlers } from './app'
import { booksHandlers } from './books'
import { campaignsHandlers } from './campaigns'
import { displayHandlers } from './display'
import { draftsHandlers } from './drafts'
import { forecastHandlers } from './forecast'
import { homebrewHandlers } from './homebrew'
import { importHandlers } from './import'
import { mapHandlers } from './map'
import { notesHandlers } from './notes'
import { playHandlers } from './play'
import { prepHandlers } from './prep'
import { summariesHandlers } from './summaries'

/** The shell answers the requests that need Electron. */
export type ShellHandlers = Handlers<typeof desktopRequests & typeof devicesRequests & typeof playerWindowRequests>

export const gmCaller = (service: Service, shellHandlers: ShellHandlers): Caller<typeof requests> => ({
  requests,
  handlers: {
    ...shellHandlers,
    ...campaignsHandlers(service),
    ...displayHandlers(service),
    ...playHandlers(service),
    ...draftsHandlers(service),
    ...appHandlers(service),
    ...summariesHandlers(service),
    ...prepHandlers(service),
    ...notesHandlers(service),
    ...importHandlers(service),
    ...booksHandlers(service),
    ...homebrewHandlers(service),
    ...forecastHandlers(service),
    ...mapHandlers(service),
  },
})
