import { app, BrowserWindow, nativeTheme, session, type BrowserWindowConstructorOptions } from 'electron'
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Shell } from './shell'
import { OUT } from './paths'
import { onScreen, watchPlace } from './places'
import { addressOf, serveDocuments, servePage, type Page } from './protocol'
import { LOCKED_DOWN } from './security'

interface WindowOptions extends Omit<BrowserWindowConstructorOptions, 'webPreferences'> {
  /** Each loads with its own preload, keeps its place and comes back after a crash. */
  page: Page
}

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH']

/** A page that crashes as it loads is tried this often, and no faster. */
const RETRY = 2000

const served = new Set<Page | 'document'>()
const documents = new Map<string, string>()

/** Each page has a session of its own, which knows no other page's address. */
function sessionOf(shell: Shell, page: Page | 'document') {
  const own = page === 'gm' ? session.defaultSession : session.fromPartition(page)
  if (served.has(page)) return own
  served.add(page)
  if (page === 'document') serveDocuments(own, documents)
  else
    servePage(own, page, (name) =>
      page === 'gm' || shell.playersSeeImage(name) ? shell.data.images.path(name) : undefined,
    )
  return own
}

export function sendTo(window: BrowserWindow, channel: string, news?: unknown): void {
  if (!window.isDestroyed() && !window.webContents.isDestroyed() && !window.webContents.isCrashed())
    window.webContents.send(channel, news)
}

function reviveAfterCrash(shell: Shell, window: BrowserWindow, page: Page): void {
  let last = 0
  window.webContents.on('render-process-gone', (_event, details) => {
    if (details.reason === 'clean-exit') return
    shell.logError(`The ${page} window crashed`, details)
    const wait = Date.now() - last < RETRY ? RETRY : 0
    last = Date.now() + wait
    setTimeout(() => window.isDestroyed() || window.webContents.reload(), wait)
  })
}

export function createWindow(shell: Shell, { page, ...options }: WindowOptions): BrowserWindow {
  const { settings } = shell.data
  // A position that the caller names wins over the remembered one.
  const place = options.x === undefined ? settings.value.windows[page] : undefined
  const window = new BrowserWindow({
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181b' : '#f4f1ea',
    ...options,
    ...(place && { ...onScreen(place), useContentSize: false }),
    webPreferences: {
      ...LOCKED_DOWN,
      session: sessionOf(shell, page),
      preload: join(OUT, 'preload', `${page}.cjs`),
      zoomFactor: page === 'gm' ? settings.value.zoom : 1,
      // The players' window never has the focus, and must not fall behind for that.
      backgroundThrottling: page === 'gm',
    },
  })
  if (page === 'player') window.removeMenu()
  if (place?.maximized) window.maximize()
  if (place?.fullScreen) window.setFullScreen(true)
  watchPlace(window, (now) => settings.update({ windows: { ...settings.value.windows, [page]: now } }))
  reviveAfterCrash(shell, window, page)
  window.webContents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
    if (level === 'error' && message.startsWith('Uncaught'))
      shell.logError(`In the ${page} window, at ${sourceId}:${lineNumber}`, message)
  })
  window.loadURL(addressOf(page)).catch((error) => window.isDestroyed() || shell.logError(`Opening ${page}`, error))
  return window
}

/** From a hidden window without scripts. */
export async function printToPdf(shell: Shell, html: string, footerTemplate: string): Promise<Uint8Array> {
  const address = addressOf('document') + randomUUID()
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...LOCKED_DOWN, session: sessionOf(shell, 'document'), javascript: false },
  })
  documents.set(address, html)
  try {
    await window.loadURL(address)
    return await window.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      margins: { top: 0.7, bottom: 0.8, left: 0.8, right: 0.8 },
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  } finally {
    documents.delete(address)
    window.destroy()
  }
}
