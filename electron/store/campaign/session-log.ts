import { freeze } from 'immer'
import type { GameEvent } from '../../core/engine/state'
import type { Format } from '../format'
import { decodeHead, linesOf } from './entries'
import type { Journal } from './journal'

/** One game session's events, less those undone. */
export class SessionLog {
  readonly events: GameEvent[] = []
  /** For each step that has events: its number, then how many events came before it. */
  private readonly marks: number[] = []

  add(seq: number, events: readonly GameEvent[]): void {
    if (events.length > 0) this.marks.push(seq, this.events.length)
    for (const event of events) this.events.push(event)
  }

  /** Drops the steps that came after `seq`. */
  backTo(seq: number): void {
    while ((this.marks.at(-2) ?? 0) > seq) this.events.length = this.marks.splice(-2)[1]!
  }
}

/** `damaged` is told of each file with a line that cannot be read. The lines around it still count. */
export function readSession(journal: Journal, session: number, format: Format, damaged: () => void): SessionLog {
  const log = new SessionLog()
  const steps = new Map<number, GameEvent[]>()
  for (const volume of journal.volumes.filter((each) => each.session === session)) {
    const limit = journal.limitOf(volume)
    let version = format.version
    let last = volume.start - 1
    let damage: Buffer | undefined
    for (const { line } of linesOf(volume.bytes())) {
      if (last + 1 >= limit) break
      const entry = decodeHead(line)
      if (!entry) {
        damage ??= line
        continue
      }
      if (entry.seq >= limit) break
      last = entry.seq
      // Each entry says which step is on top, so a lost undo line does not bring its step back.
      log.backTo(entry.kind === 'step' ? entry.under : entry.cursor.undo)
      if (entry.kind === 'checkpoint' || entry.kind === 'heading') version = entry.format
      else if (entry.kind === 'redo') log.add(entry.step, steps.get(entry.step) ?? [])
      else if (entry.kind === 'step') {
        const events = entry.events.map((event) => freeze(format.upgrade('event', event, version)))
        steps.set(entry.seq, events)
        log.add(entry.seq, events)
      }
    }
    if (damage && volume.setAside(damage)) damaged()
  }
  return log
}
