import type { campaignsRequests } from '../../../shared/requests/campaigns'
import { newCampaign, type Campaign } from '../../core/engine/state'
import { rulebookOf } from '../../rules/registry'
import { MemoryHistory } from '../../table/memory'
import type { Handlers } from '../caller'
import type { Service } from '../service'

const EXTENSION = 'leadscreen'
const filters = [{ name: 'Leadscreen export', extensions: [EXTENSION] }]
const transfer = () => import('../../store/transfer')
const presets = () => rulebookOf(newCampaign('').setup).presets

export function campaignsHandlers(service: Service): Handlers<typeof campaignsRequests> {
  const { data } = service
  const { campaigns, health, library } = data
  health.changed.listen(() => service.send('store', health.status))
  library.changed.listen(() => service.send('library', null))
  campaigns.changed.listen(() => service.send('campaigns', { open: service.hasTable }))

  const progress = (share: number) => service.send('transfer', share)

  /** What has been typed goes into the campaign that it was typed in. */
  function afterEdits<Value>(job: () => Promise<Value>): Promise<Value> {
    void service.saveEdits()
    return service.enqueue(job)
  }
  const open = (id: string) => afterEdits(() => campaigns.open(id))

  async function start(state: Campaign): Promise<string> {
    const id = await campaigns.create(state)
    await open(id)
    return id
  }

  async function save(title: string, name: string, write: (path: string) => Promise<void>): Promise<string | null> {
    const today = new Date().toLocaleDateString('sv')
    const path = await service.desktop.chooseSavePath({ title, name: `${name} ${today}.${EXTENSION}`, filters })
    if (path) await write(path)
    return path
  }

  return {
    'store.status': () => health.status,
    'store.dismiss': () => health.dismiss(),

    'campaigns.list': () => campaigns.list(),
    'campaigns.presets': () => presets().map(({ id, name, about, edition }) => ({ id, name, about, edition })),
    'campaigns.create'({ name, preset }) {
      const table = service.tableOf(new MemoryHistory(newCampaign(name)))
      return start(table.run(preset ? [{ type: 'campaign.preset', preset }] : []).state)
    },
    async 'campaigns.sample'() {
      const { newSample } = await import('../sample')
      return start(await newSample(service))
    },
    'campaigns.open': ({ campaign }) => open(campaign),
    async 'campaigns.rename'({ campaign, name }) {
      if (campaign !== campaigns.current?.id) return service.enqueue(() => campaigns.rename(campaign, name))
      await service.change((table) => {
        campaigns.refuseIfTaken(name, campaign)
        return table.running([{ type: 'campaign.rename', name }])
      })
      campaigns.changed.send()
    },
    'campaigns.delete': ({ campaign }) => afterEdits(() => campaigns.delete(campaign)),
    'campaigns.bringBack': ({ campaign }) => campaigns.bringBack(campaign),
    'campaigns.erase': ({ campaign }) => campaigns.erase(campaign).then(() => data.drafts.erase(campaign)),
    async 'campaigns.export'({ campaign = service.campaignId }) {
      // The dialog comes first, or a long skip would leave the button seeming dead.
      async function write(path: string) {
        await service.saveEdits()
        await (await transfer()).exportCampaign(data, campaign, path, progress)
      }
      return save('Export campaign', campaigns.nameOf(campaign), write)
    },
    async 'campaigns.import'() {
      const [path] = await service.desktop.chooseFiles({ title: 'Import campaign', filters })
      if (!path) return null
      const id = await (await transfer()).importCampaign(data, path, progress)
      await open(id)
      return { id, name: campaigns.nameOf(id) }
    },

    'backups.list': ({ campaign }) => campaigns.backups(campaign),
    async 'backups.make'({ campaign = service.campaignId }) {
      await service.saveEdits()
      await campaigns.backUp(campaign, 'asked')
    },
    'backups.restore': async ({ campaign, backup }) => ({
      undo: await afterEdits(() => campaigns.restore(campaign, backup)),
    }),

    'library.export': () =>
      save('Export library', 'Library', async (path) => (await transfer()).exportLibrary(data, path)),
    async 'library.import'() {
      const [path] = await service.desktop.chooseFiles({ title: 'Import library', filters })
      return path ? (await transfer()).importLibrary(data, path) : null
    },
    'library.undo': ({ ticket }) => library.undo(ticket),
  }
}
