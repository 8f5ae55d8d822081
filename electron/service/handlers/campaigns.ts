import { dialog } from 'electron'
import { refuse } from '../../../shared/refusal'
import type { campaignsRequests } from '../../../shared/requests/campaigns'
import { newCampaign, type Campaign } from '../../core/engine/state'
import { rulebookOf } from '../../rules/registry'
import type { History } from '../../table/history'
import { MemoryHistory } from '../../table/memory'
import { Table } from '../../table/table'
import type { App, Handlers } from '../../shell/app'
import { fairDice } from '../dice'

const EXTENSION = 'leadscreen'
const filters = [{ name: 'Leadscreen export', extensions: [EXTENSION] }]
const transfer = () => import('../../store/transfer')
const presets = () => rulebookOf(newCampaign('').setup).presets

/** The one question that undo cannot stand in for. */
function askBeforeLosing(app: App): void {
  const window = app.gmWindow
  window?.on('close', (event) => {
    const { unsaved } = app.data.health.status
    if (unsaved.length === 0) return
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Some changes are not saved',
      detail: `${unsaved.join(' ')} Put that right, or export a copy to another disk, before you quit.`,
      buttons: ['Keep Leadscreen open', 'Quit and lose them'],
      defaultId: 0,
      cancelId: 0,
    })
    if (choice === 0) event.preventDefault()
  })
}

export async function campaignsHandlers(app: App): Promise<Handlers<typeof campaignsRequests>> {
  const { data } = app
  const { campaigns, health, library } = data
  const tableOf = (history: History) => new Table(history, { dice: fairDice, library: data.bestiary })
  health.changed.listen(() => app.send('store', health.status))
  library.changed.listen(() => app.send('library', null))
  campaigns.changed.listen(() => app.send('campaigns', { open: app.hasTable }))
  campaigns.switched.listen(() =>
    campaigns.current ? app.openTable(tableOf(campaigns.current.history)) : app.closeTable(),
  )
  askBeforeLosing(app)
  await campaigns.resume()

  const progress = (share: number) => app.send('transfer', share)
  const openId = () => campaigns.current?.id ?? refuse('Open a campaign first.')

  async function start(state: Campaign): Promise<string> {
    const id = await campaigns.create(state)
    await campaigns.open(id)
    return id
  }

  async function save(title: string, name: string, write: (path: string) => Promise<void>): Promise<string | null> {
    const today = new Date().toLocaleDateString('sv')
    const path = await app.chooseSavePath({ title, name: `${name} ${today}.${EXTENSION}`, filters })
    if (path) await write(path)
    return path
  }

  return {
    'store.status': () => health.status,
    'store.dismiss': () => health.dismiss(),

    'campaigns.list': () => campaigns.list(),
    'campaigns.presets': () => presets().map(({ id, name, about }) => ({ id, name, about })),
    'campaigns.create'({ name, preset }) {
      const table = tableOf(new MemoryHistory(newCampaign(name)))
      return start(table.run(preset ? [{ type: 'campaign.preset', preset }] : []).state)
    },
    async 'campaigns.sample'() {
      const { sampleCampaign } = await import('../../rules/sample')
      return start(sampleCampaign(data.bestiary))
    },
    'campaigns.open': ({ campaign }) => campaigns.open(campaign),
    async 'campaigns.rename'({ campaign, name }) {
      if (campaign !== campaigns.current?.id) return campaigns.rename(campaign, name)
      campaigns.refuseIfTaken(name, campaign)
      app.table.run([{ type: 'campaign.rename', name }])
      campaigns.changed.send()
    },
    'campaigns.delete': ({ campaign }) => campaigns.delete(campaign),
    'campaigns.bringBack': ({ campaign }) => campaigns.bringBack(campaign),
    'campaigns.erase': ({ campaign }) => campaigns.erase(campaign).then(() => data.drafts.erase(campaign)),
    'campaigns.export': ({ campaign = openId() }) =>
      save('Export campaign', campaigns.nameOf(campaign), async (path) =>
        (await transfer()).exportCampaign(data, campaign, path, progress),
      ),
    async 'campaigns.import'() {
      const [path] = await app.chooseFiles({ title: 'Import campaign', filters })
      if (!path) return null
      const id = await (await transfer()).importCampaign(data, path, progress)
      await campaigns.open(id)
      return { id, name: app.table.world.state.name }
    },

    'backups.list': ({ campaign }) => campaigns.backups(campaign),
    'backups.make': async ({ campaign = openId() }) => void (await campaigns.backUp(campaign, 'asked')),
    'backups.restore': async ({ campaign, backup }) => ({ undo: await campaigns.restore(campaign, backup) }),

    'library.export': () =>
      save('Export library', 'Library', async (path) => (await transfer()).exportLibrary(data, path)),
    async 'library.import'() {
      const [path] = await app.chooseFiles({ title: 'Import library', filters })
      return path ? (await transfer()).importLibrary(data, path) : null
    },
    'library.undo': ({ ticket }) => library.undo(ticket),
  }
}
