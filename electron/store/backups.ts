// A backup is a list of compressed files. Old journal files never change, so backups share them. The snapshot
// grows with the campaign, so it is kept in pieces, and they share most of those.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import { z } from 'zod'
import { isSameJson } from '../../shared/collections'
import { refuse } from '../../shared/refusal'
import { BACKUP_REASONS, type BackupCard } from '../../shared/requests/campaigns'
import { isCampaignFile, type CampaignFile } from './campaign/campaign-files'
import { SNAPSHOT } from './campaign/snapshot'
import { discard, namesIn, storeFile } from './files'
import type { StoreContext } from './health'
import { readStored } from './json-file'
import { piecesOf } from './pieces'

/** How many of the newest are kept: automatic ones, game sessions (the last of each), and each other kind. */
export const KEEP = { automatic: 12, sessions: 20, others: 10 }

const backupSchema = z.object({
  at: z.number(),
  reason: z.enum(BACKUP_REASONS),
  name: z.string(),
  session: z.number().optional(),
  clock: z.number().optional(),
  /** The backup that was restored just after this one was made. */
  restored: z.string().optional(),
  /** A file that is named more than once is those copies, end to end. */
  files: z.array(z.object({ name: z.string().refine(isCampaignFile), copy: z.string().regex(/^\w[\w.-]*$/) })),
})
type Backup = z.infer<typeof backupSchema> & { id: string }
export type BackupLabel = Omit<Backup, 'id' | 'at' | 'files'>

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

async function inPieces(file: CampaignFile): Promise<CampaignFile[]> {
  if (file.name !== SNAPSHOT) return [file]
  return piecesOf(await file.read()).map((piece) => ({
    name: file.name,
    mark: createHash('sha256').update(piece).digest('hex').slice(0, 16),
    read: () => piece,
  }))
}

/** One campaign's backups. */
export class Backups {
  private readonly pool: string

  constructor(
    private readonly folder: string,
    private readonly context: StoreContext,
  ) {
    this.pool = join(folder, 'files')
  }

  /** Newest first. */
  list(): BackupCard[] {
    return this.read().map(({ id, at, reason, name, session, clock }) => ({ id, at, reason, name, session, clock }))
  }

  /** Gives its id. A backup in play is left out when nothing has changed since the last. */
  async make(whole: CampaignFile[], label: BackupLabel): Promise<string> {
    const pieces = (await Promise.all(whole.map(inPieces))).flat()
    const copyOf = ({ name, mark }: CampaignFile) => `${name.replace('/', '-')}.${mark}.gz`
    const files = pieces.map((piece) => ({ name: piece.name, copy: copyOf(piece) }))
    const [last] = this.read()
    if (label.reason === 'play' && last && isSameJson(last.files, files)) return last.id
    for (const piece of pieces) {
      const path = join(this.pool, copyOf(piece))
      // One damaged copy would spoil every backup that shares it, so all but the routine ones check.
      const there = label.reason === 'play' ? existsSync(path) : await unpacked(path)
      if (!there) await storeFile(path, await promisify(gzip)(await piece.read()))
    }
    // Never earlier than the last, or a clock set back would have the newest backups rotated away first.
    const at = Math.max(Date.now(), (last?.at ?? 0) + 1)
    const id = new Date(at).toISOString().replace(/[:.]/g, '-')
    const backup = { format: this.context.format.version, data: { at, ...label, files } }
    await storeFile(join(this.folder, `${id}.json`), JSON.stringify(backup))
    await this.rotate()
    return id
  }

  /** Writes a backup's files into a folder. */
  async unpack(id: string, into: string): Promise<void> {
    const backup = this.read().find((each) => each.id === id) ?? refuse('That backup is no longer there.')
    for (const name of new Set(backup.files.map(({ name }) => name))) {
      const bytes = await this.fileOf(backup, name)
      if (!bytes) refuse(`That backup is damaged: its copy of ${name} cannot be read. Try another.`)
      await storeFile(join(into, name), bytes)
    }
  }

  /** Writes each of these journal files as the newest backup with a sound copy has it. Gives those that it wrote. */
  async putBack(names: string[], folder: string): Promise<string[]> {
    const backups = this.ofPresentPlay()
    const back: string[] = []
    for (const name of names) {
      let bytes: Buffer | undefined
      for (const backup of backups) bytes ??= await this.fileOf(backup, `journal/${name}`)
      if (!bytes) continue
      try {
        await storeFile(join(folder, 'journal', name), bytes)
        back.push(name)
      } catch {
        // A full or read-only disk must not keep the campaign shut.
      }
    }
    return back
  }

  /** Those from before a restore may hold other play, in files of the same names. */
  private ofPresentPlay(): Backup[] {
    const all = this.read()
    const restore = all.find(({ reason }) => reason === 'restore')
    return restore ? all.filter(({ id, at }) => at > restore.at || id === restore.restored) : all
  }

  private async fileOf({ files }: Backup, name: string): Promise<Buffer | undefined> {
    const pieces: Buffer[] = []
    for (const { copy } of files.filter((file) => file.name === name)) {
      const piece = await unpacked(join(this.pool, copy))
      if (!piece) return undefined
      pieces.push(piece)
    }
    return pieces.length > 0 ? Buffer.concat(pieces) : undefined
  }

  private names(): string[] {
    return namesIn(this.folder).filter((name) => name.endsWith('.json'))
  }

  private read(): Backup[] {
    return this.names()
      .flatMap((name) => {
        const reading = readStored(join(this.folder, name), this.context.format, (data) => backupSchema.parse(data))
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
