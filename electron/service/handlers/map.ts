import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { sumBy } from '../../../shared/collections'
import type { mapRequests } from '../../../shared/requests/map'
import { addingMap, checkMapSize } from '../../import/maps/file'
import { rulebookOf } from '../../rules/registry'
import { orRefuse } from '../../store/files'
import { oddsOf } from '../../views/gm/odds'
import { mapAsSeen } from '../../views/player'
import type { Handlers } from '../caller'
import { readMap } from '../map-reading/job'
import type { MapJob } from '../map-reading/worker'
import type { Service } from '../service'
import { refuse } from '../../../shared/refusal'

const filters = [{ name: 'Maps', extensions: ['png', 'jpg', 'jpeg', 'webp', 'dd2vtt', 'uvtt', 'df2vtt'] }]

export function mapHandlers(service: Service): Handlers<typeof mapRequests> {
  /** Of the file that is being dropped. */
  let pieces: Uint8Array<ArrayBuffer>[] = []

  async function add(campaign: string, job: MapJob): Promise<void> {
    const file = await readMap(service.desktop, job)
    const image = file.picture ? await service.data.images.addIf(file.bytes, service.desktop.canDecode) : ''
    if (image === undefined) refuse(`${job.name} is damaged: its picture cannot be drawn.`)
    if (service.campaignId !== campaign) refuse('That campaign has been closed.')
    await service.change((table) => table.running([addingMap(file, image)]))
  }

  return {
    async 'map.pick'() {
      const campaign = service.campaignId
      const [path] = await service.desktop.chooseFiles({ title: 'Open a map', filters })
      if (!path) return false
      const name = basename(path)
      checkMapSize(name, (await orRefuse(`${name} was not read`, () => stat(path))).size)
      await add(campaign, { name, path })
      return true
    },
    async 'map.import'({ name, bytes, from = 0, more }) {
      const campaign = service.campaignId
      if (from === 0) pieces = []
      if (from !== sumBy(pieces, ({ length }) => length)) refuse(`${name} was not read whole. Drop it again.`)
      checkMapSize(name, from + bytes.length)
      // A copy, whose memory is its own to hand over.
      pieces.push(new Uint8Array(bytes))
      if (!more) await add(campaign, { name, pieces: pieces.splice(0) })
    },
    'map.asSeen': () => mapAsSeen(service.table),
    'map.odds'({ zone, creatures }) {
      const { world, library, events } = service.table
      // Whatever follows the first die is left out, so any will do.
      return oddsOf(world, zone, creatures, { dice: () => 1, library, events, rulebook: rulebookOf, preview: true })
    },
  }
}
