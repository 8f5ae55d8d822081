// A map from a file, which is told by its content and not by its name.
import { parse } from 'node:path'
import { LIMITS } from '../../../shared/basics'
import { extentOf, MAP_LIMITS } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import { checkMapSize, type MapFile } from './file'
import { isPicture, sizeOf, SQUARES_IN_NAME, squareSizeOf } from './picture'
import { readUniversalVtt } from './universalVtt'

function titleOf(file: string): string {
  const words = parse(file)
    .name.replace(SQUARES_IN_NAME, ' ')
    .replace(/[\s_]+/g, ' ')
  return words.replace(/^[ -]+|[ -]+$/g, '').slice(0, LIMITS.name) || 'Map'
}

export function readMapFile(content: Uint8Array, file: string): MapFile {
  checkMapSize(file, content.length)
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length)
  const name = titleOf(file)
  if (isPicture(bytes)) {
    const { width, height } = sizeOf(bytes, file)
    const size = Math.max(squareSizeOf(file, width, height), Math.max(width, height) / MAP_LIMITS.squares)
    const picture = { width, height, grid: { size, x: 0, y: 0 } }
    return { bytes, map: { name, ...extentOf(picture), walls: [] }, picture }
  }
  if (!bytes.toString('utf8', 0, 100).trimStart().startsWith('{'))
    refuse(`${file} is not a map. A map is a PNG, JPEG or WebP picture, or a Universal VTT file.`)
  const { picture: inside, across, ...drawn } = readUniversalVtt(bytes, file)
  if (inside.length === 0) return { bytes: inside, map: { name, ...drawn }, picture: null }
  const { width, height } = sizeOf(inside, `The picture in ${file}`)
  // The file says how many pixels a square has, but not truly once its picture has been scaled down.
  const grid = { size: width / across, x: 0, y: 0 }
  return { bytes: inside, map: { name, ...drawn }, picture: { width, height, grid } }
}
