import { clipboard } from 'electron'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { refuse } from '../../../shared/refusal'
import { HISTORY_LINES, type appRequests } from '../../../shared/requests/app'
import { IMAGE_BYTES } from '../../store'
import type { App, Handlers } from '../../shell/app'
import { showMenu } from '../../shell/menu'
import { setPreferences } from '../../shell/preferences'
import { reveal } from '../../shell/reveal'

export function appHandlers(app: App): Handlers<typeof appRequests> {
  const { settings, images } = app.data
  return {
    'settings.get': () => settings.value,
    'settings.set'(change) {
      const preferences = setPreferences(app, change)
      if (change.theme) showMenu(app)
      return preferences
    },
    'settings.remember'({ line }) {
      const others = settings.value.history.filter((earlier) => earlier !== line)
      settings.update({ history: [...others, line].slice(-HISTORY_LINES) })
    },
    'menu.set': ({ actions }) => showMenu(app, actions),
    'app.about': async () => (await import('../../shell/about')).about(app.folder),
    'app.reveal': ({ what }) => reveal(app.folder, what),
    'clipboard.write': ({ text }) => clipboard.writeText(text),
    async 'image.pick'() {
      const filters = [{ name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif'] }]
      const [file] = await app.chooseFiles({ title: 'Choose a picture', filters })
      if (!file) return null
      // Checked before it is read, so that a film picked by mistake costs nothing.
      if ((await stat(file)).size > IMAGE_BYTES) refuse(`${basename(file)} is over ${IMAGE_BYTES / 2 ** 20} MB.`)
      return images.add(await readFile(file))
    },
  }
}
