// Maps that are dropped on the window. The rest of this folder loads only once there is a map.
import { MAP_LIMITS } from '../../../shared/map/grid'
import { attempt, go, toast } from '../kit'

export const isMapFile = ({ name }: File): boolean => /\.(png|jpe?g|webp|gif|dd2vtt|df2vtt|uvtt)$/i.test(name)

const PIECE = 2 * 2 ** 20

async function send(file: File): Promise<void> {
  for (let from = 0, more = true; more; from += PIECE) {
    const bytes = new Uint8Array(await file.slice(from, from + PIECE).arrayBuffer())
    more = from + PIECE < file.size
    const result = await attempt('map.import', { name: file.name, bytes, from, more })
    if (!result.ok) return void toast(result.error, { tone: 'bad' })
  }
}

export async function openMaps(files: File[]): Promise<void> {
  go('play')
  for (const file of files) {
    const { name, size } = file
    if (size <= MAP_LIMITS.bytes) await navigator.locks.request('map.import', () => send(file))
    else toast(`${name} is too large. A map’s file can be at most ${MAP_LIMITS.bytes / 2 ** 20} MB.`, { tone: 'bad' })
  }
}
