// The lines of a journal. Each is one JSON object, numbered, with a checksum at its end.
import { crc32 } from 'node:zlib'
import type { Campaign, GameEvent } from '../../core/engine/state'
import { parseJson } from '../files'
import type { Change } from './changes'

/** The tops of the undo and redo stacks. Each entry names the one `under` it, so the stacks live on the disk. */
interface Cursor {
  /** The step that undo takes back. */
  undo: number
  /** The undo entry that redo takes back. */
  redo: number
  /** Steps up to this one were made in an older format, and cannot be undone. */
  floor: number
}

/** Where play stands after the entry `seq`. */
export interface Position {
  seq: number
  cursor: Cursor
  state: Campaign
}

export type Entry = { seq: number; cursor: Cursor } &
  // A file starts with one of these two. A heading carries on from the file before, and changes nothing.
  (
    | { kind: 'checkpoint'; format: number; state: Campaign }
    | { kind: 'heading'; format: number; patches: [] }
    // A change that is no step: it is never undone, and leaves undo and redo as they were.
    | { kind: 'amendment'; patches: Change[] }
    | { kind: 'step'; under: number; events: GameEvent[]; patches: Change[]; inverse: Change[] }
    // These two repeat their step's patches, so that a replay need not look back.
    | { kind: 'undo'; step: number; under: number; patches: Change[] }
    | { kind: 'redo'; step: number; patches: Change[] }
  )

type WithoutBulk<Each> = Each extends Entry ? Omit<Each, 'state' | 'patches' | 'inverse'> : never
/** All of an entry that the log needs. */
export type Head = WithoutBulk<Entry>

export const NEWLINE = 10
const TAB = 9

export function encode(entry: Entry): Buffer {
  const { seq, state, patches, inverse, ...head } = entry as Entry & Record<'state' | 'patches' | 'inverse', unknown>
  // JSON.stringify writes no tab of its own, so this one marks where a reader of the log can stop.
  const text = `${JSON.stringify({ seq, ...head }).slice(0, -1)},\t${JSON.stringify({ state, patches, inverse }).slice(1, -1)}`
  return Buffer.from(text + ending(text))
}

const ending = (bytes: string | Buffer) => `,"crc":"${crc32(bytes).toString(16).padStart(8, '0')}"}\n`
const ENDING_LENGTH = ending('').length - 1

function parse(line: Buffer, json: () => string): unknown {
  const end = line.length - ENDING_LENGTH
  if (end < 0 || `${line.toString('latin1', end)}\n` !== ending(line.subarray(0, end))) return undefined
  try {
    const entry = parseJson(json()) as Head
    const { undo, redo, floor } = entry.cursor
    const sound = [entry.seq, undo, redo, floor].every(Number.isInteger)
    return sound && (entry.kind !== 'step' || Array.isArray(entry.events)) ? entry : undefined
  } catch {
    return undefined
  }
}

/** Both take a line without its newline, and give nothing if it is damaged. */
export const decode = (line: Buffer) => parse(line, () => line.toString()) as Entry | undefined
export const decodeHead = (line: Buffer) =>
  parse(line, () => `${line.toString('utf8', 0, line.indexOf(TAB) - 1)}}`) as Head | undefined

export function* linesOf(bytes: Buffer): Generator<{ at: number; line: Buffer }> {
  for (let at = 0; at < bytes.length;) {
    const found = bytes.indexOf(NEWLINE, at)
    const end = found < 0 ? bytes.length : found
    yield { at, line: bytes.subarray(at, end) }
    at = end + 1
  }
}
