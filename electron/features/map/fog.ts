// What players have been shown of a map.
import type { Id } from '../../../shared/basics'
import { cellsOf, maskOf, union, without, type Cells } from '../../../shared/map/cells'
import { regionCells } from '../../../shared/map/regions'
import type { Game } from '../../core/engine/game'
import { editMap, mapChanged, mapInUse, mapRule, wallsOf } from './maps'

export function reveal(game: Game, id: Id, cells: Cells): void {
  const map = editMap(game, id)
  map.revealed = maskOf(union(cellsOf(map.revealed), cells))
}

mapRule.command('map.fog', (game, { reveal: reveals, region }) => {
  const map = mapInUse(game)
  const cells = regionCells(region, wallsOf(map), map)
  if (reveals) reveal(game, map.id, cells)
  else editMap(game, map.id).revealed = maskOf(without(cellsOf(map.revealed), cells))
  mapChanged.emit(game, null, reveals ? 'Fog is lifted' : 'Fog is laid')
})
