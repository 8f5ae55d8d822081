import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuAction } from '../../shared/requests/app'
import type { App } from './app'
import { menuTemplate } from './menu-template'
import { PLATFORM } from './platform'
import { setPreferences, stepZoom } from './preferences'
import { reveal } from './reveal'

let shown: MenuAction[] = []

export function showMenu(app: App, actions = shown): void {
  shown = actions
  const menu = Menu.buildFromTemplate(
    menuTemplate(PLATFORM, {
      actions,
      theme: app.data.settings.value.theme,
      perform: (id) => app.send('menu', id),
      prefer: (change) => setPreferences(app, change),
      stepZoom: (way) => stepZoom(app, way),
      reveal: (what) => reveal(app.folder, what).catch((error: Error) => app.send('trouble', error.message)),
    }),
  )
  // Elsewhere an application menu would appear on the players' window too.
  if (PLATFORM === 'mac') Menu.setApplicationMenu(menu)
  else app.gmWindow?.setMenu(menu)
}

const EDITING: Item['role'][] = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']

/** Electron has no menu for a right click in text. */
export function offerTextMenu({ isEditable, selectionText }: Electron.ContextMenuParams): void {
  if (isEditable) Menu.buildFromTemplate(EDITING.map((role) => ({ role }))).popup()
  else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup()
}
