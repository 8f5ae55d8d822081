import { createHash, type Hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { image } from '../../shared/fields'
import { MAP_LIMITS } from '../../shared/map/grid'
import { refuse } from '../../shared/refusal'
import { orRefuse, writeWhole } from './files'

/** For a portrait or a handout. Only a map's picture may be larger. */
export const IMAGE_BYTES = 20 * 2 ** 20

/** How each type's first twelve bytes read, in hexadecimal. */
const SIGNATURES = { png: /^89504e470d0a1a0a/, jpg: /^ffd8ff/, gif: /^474946383[79]61/, webp: /^52494646.{8}57454250/ }

/** Hashing this much takes a few milliseconds, so a key press never waits long. */
const SLICE = 4 * 2 ** 20

/** Refuses what is too large, or not a picture. */
function typeOf(bytes: Uint8Array): string {
  if (bytes.length > MAP_LIMITS.bytes) refuse(`An image can be at most ${MAP_LIMITS.bytes / 2 ** 20} MB.`)
  const start = Buffer.from(bytes.subarray(0, 12)).toString('hex')
  const [type] =
    Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ??
    refuse('That file is not a PNG, JPEG, WebP or GIF image.')
  return type
}

const nameOf = (type: string, hash: Hash) => `${hash.digest('hex').slice(0, 32)}.${type}`

export const imageName = (bytes: Uint8Array): string => nameOf(typeOf(bytes), createHash('sha256').update(bytes))

async function imageNameInSlices(bytes: Uint8Array): Promise<string> {
  const [type, hash] = [typeOf(bytes), createHash('sha256')]
  for (let at = 0; at < bytes.length; at += SLICE) await breathe(hash.update(bytes.subarray(at, at + SLICE)))
  return nameOf(type, hash)
}

/** Pictures are named by their contents and never deleted, since undo or a backup can bring back what shows one. */
export class Images {
  constructor(private readonly folder: string) {}

  async add(bytes: Uint8Array): Promise<string> {
    return (await this.store(bytes)).name
  }

  /** Keeps it only if it passes, for which it must be stored first. One that was here before stays. */
  async addIf(bytes: Uint8Array, passes: (name: string) => Promise<boolean>): Promise<string | undefined> {
    const { name, isNew } = await this.store(bytes)
    if (await passes(name)) return name
    if (isNew) await rm(this.path(name), { force: true, maxRetries: 5 })
    return undefined
  }

  private async store(bytes: Uint8Array): Promise<{ name: string; isNew: boolean }> {
    const name = await imageNameInSlices(bytes)
    // Windows would not let it be replaced while a window is reading it.
    const stored = await readFile(this.path(name)).catch(() => undefined)
    if (stored?.equals(bytes)) return { name, isNew: false }
    await orRefuse('The image was not saved', () => mkdir(this.folder, { recursive: true }))
    await writeWhole(this.path(name), bytes)
    return { name, isNew: !stored }
  }

  path(name: string): string {
    if (!image.safeParse(name).success) refuse('That is not the name of a stored image.')
    return join(this.folder, name)
  }

  /** The stored images that some JSON names, whichever rule or field holds them. */
  namedIn(json: string): string[] {
    const names = new Set(json.match(/(?<=["/])[0-9a-f]{32}\.(?:png|jpg|webp|gif)/g))
    return [...names].filter((name) => existsSync(this.path(name)))
  }
}
