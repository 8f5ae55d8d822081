import { basename } from 'node:path'
import { sumBy } from '../../../shared/collections'
import { Refusal, refuse } from '../../../shared/refusal'
import type { PinnedBook, PinnedFile } from '../../import/books/catalogue'
import { isPinned } from '../../import/books/folder'
import type { BookFile } from '../../import/books/read'
import type { Desktop } from '../desktop'

const PATIENCE_MS = 30_000

export interface DownloadOptions {
  fetch: Desktop['fetch']
  signal: AbortSignal
  onProgress(share: number): void
  /** How long the host may stay silent. A slow line may take as long as it needs. */
  patienceMs?: number
}

async function downloadFile(url: URL, file: PinnedFile, options: DownloadOptions): Promise<Uint8Array> {
  const { fetch, signal, onProgress, patienceMs = PATIENCE_MS } = options
  const name = basename(file.path)
  const cut = `The connection was cut part of the way through ${name}. Try again.`
  const stop = new AbortController()
  const silence = setTimeout(() => stop.abort(), patienceMs)
  let failure = `${url.host} could not be reached. Check your connection, or use “From a folder…”.`
  try {
    const reply = await fetch(url.href, AbortSignal.any([signal, stop.signal]))
    if (!reply.ok || !reply.body)
      refuse(`${url.host} answered with error ${reply.status} for ${name}. Try again later.`)
    failure = cut
    const chunks: Uint8Array[] = []
    let size = 0
    for await (const chunk of reply.body) {
      silence.refresh()
      size += chunk.length
      if (size > file.bytes) refuse(`The reply for ${name} was larger than that file is, so it was stopped.`)
      chunks.push(chunk)
      onProgress(size / file.bytes)
    }
    const content = Buffer.concat(chunks)
    if (isPinned(content, file)) return content
    return refuse(
      `What came for ${name} is not the file that Leadscreen knows: its SHA-256 differs. This network may want you to sign in first.`,
    )
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse(stop.signal.aborted ? `${url.host} took too long to answer. Try again.` : failure)
  } finally {
    clearTimeout(silence)
    stop.abort()
  }
}

/** Gives every file, checked, or refuses with a sentence. Nothing touches the disk. */
export async function download({ address, files }: PinnedBook, options: DownloadOptions): Promise<BookFile[]> {
  const total = sumBy(files, ({ bytes }) => bytes)
  const arrived: BookFile[] = []
  for (const file of files) {
    const before = sumBy(arrived, ({ content }) => content.length)
    const onProgress = (share: number) => options.onProgress((before + share * file.bytes) / total)
    arrived.push({
      ...file,
      content: await downloadFile(new URL(file.path, address), file, { ...options, onProgress }),
    })
  }
  return arrived
}
