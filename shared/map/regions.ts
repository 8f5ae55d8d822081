// The ways in which the GM marks out a part of the map, for fog or for a zone.
import type { Wall } from '../views/map'
import { allCells, rectangleCells, strokeCells, type Cells } from './cells'
import type { Extent, Point } from './grid'
import { roomAt } from './walls'

export type Region =
  | { kind: 'all' }
  /** Opposite corners, so `[0, 0]` to `[2, 2]` is four squares. */
  | { kind: 'rectangle'; from: Point; to: Point }
  | { kind: 'brush'; points: Point[]; radius: number }
  | { kind: 'room'; at: Point }

export function regionCells(region: Region, walls: readonly Wall[], extent: Extent): Cells {
  switch (region.kind) {
    case 'all':
      return allCells(extent)
    case 'rectangle':
      return rectangleCells(region.from, region.to, extent)
    case 'brush':
      return strokeCells(region.points, region.radius, extent)
    case 'room':
      return roomAt(region.at, walls, extent)
  }
}
