// The area of a spell or feature, laid on the map.
import type { Area } from '../activity'
import type { Edition } from '../editions'
import type { Wall } from '../views/map'
import {
  centerOf,
  FEET_PER_SQUARE,
  feetOfSteps,
  isOnMap,
  MAP_LIMITS,
  squaresNear,
  squaresOf,
  type Extent,
  type Point,
  type Space,
} from './grid'
import { isBlocked } from './walls'

export interface Template extends Area {
  /** The middle of a sphere, cylinder or cube; where a cone or line starts; the middle of an emanation's creature. */
  origin: Point
  /** Any point that a cone or line is aimed at. */
  toward?: Point
  /** Of an emanation's creature, in squares. */
  side?: number
}

const SLACK = 1e-6

/** Whether it covers the middle of a square, which is this far from its origin. */
function coverOf(template: Template, edition: Edition): (across: number, down: number) => boolean {
  const { shape, size, origin, toward = [origin[0] + 1, origin[1]] } = template
  const length = size / FEET_PER_SQUARE
  const angle = Math.atan2(toward[1] - origin[1], toward[0] - origin[0])
  const ahead = (x: number, y: number) => x * Math.cos(angle) + y * Math.sin(angle)
  const aside = (x: number, y: number) => y * Math.cos(angle) - x * Math.sin(angle)
  const inReach = (x: number, y: number) => {
    if (!edition.diagonalsAlternate) return Math.hypot(x, y) <= length + SLACK
    // It is counted in squares, to the far edge of each.
    const [across, down] = [Math.ceil(Math.abs(x) - SLACK), Math.ceil(Math.abs(y) - SLACK)]
    return feetOfSteps(Math.max(across, down), Math.min(across, down), edition) <= size
  }
  // One edge counts and the other does not, so that a band is never a square wider than it should be.
  const within = (offset: number, width: number) => offset > -width / 2 + SLACK && offset <= width / 2 + SLACK
  if (shape === 'cube') return (x, y) => within(x, length) && within(y, length)
  if (shape === 'line') {
    const width = Math.max(1, (template.width ?? 0) / FEET_PER_SQUARE)
    return (x, y) => within(ahead(x, y) - length / 2, length) && within(aside(x, y), width)
  }
  if (shape !== 'cone') return inReach
  return (x, y) =>
    ahead(x, y) > SLACK && inReach(x, y) && Math.abs(aside(x, y)) <= ahead(x, y) * edition.coneSpread + SLACK
}

function squaresUnder(template: Template, edition: Edition): Point[] {
  const { origin, size, width = 0, side = 1 } = template
  if (template.shape === 'emanation') {
    const at: Point = [Math.round(origin[0] - side / 2), Math.round(origin[1] - side / 2)]
    return squaresNear({ at, side }, size, edition)
  }
  const reach = Math.min(MAP_LIMITS.squares, Math.ceil((size + width) / FEET_PER_SQUARE) + 1)
  const covers = coverOf(template, edition)
  return squaresOf({ at: [Math.floor(origin[0]) - reach, Math.floor(origin[1]) - reach], side: 2 * reach + 1 }).filter(
    ([x, y]) => covers(x + 0.5 - origin[0], y + 0.5 - origin[1]),
  )
}

/** Less the squares that a wall or closed door shields from its origin. */
export const squaresCovered = (template: Template, edition: Edition, walls: readonly Wall[], extent: Extent): Point[] =>
  squaresUnder(template, edition).filter(
    (at) => isOnMap(at, extent) && !isBlocked(template.origin, centerOf({ at, side: 1 }), walls),
  )

export const auraTemplate = (bearer: Space, feet: number): Template => ({
  shape: 'emanation',
  size: feet,
  origin: centerOf(bearer),
  side: bearer.side,
})

/** Those with any of their squares among these. An area's user is the caller's to leave out. */
export function standingIn<Standing extends Space>(squares: readonly Point[], tokens: readonly Standing[]): Standing[] {
  const covered = new Set(squares.map(String))
  return tokens.filter((token) => squaresOf(token).some((square) => covered.has(String(square))))
}
