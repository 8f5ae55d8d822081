import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { Low } from 'lowdb'
import { z } from 'zod'
import type { Campaign } from '../../core/state'
import { damagedFolder, READ_ONCE, readStored, unlessGone, type Reading } from '../document'
import { keepDamaged, storeFile } from '../files'
import { Saver, type Care } from '../health'
import type { Position } from './entries'

export const SNAPSHOT = 'campaign.json'

export interface Snapshot extends Position {
  /** Where the line numbered `seq` begins in its file, so that opening reads nothing before it. */
  lineAt: number
}

const count = z.number().int().min(0)
const table = z.looseObject({})
const place = z.object({
  /** Someone who mends the file by hand takes this out. */
  crc: z.number().optional(),
  seq: count,
  lineAt: count,
  cursor: z.object({ undo: count, redo: count, floor: count }),
  state: table,
})
const outline = z.object({
  name: z.string(),
  session: count.max(999_999_999),
  clock: z.number(),
  nextId: count,
  setup: z.object({ edition: z.string(), systems: z.array(z.string()), switches: table, homebrew: table }),
  creatures: z.record(z.string(), z.object({ id: z.string(), name: z.string(), kind: z.string(), hp: z.number() })),
  fight: z.object({ round: count, order: z.array(z.string()) }),
  due: table,
  timers: table,
  systems: table,
})

/** Only checks. What is kept is the JSON as it came, so that nothing this version does not know of is dropped. */
export const isCampaign = (state: unknown): state is Campaign => outline.safeParse(state, READ_ONCE).success

const checksum = ({ seq, cursor, state }: Snapshot) => crc32(JSON.stringify([seq, cursor, state]))

export const readSnapshot = (folder: string, care: Care): Reading<Snapshot> =>
  readStored(join(folder, SNAPSHOT), care, (data, format) => {
    const { crc, state } = place.parse(data, READ_ONCE)
    if (format === care.format.version) outline.parse(state, READ_ONCE)
    if (crc !== undefined && crc !== checksum(data as Snapshot)) throw new Error('The checksum differs')
    return data as Snapshot
  })

export const printSnapshot = (snapshot: Snapshot, care: Care): string =>
  `${JSON.stringify({ format: care.format.version, data: { crc: checksum(snapshot), ...snapshot } }, null, 1)}\n`

/** The present state, written now and then so that opening need not replay the journal. */
export class SnapshotFile {
  reading: Reading<Snapshot> = { is: 'missing' }
  private readonly db: Low<Snapshot | null>
  private readonly saver: Saver

  constructor(folder: string, care: Care) {
    const path = join(folder, SNAPSHOT)
    const adapter = {
      read: async () => {
        this.reading = readSnapshot(folder, care)
        return this.reading.is === 'whole' ? this.reading.value : null
      },
      write: async (snapshot: Snapshot | null) => {
        const { reading } = this
        if (reading.is === 'damaged') unlessGone(() => keepDamaged(path, reading.bytes, damagedFolder(path)))
        this.reading = { is: 'missing' }
        await storeFile(path, printSnapshot(snapshot!, care))
      },
    }
    this.db = new Low(adapter, null)
    this.saver = new Saver(care.health, 'The campaign', () => this.db.write())
  }

  async read(): Promise<Reading<Snapshot>> {
    await this.db.read()
    return this.reading
  }

  save(snapshot: Snapshot): Promise<boolean> {
    this.db.data = snapshot
    return this.saver.save()
  }

  close(): Promise<void> {
    return this.saver.close()
  }
}
