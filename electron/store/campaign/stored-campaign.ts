import { join } from 'node:path'
import { freeze } from 'immer'
import { refuse } from '../../../shared/refusal'
import type { Campaign, GameEvent } from '../../core/state'
import type { History, Step } from '../../table/history'
import { Database } from '../document'
import { storeFile } from '../files'
import { Signal, type Care } from '../health'
import { encode, patched, type Entry, type Position } from './entries'
import { Journal } from './journal'
import { lossesOf, replay } from './replay'
import { readSession, type SessionLog } from './session-log'
import { isCampaign, printSnapshot, SNAPSHOT, snapshotFile, type Snapshot } from './snapshot'
import { volumeName } from './volume'

/** The snapshot is written in a lull, or after this many entries without one. */
const LULL_MS = 3000
const LONGEST_TAIL = 200
const SESSIONS_HELD = 3

/** A campaign's folder, open for play. */
export class StoredCampaign implements History {
  readonly changed = new Signal()
  private readonly logs = new Map<number, SessionLog>()
  private readonly lull = setTimeout(() => this.takeSnapshot(), LULL_MS).unref()
  private closed = false

  private constructor(
    readonly folder: string,
    private readonly care: Care,
    readonly journal: Journal,
    private readonly snapshots: Database<Snapshot>,
    private at: Position,
    /** The entry that the snapshot has reached. */
    private snapshotSeq: number,
  ) {
    journal.lost.listen(() => {
      this.checkpoint(journal.newest!.session)
      journal.flush()
      this.takeSnapshot()
      care.health.vanished.send()
      this.report('Its files were removed or changed during play. It has been saved again as it stands.')
    })
  }

  static async create(folder: string, state: Campaign, care: Care): Promise<void> {
    const at = { seq: 1, cursor: { undo: 0, redo: 0, floor: 0 }, state }
    const checkpoint = encode({ kind: 'checkpoint', format: care.format.version, ...at })
    await storeFile(join(folder, 'journal', volumeName(at.seq, state.session)), checkpoint)
    await storeFile(join(folder, SNAPSHOT), printSnapshot({ lineAt: 0, ...at }, care.format))
  }

  /** Reads it and changes nothing. Refuses if it cannot be opened. */
  static async peek(folder: string, care: Care) {
    const file = snapshotFile(folder, care.format)
    const { first: reading, best } = file.inspect()
    if (best.is === 'barred') refuse(`This campaign ${best.why}. Its files are left as they are.`)
    const snapshot = best.is === 'whole' ? { ...best.value, format: best.format } : undefined
    const journal = new Journal(folder, care)
    const found = replay(journal, snapshot, care.format)
    const state = found && care.format.upgrade('campaign', found.state, found.format)
    if (!found || !isCampaign(state)) {
      refuse(UNREADABLE)
    }
    return { file, reading, snapshot, journal, found, state }
  }

  static opens(folder: string, care: Care): Promise<boolean> {
    return StoredCampaign.peek(folder, care).then(Boolean, () => false)
  }

  static async open(folder: string, care: Care): Promise<StoredCampaign> {
    const { file, reading, snapshot, journal, found, state } = await StoredCampaign.peek(folder, care)
    const upgraded = found.format < care.format.version
    const cursor = upgraded ? { undo: found.cursor.undo, redo: 0, floor: found.cursor.undo } : found.cursor
    const at = { seq: found.seq, cursor, state: freeze(state, true) }
    const snapshots = new Database(file, { lineAt: 0, ...at }, care, 'The campaign')
    const snapshotSeq = reading.is === 'whole' ? reading.value.seq : 0
    const campaign = new StoredCampaign(folder, care, journal, snapshots, at, snapshotSeq)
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
    const losses = lossesOf(found, join(folder, 'damaged'))
    if (losses) campaign.report(losses)
    if (reading.is !== 'whole' || !found.tail || upgraded) campaign.takeSnapshot()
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
    return { lineAt: this.journal.lastLineAt, ...this.at }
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
      patches,
      inverse,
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
      log = readSession(this.journal, session, this.care.format, () =>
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

  async close(): Promise<void> {
    if (this.closed) return
    this.closed = true
    // Its files may have been removed since the last command.
    this.journal.flush()
    await this.journal.settle()
    this.takeSnapshot()
    clearTimeout(this.lull)
    await Promise.all([this.journal.close(), this.snapshots.close()])
  }

  private move(seq: number, by: 'patches' | 'inverse') {
    const step = this.journal.entry(seq)
    if (step?.kind !== 'step') refuse(DAMAGED)
    const state = patched(this.state, step[by]) ?? refuse(DAMAGED)
    return { step, state, session: this.journal.volumeOf(seq)!.session }
  }

  /** An undo or redo is filed under the game session of its step, so that each session's log can be read alone. */
  private record(session: number, state: Campaign, make: (seq: number) => Entry): number {
    if (this.closed) refuse('That campaign has been closed.')
    if (session !== this.journal.newest!.session) this.checkpoint(session)
    const entry = make(this.at.seq + 1)
    this.journal.add(entry)
    this.at = { seq: entry.seq, cursor: entry.cursor, state }
    this.journal.flush()
    if (entry.seq - this.snapshotSeq >= LONGEST_TAIL) this.takeSnapshot()
    this.lull.refresh()
    this.changed.send()
    return entry.seq
  }

  private checkpoint(session: number): void {
    this.at = { ...this.at, seq: Math.max(this.at.seq, this.journal.newest?.start ?? 0) + 1 }
    this.journal.begin(session, { kind: 'checkpoint', format: this.care.format.version, ...this.at })
  }

  takeSnapshot(): void {
    if (this.snapshotSeq === this.at.seq) return
    // While the journal is failing, a snapshot would only put a folder where a missing drive belongs.
    if (this.journal.unsaved) return void this.lull.refresh()
    this.snapshotSeq = this.at.seq
    void this.snapshots.set(this.snapshot)
  }

  private report(text: string): void {
    this.care.health.report(`${this.state.name}: ${text}`)
  }
}

const UNREADABLE = 'Nothing of this campaign can be read. Its files are left as they are; restore one of its backups.'
const DAMAGED = 'That part of the journal is damaged or missing, so undo and redo stop here.'
