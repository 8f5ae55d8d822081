import { app, nativeTheme } from 'electron'
import { join } from 'node:path'
import { openData } from '../store'
import type { Shell } from './shell'
import { answerRequests } from './ipc'
import { offerTextMenu, showMenu } from './menu'
import { Outbox } from './outbox'
import { OUT } from './paths'
import { finishBeforeQuit } from './quitting'
import { createWindow, sendTo } from './windows'

/** Opens the data, the GM window and the last campaign. Electron must be ready. */
export async function runApp(folder: string, logError: Shell['logError']): Promise<void> {
  const outbox = new Outbox(() => sendTo(window, 'viewChanged'))
  const data = openData(folder, { logError })
  const shell: Shell = {
    folder,
    data,
    get gmWindow() {
      return window.isDestroyed() ? null : window
    },
    send: (name, news) => (name === 'view' ? outbox.put(news as string) : sendTo(window, `news:${name}`, news)),
    playersSeeImage: () => false,
    logError,
    beforeQuit: finishBeforeQuit(logError, () => data.close()),
  }
  nativeTheme.themeSource = shell.data.settings.value.theme
  const window = createWindow(shell, {
    page: 'gm',
    title: 'Leadscreen',
    icon: process.platform === 'darwin' ? undefined : join(OUT, '..', 'resources', 'window-icon.png'),
    width: 1366,
    height: 768,
    minWidth: 900,
    minHeight: 560,
  })
  showMenu(shell)
  window.webContents.on('context-menu', (_event, target) => offerTextMenu(target))
  // Chromium keeps a zoom of its own for each host, which would win over the setting.
  window.webContents.on('did-navigate', () => window.webContents.setZoomFactor(shell.data.settings.value.zoom))
  window.on('closed', () => app.quit())
  app.on('second-instance', () => {
    if (shell.gmWindow?.isMinimized()) window.restore()
    shell.gmWindow?.show()
  })

  await answerRequests(shell, outbox, async () => (await import('./handlers')).openService(shell))
}
