import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { produce, produceWithPatches } from 'immer'
import { refuse } from '../../shared/refusal'
import type { BackupCard, CampaignCard } from '../../shared/requests/campaigns'
import type { Campaign } from '../core/engine/state'
import { watchForBackups } from './backup-clock'
import type { BackupLabel } from './backups'
import { campaignFiles, type CampaignFile } from './campaign/campaign-files'
import { StoredCampaign, type Recipe } from './campaign/stored-campaign'
import { Catalog, newId } from './catalog'
import { causeOf, orRefuse } from './files'
import { Signal, type StoreContext } from './health'
import type { Settings } from './settings'
import { carryOver, moveFolder, Workshop } from './workshop'

/** All of the GM's campaigns. One is open at a time, and the jobs on them run one after another. */
export class Campaigns {
  /** Another campaign is open, or none is. */
  readonly switched = new Signal()
  readonly changed = new Signal()
  current?: { id: string; history: StoredCampaign }
  /** The open one, and any that was left while the disk would not take its changes. */
  private readonly held = new Map<string, StoredCampaign>()
  private readonly catalog: Catalog
  private readonly workshop: Workshop
  private queue: Promise<unknown> = Promise.resolve()
  private stopBackups = () => {}

  constructor(
    root: string,
    private readonly context: StoreContext,
    private readonly memory: Settings<{ last: string | null }>,
  ) {
    this.catalog = new Catalog(root, context, this.held)
    this.workshop = new Workshop(join(root, 'unfinished'), join(root, 'campaigns'))
  }

  /** Opens the campaign that was open last. If it cannot, the GM is told and none is open. */
  async resume(): Promise<void> {
    const tell = (error: unknown) => this.context.health.report(`Your last campaign did not open. ${causeOf(error)}.`)
    await this.workshop.tidy().catch(() => {})
    const { last } = this.memory.value
    if (last && !existsSync(this.catalog.folderOf(last, 'deleted'))) await this.open(last).catch(tell)
  }

  list(): { campaigns: CampaignCard[]; deleted: CampaignCard[] } {
    return this.catalog.list(this.current?.id)
  }

  nameOf(id: string): string {
    return this.catalog.card(this.catalog.known(id)).name
  }

  create(state: Campaign): Promise<string> {
    return this.add('The campaign was not created', (folder) =>
      StoredCampaign.create(folder, { ...state, name: this.catalog.freeName(state.name) }, this.context),
    )
  }

  refuseIfTaken(name: string, id: string): void {
    if (this.catalog.freeName(name, id) !== name) refuse(`Another campaign is called “${name}”.`)
  }

  /** Adds the campaign that `fill` writes, if that opens. Gives its id. */
  add(failed: string, fill: (folder: string) => Promise<void>): Promise<string> {
    return this.inTurn(failed, () =>
      this.workshop.use(async (draft) => {
        await fill(draft)
        const { name } = (await StoredCampaign.peek(draft, this.context)).state
        const id = newId(name)
        await this.workshop.install(draft, id)
        await this.nameApart(id, name)
        return id
      }),
    )
  }

  open(id: string): Promise<void> {
    return this.inTurn('The campaign cannot be opened', async () => {
      if (id === this.current?.id) return
      const left = this.current?.id
      const history = await this.hold(id)
      try {
        this.show({ id, history })
      } catch (error) {
        // The rules cannot make sense of it.
        this.show(left ? { id: left, history: this.held.get(left)! } : undefined)
        await this.release(id)
        throw error
      }
      if (this.memory.value.last !== id) await this.memory.save({ last: id })
      if (left) await this.release(left)
    })
  }

  /** For a campaign that is not open. The open one is renamed by a command. */
  rename(id: string, name: string): Promise<void> {
    return this.inTurn('The campaign was not renamed', async () => {
      this.refuseIfTaken(name, id)
      const history = await this.hold(id)
      const [state, patches, inverse] = produceWithPatches(history.state, (draft) => void (draft.name = name))
      if (patches.length > 0) history.commit({ state, patches, inverse, events: [] })
      await this.release(id)
    })
  }

  /** Changes it outside its history. One that the recipe would not change, or that cannot be read, is left alone. */
  amend(id: string, recipe: Recipe): Promise<void> {
    return this.inTurn('The campaign was not changed', () => this.amendNow(id, recipe))
  }

  delete(id: string): Promise<void> {
    return this.inTurn('The campaign was not deleted', () =>
      this.whileClosed(this.catalog.known(id), async () => {
        await mkdir(this.catalog.folderOf(id), { recursive: true })
        await moveFolder(this.catalog.folderOf(id), this.catalog.folderOf(id, 'deleted'))
      }),
    )
  }

  bringBack(id: string): Promise<void> {
    return this.inTurn('The campaign was not brought back', async () => {
      await moveFolder(this.catalog.binned(id), this.catalog.folderOf(id))
      await this.nameApart(id)
    })
  }

  /** A deleted campaign and its backups, for good. */
  erase(id: string): Promise<void> {
    return this.inTurn('The campaign was not erased', async () => {
      const folder = this.catalog.binned(id)
      if (this.memory.value.last === id) await this.memory.save({ last: null })
      await this.workshop.destroy(this.catalog.folderOf(id, 'backups'))
      await this.workshop.destroy(folder)
    })
  }

  withFiles(id: string, use: (files: CampaignFile[]) => Promise<void>): Promise<void> {
    return this.inTurn('The campaign cannot be read', async () => use(await this.filesOf(this.catalog.known(id))))
  }

  backups(id: string): BackupCard[] {
    return this.catalog.backupsOf(this.catalog.known(id)).list()
  }

  backUp(id: string, reason: BackupCard['reason'], session?: number): Promise<string | null> {
    return this.inTurn('The backup was not made', async () => {
      // The command that made it due is shown first.
      await breathe()
      return this.copy(this.catalog.known(id), { reason, session })
    })
  }

  /** Gives the backup of what it replaced. */
  restore(id: string, backup: string): Promise<string | null> {
    return this.inTurn('The backup was not restored', () =>
      this.workshop.use(async (draft) => {
        await this.catalog.backupsOf(this.catalog.known(id)).unpack(backup, draft)
        await StoredCampaign.peek(draft, this.context)
        return this.whileClosed(id, async () => {
          const opens = await StoredCampaign.opens(this.catalog.folderOf(id), this.context)
          const before = opens ? await this.copy(id, { reason: 'restore', restored: backup }) : null
          await carryOver(this.catalog.folderOf(id), draft, opens)
          await this.workshop.install(draft, id)
          await this.nameApart(id)
          return before
        })
      }),
    )
  }

  async close(): Promise<void> {
    this.stopBackups()
    await this.queue
    await Promise.all([...this.held.values()].map((history) => history.close()))
  }

  private inTurn<Value>(failed: string, job: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(() => orRefuse(failed, job)).finally(() => this.changed.send())
    this.queue = done.catch(() => {})
    return done
  }

  private show(current: Campaigns['current']): void {
    this.stopBackups()
    this.current = current
    if (current) {
      this.stopBackups = watchForBackups(current.history, (ended) => {
        this.backUp(current.id, ended ? 'session' : 'play', ended).catch((error: Error) => {
          if (!current.history.journal.unsaved) this.context.health.report(error.message)
        })
      })
    }
    this.switched.send()
  }

  private async hold(id: string): Promise<StoredCampaign> {
    const held = this.held.get(id)
    if (held) return held
    const folder = this.catalog.folderOf(this.catalog.known(id))
    const history = await StoredCampaign.open(folder, this.context, (names) =>
      this.catalog.backupsOf(id).putBack(names, folder),
    )
    history.journal.lost.listen(() => {
      const mended = this.inTurn('Earlier game sessions were not put back', () => history.mend())
      mended.catch((error: Error) => this.context.health.report(error.message))
    })
    this.held.set(id, history)
    return history
  }

  /** One that arrives under another's name gets a number. That is no step, so its undo and redo stay as they were. */
  private async nameApart(id: string, arrived = this.catalog.card(id).name): Promise<void> {
    const name = this.catalog.freeName(arrived, id)
    if (name !== arrived) await this.amendNow(id, (draft) => void (draft.name = name))
  }

  private async amendNow(id: string, recipe: Recipe): Promise<void> {
    const folder = this.catalog.folderOf(this.catalog.known(id))
    const found = this.held.get(id) ?? (await StoredCampaign.peek(folder, this.context).catch(() => undefined))
    if (!found || produce(found.state, recipe) === found.state) return
    const history = await this.hold(id)
    history.amend(recipe)
    await this.release(id)
  }

  /** Closes it, unless it is open or still has something to save. */
  private async release(id: string): Promise<void> {
    const history = this.held.get(id)
    await history?.journal.settle()
    if (!history || history.journal.unsaved || id === this.current?.id) return
    this.held.delete(id)
    await history.close()
  }

  /** Its files cannot be moved while they are open. If it was in play and is still there, play goes on in it. */
  private async whileClosed<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
    const history = this.held.get(id)
    await history?.journal.settle()
    if (history?.journal.unsaved) refuse('This campaign has changes that are not saved yet. Export it to keep them.')
    this.held.delete(id)
    try {
      await history?.close()
      return await work()
    } finally {
      if (id === this.current?.id) {
        const again = this.catalog.has(id) && (await this.hold(id).catch(() => undefined))
        this.show(again ? { id, history: again } : undefined)
      }
    }
  }

  private async copy(id: string, label: Omit<BackupLabel, 'name' | 'clock'>): Promise<string | null> {
    const files = await this.filesOf(id)
    if (files.length === 0) return null
    const { name, about } = this.catalog.card(id)
    const session = label.session ?? about?.session
    return this.catalog.backupsOf(id).make(files, { ...label, name, session, clock: about?.clock })
  }

  private async filesOf(id: string): Promise<CampaignFile[]> {
    // Or each new backup would lack the file, until none was left that had it.
    await this.held.get(id)?.mend()
    return campaignFiles(this.catalog.folderOf(id), this.context, this.held.get(id))
  }
}
