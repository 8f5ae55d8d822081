// A book's files on the disk: a clone, an unpacked archive, or the files side by side.
import { createHash } from 'node:crypto'
import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { refuse } from '../../../shared/refusal'
import type { PinnedBook, PinnedFile } from './catalogue'
import type { BookFile } from './read'

export const isPinned = (content: Uint8Array, { sha256 }: PinnedFile): boolean =>
  createHash('sha256').update(content).digest('hex') === sha256

/** Of each file that is there, in the folder or else in one folder inside it, since archives unpack into their own. */
export async function pathsIn(folder: string, { files }: PinnedBook): Promise<Map<PinnedFile, string>> {
  const inner = (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isDirectory())
  const roots = [folder, ...inner.map(({ name }) => join(folder, name))]
  const paths = new Map<PinnedFile, string>()
  for (const file of files) {
    for (const path of roots.flatMap((root) => [join(root, file.path), join(root, basename(file.path))])) {
      const found = await stat(path).catch(() => undefined)
      if (!found?.isFile()) continue
      paths.set(file, path)
      break
    }
  }
  return paths
}

async function contentAt(path: string, file: PinnedFile): Promise<Uint8Array> {
  const wrong = () => refuse(`${basename(path)} is not the version that Leadscreen knows: its SHA-256 differs.`)
  if ((await stat(path)).size > file.bytes * 2) wrong()
  const saved = await readFile(path)
  // Git on Windows changes the line ends.
  const unix = Buffer.from(saved.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
  return [saved, unix].find((content) => isPinned(content, file)) ?? wrong()
}

export async function filesIn(folder: string, book: PinnedBook): Promise<BookFile[]> {
  const paths = await pathsIn(folder, book)
  const [first, ...others] = book.files.filter((file) => !paths.has(file))
  const more = others.length > 0 ? ` and ${others.length} more of the book’s files` : ''
  if (first) refuse(`That folder lacks ${basename(first.path)}${more}.`)
  return Promise.all([...paths].map(async ([file, path]) => ({ ...file, content: await contentAt(path, file) })))
}
