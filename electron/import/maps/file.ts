// What is known of a map's file without loading the code that reads one.
import type { CommandOf } from '../../../shared/commands'
import { MAP_LIMITS, type Picture } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'

export interface MapFile {
  /** Its picture, to be stored. Empty where a Universal VTT file has none. */
  bytes: Uint8Array
  map: Omit<CommandOf<'map.add'>, 'type' | 'picture'>
  picture: Omit<Picture, 'image'> | null
}

export function checkMapSize(file: string, bytes: number): void {
  if (bytes > MAP_LIMITS.bytes)
    refuse(`${file} is over ${MAP_LIMITS.bytes / 2 ** 20} MB, which is the limit for a map.`)
}

/** `image` is the stored picture's name. */
export const addingMap = ({ map, picture }: MapFile, image: string): CommandOf<'map.add'> => ({
  type: 'map.add',
  ...map,
  picture: picture && { image, ...picture },
})
