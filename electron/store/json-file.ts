// Whole JSON files, read with suspicion: nothing unreadable is ever written over.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Adapter } from 'lowdb'
import { z } from 'zod'
import { causeOf, codeOf, keepDamaged, parseJson, storeFile, unlessGone } from './files'
import { NEWER, type Format } from './format'

export type Reading<Value> =
  | { is: 'whole'; value: Value; format: number }
  | { is: 'missing' }
  | { is: 'damaged'; bytes: Buffer }
  /** It may be sound, so it must be left alone. `why` ends a sentence that begins with its name. */
  | { is: 'barred'; why: string }

export interface Codec<Value> {
  /** Throws if the data is not what it should be. */
  check(data: unknown, format: number): Value
  /** The JSON of its data. */
  print(value: Value): string
}

/** zod would compile a parser for each object, which costs a launch more than it saves. */
export const READ_ONCE = { jitless: true }

const envelope = z.object({ format: z.number().int().min(1), data: z.unknown().optional() })

export const enveloped = (json: string, { version }: Format) => `{"format":${version},"data":${json}}\n`
export const spareOf = (path: string) => path.replace(/\.json$/, '.spare.json')
export const damagedFolder = (path: string) => join(dirname(path), 'damaged')

export function readStored<Value>(path: string, { version }: Format, check: Codec<Value>['check']): Reading<Value> {
  let bytes: Buffer
  try {
    bytes = readFileSync(path)
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? { is: 'missing' } : { is: 'barred', why: `cannot be read: ${causeOf(error)}` }
  }
  try {
    const { format, data } = envelope.parse(parseJson(bytes.toString()), READ_ONCE)
    if (format > version) return { is: 'barred', why: NEWER }
    return { is: 'whole', value: check(data, format), format }
  } catch {
    return { is: 'damaged', bytes }
  }
}

/**
 * The lowdb adapter of every whole file. Unlike lowdb's own, it syncs what it writes, keeps a spare copy that can stand
 * in for the file, and sets a damaged file aside before writing over it.
 */
export class JsonFile<Value> implements Adapter<Value> {
  /** What was found unreadable and has not been set aside yet, by path. */
  readonly damaged = new Map<string, Buffer>()

  constructor(
    readonly path: string,
    private readonly format: Format,
    private readonly codec: Codec<Value>,
  ) {}

  /** How the file itself reads, and the better of it and its spare. Start-up cannot wait for a promise. */
  inspect(): { first: Reading<Value>; best: Reading<Value> } {
    const first = this.readOne(this.path)
    return { first, best: first.is === 'whole' || first.is === 'barred' ? first : this.readOne(spareOf(this.path)) }
  }

  async read(): Promise<Value | null> {
    const { best } = this.inspect()
    return best.is === 'whole' ? best.value : null
  }

  async write(value: Value): Promise<void> {
    for (const [path, bytes] of this.damaged) {
      unlessGone(() => keepDamaged(path, bytes, damagedFolder(path)))
      this.damaged.delete(path)
    }
    const text = enveloped(this.codec.print(value), this.format)
    await storeFile(this.path, text)
    await storeFile(spareOf(this.path), text)
  }

  private readOne(path: string): Reading<Value> {
    const reading = readStored(path, this.format, this.codec.check)
    if (reading.is === 'damaged') this.damaged.set(path, reading.bytes)
    return reading
  }
}
