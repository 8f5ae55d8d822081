// Maps that are dropped on the window. The rest of this folder loads only once there is a map.
import { MAP_LIMITS } from '../../../shared/map/grid'
import { ask, go, toast } from '../kit'

export const isMapFile = ({ name }: File): boolean => /\.(png|jpe?g|webp|gif|dd2vtt|df2vtt|uvtt)$/i.test(name)

export async function openMaps(files: File[]): Promise<void> {
  go('play')
  for (const file of files) {
    const { name, size } = file
    if (size <= MAP_LIMITS.bytes) await ask('map.import', { name, bytes: new Uint8Array(await file.arrayBuffer()) })
    else toast(`${name} is too large. A map’s file can be at most ${MAP_LIMITS.bytes / 2 ** 20} MB.`, { tone: 'bad' })
  }
}
