import { join } from 'node:path'
import { freeze, produceWithPatches } from 'immer'
import { refuse } from '../../../shared/refusal'
import type { Campaign, GameEvent } from '../../core/engine/state'
import type { History, Step } from '../../table/history'
import { Database } from '../document'
import { storeFile } from '../files'
import { Signal, type StoreContext } from '../health'
import { changed, changesOf, isSplice } from './changes'
import { encode, type Entry, type Position } from './entries'
import { Journal } from './journal'
import { missingReport, type PutBack } from './missing'
import { lossesOf, replay } from './replay'
import { readSession, type SessionLog } from './session-log'
import { isCampaign, printSnapshot, SNAPSHOT, snapshotFile, type Snapshot } from './snapshot'
import { volumeName } from './volume'

/** The snapshot is written in a lull, or after this many entries without one. */
const LULL_MS = 3000
const LONGEST_TAIL = 200
/** Typing has many lulls, and each would write the whole campaign for the sake of a few letters. */
const LULL_IN_TYPING_MS = 60_000
const SESSIONS_HELD = 3

export type Recipe = (draft: Campaign) => void

/** A campaign's folder, open for play. */
export class StoredCampaign implements History {
  readonly changed = new Signal()
  private readonly logs = new Map<number, SessionLog>()
  private readonly lull = setTimeout(() => this.takeSnapshot(), LULL_MS).unref()
  private readonly lullInTyping = setTimeout(() => this.takeSnapshot(), LULL_IN_TYPING_MS).unref()
  /** Files that the GM has been told are gone. */
  private readonly missed = new Set<string>()
  private closed = false

  private constructor(
    readonly folder: string,
    private readonly context: StoreContext,
    readonly journal: Journal,
    private readonly snapshots: Database<Snapshot>,
    private at: Position,
    /** The entry that the snapshot has reached. */
    private snapshotSeq: number,
    private readonly putBack: PutBack,
  ) {
    journal.lost.listen(() => {
      this.checkpoint(journal.newest!.session)
      journal.flush()
      this.takeSnapshot()
      context.health.vanished.send()
      this.report('Its files were removed or changed during play. It has been saved again as it stands.')
    })
  }

  static async create(folder: string, state: Campaign, context: StoreContext): Promise<void> {
    const at = { seq: 1, cursor: { undo: 0, redo: 0, floor: 0 }, state }
    const checkpoint = encode({ kind: 'checkpoint', format: context.format.version, ...at })
    const file = volumeName(at.seq, state.session)
    await storeFile(join(folder, 'journal', file), checkpoint)
    await storeFile(join(folder, SNAPSHOT), printSnapshot({ lineAt: 0, files: [file], ...at }, context.format))
  }

  /** Reads it and changes nothing. Refuses if it cannot be opened. */
  static async peek(folder: string, context: StoreContext) {
    const file = snapshotFile(folder, context.format)
    const { first: reading, best } = file.inspect()
    if (best.is === 'barred') refuse(`This campaign ${best.why}. Its files are left as they are.`)
    const snapshot = best.is === 'whole' ? { ...best.value, format: best.format } : undefined
    const journal = new Journal(folder, context)
    const found = replay(journal, snapshot, context.format)
    const state = found && context.format.upgrade('campaign', found.state, found.format)
    if (!found || !isCampaign(state)) {
      refuse(UNREADABLE)
    }
    return { file, reading, snapshot, journal, found, state }
  }

  static opens(folder: string, context: StoreContext): Promise<boolean> {
    return StoredCampaign.peek(folder, context).then(Boolean, () => false)
  }

  static async open(folder: string, context: StoreContext, putBack: PutBack = async () => []): Promise<StoredCampaign> {
    const first = await StoredCampaign.peek(folder, context)
    const [expected, present] = [first.snapshot?.files ?? [], new Set(first.journal.names)]
    const missing = expected.filter((name) => !present.has(name))
    const back = missing.length > 0 ? await putBack(missing) : []
    const { file, reading, journal, found, state } =
      back.length > 0 ? await StoredCampaign.peek(folder, context) : first
    const upgraded = found.format < context.format.version
    const cursor = upgraded ? { undo: found.cursor.undo, redo: 0, floor: found.cursor.undo } : found.cursor
    const at = { seq: found.seq, cursor, state: freeze(state, true) }
    const snapshots = new Database(file, { lineAt: 0, ...at }, context, 'The campaign')
    // A new snapshot leaves out the files that are gone for good, so the GM is told once.
    const snapshotSeq = reading.is === 'whole' && missing.length === 0 ? reading.value.seq : 0
    const campaign = new StoredCampaign(folder, context, journal, snapshots, at, snapshotSeq, putBack)
    if (found.tail && !upgraded) journal.resume(found.tail.length, found.tail.lastLineAt)
    else {
      campaign.checkpoint(journal.newest?.session ?? state.session)
      journal.flush()
    }
    if (reading.is !== 'whole') {
      const kept = reading.is === 'damaged' ? ` The damaged file is kept in ${join(folder, 'damaged')}.` : ''
      campaign.report(`Its snapshot was ${reading.is}, and has been rebuilt from the journal.${kept}`)
    }
    for (const { volume, bytes } of found.dropped) volume.setAside(bytes)
    if (missing.length > 0) campaign.report(missingReport(missing, back, expected.at(-1)))
    // That has explained a journal which stops short.
    const behind = found.behind && missing.length === back.length
    const losses = lossesOf({ ...found, behind }, join(folder, 'damaged'))
    if (losses) campaign.report(losses)
    if (snapshotSeq === 0 || !found.tail || upgraded) campaign.takeSnapshot()
    return campaign
  }

  get state(): Campaign {
    return this.at.state
  }

  get canUndo(): boolean {
    return this.at.cursor.undo > this.at.cursor.floor
  }

  get canRedo(): boolean {
    return this.at.cursor.redo > 0
  }

  get snapshot(): Snapshot {
    return { lineAt: this.journal.lastLineAt, files: this.journal.names, ...this.at }
  }

  commit({ state, events, patches, inverse }: Step): void {
    const { session } = this.state
    const { cursor } = this.at
    const seq = this.record(session, state, (seq) => ({
      seq,
      kind: 'step',
      cursor: { ...cursor, undo: seq, redo: 0 },
      under: cursor.undo,
      events,
      patches: changesOf(this.state, patches),
      inverse: changesOf(state, inverse),
    }))
    this.logs.get(session)?.add(seq, events)
  }

  undo(): GameEvent[] {
    if (!this.canUndo) refuse('There is nothing to undo.')
    const { cursor } = this.at
    const { step, session, state } = this.move(cursor.undo, 'inverse')
    this.record(session, state, (seq) => ({
      seq,
      kind: 'undo',
      cursor: { ...cursor, undo: step.under, redo: seq },
      step: step.seq,
      under: cursor.redo,
      patches: step.inverse,
    }))
    this.logs.get(session)?.backTo(step.under)
    return step.events
  }

  redo(): GameEvent[] {
    if (!this.canRedo) refuse('There is nothing to redo.')
    const { cursor } = this.at
    const undone = this.journal.entry(cursor.redo)
    if (undone?.kind !== 'undo') refuse(DAMAGED)
    const { step, session, state } = this.move(undone.step, 'patches')
    this.record(session, state, (seq) => ({
      seq,
      kind: 'redo',
      cursor: { ...cursor, undo: step.seq, redo: undone.under },
      step: step.seq,
      patches: step.patches,
    }))
    this.logs.get(session)?.add(step.seq, step.events)
    return step.events
  }

  events(session: number): readonly GameEvent[] {
    let log = this.logs.get(session)
    if (!log) {
      log = readSession(this.journal, session, this.context.format, () =>
        this.report(
          `A line in the journal of session ${session} is damaged. The campaign itself is whole, but the log lacks ` +
            `that change and undo stops there. A copy of the file is kept in ${join(this.folder, 'damaged')}.`,
        ),
      )
      const others = [...this.logs.keys()].filter((held) => held !== this.state.session)
      if (others.length >= SESSIONS_HELD) this.logs.delete(others[0]!)
      this.logs.set(session, log)
    }
    return log.events
  }

  /** Changes the state outside the history: undo, redo and the log stay as they are. */
  amend(recipe: Recipe): void {
    const [state, patches] = produceWithPatches(this.state, recipe)
    if (patches.length === 0) return
    const { cursor } = this.at
    this.record(this.journal.newest!.session, state, (seq) => ({ seq, kind: 'amendment', cursor, patches }))
  }

  /** Puts back any finished file that has been removed during play. */
  async mend(): Promise<void> {
    const volumes = this.journal.missing.filter(({ name }) => !this.missed.has(name))
    if (volumes.length === 0 || this.journal.unsaved) return
    const missing = volumes.map(({ name }) => name)
    const back = await this.putBack(missing)
    for (const volume of volumes) {
      if (!back.includes(volume.name)) this.missed.add(volume.name)
      else {
        volume.forget()
        this.logs.delete(volume.session)
      }
    }
    this.report(missingReport(missing, back))
  }

  async close(): Promise<void> {
    if (this.closed) return
    this.closed = true
    // Its files may have been removed since the last command.
    this.journal.flush()
    await this.journal.settle()
    this.takeSnapshot()
    clearTimeout(this.lull)
    clearTimeout(this.lullInTyping)
    await Promise.all([this.journal.close(), this.snapshots.close()])
  }

  private move(seq: number, by: 'patches' | 'inverse') {
    const step = this.journal.entry(seq)
    if (step?.kind !== 'step') refuse(DAMAGED)
    const state = changed(this.state, step[by]) ?? refuse(DAMAGED)
    return { step, state, session: this.journal.volumeOf(seq)!.session }
  }

  /** An undo or redo is filed under the game session of its step, so that each session's log can be read alone. */
  private record(session: number, state: Campaign, make: (seq: number) => Entry): number {
    if (this.closed) refuse('That campaign has been closed.')
    const inNewFile = session !== this.journal.newest!.session
    if (inNewFile) this.beginFile(session)
    const entry = make(this.at.seq + 1)
    this.journal.add(entry)
    this.at = { seq: entry.seq, cursor: entry.cursor, state }
    this.journal.flush()
    // Only a snapshot that lists a file can miss it.
    if (inNewFile || entry.seq - this.snapshotSeq >= LONGEST_TAIL) this.takeSnapshot()
    const typed = 'patches' in entry && entry.patches.some(isSplice)
    const lull = typed ? this.lullInTyping : this.lull
    lull.refresh()
    this.changed.send()
    return entry.seq
  }

  /**
   * Game sessions 1, 2, 4, 8 and so on start with the whole state. However long play goes on, those copies together
   * take about twice what the last does.
   */
  private beginFile(session: number): void {
    const isNew = this.journal.volumes.every((volume) => volume.session !== session)
    if (isNew && Number.isInteger(Math.log2(session))) return this.checkpoint(session)
    this.at = { ...this.at, seq: this.at.seq + 1 }
    const { seq, cursor } = this.at
    this.journal.begin(session, { kind: 'heading', seq, cursor, format: this.context.format.version, patches: [] })
  }

  private checkpoint(session: number): void {
    this.at = { ...this.at, seq: Math.max(this.at.seq, this.journal.newest?.start ?? 0) + 1 }
    this.journal.begin(session, { kind: 'checkpoint', format: this.context.format.version, ...this.at })
  }

  takeSnapshot(): void {
    if (this.snapshotSeq === this.at.seq) return
    // While the journal is failing, a snapshot would only put a folder where a missing drive belongs.
    if (this.journal.unsaved) return void this.lull.refresh()
    this.snapshotSeq = this.at.seq
    void this.snapshots.set(this.snapshot)
  }

  private report(text: string): void {
    this.context.health.report(`${this.state.name}: ${text}`)
  }
}

const UNREADABLE = 'Nothing of this campaign can be read. Its files are left as they are; restore one of its backups.'
const DAMAGED = 'That part of the journal is damaged or missing, so undo and redo stop here.'
