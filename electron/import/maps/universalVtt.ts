// A Universal VTT file (.dd2vtt, .uvtt, .df2vtt): JSON with a picture, walls and doors.
import { z } from 'zod'
import { MAP_LIMITS, type Extent, type Point, type Segment } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import type { Wall } from '../../../shared/views/map'
import { textOf } from '../encoding'

const MOST_JSON_MB = 20

const point = z.object({ x: z.number(), y: z.number() })
const lines = z.array(z.array(point)).nullish()
const fileSchema = z.object({
  resolution: z.object({ map_origin: point.default({ x: 0, y: 0 }), map_size: point }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z.array(z.object({ bounds: z.array(point), closed: z.boolean().default(true) })).nullish(),
})

/** The picture is nearly all of the file, so it is cut out before the rest is parsed. */
function split(bytes: Buffer, name: string): { json: unknown; picture: Buffer } {
  const key = bytes.indexOf('"image"')
  const opening = key < 0 ? null : /^"image"\s*:\s*"(?:data:[^,"]*,)?/.exec(bytes.toString('latin1', key, key + 200))
  const start = opening ? key + opening[0].length : 0
  const end = opening ? bytes.indexOf('"', start) : 0
  const damaged = () => refuse(`${name} is damaged, or only a part of it was saved.`)
  if (end < 0) damaged()
  if (bytes.length - (end - start) > MOST_JSON_MB * 2 ** 20)
    refuse(`${name} has over ${MOST_JSON_MB} MB besides its picture, which is more than a map’s walls can be.`)
  const rest = textOf(Buffer.concat([bytes.subarray(0, start), bytes.subarray(end)]))
  try {
    const base64 = JSON.parse(`"${bytes.toString('latin1', start, end)}"`) as string
    return { json: JSON.parse(rest), picture: Buffer.from(base64, 'base64') }
  } catch {
    return damaged()
  }
}

/** The part that is on the map, or within a square of it. A crop carries its whole level's walls. */
function clipped({ from, to }: Segment, { columns, rows }: Extent): Segment | undefined {
  let [first, last] = [0, 1]
  for (const [axis, most] of [[0, columns] as const, [1, rows] as const]) {
    const span = to[axis] - from[axis]
    if (span === 0 && (from[axis] < -1 || from[axis] > most + 1)) return undefined
    if (span === 0) continue
    const shares = [(-1 - from[axis]) / span, (most + 1 - from[axis]) / span]
    first = Math.max(first, Math.min(...shares))
    last = Math.min(last, Math.max(...shares))
  }
  const at = (share: number) =>
    from.map((start, axis) => Math.round((start + (to[axis]! - start) * share) * 1000) / 1000 || 0) as Point
  return first < last ? { from: at(first), to: at(last) } : undefined
}

export function readUniversalVtt(
  bytes: Buffer,
  name: string,
): Extent & { picture: Buffer; across: number; walls: Omit<Wall, 'id'>[] } {
  const { json, picture } = split(bytes, name)
  const parsed = fileSchema.safeParse(json)
  const file =
    parsed.data ??
    refuse(
      `${name} is not a Universal VTT map: its ${parsed.error?.issues[0]?.path[0]?.toString() ?? 'content'} cannot be read.`,
    )
  const { map_origin: origin, map_size: size } = file.resolution
  const extent = { columns: Math.ceil(size.x), rows: Math.ceil(size.y) }
  if (Math.min(size.x, size.y) <= 0 || Math.max(size.x, size.y) > MAP_LIMITS.squares)
    refuse(`${name} is ${size.x} × ${size.y} squares, and a map has from 1 to ${MAP_LIMITS.squares} to a side.`)
  const segmentsOf = (line: z.infer<typeof point>[]): Segment[] => {
    const points = line.map(({ x, y }): Point => [x - origin.x, y - origin.y])
    return points.slice(1).flatMap((to, index) => clipped({ from: points[index]!, to }, extent) ?? [])
  }
  const walls = [
    ...[...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? [])].flatMap(segmentsOf),
    // One that is not closed is an open door or a window. Both let sight through, and both bound a room.
    ...(file.portals ?? []).flatMap(({ bounds, closed }) =>
      segmentsOf(bounds).map((segment) => ({ ...segment, door: closed ? ('closed' as const) : ('open' as const) })),
    ),
  ]
  if (walls.length > MAP_LIMITS.walls)
    refuse(`${name} has over ${MAP_LIMITS.walls.toLocaleString('en')} walls, which is the limit.`)
  return { ...extent, across: size.x, picture, walls }
}
