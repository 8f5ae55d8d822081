import { randomBytes } from 'node:crypto'
import { Refusal, refuse } from '../../shared/refusal'
import { checked } from '../../shared/checked'
import type { Result } from '../../shared/requests'
import type { Work } from '../../shared/work'
import type { Library, World } from '../core/engine/game'
import type { Data } from '../store'
import { Edits } from '../store/edits'
import type { History } from '../table/history'
import { campaignLibrary } from '../table/library'
import { Table, type ReadonlyTable } from '../table/table'
import type { Caller, Requests } from './caller'
import type { Desktop } from './desktop'
import { fairDice } from './dice'
import { sentenceFor } from './error-log'
import { CommandQueue } from './queue'

const newStamp = () => randomBytes(6).toString('base64url')

/** The open campaign, and the one queue in which every change to it waits its turn. Every handler is given this. */
export class Service {
  readonly send: Desktop['send']
  private readonly queue = new CommandQueue((share) => this.send('skipping', share))
  private readonly listeners: ((switched: boolean) => void)[] = []
  private current: Table | undefined
  private library?: Library

  private constructor(
    readonly data: Data,
    readonly desktop: Desktop,
  ) {
    this.send = desktop.send
    data.campaigns.switched.listen(() => this.followSwitch())
  }

  /** With the campaign that was open last. */
  static async open(data: Data, desktop: Desktop): Promise<Service> {
    const service = new Service(data, desktop)
    await service.enqueue(() => data.campaigns.resume())
    await service.saveEdits()
    return service
  }

  /** Keeps what has been typed, and drops a skip that is under way. */
  close(): Promise<void> {
    void this.saveEdits()
    return this.stopSkip()
  }

  /** The only way in. No handler sees input that its schema has not passed. */
  async dispatch<Known extends Requests>(
    caller: Caller<Known>,
    name: unknown,
    input: unknown,
  ): Promise<Result<unknown>> {
    try {
      if (typeof name !== 'string' || !Object.hasOwn(caller.requests, name))
        refuse('Leadscreen does not know that request.')
      const value = await caller.handlers[name]!(checked(caller.requests[name]!.input, input) as never)
      return { ok: true, value: value ?? null }
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, error: error.message }
      this.desktop.logError(`Answering ${String(name)}`, error)
      return { ok: false, error: sentenceFor(error) }
    }
  }

  /** With the monsters that the open campaign's rules bring. */
  get bestiary(): Library {
    return (this.library ??= campaignLibrary(this.data.bestiary, () => this.current?.world.book))
  }

  get hasTable(): boolean {
    return this.current !== undefined
  }

  /** To read. With no campaign open, this refuses the request. */
  get table(): ReadonlyTable {
    return this.current ?? refuse('Open a campaign first.')
  }

  get campaignId(): string {
    return this.data.campaigns.current?.id ?? refuse('Open a campaign first.')
  }

  /** The open campaign, with what has been typed and is not saved yet. */
  get worldAsTyped(): World {
    return this.editsOf(this.campaignId).applied(this.table)
  }

  tableOf(history: History): Table {
    return new Table(history, { dice: fairDice, library: this.data.bestiary, newStamp })
  }

  editsOf(campaign: string): Edits {
    return new Edits(this.data.drafts.of(campaign, 'edits'))
  }

  /** Hears of every step, undo and redo, and of every opening and closing, which is when `switched` is true. */
  onChange(listener: (switched: boolean) => void): void {
    this.listeners.push(listener)
  }

  /** Changes the campaign that is open now, after all that came before and all that has been typed. */
  change<Value>(work: (table: Table) => Work<Value>): Promise<Value> {
    if (this.hasTable) void this.saveEdits()
    return this.changeForPlayer(work)
  }

  /** As `change`, but what the GM is typing goes on waiting: half a name must not be saved, and shown, by another's step. */
  changeForPlayer<Value>(work: (table: Table) => Work<Value>): Promise<Value> {
    const meant = this.table
    return this.queue.addWork(() => {
      if (this.current !== meant) refuse('That campaign has been closed.')
      return work(this.current)
    })
  }

  /** For a job that opens, closes or rewrites a campaign. Play waits for it, so it must not wait for a dialog or the queue. */
  enqueue<Value>(job: () => Promise<Value>): Promise<Value> {
    return this.queue.add(job)
  }

  /** Waits its turn, and then saves all that has been typed by then: in one subject, or in all. */
  saveEdits(subject?: string): Promise<void> {
    const save = () => {
      if (!this.current) return
      for (const refusal of this.editsOf(this.campaignId).save(this.current, subject))
        this.send('trouble', `Not all that you typed was saved. ${refusal}`)
    }
    return this.queue.add(save).catch((error) => this.desktop.logError('Saving what was typed', error))
  }

  stopSkip(): Promise<void> {
    return this.queue.stop()
  }

  private followSwitch(): void {
    const history = this.data.campaigns.current?.history
    this.current = history && this.tableOf(history)
    this.current?.onChange(() => this.changed(false))
    this.changed(true)
    // What a kill left behind, or a change of campaign in mid-word.
    void this.saveEdits()
  }

  /** The step is already kept, so a listener that fails must neither fail it nor starve the others. */
  private changed(switched: boolean): void {
    for (const listener of this.listeners) {
      try {
        listener(switched)
      } catch (error) {
        this.desktop.logError('Showing a change', error)
        this.send('trouble', sentenceFor(error))
      }
    }
  }
}
