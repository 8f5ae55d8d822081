import { app, dialog, type BrowserWindow } from 'electron'
import { dirname, join } from 'node:path'
import type { Desktop } from '../service/desktop'

/** The OS's file dialogs, each opening where the last one ended. */
export function dialogsOver(window: BrowserWindow): Pick<Desktop, 'chooseFiles' | 'chooseSavePath'> {
  let last: string | undefined
  const folder = () => last ?? app.getPath('documents')
  return {
    async chooseFiles({ title, filters, many, folders }) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        filters,
        defaultPath: folder(),
        properties: [folders ? 'openDirectory' : 'openFile', ...(many ? (['multiSelections'] as const) : [])],
      })
      if (filePaths[0]) last = dirname(filePaths[0])
      return filePaths
    },
    async chooseSavePath({ title, name, filters }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title,
        filters,
        // The name may be a campaign's, with characters that some file system forbids.
        defaultPath: join(folder(), name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '-')),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      if (canceled) return null
      last = dirname(filePath)
      return filePath
    },
  }
}
