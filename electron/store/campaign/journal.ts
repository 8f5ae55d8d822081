import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { namesIn } from '../files'
import { Saver, Signal, type StoreContext } from '../health'
import { encode, type Entry } from './entries'
import { Volume, VOLUME_NAME, volumeName } from './volume'

export const volumesIn = (folder: string): Volume[] =>
  namesIn(join(folder, 'journal')).flatMap((name) => {
    const match = VOLUME_NAME.exec(name)
    return match ? [new Volume(folder, name, Number(match[1]), Number(match[2]))] : []
  })

/**
 * A campaign's history, only ever added to. A file's entries count up to the first number of the next file,
 * which is how what follows a damaged line is left out without being touched.
 */
export class Journal {
  /** A file was deleted or changed under it, and what could be put back has been. */
  readonly lost = new Signal()
  readonly volumes: Volume[]
  /** Where the newest line begins in the newest file. */
  lastLineAt = 0
  private readonly writing = new Set<Volume>()
  private readonly saver: Saver

  constructor(
    private readonly folder: string,
    context: StoreContext,
  ) {
    this.volumes = volumesIn(folder)
    this.saver = new Saver(context.health, 'The campaign', async () => {
      this.write()
      for (const volume of [...this.writing]) {
        const finished = volume !== this.newest
        await volume.sync()
        if (finished && this.writing.delete(volume)) volume.close()
      }
    })
  }

  get newest(): Volume | undefined {
    return this.volumes.at(-1)
  }

  get unsaved(): boolean {
    return [...this.writing].some((volume) => volume.unsaved)
  }

  get names(): string[] {
    return this.volumes.map(({ name }) => name)
  }

  /** The finished files that are no longer on the disk. One that is being written puts itself back. */
  get missing(): Volume[] {
    return this.volumes.filter((volume) => !this.writing.has(volume) && !existsSync(volume.path))
  }

  volumeOf(seq: number): Volume | undefined {
    return this.volumes.findLast(({ start }) => start <= seq)
  }

  entry(seq: number): Entry | undefined {
    return this.volumeOf(seq)?.entry(seq)
  }

  /** The first number that no longer counts in a file. */
  limitOf(volume: Volume): number {
    return this.volumes[this.volumes.indexOf(volume) + 1]?.start ?? Infinity
  }

  /** Carries on in the newest file, which is sound and has this length. */
  resume(length: number, lastLineAt: number): void {
    this.newest!.resume(length)
    this.writing.add(this.newest!)
    this.lastLineAt = lastLineAt
    this.flush()
  }

  begin(session: number, first: Entry): void {
    const volume = new Volume(this.folder, volumeName(first.seq, session), first.seq, session)
    volume.resume(0)
    this.volumes.push(volume)
    this.writing.add(volume)
    this.add(first)
  }

  add(entry: Entry): void {
    this.lastLineAt = this.newest!.add(entry.seq, encode(entry))
  }

  /** When this returns the lines will outlive the app, or the GM has been told that they will not. */
  flush(): void {
    try {
      this.write()
    } catch (error) {
      this.saver.failed(error)
    }
    void this.saver.save()
  }

  /** Whether everything is on the disk itself, after one more try. */
  settle(): Promise<boolean> {
    return this.saver.settle()
  }

  async close(): Promise<void> {
    await this.saver.close()
    for (const volume of this.writing) volume.close()
  }

  private write(): void {
    let lost = false
    try {
      for (const volume of this.writing) volume.write(() => (lost = true))
    } finally {
      if (lost) this.lost.send()
    }
  }
}
