import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuAction } from '../../shared/requests/app'
import type { Shell } from './shell'
import { menuTemplate } from './menu-template'
import { PLATFORM } from './platform'
import { setPreferences, stepZoom } from './preferences'
import { reveal } from './reveal'

let shown: MenuAction[] = []

export function showMenu(shell: Shell, actions = shown): void {
  shown = actions
  const menu = Menu.buildFromTemplate(
    menuTemplate(PLATFORM, {
      actions,
      theme: shell.data.settings.value.theme,
      perform: (id) => shell.send('menu', id),
      prefer: (change) => setPreferences(shell, change),
      stepZoom: (way) => stepZoom(shell, way),
      reveal: (what) => reveal(shell.folder, what).catch((error: Error) => shell.send('trouble', error.message)),
    }),
  )
  // Elsewhere an application menu would appear on the players' window too.
  if (PLATFORM === 'mac') Menu.setApplicationMenu(menu)
  else shell.gmWindow?.setMenu(menu)
}

const EDITING: Item['role'][] = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']

/** Electron has no menu for a right click in text. */
export function offerTextMenu({ isEditable, selectionText }: Electron.ContextMenuParams): void {
  if (isEditable) Menu.buildFromTemplate(EDITING.map((role) => ({ role }))).popup()
  else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup()
}
