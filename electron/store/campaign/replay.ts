// Finds where play stopped, from the snapshot and whatever of the journal is sound.
import { sumBy } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import { NEWER, type Format } from '../format'
import { changed } from './changes'
import { decode, linesOf, NEWLINE, type Position } from './entries'
import type { Journal } from './journal'
import { isCampaign, type Snapshot } from './snapshot'
import type { Volume } from './volume'

type Base = Position & { format: number; lineAt?: number }

export interface Replayed extends Base {
  /** Present when the newest file ends with this very position, and so can be added to. */
  tail?: { length: number; lastLineAt: number }
  /** Lines after this position that could not be used. */
  dropped: { volume: Volume; lines: number; bytes: Buffer; cutShort: boolean }[]
  /** The journal does not reach as far as the snapshot. */
  behind: boolean
}

function checkpointOf(volume: Volume, format: Format): Base | undefined {
  const entry = volume.entry(volume.start)
  if (entry?.kind !== 'checkpoint' && entry?.kind !== 'heading') return undefined
  if (entry.format > format.version) refuse(`This campaign ${NEWER}. Update Leadscreen to open it.`)
  if (entry.kind === 'heading') return undefined
  return entry.format < format.version || isCampaign(entry.state) ? entry : undefined
}

/** The newest state that is written out in full, and the files from there on. */
function newestBase({ volumes }: Journal, snapshot: Base | undefined, format: Format): [Base | undefined, Volume[]] {
  for (const [index, volume] of [...volumes.entries()].reverse()) {
    const base = snapshot && snapshot.seq >= volume.start ? snapshot : checkpointOf(volume, format)
    if (base) return [base, volumes.slice(index)]
  }
  return [snapshot, volumes]
}

/** From the snapshot's own line if that is where it should be, else all of the file. */
function partToRead(volume: Volume, { seq, lineAt = 0 }: Base): [from: number, bytes: Buffer] {
  const tail = volume.bytes(lineAt)
  const [first] = linesOf(tail)
  return lineAt === 0 || (first && decode(first.line)?.seq === seq) ? [lineAt, tail] : [0, volume.bytes()]
}

export function replay(
  journal: Journal,
  snapshot: (Snapshot & { format: number }) | undefined,
  format: Format,
): Replayed | undefined {
  const [base, volumes] = newestBase(journal, snapshot, format)
  if (!base) return undefined
  const { seq, cursor, state } = base
  const now: Replayed = { seq, cursor, state, format: base.format, dropped: [], behind: true }

  for (const volume of volumes) {
    const [from, bytes] = volume.start <= base.seq ? partToRead(volume, base) : [0, volume.bytes()]
    // A file's first line changes nothing, so a damaged one can be stepped over.
    const bridged = volume.start === now.seq + 1 && now.format === format.version
    let used = 0
    let lastLineAt: number | undefined
    for (const { at, line } of linesOf(bytes)) {
      const entry = decode(line)
      if (!entry) continue
      if (entry.seq > now.seq) {
        const follows = entry.seq === now.seq + 1 || (bridged && entry.seq === volume.start + 1)
        if (!follows || entry.kind === 'checkpoint' || entry.seq >= journal.limitOf(volume)) break
        const next = changed(now.state, entry.patches)
        if (!next) break
        Object.assign(now, { seq: entry.seq, cursor: entry.cursor, state: next })
      }
      used = at + line.length + 1
      if (entry.seq === now.seq) lastLineAt = from + at
    }

    const rest = bytes.subarray(used)
    const reached = lastLineAt !== undefined
    if (reached) now.behind = false
    if (rest.length > 0 && journal.limitOf(volume) > now.seq + 1) {
      const lines = [...linesOf(rest)].length
      now.dropped.push({ volume, lines, bytes: rest, cutShort: !rest.includes(NEWLINE) })
    }
    if (volume === journal.newest && reached && used === bytes.length) {
      now.tail = { length: from + bytes.length, lastLineAt: lastLineAt! }
    }
  }
  return now
}

/** What the GM must be told, if anything. `copies` is where damaged files are put. */
export function lossesOf({ dropped, behind }: Replayed, copies: string): string | undefined {
  const lines = sumBy(dropped, (part) => part.lines)
  const kept = lines > 0 ? ` The file is kept as it was, with a copy in ${copies}.` : ''
  if (behind) {
    return (
      'The end of its journal is missing or damaged. The campaign is as its last snapshot has it, but the log may ' +
      `lack the last changes, and undo stops there.${kept}`
    )
  }
  if (lines === 0) return undefined
  if (lines === 1 && dropped[0]?.cutShort) {
    return `Its last change was cut short as it was being written, and has been left out.${kept}`
  }
  const lost = lines === 1 ? 'the last change has' : `the last ${lines} changes have`
  return `A line in its journal is damaged. Play resumes just before it, so ${lost} been set aside.${kept}`
}
