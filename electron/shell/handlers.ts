// The requests that need Electron, and the service that answers the rest.
import { clipboard, dialog } from 'electron'
import type { desktopRequests } from '../../shared/requests/app'
import type { Handlers } from '../service/caller'
import type { Desktop } from '../service/desktop'
import startForecasting from '../service/forecasting/worker?nodeWorker'
import { gmCaller } from '../service/handlers'
import startImporting from '../service/importing/worker?nodeWorker'
import startMapReading from '../service/map-reading/worker?nodeWorker'
import { Service } from '../service/service'
import type { Shell } from './shell'
import { dialogsOver } from './dialogs'
import { catalogue, fetchOutside } from './internet'
import type { Ask } from './ipc'
import { showMenu } from './menu'
import { canDecode } from './picture-jobs'
import { phonesHandlers } from './phones'
import { playerScreens } from './player-screens'
import { setPreferences } from './preferences'
import { reveal } from './reveal'
import { printToPdf } from './windows'

const WORKERS = { forecasting: startForecasting, importing: startImporting, 'map-reading': startMapReading }

const desktopOf = (shell: Shell): Desktop => ({
  send: shell.send,
  logError: shell.logError,
  ...dialogsOver(shell.gmWindow!),
  printToPdf: (document, footer) => printToPdf(shell, document, footer),
  canDecode: (image) => canDecode(shell, image),
  catalogue: catalogue(),
  fetch: fetchOutside,
  startWorker: (folder, workerData) => WORKERS[folder]({ workerData }),
})

const desktopHandlers = (shell: Shell): Handlers<typeof desktopRequests> => ({
  'settings.set'(change) {
    const preferences = setPreferences(shell, change)
    if (change.theme) showMenu(shell)
    return preferences
  },
  'menu.set': ({ actions }) => showMenu(shell, actions),
  'app.about': async () => (await import('./about')).about(shell.folder),
  'app.reveal': ({ what }) => reveal(shell.folder, what),
  'clipboard.write': ({ text }) => clipboard.writeText(text),
})

/** The one question that undo cannot stand in for. */
function askBeforeLosing(shell: Shell): void {
  const window = shell.gmWindow
  window?.on('close', (event) => {
    const { unsaved } = shell.data.health.status
    if (unsaved.length === 0) return
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Some changes are not saved',
      detail: `${unsaved.join(' ')} Put that right, or export a copy to another disk, before you quit.`,
      buttons: ['Keep Leadscreen open', 'Quit and lose them'],
      defaultId: 0,
      cancelId: 0,
    })
    if (choice === 0) event.preventDefault()
  })
}

/** Opens the last campaign, and gives what answers the GM's window. */
export async function openService(shell: Shell): Promise<Ask> {
  askBeforeLosing(shell)
  const service = await Service.open(shell.data, desktopOf(shell))
  shell.beforeQuit(() => service.close())
  // The players' window listens first, so that it never waits for the GM's larger view.
  const { handlers, screens } = playerScreens(shell, service)
  const gm = gmCaller(service, { ...handlers, ...phonesHandlers(shell, service, screens), ...desktopHandlers(shell) })
  return (name, input) => service.dispatch(gm, name, input)
}
