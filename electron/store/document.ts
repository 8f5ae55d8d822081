// Whole JSON files, read with suspicion: nothing unreadable is ever written over.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { causeOf, codeOf, keepDamaged, parseJson, storeFile } from './files'
import { NEWER } from './format'
import { Saver, type Care } from './health'

export type Reading<Value> =
  | { is: 'whole'; value: Value; format: number }
  | { is: 'missing' }
  | { is: 'damaged'; bytes: Buffer }
  /** It may be sound, so it must be left alone. `why` ends a sentence that begins with its name. */
  | { is: 'barred'; why: string }

/** zod would compile a parser for each object, which costs a launch more than it saves. */
export const READ_ONCE = { jitless: true }

const envelope = z.object({ format: z.number().int().min(1), data: z.unknown().optional() })

/** `check` throws if the data is not what it should be. */
export function readStored<Value>(
  path: string,
  care: Care,
  check: (data: unknown, format: number) => Value,
): Reading<Value> {
  let bytes: Buffer
  try {
    bytes = readFileSync(path)
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? { is: 'missing' } : { is: 'barred', why: `cannot be read: ${causeOf(error)}` }
  }
  try {
    const { format, data } = envelope.parse(parseJson(bytes.toString()), READ_ONCE)
    if (format > care.format.version) return { is: 'barred', why: NEWER }
    return { is: 'whole', value: check(data, format), format }
  } catch {
    return { is: 'damaged', bytes }
  }
}

export const damagedFolder = (path: string) => join(dirname(path), 'damaged')

export interface Shape<Value> {
  /** Starts a sentence: "The monster library". */
  what: string
  empty: Value
  check(data: unknown, format: number): Value
  /** The JSON of its data. */
  print(value: Value): string
  /** What can be picked out of damaged files. */
  salvage?(texts: string[]): Value
}

/** A file with no journal behind it. It is written twice, so that the spare can stand in for it. */
export class Document<Value> {
  /** Set when the file must be left alone: a sentence. */
  readonly barred?: string
  private held: Value
  private readonly saver: Saver

  constructor(path: string, care: Care, shape: Shape<Value>) {
    const spare = path.replace(/\.json$/, '.spare.json')
    const damaged = new Map<string, Buffer>()
    const read = (file: string) => {
      const reading = readStored(file, care, shape.check)
      if (reading.is === 'damaged') damaged.set(file, reading.bytes)
      return reading
    }
    this.saver = new Saver(care.health, shape.what, async () => {
      for (const [file, bytes] of damaged) {
        unlessGone(() => keepDamaged(file, bytes, damagedFolder(path)))
        damaged.delete(file)
      }
      const text = `{"format":${care.format.version},"data":${shape.print(this.held)}}\n`
      await storeFile(path, text)
      await storeFile(spare, text)
    })

    care.health.vanished.listen(() => {
      if (this.held !== shape.empty && !existsSync(path)) void this.saver.save()
    })

    const first = read(path)
    const best = first.is === 'whole' || first.is === 'barred' ? first : read(spare)
    this.held = best.is === 'whole' ? best.value : shape.empty
    if (best.is === 'barred') {
      this.barred = `${shape.what} ${best.why}. It is left as it is, and changes to it are not kept.`
      care.health.report(this.barred)
    } else if (first.is !== 'whole' && (best.is === 'whole' || damaged.size > 0)) {
      if (best.is !== 'whole' && shape.salvage) this.held = shape.salvage([...damaged.values()].map(String))
      care.health.report(
        `${shape.what} was ${first.is}. ` +
          (best.is === 'whole'
            ? 'Its spare copy has taken its place.'
            : `It had no sound spare copy, so ${shape.salvage ? 'it holds only what could still be read' : 'it starts afresh'}.`) +
          (damaged.size > 0 ? ` The damaged file is kept in ${damagedFolder(path)}.` : ''),
      )
      void this.saver.save()
    }
  }

  get value(): Value {
    return this.held
  }

  async set(value: Value): Promise<void> {
    this.held = value
    if (!this.barred) await this.saver.save()
  }

  close(): Promise<void> {
    return this.saver.close()
  }
}

export function unlessGone(work: () => unknown): void {
  try {
    work()
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
  }
}
