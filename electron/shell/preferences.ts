import { nativeTheme } from 'electron'
import { ZOOMS } from '../../shared/basics'
import type { Preferences } from '../../shared/requests/app'
import type { Shell } from './shell'

export function setPreferences(shell: Shell, change: Partial<Preferences>): Preferences {
  const { settings } = shell.data
  const { theme = settings.value.theme, zoom = settings.value.zoom, keys = settings.value.keys } = change
  const preferences = { theme, zoom, keys }
  settings.update(preferences)
  nativeTheme.themeSource = theme
  shell.gmWindow?.webContents.setZoomFactor(zoom)
  shell.send('settings', preferences)
  return preferences
}

export function stepZoom(shell: Shell, way: 'in' | 'out'): void {
  const now = shell.data.settings.value.zoom
  const zoom = way === 'in' ? ZOOMS.find((step) => step > now) : ZOOMS.findLast((step) => step < now)
  setPreferences(shell, { zoom })
}
