// The few things that every stored file needs from the disk.
import { randomUUID } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readdirSync, type Dirent } from 'node:fs'
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import { Refusal, refuse } from '../../shared/refusal'

export type Contents = string | Uint8Array | AsyncIterable<Uint8Array>

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is used up',
  EFBIG: 'the disk will not take a larger file',
  EROFS: 'the disk is read-only',
  EACCES: 'Leadscreen is not allowed into that folder or file',
  EPERM: 'Leadscreen is not allowed into that folder or file',
  EBUSY: 'another program is using the file',
  ENOENT: 'the folder or file is not there',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
  EISDIR: 'a folder has that name',
  ENAMETOOLONG: 'the name is too long',
  EIO: 'the disk reported a fault',
}

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | null)?.code ?? ''

/** "the disk is full" */
export const causeOf = (error: unknown): string =>
  CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error)).replace(/\.$/, '')

/** Turns a failure of the disk into a sentence that begins with `failed`. */
export async function orRefuse<Value>(failed: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof Refusal || !codeOf(error)) throw error
    refuse(`${failed}: ${causeOf(error)}.`)
  }
}

export async function syncFolder(folder: string): Promise<void> {
  // Windows and some network drives cannot sync a folder, and the file's own bytes are safe either way.
  const handle = await open(folder).catch(() => null)
  await handle?.sync().catch(() => {})
  await handle?.close()
}

/** What Windows says while a virus scanner, an indexer or a sync tool has a file open, or any file in a folder. */
const IN_USE = process.platform === 'win32' ? ['EPERM', 'EACCES', 'EBUSY'] : ['EBUSY']
const RETRY_MS = 50

export async function move(from: string, to: string, patienceMs = 3000): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      await rename(from, to)
      return await syncFolder(dirname(to))
    } catch (error) {
      if (waited >= patienceMs || !IN_USE.includes(codeOf(error))) throw error
      await wait(RETRY_MS)
    }
  }
}

/** Removes a file or folder, if it is there, and waits a little for one that is in use. */
export const discard = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 5, retryDelay: RETRY_MS })

export function unlessGone(work: () => unknown): void {
  try {
    work()
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
  }
}

async function replace(path: string, temporary: string, contents: Contents): Promise<void> {
  const handle = await open(temporary, 'w')
  try {
    try {
      await writeFile(handle, contents)
      await handle.sync()
    } finally {
      await handle.close()
    }
    await move(temporary, path)
  } catch (error) {
    await discard(temporary).catch(() => {})
    throw error
  }
}

/** For the store's own files, each written once at a time. The next write clears what a kill left behind. */
export async function storeFile(path: string, contents: Contents): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  await replace(path, `${path}.tmp`, contents)
}

/** Saves a file where the GM chose. It is the old file or the whole new one, never a part; a failure is a refusal. */
export const writeWhole = (path: string, contents: Contents): Promise<void> =>
  orRefuse(`${basename(path)} was not saved`, () =>
    replace(path, join(dirname(path), `.${randomUUID()}.tmp`), contents),
  )

/** Less the hidden files that macOS leaves about: `.DS_Store`, and a `._` twin of each file on some drives. */
export function namesIn(folder: string, wanted: (entry: Dirent) => boolean = () => true): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.name.startsWith('.') && wanted(entry))
      .map(({ name }) => name)
      .sort()
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return []
    throw error
  }
}

/** Copies a damaged file into `folder`, under a name made from the damage. Null if that damage is already there. */
export function keepDamaged(path: string, damage: Uint8Array, folder: string): string | null {
  const copy = join(folder, `${crc32(damage).toString(16)}-${basename(path)}`)
  if (existsSync(copy)) return null
  mkdirSync(folder, { recursive: true })
  copyFileSync(path, copy)
  return copy
}

/** A `__proto__` key is harmless as JSON.parse leaves it, but takes effect once the object is copied. */
export const parseJson = (text: string): unknown =>
  /__proto__|\\u00[5-7]/.test(text)
    ? JSON.parse(text, (key, value: unknown) => (key === '__proto__' ? undefined : value))
    : JSON.parse(text)
