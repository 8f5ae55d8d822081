// Setting a picture's grid right. All that is on the map stays where it is on the picture.
import { boxesOf, cellsOf, maskOf, rectanglesCells, type Mask } from '../../../shared/map/cells'
import type { Point } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import { readDraft } from '../../core/engine/readDraft'
import { editEncounter, prepared } from '../prep/prep'
import { gridded } from './mapCommands'
import { atlas, editMap, mapChanged, mapInUse, mapRule, shapesOn, wallsOf } from './maps'
import { everyonePlaced, followPlaces } from './membership'
import { keptOnMap } from './placing'

mapRule.command('map.align', (game, { grid }) => {
  const before = mapInUse(game)
  const picture = before.picture ?? refuse('A blank map has no picture to align its grid with.')
  const after = { ...before, ...gridded({ ...picture, grid }) }
  const [old, now] = [picture.grid, after.picture.grid]
  const moved = ([x, y]: Point): Point => [
    (x * old.size + old.x - now.x) / now.size,
    (y * old.size + old.y - now.y) / now.size,
  ]
  const movedSquare = ([x, y]: Point, side: number) =>
    keptOnMap({ at: moved([x + 0.5, y + 0.5]).map(Math.floor) as Point, side }, after)
  const movedMask = (mask: Mask) => {
    const boxes = boxesOf(cellsOf(mask)).map(({ x, y, width, height }) => ({
      from: moved([x, y]),
      to: moved([x + width, y + height]),
    }))
    return maskOf(rectanglesCells(boxes, after))
  }

  const map = editMap(game, before.id)
  const { columns, rows } = after
  Object.assign(map, { picture: after.picture, columns, rows, revealed: movedMask(before.revealed) })
  map.walls = Object.fromEntries(
    wallsOf(before).map((wall) => [wall.id, { ...wall, from: moved(wall.from), to: moved(wall.to) }]),
  )
  for (const { id, shape } of shapesOn(game, map.id)) atlas.edit(game).shapes[id]!.shape = movedMask(shape)
  for (const placed of everyonePlaced(game).filter((one) => one.map === map.id))
    atlas.edit(game).places[placed.creature.id] = { map: map.id, at: movedSquare(placed.at, placed.side) }
  for (const { id } of Object.values(readDraft(prepared.of(game).encounters)).filter((one) => one.map === map.id))
    for (const row of editEncounter(game, id).rows)
      if (row.places) row.places = readDraft(row.places).map((at) => at && movedSquare(at, 1))
  mapChanged.emit(game, null, `The grid of ${map.name} is aligned`)
  followPlaces(game)
})
