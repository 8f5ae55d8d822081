// The open books that the GM has got: one file each, so a book is there whole or not at all.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { BOOKS, type BookId } from '../../shared/books'
import type { BookContents } from '../core/engine/game'
import { causeOf, codeOf, discard, orRefuse, parseJson, storeFile } from './files'
import { NEWER } from './format'
import type { StoreContext } from './health'

const named = z.array(z.object({ name: z.string() }))
const outline = z.object({ format: z.number(), monsters: named, spells: named, entries: named, licence: z.string() })

export class Books {
  private readonly opened = new Map<BookId, BookContents | undefined>()

  constructor(
    private readonly folder: string,
    private readonly context: StoreContext,
  ) {}

  /** Read when it is first asked for, which is never at the launch. */
  get(id: BookId): BookContents | undefined {
    if (!this.opened.has(id)) this.opened.set(id, this.read(id))
    return this.opened.get(id)
  }

  async put(id: BookId, contents: BookContents): Promise<void> {
    const text = JSON.stringify({ format: this.context.format.version, ...contents })
    await orRefuse('It could not be saved', () => storeFile(this.pathOf(id), text))
    this.opened.set(id, contents)
  }

  async remove(id: BookId): Promise<void> {
    await orRefuse(`The ${BOOKS[id].name} could not be removed`, () => discard(this.pathOf(id)))
    this.opened.set(id, undefined)
  }

  private pathOf(id: BookId): string {
    return join(this.folder, `${id}.json`)
  }

  private read(id: BookId): BookContents | undefined {
    const { format, health } = this.context
    const report = (what: string) => void health.report(`The ${BOOKS[id].name} ${what}. Get it again in the Bestiary.`)
    try {
      const stored = parseJson(readFileSync(this.pathOf(id), 'utf8'))
      const saved = outline.parse(stored).format
      if (saved > format.version) return report(NEWER)
      const contents = stored as BookContents
      return { ...contents, monsters: contents.monsters.map((block) => format.upgrade('monsters', block, saved)) }
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined
      return report(codeOf(error) ? `could not be read: ${causeOf(error)}` : 'is damaged')
    }
  }
}
