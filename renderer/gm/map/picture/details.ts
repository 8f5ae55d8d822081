// Which parts of a large picture the GM's window draws, and how fine.
import type { Box } from '../../../../shared/map/cells'
import type { Picture } from '../../../../shared/map/grid'
import { inSquares, overlap, startsAlong, TILE_PIXELS } from '../../../../shared/map/tiles'
import type { Detail } from './decoded.worker'

/** A picture of up to so many pixels is drawn as it is. */
const MOST_PIXELS = 2560 * 1440
/** How far a copy is enlarged before that shows. */
const STRETCH = 1.25

/** The whole picture, small. It lies under any details. */
export function overviewOf({ width, height }: Picture): Detail {
  const halvings = Math.max(0, Math.ceil(Math.log2((width * height) / MOST_PIXELS) / 2))
  return { part: { x: 0, y: 0, width, height }, halvings }
}

/** None where the overview is fine enough. `inView` is in squares, of `scale` screen pixels each. */
export function detailsOf(picture: Picture, inView: Box, scale: number): Detail[] {
  const overview = overviewOf(picture)
  const halvings = Math.max(0, Math.floor(Math.log2((picture.grid.size * STRETCH) / scale)))
  if (halvings >= overview.halvings) return []
  const side = TILE_PIXELS * 2 ** halvings
  return startsAlong(picture.height, side)
    .flatMap((y) => startsAlong(picture.width, side).map((x) => ({ x, y, width: side, height: side })))
    .filter((tile) => overlap(inSquares(tile, picture.grid), inView))
    .map((tile) => ({ part: overlap(tile, overview.part)!, halvings }))
}
