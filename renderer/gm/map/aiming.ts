// From the pointer to an area's template.
import type { Area } from '../../../shared/activity'
import type { Edition } from '../../../shared/editions'
import { centerOf, FEET_PER_SQUARE, type Point, type Space } from '../../../shared/map/grid'
import type { Template } from '../../../shared/map/templates'

/** Walls run along the grid, so an origin on it is kept this far to the side where it was meant. */
const INSIDE = 0.02

export const isAimed = ({ shape }: Area): boolean => shape === 'cone' || shape === 'line'

const each = (value: (axis: 0 | 1) => number): Point => [value(0), value(1)]
const leaning = (point: Point, to: Point) => each((axis) => point[axis] + INSIDE * Math.sign(to[axis] - point[axis]))

/** Where a cone or line leaves its user: a corner, or the middle of a square's edge where the edition allows. */
function edgeOf(user: Space, toward: Point, step: number): Point {
  const center = centerOf(user)
  const reach = Math.max(Math.abs(toward[0] - center[0]), Math.abs(toward[1] - center[1])) || 1
  const edge = each((axis) => center[axis] + ((toward[axis] - center[axis]) / reach) * (user.side / 2))
  return leaning(
    each((axis) => Math.round(edge[axis] / step) * step),
    center,
  )
}

/** A cone, line or emanation starts from `user`. Any other shape lies around the pointer. */
export function templateAt(area: Area, pointer: Point, user: Space, edition: Edition): Template {
  if (area.shape === 'emanation') return { ...area, origin: centerOf(user), side: user.side }
  if (isAimed(area)) {
    const origin = edgeOf(user, pointer, area.shape === 'cone' && edition.diagonalsAlternate ? 1 : 0.5)
    const center = centerOf(user)
    return { ...area, origin, toward: each((axis) => origin[axis] + pointer[axis] - center[axis]) }
  }
  const isOnSquare = area.shape === 'cube' && Math.round(area.size / FEET_PER_SQUARE) % 2 === 1
  if (isOnSquare) return { ...area, origin: each((axis) => Math.floor(pointer[axis]) + 0.5) }
  const corner = each((axis) => Math.round(pointer[axis]))
  return { ...area, origin: leaning(corner, pointer) }
}
