import { app as electron, nativeTheme, type BrowserWindow } from 'electron'
import { join } from 'node:path'
import { refuse } from '../../shared/refusal'
import { openData } from '../store'
import type { App } from './app'
import { Aside } from '../service/queue'
import { dialogsOver } from './dialogs'
import { answerRequests, sentenceFor } from './ipc'
import { offerTextMenu, showMenu } from './menu'
import { Outbox } from './outbox'
import { OUT } from './paths'
import { finishBeforeQuit } from './quitting'
import { createWindow, withDocument } from './windows'

function tell(window: BrowserWindow, channel: string, news?: unknown): void {
  if (!window.isDestroyed() && !window.webContents.isDestroyed() && !window.webContents.isCrashed())
    window.webContents.send(channel, news)
}

function createApp(folder: string, logError: App['logError'], gmWindow: () => BrowserWindow, outbox: Outbox): App {
  const data = openData(folder, { logError })
  const listeners: ((switched: boolean) => void)[] = []
  let table: App['table'] | undefined

  // The step is already kept, so a listener that fails must neither fail it nor starve the others.
  function changed(switched: boolean) {
    for (const listener of listeners) {
      try {
        listener(switched)
      } catch (error) {
        logError('Showing a change', error)
        app.send('trouble', sentenceFor(error))
      }
    }
  }

  const app: App = {
    folder,
    data,
    get table() {
      return table ?? refuse('Open a campaign first.')
    },
    get hasTable() {
      return table !== undefined
    },
    aside: new Aside((share) => app.send('skipping', share)),
    openTable(opened) {
      opened.onChange(() => changed(false))
      table = opened
      changed(true)
    },
    closeTable() {
      table = undefined
      changed(true)
    },
    onChange: (listener) => void listeners.push(listener),
    get gmWindow() {
      return gmWindow().isDestroyed() ? null : gmWindow()
    },
    send: (name, news) => tell(gmWindow(), `news:${name}`, news),
    show: (update) => outbox.put(JSON.stringify(update)),
    createWindow: (options) => createWindow(app, options),
    withDocument: (html, use) => withDocument(app, html, use),
    playersSeeImage: () => false,
    ...dialogsOver(gmWindow),
    logError,
    beforeQuit: finishBeforeQuit(logError, () => app.aside.stop().then(() => data.close())),
  }
  return app
}

/** Opens the data, the GM window and the last campaign. Electron must be ready. */
export async function runApp(folder: string, logError: App['logError']): Promise<void> {
  const outbox = new Outbox(() => tell(window, 'viewChanged'))
  const app = createApp(folder, logError, () => window, outbox)
  nativeTheme.themeSource = app.data.settings.value.theme
  const window = app.createWindow({
    page: 'gm',
    title: 'Leadscreen',
    icon: process.platform === 'darwin' ? undefined : join(OUT, '..', 'resources', 'window-icon.png'),
    width: 1366,
    height: 768,
    minWidth: 900,
    minHeight: 560,
  })
  showMenu(app)
  window.webContents.on('context-menu', (_event, target) => offerTextMenu(target))
  // Chromium keeps a zoom of its own for each host, which would win over the setting.
  window.webContents.on('did-navigate', () => window.webContents.setZoomFactor(app.data.settings.value.zoom))
  window.on('closed', () => electron.quit())
  electron.on('second-instance', () => {
    if (app.gmWindow?.isMinimized()) window.restore()
    app.gmWindow?.show()
  })

  await answerRequests(app, outbox, async () => (await import('../service/handlers')).openHandlers(app))
}
