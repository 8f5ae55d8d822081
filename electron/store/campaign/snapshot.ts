import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { z } from 'zod'
import type { Campaign } from '../../core/engine/state'
import type { Format } from '../format'
import { enveloped, JsonFile, READ_ONCE } from '../json-file'
import type { Position } from './entries'
import { VOLUME_NAME } from './volume'

export const SNAPSHOT = 'campaign.json'

export interface Snapshot extends Position {
  /** Where the line numbered `seq` begins in its file, so that opening reads nothing before it. */
  lineAt: number
  /** The journal's files, so that one which is removed is missed. */
  files?: string[]
}

const count = z.number().int().min(0)
const table = z.looseObject({})
const place = z.object({
  /** Someone who mends the file by hand takes this out. */
  crc: z.number().optional(),
  seq: count,
  lineAt: count,
  files: z.array(z.string().regex(VOLUME_NAME)).optional(),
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

const print = (snapshot: Snapshot) => JSON.stringify({ crc: checksum(snapshot), ...snapshot }, null, 1)

export const printSnapshot = (snapshot: Snapshot, format: Format): string => enveloped(print(snapshot), format)

/** The present state, written now and then so that opening need not replay the journal. */
export const snapshotFile = (folder: string, format: Format) =>
  new JsonFile<Snapshot>(join(folder, SNAPSHOT), format, {
    print,
    check(data, version) {
      const { crc, state } = place.parse(data, READ_ONCE)
      if (version === format.version) outline.parse(state, READ_ONCE)
      if (crc !== undefined && crc !== checksum(data as Snapshot)) throw new Error('The checksum differs')
      return data as Snapshot
    },
  })
