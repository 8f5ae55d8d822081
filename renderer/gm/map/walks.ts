// Where each token of a drag ends, and how it gets there.
import type { Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { isSamePoint, MAP_LIMITS, squaresOf, type Point, type Space } from '../../../shared/map/grid'
import { withoutDoors } from '../../../shared/map/walls'
import { clamp } from '../../map/camera'
import { canWalkStraight, fitsAt, keyOfSquare, reachedFrom, wayBetween, type Floor } from './route'

export interface Walker extends Space {
  id: Id
}

export interface Walk<Who extends Walker = Walker> {
  token: Who
  to: Point
  /** Its waypoints, of which the last is `to`. None when it is set down without passing anything. */
  path?: Point[]
  passesClosedDoor?: boolean
  /** It is large, and there is no way for its whole body. */
  squeezes?: boolean
}

export interface Drag {
  /** Where the leader's top left square ends. */
  to: Point
  /** Squares that the GM has pinned on the leader's way. */
  via: readonly Point[]
  setsDown: boolean
}

export const keptOn = ([x, y]: Point, side: number, { columns, rows }: Floor): Point => [
  clamp(x, 0, Math.max(0, columns - side)),
  clamp(y, 0, Math.max(0, rows - side)),
]

function pathThrough(start: Point, stops: readonly Point[], floor: Floor): Point[] | undefined {
  const legs = stops.map((stop, index) => wayBetween(stops[index - 1] ?? start, stop, floor))
  const path = legs.flatMap((leg) => leg ?? [])
  return legs.includes(undefined) || path.length > MAP_LIMITS.waypoints ? undefined : path
}

function walkOf<Who extends Walker>(token: Who, to: Point, { via, setsDown }: Drag, floor: Floor): Walk<Who> {
  if (setsDown) return { token, to }
  const stops = [...via, to]
  for (const walls of [floor.walls, withoutDoors(floor.walls)]) {
    const passesClosedDoor = walls !== floor.walls
    const upright = { ...floor, walls, side: token.side }
    const roomy = [token.at, ...stops].every((at) => fitsAt(at, upright)) && pathThrough(token.at, stops, upright)
    if (roomy) return { token, to, path: roomy, passesClosedDoor }
    const tight = token.side > 1 && pathThrough(token.at, stops, { ...floor, walls })
    if (tight) return { token, to, path: tight, passesClosedDoor, squeezes: true }
  }
  return { token, to }
}

/**
 * The first token leads, and the others keep their places around it. One whose place would be off the map, taken, or
 * beyond a wall comes in beside the leader, so that nobody lands in the rock or in a room that was not meant.
 */
export function walksOf<Who extends Walker>(tokens: Who[], others: Space[], drag: Drag, floor: Floor): Walk<Who>[] {
  const [leader, ...followers] = tokens
  if (!leader) return []
  const goal = keptOn(drag.to, leader.side, floor)
  const taken = new Set([...others, { at: goal, side: leader.side }].flatMap(squaresOf).map(keyOfSquare))
  const isFree = ({ at, side }: Space) =>
    isSamePoint(at, keptOn(at, side, floor)) && squaresOf({ at, side }).every((one) => !taken.has(keyOfSquare(one)))
  const take = (space: Space) => {
    for (const square of squaresOf(space)) taken.add(keyOfSquare(square))
    return space.at
  }

  function inFormation({ at: from, side }: Walker): Point | undefined {
    const at: Point = [from[0] + goal[0] - leader!.at[0], from[1] + goal[1] - leader!.at[1]]
    const fits = isFree({ at, side }) && (canWalkStraight(goal, at, floor) || canWalkStraight(from, at, floor))
    return fits ? take({ at, side }) : undefined
  }

  function besideLeader({ side }: Walker): Point {
    for (const { at } of reachedFrom(goal, floor)) if (isFree({ at, side })) return take({ at, side })
    return keptOn(goal, side, floor)
  }

  const kept = followers.map(inFormation)
  const places = [goal, ...followers.map((token, index) => kept[index] ?? besideLeader(token))]
  return tokens.map((token, index) => walkOf(token, places[index] ?? goal, drag, floor))
}

/** They are one step to undo. */
export function commandsOf(walks: readonly Walk[]): Command[] {
  const moved = walks.filter(({ token, to, path = [to] }) => path.some((square) => !isSamePoint(square, token.at)))
  const moves = moved.flatMap(({ token, path }) => (path ? { creature: token.id, path } : []))
  const puts = moved.filter(({ path }) => !path)
  return [
    ...(moves.length ? [{ type: 'map.move' as const, moves }] : []),
    ...puts.map(({ token, to }) => ({ type: 'map.put' as const, creatures: [token.id], at: to })),
  ]
}
