// A map's picture: its size, read without decoding it, and the grid that its name gives.
import { imageSize } from 'image-size'
import { MAP_LIMITS } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import { isWholeJpeg, isWholePng, isWholeWebp } from './damage'

/** How each type begins, in hexadecimal. */
const TYPES: [start: RegExp, isWhole: (bytes: Buffer) => boolean][] = [
  [/^89504e470d0a1a0a/, isWholePng],
  [/^ffd8ff/, isWholeJpeg],
  [/^52494646.{8}57454250/, isWholeWebp],
]

const typeOf = (bytes: Buffer) => TYPES.find(([start]) => start.test(bytes.toString('hex', 0, 12)))

export const isPicture = (bytes: Buffer): boolean => !!typeOf(bytes)

/** In pixels, as it is shown. `what` names it in a refusal. */
export function sizeOf(bytes: Buffer, what: string): { width: number; height: number } {
  const [, isWhole] = typeOf(bytes) ?? refuse(`${what} is not a PNG, JPEG or WebP picture.`)
  const damaged = () => refuse(`${what} is damaged, or only a part of it was saved.`)
  let size
  try {
    size = imageSize(bytes)
  } catch {
    return damaged()
  }
  if (!size.width || !size.height || !isWhole(bytes)) damaged()
  const liesOnItsSide = (size.orientation ?? 1) >= 5
  const [width, height] = liesOnItsSide ? [size.height, size.width] : [size.width, size.height]
  if (Math.max(width, height) > MAP_LIMITS.pixels)
    refuse(
      `${what} is ${width} × ${height} pixels, and a map can be ${MAP_LIMITS.pixels.toLocaleString('en')} to a side.`,
    )
  return { width, height }
}

export const SQUARES_IN_NAME = /[[(]?(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)[\])]?/i

/** Pixels to a square that maps are often sold at, the likeliest first. */
const USUAL_SIZES = [140, 100, 70, 150, 128, 72, 50]

/** A square's side in pixels: from a name such as "crypt 30x20", or else a guess for the GM to set right. */
export function squareSizeOf(name: string, width: number, height: number): number {
  const [, across = 0, down = 0] = SQUARES_IN_NAME.exec(name)?.map(Number) ?? []
  const namesSquares = across > 0 && down > 0 && across < width && Math.max(across, down) <= MAP_LIMITS.squares
  if (namesSquares) {
    const misfit = (columns: number, rows: number) => Math.abs(Math.log(width / columns / (height / rows)))
    return width / (misfit(down, across) < Math.min(0.05, misfit(across, down)) ? down : across)
  }
  return USUAL_SIZES.find((size) => width % size === 0 && height % size === 0) ?? 70
}
