import type { Command } from '../../../shared/commands'
import type { Point } from '../../../shared/map/grid'
import type { Region } from '../../../shared/map/regions'
import { distanceTo } from '../../../shared/map/walls'
import { refuse } from '../../../shared/refusal'
import type { World } from '../../core/engine/game'
import { isSameName, type Line } from '../../core/engine/line'
import { atlas, mapInUse, mapRule, wallsOf } from './maps'

const pointIn = (line: Line): Point => [
  line.number() ?? line.lacks('a column and a row, such as 3 4'),
  line.number() ?? line.lacks('a row after the column'),
]

/** The line's last four words, since a name before them may have numbers of its own. Both corners' squares are included. */
function rectangleIn(line: Line): Region {
  const numbers = line.words.splice(-4).map((word) => (/^-?\d+$/.test(word) ? Number(word) : NaN))
  const [x1 = NaN, y1 = NaN, x2 = NaN, y2 = NaN] = numbers
  if (Number.isNaN(x1 + y1 + x2 + y2)) refuse('Give two corners, such as 0 0 9 5.')
  const from: Point = [Math.min(x1, x2), Math.min(y1, y2)]
  const to: Point = [Math.max(x1, x2) + 1, Math.max(y1, y2) + 1]
  const { columns, rows } = mapInUse(line.world)
  if (from[0] >= columns || from[1] >= rows || to[0] <= 0 || to[1] <= 0)
    refuse(`That is off the map, whose squares run from 0, 0 to ${columns - 1}, ${rows - 1}.`)
  return {
    kind: 'rectangle',
    from: [Math.max(0, from[0]), Math.max(0, from[1])],
    to: [Math.min(columns, to[0]), Math.min(rows, to[1])],
  }
}

const mapsOf = (world: World) => Object.values(atlas.of(world).maps)

function readMap(line: Line): Command {
  const [first = ''] = line.words.map((word) => word.toLowerCase())
  if (first === 'open') refuse('“map open” is for scripts. Here, drop the file on the window.')
  if (first === 'blank') {
    line.words.shift()
    const size = () => line.number() ?? line.lacks('its columns and rows, such as 30 20')
    return { type: 'map.blank', columns: size(), rows: size(), name: line.rest() || undefined }
  }
  const name = line.rest() || line.lacks('“blank 30 20”, a map’s name, or “off”')
  const map = mapsOf(line.world).find((one) => isSameName(one.name, name))
  if (!map && !isSameName(name, 'off')) refuse(`There is no map called “${name}”.`)
  return { type: 'map.show', map: map?.id ?? null }
}

mapRule.verb({
  words: ['map'],
  usage: 'map blank 30 20',
  help: 'Makes a map of that many squares. “map Crypt” brings one out, and “map off” puts it away.',
  suggest: (world) => ['blank', 'off', ...mapsOf(world).map(({ name }) => name)],
  parse: readMap,
})

mapRule.verb({
  words: ['put'],
  usage: 'put 3 4 @jim',
  help: 'Sets them down at that column and row of the map. “put off” takes them off it.',
  parse: (line) =>
    line.flag('off')
      ? { type: 'map.lift', creatures: line.ids() }
      : { type: 'map.put', at: pointIn(line), creatures: line.ids() },
})

mapRule.verb({
  words: ['walk'],
  usage: 'walk 3 4 @jim',
  help: 'Walks it straight to that square, through whatever is on the way.',
  parse: (line) => ({ type: 'map.move', moves: [{ creature: line.one().id, path: [pointIn(line)] }] }),
})

mapRule.verb({
  words: ['area'],
  usage: 'area Pump hall 10 0 14 5',
  help: 'Gives a zone the squares from one corner to the other. A new name makes a zone.',
  suggest: ({ state }) => Object.values(state.zones).map(({ name }) => name),
  parse(line) {
    const region = rectangleIn(line)
    const name = line.rest() || line.lacks('the zone’s name')
    const zone = Object.values(line.world.state.zones).find((one) => isSameName(one.name, name))
    return { type: 'map.shape', zone: zone?.id, name, region }
  },
})

mapRule.verb({
  words: ['fog'],
  usage: 'fog reveal 0 0 9 5',
  help: 'Reveals or hides the squares from one corner to the other, or “all”.',
  suggest: () => ['reveal', 'hide', 'all'],
  parse: (line) => ({
    type: 'map.fog',
    reveal: line.oneOf(['reveal', 'hide']) === 'reveal',
    region: line.flag('all') ? { kind: 'all' } : rectangleIn(line),
  }),
})

mapRule.verb({
  words: ['door'],
  usage: 'door open 26 11',
  help: 'Opens or closes the door nearest to that point.',
  suggest: () => ['open', 'close'],
  parse(line) {
    const door = line.oneOf(['open', 'close']) === 'open' ? 'open' : 'closed'
    const coordinate = () =>
      line.take((word) => (/^-?\d+(\.\d+)?$/.test(word) ? Number(word) : undefined)) ??
      line.lacks('a point, such as 26 11')
    const point: Point = [coordinate(), coordinate()]
    const doors = wallsOf(mapInUse(line.world)).filter((wall) => wall.door)
    const [nearest] = doors.sort((a, b) => distanceTo(point, a) - distanceTo(point, b))
    return { type: 'map.door', wall: nearest?.id ?? refuse('This map has no doors.'), door }
  },
})

mapRule.verb({
  words: ['geiger'],
  usage: 'geiger on',
  help: 'Gives players a rough reading of the radiation where they are, or takes it away.',
  suggest: () => ['on', 'off'],
  parse: (line) => ({ type: 'geiger.set', on: line.oneOf(['on', 'off']) === 'on' }),
})
