// But for those that name a map, these work on the present one. Places and lengths are in squares, unless said.
import { z } from 'zod'
import { SHAPES } from '../activity'
import { LIMITS } from '../basics'
import { command, count, id, ids, image, name, seconds } from '../fields'
import { MAP_LIMITS } from '../map/grid'

const coordinate = z
  .number()
  .min(-MAP_LIMITS.squares, 'That is far off the map')
  .max(2 * MAP_LIMITS.squares, 'That is far off the map')
const point = z.tuple([coordinate, coordinate])
const square = z.tuple([coordinate.int(), coordinate.int()])
const side = z
  .number()
  .int()
  .min(1, 'A map has at least 1 square to a side')
  .max(MAP_LIMITS.squares, `A map has at most ${MAP_LIMITS.squares} squares to a side`)
const pixels = z.number().int().min(1).max(MAP_LIMITS.pixels)
const grid = z.object({ size: z.number().positive().max(MAP_LIMITS.pixels), x: z.number(), y: z.number() })
const wall = z.object({ from: point, to: point, door: z.enum(['open', 'closed']).optional() })
const walls = z.array(wall).max(MAP_LIMITS.walls)

const region = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('all') }),
  z.object({ kind: z.literal('rectangle'), from: point, to: point }),
  z.object({
    kind: z.literal('brush'),
    points: z.array(point).min(1).max(10_000),
    radius: z.number().min(0.1).max(20),
  }),
  z.object({ kind: z.literal('room'), at: point }),
])

export const template = z.object({
  shape: z.enum(SHAPES),
  size: count,
  width: count.optional(),
  origin: point,
  toward: point.optional(),
  side: side.optional(),
})

export const mapCommands = [
  /** A new map, all under fog, which becomes the present one. */
  command('map.blank', { name: name.optional(), columns: side, rows: side }),
  /** The same from a picture that is stored already. The `map.import` request makes this. */
  command('map.add', {
    name,
    columns: side,
    rows: side,
    picture: z.object({ image, width: pixels, height: pixels, grid }).nullable(),
    walls,
  }),
  /** Makes it the present map. Null puts the map away. Nobody moves. */
  command('map.show', { map: id.nullable() }),
  /** `sight` is in feet, and 0 turns it off. */
  command('map.edit', { map: id, name: name.optional(), sight: count.max(1000).optional() }),
  command('map.remove', { map: id }),
  /** In pixels: a square's side, and any corner of one. Whatever is on the map stays where it is on the picture. */
  command('map.align', { grid }),
  /** Sets the first down there and the others around it, without passing anything. */
  command('map.put', { creatures: ids, at: square }),
  /** Each walks straight from one square of its path to the next, and ends on the last. */
  command('map.move', {
    moves: z
      .array(z.object({ creature: id, path: z.array(square).min(1).max(MAP_LIMITS.waypoints) }))
      .min(1)
      .max(LIMITS.creatures),
  }),
  /** Takes their tokens off. */
  command('map.lift', { creatures: ids }),
  command('map.fog', { reveal: z.boolean(), region }),
  command('map.addWalls', { walls: walls.min(1) }),
  command('map.removeWalls', { walls: z.array(id).min(1).max(MAP_LIMITS.walls) }),
  /** Opens or closes a door. A wall becomes a door by it, and with null a door a wall. */
  command('map.door', { wall: id, door: z.enum(['open', 'closed']).nullable() }),
  /** Shapes a zone, or without `zone` makes one ("Room 3", unless named). */
  command('map.shape', {
    zone: id.optional(),
    name: name.optional(),
    region,
    mode: z.enum(['replace', 'add', 'subtract']).optional(),
  }),
  /** The zone stays, with whoever is in it. */
  command('map.unshape', { zone: id }),
  /** What happens as the party comes into a shaped zone. */
  command('map.key', {
    zone: id,
    page: id.nullable().optional(),
    encounter: id.nullable().optional(),
    reveals: z.boolean().optional(),
    /** Of a lasting area: whether players see it. */
    shown: z.boolean().optional(),
  }),
  /** A lasting area of the GM's own, as a zone. It goes after `seconds`, or with the present concentration of `heldBy`. */
  command('map.lay', {
    name,
    template,
    heldBy: id.optional(),
    seconds: seconds.optional(),
    shown: z.boolean().optional(),
  }),
  /** Where one monster of a saved encounter will stand. Null forgets it. */
  command('map.plan', { encounter: id, row: id, index: count, at: square.nullable() }),
  /** Plans all of its monsters: where they stand, if it is at the table, or else around `at`. */
  command('map.planAll', { encounter: id, at: square.optional() }),
  /** Forgets its map, and its places. */
  command('map.unplan', { encounter: id }),
  command('geiger.set', { on: z.boolean() }),
] as const
