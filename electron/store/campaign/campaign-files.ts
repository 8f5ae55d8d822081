// A campaign as a list of files, fixed at one instant, for backups and exports to copy while play goes on.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import type { StoreContext } from '../health'
import { volumesIn } from './journal'
import { printSnapshot, SNAPSHOT } from './snapshot'
import type { StoredCampaign } from './stored-campaign'
import { VOLUME_NAME } from './volume'

export interface CampaignFile {
  /** Its path in the campaign's folder, with forward slashes. */
  name: string
  /** Differs whenever its bytes do. */
  mark: string
  read(): Buffer | Promise<Buffer>
}

export const isCampaignFile = (name: string): boolean =>
  name === SNAPSHOT || (name.startsWith('journal/') && VOLUME_NAME.test(name.slice('journal/'.length)))

/** An open campaign gives what it holds, saved or not. */
export function campaignFiles(folder: string, context: StoreContext, open?: StoredCampaign): CampaignFile[] {
  const files: CampaignFile[] = (open?.journal.volumes ?? volumesIn(folder)).flatMap((volume) => {
    try {
      const { length, mark } = volume.measure()
      // The disk is failing, so the present is rescued with whatever of the past can be read.
      const rescued = open?.journal.unsaved ? volume.bytes(0, length) : undefined
      return length > 0 ? { name: `journal/${volume.name}`, mark, read: () => rescued ?? volume.bytes(0, length) } : []
    } catch (error) {
      if (open?.journal.unsaved) return []
      throw error
    }
  })
  const path = join(folder, SNAPSHOT)
  if (open || existsSync(path)) {
    const bytes = open ? Buffer.from(printSnapshot(open.snapshot, context.format)) : readFileSync(path)
    files.push({ name: SNAPSHOT, mark: `${bytes.length}-${crc32(bytes)}`, read: () => bytes })
  }
  return files
}
