// Setting a picture's grid right. All that is on the map stays where it is on the picture.
import {
  allCells,
  boxesOf,
  CELLS_PER_SQUARE,
  cellsOf,
  maskOf,
  rectanglesCells,
  without,
  type Cells,
} from '../../../shared/map/cells'
import type { Point } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import { readDraft } from '../../core/engine/readDraft'
import { editEncounter, prepared } from '../prep/prep'
import { gridded } from './mapCommands'
import { atlas, editMap, mapChanged, mapInUse, mapRule, shapesOn, wallsOf } from './maps'
import { everyonePlaced, followPlaces } from './membership'
import { keptOnMap } from './placing'

/** Just under half a cell, so that the fog's edges round outwards and no hidden pixel comes out. */
const OUTWARDS = 0.4999 / CELLS_PER_SQUARE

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
  const movedCells = (cells: Cells, margin = 0) => {
    const boxes = boxesOf(cells).map(({ x, y, width, height }) => ({
      from: moved([x, y]).map((edge) => edge - margin) as Point,
      to: moved([x + width, y + height]).map((edge) => edge + margin) as Point,
    }))
    return rectanglesCells(boxes, after)
  }
  const shown = cellsOf(before.revealed)
  const fog = movedCells(without(allCells(before), shown), OUTWARDS)
  const revealed = maskOf(without(movedCells(shown), fog))

  const map = editMap(game, before.id)
  const { columns, rows } = after
  Object.assign(map, { picture: after.picture, columns, rows, revealed })
  map.walls = Object.fromEntries(
    wallsOf(before).map((wall) => [wall.id, { ...wall, from: moved(wall.from), to: moved(wall.to) }]),
  )
  for (const { id, shape } of shapesOn(game, map.id))
    atlas.edit(game).shapes[id]!.shape = maskOf(movedCells(cellsOf(shape)))
  for (const placed of everyonePlaced(game).filter((one) => one.map === map.id))
    atlas.edit(game).places[placed.creature.id] = { map: map.id, at: movedSquare(placed.at, placed.side) }
  for (const { id } of Object.values(readDraft(prepared.of(game).encounters)).filter((one) => one.map === map.id))
    for (const row of editEncounter(game, id).rows)
      if (row.places) row.places = readDraft(row.places).map((at) => at && movedSquare(at, 1))
  mapChanged.emit(game, null, `The grid of ${map.name} is aligned`)
  followPlaces(game)
})
