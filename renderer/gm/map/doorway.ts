// A door that is drawn along a wall takes that stretch of the wall's place.
import type { Command } from '../../../shared/commands'
import type { Point, Segment } from '../../../shared/map/grid'
import { distanceTo } from '../../../shared/map/walls'
import type { Wall } from '../../../shared/views/map'

/** In squares. What is nearer than this lies along the wall, and what is shorter is no wall. */
const NEAR = 0.12

export const lengthOf = ({ from, to }: Segment): number => Math.hypot(to[0] - from[0], to[1] - from[1])

function pointAlong(wall: Segment, distance: number): Point {
  const { from, to } = wall
  const share = distance / lengthOf(wall)
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

/** How far from the wall's start the point lies, along it. */
function distanceAlong(wall: Segment, [x, y]: Point): number {
  const { from, to } = wall
  return ((x - from[0]) * (to[0] - from[0]) + (y - from[1]) * (to[1] - from[1])) / lengthOf(wall)
}

/** What is left of the wall, or undefined if the door is not along it. */
function around(door: Segment, wall: Segment): Segment[] | undefined {
  const ends = [door.from, door.to].map((end) => distanceAlong(wall, end))
  const [start, stop] = [Math.max(0, Math.min(...ends)), Math.min(lengthOf(wall), Math.max(...ends))]
  const [before, after] = [pointAlong(wall, start), pointAlong(wall, stop)]
  const isAlong = stop - start > NEAR && distanceTo(before, door) < NEAR && distanceTo(after, door) < NEAR
  if (!isAlong) return undefined
  const rest = [
    { from: wall.from, to: before },
    { from: after, to: wall.to },
  ]
  return rest.filter((piece) => lengthOf(piece) > 1e-6)
}

export function addingDoor(door: Segment, walls: readonly Wall[]): Command[] {
  const cut = walls.flatMap((wall) => {
    const rest = around(door, wall)
    return rest ? { id: wall.id, rest: rest.map((piece) => ({ ...piece, door: wall.door })) } : []
  })
  return [
    ...(cut.length ? [{ type: 'map.removeWalls' as const, walls: cut.map(({ id }) => id) }] : []),
    { type: 'map.addWalls', walls: [...cut.flatMap(({ rest }) => rest), { ...door, door: 'closed' }] },
  ]
}

/** One square's length of the wall, at the point. */
export function stretchAt(point: Point, wall: Segment): Segment {
  const length = lengthOf(wall)
  const start = Math.max(0, Math.min(Math.floor(distanceAlong(wall, point)), length - 1))
  return { from: pointAlong(wall, start), to: pointAlong(wall, Math.min(length, start + 1)) }
}

export function nearestTo(point: Point, walls: readonly Wall[], within: number): Wall | undefined {
  const near = walls.filter((wall) => distanceTo(point, wall) <= within)
  return near.sort((a, b) => distanceTo(point, a) - distanceTo(point, b))[0]
}

export const swinging = ({ id, door }: Wall): Command => ({
  type: 'map.door',
  wall: id,
  door: door === 'open' ? 'closed' : 'open',
})

export const linesOf = (segments: readonly Segment[]): string =>
  segments.map(({ from, to }) => `M${from.join(' ')}L${to.join(' ')}`).join('')
