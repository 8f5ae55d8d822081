// An export is a zip file whose last entry says what it holds.
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
// Its Node build declares `require`, which the app's bundle already has.
import { unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate/browser'
import { z } from 'zod'
import { sumBy } from '../../shared/collections'
import { image } from '../../shared/fields'
import { MAP_LIMITS } from '../../shared/map/grid'
import { refuse } from '../../shared/refusal'
import { parseJson, writeWhole } from './files'
import { NEWER, type Format } from './format'
import type { Images } from './images'

const MB = 2 ** 20
export const ARCHIVE_LIMITS = { bytes: 1024 * MB, unpacked: 2048 * MB, file: 256 * MB, files: 20_000 }

const CONTENTS = 'leadscreen.json'
/** Packing this much takes about a millisecond, so a key press never waits long. */
const SLICE = 16 * 1024

type Kind = 'campaign' | 'library'
type Source = { name: string; read(): Buffer | Promise<Buffer> }

const header = z.object({ format: z.number().int().min(1) })
const contentsSchema = header.extend({
  kind: z.enum(['campaign', 'library']),
  checksums: z.record(z.string(), z.number()),
})

const isImage = (name: string) => name.startsWith('images/') && image.safeParse(name.slice('images/'.length)).success

/** Every stored image that the files name goes in with them. */
export function writeArchive(path: string, kind: Kind, sources: Source[], images: Images, format: Format) {
  const packed: Uint8Array[] = []
  const size = { packed: 0, unpacked: 0 }
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    packed.push(chunk)
    size.packed += chunk.length
  })
  const checksums: Record<string, number> = {}

  async function* add(name: string, bytes: Buffer) {
    checksums[name] = crc32(bytes)
    const file = isImage(name) ? new ZipPassThrough(name) : new ZipDeflate(name, { level: 3 })
    zip.add(file)
    for (let at = 0; at === 0 || at < bytes.length; at += SLICE) {
      file.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length)
      yield* packed.splice(0)
      await breathe()
    }
    size.unpacked += bytes.length
    // The GM must not come to trust a copy that an import would refuse.
    const { bytes: most, unpacked, file: largest } = ARCHIVE_LIMITS
    if (size.packed > most || size.unpacked > unpacked || bytes.length > largest) {
      refuse(`This ${kind} is too large for an export. Quit, and copy the data folder instead.`)
    }
  }

  async function* all() {
    const named = new Set<string>()
    for (const { name, read } of sources) {
      const bytes = await read()
      await breathe()
      for (const found of images.namedIn(bytes.toString('latin1'))) named.add(found)
      await breathe()
      yield* add(name, bytes)
    }
    for (const name of named) yield* add(`images/${name}`, await readFile(images.path(name)))
    yield* add(CONTENTS, Buffer.from(JSON.stringify({ format: format.version, kind, checksums }, null, 1)))
    zip.end()
    yield* packed
  }

  return writeWhole(path, all())
}

export interface Archive {
  format: number
  /** Its files, but for the images. Only these names may become paths. */
  names: string[]
  read(name: string): Buffer
  storeImages(images: Images): Promise<void>
}

/** Checks the names and sizes before it unpacks anything. */
export async function openArchive(
  path: string,
  kind: Kind,
  belongs: (name: string) => boolean,
  format: Format,
): Promise<Archive> {
  const file = basename(path)
  if ((await stat(path)).size > ARCHIVE_LIMITS.bytes) {
    refuse(`${file} is over the limit of ${ARCHIVE_LIMITS.bytes / MB} MB.`)
  }
  const zip = await readFile(path)
  const notOurs = () => refuse(`${file} is not a Leadscreen export, or it is incomplete.`)
  const guarded = <Value>(work: () => Value, otherwise: () => never): Value => {
    try {
      return work()
    } catch {
      return otherwise()
    }
  }

  const sizes: [name: string, bytes: number][] = []
  const tooMany = () => sizes.length > ARCHIVE_LIMITS.files
  guarded(
    () =>
      unzipSync(zip, {
        filter({ name, size, originalSize }) {
          if (!name.endsWith('/')) sizes.push([name, Math.max(size, originalSize)])
          if (tooMany()) throw new RangeError()
          return false
        },
      }),
    () =>
      tooMany() ? refuse(`${file} holds more than ${ARCHIVE_LIMITS.files.toLocaleString('en')} files.`) : notOurs(),
  )
  const names = new Set(sizes.map(([name]) => name))
  if (!names.has(CONTENTS) || names.size < sizes.length) notOurs()
  for (const [name, bytes] of sizes) {
    const limit = isImage(name) ? MAP_LIMITS.bytes : ARCHIVE_LIMITS.file
    if (bytes > limit) refuse(`${file} holds a file of over ${limit / MB} MB, which is the limit.`)
  }
  if (sumBy(sizes, ([, bytes]) => bytes) > ARCHIVE_LIMITS.unpacked) {
    refuse(`${file} unpacks to over ${ARCHIVE_LIMITS.unpacked / MB} MB, which is the limit.`)
  }

  const damaged = (name: string) => refuse(`${file} is damaged: ${name} in it cannot be read.`)
  const unpack = (name: string) =>
    guarded(
      () => {
        const { buffer, byteOffset, length } = unzipSync(zip, { filter: (entry) => entry.name === name })[name]!
        return Buffer.from(buffer, byteOffset, length)
      },
      () => damaged(name),
    )
  const json = guarded(() => parseJson(unpack(CONTENTS).toString()), notOurs)
  if (guarded(() => header.parse(json), notOurs).format > format.version) {
    refuse(`${file} ${NEWER}. Update Leadscreen to import it.`)
  }
  const contents = guarded(() => contentsSchema.parse(json), notOurs)
  if (contents.kind !== kind) refuse(`${file} holds a ${contents.kind}, not a ${kind}. Use “Import ${contents.kind}”.`)
  names.delete(CONTENTS)
  for (const name of names) {
    if (!belongs(name) && !isImage(name)) refuse(`${file} holds “${name.slice(0, 80)}”, which is no part of a ${kind}.`)
  }
  for (const name of Object.keys(contents.checksums)) if (!names.has(name)) damaged(name.slice(0, 80))

  function read(name: string): Buffer {
    const bytes = unpack(name)
    return crc32(bytes) === contents.checksums[name] ? bytes : damaged(name)
  }

  return {
    format: contents.format,
    names: [...names].filter((name) => !isImage(name)),
    read,
    async storeImages(images) {
      for (const name of [...names].filter(isImage)) {
        const stored = await images.addIf(read(name), async (stored) => `images/${stored}` === name)
        if (!stored) damaged(name)
      }
    },
  }
}
