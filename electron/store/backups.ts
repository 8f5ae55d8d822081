// A backup is a list of compressed files. Old journal files never change, so backups share them.
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import { z } from 'zod'
import { refuse } from '../../shared/refusal'
import { BACKUP_REASONS, type BackupCard } from '../../shared/requests/campaigns'
import { isPart, type Part } from './campaign/parts'
import { discard, namesIn, storeFile } from './files'
import type { Care } from './health'
import { readStored } from './json-file'

/** How many of the newest are kept: automatic ones, game sessions (the last of each), and each other kind. */
export const KEEP = { automatic: 12, sessions: 20, others: 10 }

const backupSchema = z.object({
  at: z.number(),
  reason: z.enum(BACKUP_REASONS),
  name: z.string(),
  session: z.number().optional(),
  clock: z.number().optional(),
  files: z.array(z.object({ name: z.string().refine(isPart), copy: z.string().regex(/^\w[\w.-]*$/) })),
})
type Backup = z.infer<typeof backupSchema> & { id: string }
export type BackupLabel = Omit<BackupCard, 'id' | 'at'>

function toKeep(newestFirst: Backup[]): Set<Backup> {
  const of = (...reasons: string[]) => newestFirst.filter(({ reason }) => reasons.includes(reason))
  const automatic = of('play', 'session')
  const lastOfSession = automatic.filter(
    (backup) => backup === automatic.find(({ session }) => session === backup.session),
  )
  return new Set([
    ...automatic.slice(0, KEEP.automatic),
    ...lastOfSession.slice(0, KEEP.sessions),
    ...of('asked').slice(0, KEEP.others),
    ...of('restore').slice(0, KEEP.others),
  ])
}

const unpacked = (path: string) =>
  readFile(path)
    .then(promisify(gunzip))
    .catch(() => undefined)

/** One campaign's backups. */
export class Backups {
  private readonly pool: string

  constructor(
    private readonly folder: string,
    private readonly care: Care,
  ) {
    this.pool = join(folder, 'files')
  }

  /** Newest first. */
  list(): BackupCard[] {
    return this.read().map(({ id, at, reason, name, session, clock }) => ({ id, at, reason, name, session, clock }))
  }

  /** Gives its id. A backup in play is left out when nothing has changed since the last. */
  async make(parts: Part[], label: BackupLabel): Promise<string> {
    const copyOf = ({ name, mark }: Part) => `${name.replace('/', '-')}.${mark}.gz`
    const files = parts.map((part) => ({ name: part.name, copy: copyOf(part) }))
    const [last] = this.read()
    if (label.reason === 'play' && last && JSON.stringify(last.files) === JSON.stringify(files)) return last.id
    for (const part of parts) {
      const path = join(this.pool, copyOf(part))
      // One damaged copy would spoil every backup that shares it, so all but the routine ones check.
      const there = label.reason === 'play' ? existsSync(path) : await unpacked(path)
      if (!there) await storeFile(path, await promisify(gzip)(await part.read()))
    }
    // Never earlier than the last, or a clock set back would have the newest backups rotated away first.
    const at = Math.max(Date.now(), (last?.at ?? 0) + 1)
    const id = new Date(at).toISOString().replace(/[:.]/g, '-')
    const backup = { format: this.care.format.version, data: { at, ...label, files } }
    await storeFile(join(this.folder, `${id}.json`), JSON.stringify(backup, null, 1))
    await this.rotate()
    return id
  }

  /** Writes a backup's files, or those that are `wanted`, into a folder. */
  async unpack(id: string, into: string, wanted: (name: string) => boolean = () => true): Promise<void> {
    const backup = this.read().find((each) => each.id === id) ?? refuse('That backup is no longer there.')
    for (const { name, copy } of backup.files.filter(({ name }) => wanted(name))) {
      const bytes = await unpacked(join(this.pool, copy))
      if (!bytes) refuse(`That backup is damaged: its copy of ${name} cannot be read. Try another.`)
      await storeFile(join(into, name), bytes)
    }
  }

  private names(): string[] {
    return namesIn(this.folder).filter((name) => name.endsWith('.json'))
  }

  private read(): Backup[] {
    return this.names()
      .flatMap((name) => {
        const reading = readStored(join(this.folder, name), this.care.format, (data) => backupSchema.parse(data))
        return reading.is === 'whole' ? [{ ...reading.value, id: name.slice(0, -'.json'.length) }] : []
      })
      .sort((a, b) => b.at - a.at)
  }

  private async rotate(): Promise<void> {
    const all = this.read()
    const kept = toKeep(all)
    for (const backup of all) if (!kept.has(backup)) await discard(join(this.folder, `${backup.id}.json`))
    // A list that cannot be read may need any of the copies.
    if (this.names().length > kept.size) return
    const needed = new Set([...kept].flatMap(({ files }) => files.map(({ copy }) => copy)))
    for (const copy of namesIn(this.pool)) if (!needed.has(copy)) await discard(join(this.pool, copy))
  }
}
