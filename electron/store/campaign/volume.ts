import {
  closeSync,
  fdatasync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { keepDamaged, syncFolder, unlessGone } from '../files'
import { decode, linesOf, type Entry } from './entries'

export const VOLUME_NAME = /^(\d{9})-session-(\d{1,9})\.jsonl$/
export const volumeName = (start: number, session: number) =>
  `${String(start).padStart(9, '0')}-session-${session}.jsonl`

function readRange(file: number, from: number, to: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.max(0, to - from))
  return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, from))
}

/**
 * One file of a journal: a checkpoint or a heading, then an unbroken run of one game session's entries.
 * Its bytes are those on the disk followed by those that the disk has not taken yet.
 */
export class Volume {
  readonly path: string
  private file?: number
  /** How much of the file is ours. Known only for a file that is written in this run. */
  private written?: number
  private waiting: Buffer[] = []
  private spans?: Map<number, [from: number, to: number]>
  private listed = false
  private readonly stale: number[] = []
  /** Where the next line will begin. */
  private end = 0

  constructor(
    private readonly campaignFolder: string,
    readonly name: string,
    readonly start: number,
    readonly session: number,
  ) {
    this.path = join(campaignFolder, 'journal', name)
  }

  get unsaved(): boolean {
    return this.waiting.length > 0
  }

  /** Makes it the file that is added to. It has `length` bytes so far. */
  resume(length: number): void {
    this.written = this.end = length
  }

  /** The file has been put back, and may not be as it was known. */
  forget(): void {
    this.written = this.spans = undefined
  }

  /** Short, or empty, if the file is. */
  bytes(from = 0, to = Infinity): Buffer {
    let stored: Buffer = Buffer.alloc(0)
    unlessGone(() => {
      const file = this.file ?? openSync(this.path, 'r')
      try {
        stored = readRange(file, from, Math.min(to, this.written ?? fstatSync(file).size))
      } finally {
        if (file !== this.file) closeSync(file)
      }
    })
    if (!this.unsaved) return stored
    const [first, last] = [from, to].map((at) => Math.max(0, at - this.written!))
    return Buffer.concat([stored, Buffer.concat(this.waiting).subarray(first, last)])
  }

  /** Its length now, and a mark that differs whenever its bytes do. */
  measure(): { length: number; mark: string } {
    const found = statSync(this.path, { throwIfNoEntry: false })
    const finished = this.written === undefined || (this.file === undefined && !this.unsaved)
    const length = finished ? (found?.size ?? 0) : this.end
    return { length, mark: `${length}-${Math.round(found?.mtimeMs ?? 0)}` }
  }

  entry(seq: number): Entry | undefined {
    if (!this.spans) {
      this.spans = new Map()
      for (const { at, line } of linesOf(this.bytes())) {
        const number = parseInt(line.toString('latin1', '{"seq":'.length, 20))
        if (!this.spans.has(number)) this.spans.set(number, [at, at + line.length])
      }
    }
    const span = this.spans.get(seq)
    const entry = span && decode(this.bytes(...span))
    return entry?.seq === seq ? entry : undefined
  }

  /** Gives the place at which the line begins. */
  add(seq: number, line: Buffer): number {
    const at = this.end
    this.end += line.length
    this.spans?.set(seq, [at, this.end - 1])
    this.waiting.push(line)
    return at
  }

  /** Hands the waiting lines to the system, or throws. Calls `lost` if the file was not as it had been left. */
  write(lost: () => void): void {
    try {
      // Writing to a deleted file succeeds, so its name must be checked each time.
      const found = statSync(this.path, { throwIfNoEntry: false })
      if ((found?.size ?? 0) !== this.written) {
        this.rebuild(found?.ino)
        lost()
      } else if (this.file !== undefined && found?.ino !== fstatSync(this.file).ino) this.letGo()
      if (this.file === undefined) {
        mkdirSync(dirname(this.path), { recursive: true })
        this.file = openSync(this.path, 'a+')
      }
      while (this.waiting[0]) {
        const taken = writeSync(this.file, this.waiting[0])
        this.written! += taken
        if (taken < this.waiting[0].length) this.waiting[0] = this.waiting[0].subarray(taken)
        else this.waiting.shift()
      }
    } catch (error) {
      // A drive that was pulled out and put back needs the file opened afresh.
      if (this.file !== undefined && !this.readable()) this.letGo()
      throw error
    }
  }

  async sync(): Promise<void> {
    for (const file of this.stale.splice(0)) closeQuietly(file)
    if (this.file === undefined) return
    await promisify(fdatasync)(this.file)
    if (!this.listed) await syncFolder(dirname(this.path))
    this.listed = true
  }

  close(): void {
    this.letGo()
    for (const file of this.stale.splice(0)) closeQuietly(file)
  }

  /** Puts a copy in the campaign's folder of damaged files. False if that damage was known. */
  setAside(damage: Buffer): boolean {
    try {
      return keepDamaged(this.path, damage, join(this.campaignFolder, 'damaged')) !== null
    } catch {
      // The file itself stays as it is, so nothing is lost without the copy.
      return true
    }
  }

  /**
   * An open file outlives its name, so what it holds can often be put back. `found` is the file that has the name now.
   * It is mended in place, since Windows lets nothing be moved over a file that is open.
   */
  private rebuild(found?: number): void {
    const open = this.readable() ? this.file : undefined
    const held = open === undefined ? Buffer.alloc(0) : readRange(open, 0, this.written!)
    mkdirSync(dirname(this.path), { recursive: true })
    if (found !== undefined) keepDamaged(this.path, readFileSync(this.path), join(this.campaignFolder, 'damaged'))
    if (open !== undefined && found === fstatSync(open).ino) truncateSync(this.path, held.length)
    else writeFileSync(this.path, held)
    this.letGo()
    this.end -= this.written! - held.length
    this.written = held.length
    this.spans = undefined
    this.listed = false
  }

  private readable(): boolean {
    try {
      return this.file !== undefined && readRange(this.file, 0, 1).length >= 0
    } catch {
      return false
    }
  }

  /** A sync may still be using the file, so the next one closes it. */
  private letGo(): void {
    if (this.file !== undefined) this.stale.push(this.file)
    this.file = undefined
  }
}

function closeQuietly(file: number): void {
  try {
    closeSync(file)
  } catch {
    // Its drive has gone.
  }
}
