// A campaign's folder is put together out of sight, and moved into place only when it is whole.
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, mkdir, readdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isCampaignFile } from './campaign/campaign-files'
import { SNAPSHOT } from './campaign/snapshot'
import { discard, move, namesIn } from './files'
import { spareOf } from './json-file'

const READY = '.ready'
/** A virus scanner reads each new file, and Windows will not move the folder until it has finished them all. */
const PATIENCE_MS = 30_000

export async function moveFolder(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true })
  await move(from, to, PATIENCE_MS)
}

/** What a backup does not hold moves in with it: damaged files, the GM's own, and a campaign that will not open. */
export async function carryOver(folder: string, draft: string, opens: boolean): Promise<void> {
  if (!existsSync(folder)) return
  if (!opens) return cp(folder, join(draft, 'damaged', `replaced-${Date.now()}`), { recursive: true })
  // Not by cp's filter, which on Windows is given paths in another form than the folder's.
  const inJournal = namesIn(join(folder, 'journal')).map((name) => `journal/${name}`)
  for (const name of [...(await readdir(folder)), ...inJournal]) {
    const replaced = isCampaignFile(name) || name === 'journal' || name === spareOf(SNAPSHOT)
    if (!replaced) await cp(join(folder, name), join(draft, name), { recursive: true })
  }
}

export class Workshop {
  constructor(
    private readonly folder: string,
    private readonly campaigns: string,
  ) {}

  /** `work` gets a folder that is thrown away afterwards, unless it has been installed. */
  async use<Value>(work: (draft: string) => Promise<Value>): Promise<Value> {
    const draft = join(this.folder, randomUUID())
    try {
      return await work(draft)
    } finally {
      await discard(draft).catch(() => {})
    }
  }

  /** Takes the place of any campaign with that id, which the caller has backed up. */
  async install(draft: string, id: string): Promise<void> {
    const target = join(this.campaigns, id)
    if (!existsSync(target)) return moveFolder(draft, target)
    const ready = join(this.folder, id + READY)
    await discard(ready)
    await moveFolder(draft, ready)
    await this.use(async (old) => {
      await moveFolder(target, old)
      await moveFolder(ready, target).catch(async (error) => {
        await moveFolder(old, target)
        throw error
      })
    })
  }

  /** In one step, so that a kill leaves all of the folder or none. */
  async destroy(folder: string): Promise<void> {
    if (existsSync(folder)) await this.use((bin) => moveFolder(folder, bin))
  }

  /** Finishes a swap that was cut off between its two moves, and clears what else was left. */
  async tidy(): Promise<void> {
    for (const name of namesIn(this.folder)) {
      const target = join(this.campaigns, name.slice(0, -READY.length))
      if (name.endsWith(READY) && !existsSync(target)) await moveFolder(join(this.folder, name), target)
      else await discard(join(this.folder, name))
    }
  }
}
