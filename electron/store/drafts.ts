// What the GM has typed and not yet saved.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { Document, READ_ONCE } from './document'
import { Signal, type StoreContext } from './health'

/** Counted from the first key and not the last, so that steady typing is written too. */
const WRITE_WITHIN_MS = 400

type BySubject = Readonly<Record<string, unknown>>
const bySubject = z.record(z.string(), z.unknown())

/** One file of drafts: JSON values, by subject. */
export class DraftFile {
  private held: BySubject
  private timer?: NodeJS.Timeout
  private readonly document: Document<BySubject>

  constructor(
    path: string,
    context: StoreContext,
    private readonly written: Signal,
  ) {
    this.document = new Document<BySubject>(path, context, {
      what: 'What you were typing',
      empty: {},
      check: (data) => bySubject.parse(data, READ_ONCE),
      print: (drafts) => JSON.stringify(drafts),
    })
    this.held = this.document.value
  }

  get all(): BySubject {
    return this.held
  }

  keep(subject: string, value: unknown): void {
    this.held = { ...this.held, [subject]: value }
    this.timer ??= setTimeout(() => this.write(), WRITE_WITHIN_MS)
  }

  /** Written at once, or a kill would bring back what has been saved or discarded. */
  drop(subject: string): void {
    if (!Object.hasOwn(this.held, subject)) return
    this.held = Object.fromEntries(Object.entries(this.held).filter(([other]) => other !== subject))
    this.write()
  }

  close(): Promise<void> {
    this.write()
    return this.document.close()
  }

  private write(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    if (this.held === this.document.value) return
    void this.document.set(this.held)
    this.written.send()
  }
}

/** An owner is a campaign's id, or a word for what all campaigns share. Its forms and its edits each have a file. */
export class Drafts {
  readonly written = new Signal()
  private readonly files = new Map<string, DraftFile>()

  constructor(
    private readonly folder: string,
    private readonly context: StoreContext,
  ) {}

  of(owner: string, kind: 'forms' | 'edits' = 'forms'): DraftFile {
    const path = join(this.folderOf(owner), `${kind}.json`)
    const file = this.files.get(path) ?? new DraftFile(path, this.context, this.written)
    this.files.set(path, file)
    return file
  }

  async erase(owner: string): Promise<void> {
    for (const [path, file] of this.files) {
      if (join(path, '..') !== this.folderOf(owner)) continue
      this.files.delete(path)
      await file.close()
    }
    await rm(this.folderOf(owner), { recursive: true, force: true })
  }

  async close(): Promise<void> {
    await Promise.all([...this.files.values()].map((file) => file.close()))
  }

  private folderOf(owner: string): string {
    return join(this.folder, owner)
  }
}
