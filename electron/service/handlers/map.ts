import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { sumBy } from '../../../shared/collections'
import type { mapRequests } from '../../../shared/requests/map'
import { rulebookOf } from '../../rules/registry'
import { orRefuse } from '../../store/files'
import { oddsOf } from '../../views/gm/odds'
import { mapAsSeen } from '../../views/player'
import type { Handlers } from '../caller'
import type { Service } from '../service'
import { refuse } from '../../../shared/refusal'

const filters = [{ name: 'Maps', extensions: ['png', 'jpg', 'jpeg', 'webp', 'dd2vtt', 'uvtt', 'df2vtt'] }]
const reader = () => import('../../import/maps')

export function mapHandlers(service: Service): Handlers<typeof mapRequests> {
  /** Of the file that is being dropped. */
  let pieces: Uint8Array[] = []

  async function add(campaign: string, name: string, bytes: Uint8Array): Promise<void> {
    const file = (await reader()).readMapFile(bytes, name)
    const image = file.bytes.length > 0 ? await service.data.images.addIf(file.bytes, service.desktop.canDecode) : ''
    if (image === undefined) refuse(`${name} is damaged: its picture cannot be drawn.`)
    if (service.campaignId !== campaign) refuse('That campaign has been closed.')
    await service.change((table) => table.running([file.command(image)]))
  }

  return {
    async 'map.pick'() {
      const campaign = service.campaignId
      const [path] = await service.desktop.chooseFiles({ title: 'Open a map', filters })
      if (!path) return false
      const name = basename(path)
      const { checkMapSize } = await reader()
      checkMapSize(name, (await orRefuse(`${name} was not read`, () => stat(path))).size)
      await add(campaign, name, await orRefuse(`${name} was not read`, () => readFile(path)))
      return true
    },
    async 'map.import'({ name, bytes, from = 0, more }) {
      const campaign = service.campaignId
      const { checkMapSize } = await reader()
      if (from === 0) pieces = []
      if (from !== sumBy(pieces, ({ length }) => length)) refuse(`${name} was not read whole. Drop it again.`)
      checkMapSize(name, from + bytes.length)
      pieces.push(bytes)
      if (!more) await add(campaign, name, Buffer.concat(pieces.splice(0)))
    },
    'map.asSeen': () => mapAsSeen(service.table),
    'map.odds'({ zone, creatures }) {
      const { world, library, events } = service.table
      // Whatever follows the first die is left out, so any will do.
      return oddsOf(world, zone, creatures, { dice: () => 1, library, events, rulebook: rulebookOf, preview: true })
    },
  }
}
