import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { refuse } from '../../../shared/refusal'
import { HISTORY_LINES, type appRequests } from '../../../shared/requests/app'
import { IMAGE_BYTES } from '../../store'
import type { Handlers } from '../caller'
import type { Service } from '../service'

export function appHandlers(service: Service): Handlers<typeof appRequests> {
  const { settings, images } = service.data
  return {
    'settings.get': () => settings.value,
    'settings.remember'({ line }) {
      const others = settings.value.history.filter((earlier) => earlier !== line)
      settings.update({ history: [...others, line].slice(-HISTORY_LINES) })
    },
    async 'image.pick'() {
      const filters = [{ name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif'] }]
      const [file] = await service.desktop.chooseFiles({ title: 'Choose a picture', filters })
      if (!file) return null
      // Checked before it is read, so that a film picked by mistake costs nothing.
      if ((await stat(file)).size > IMAGE_BYTES) refuse(`${basename(file)} is over ${IMAGE_BYTES / 2 ** 20} MB.`)
      return images.add(await readFile(file))
    },
  }
}
