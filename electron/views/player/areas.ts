// The lasting areas that players see on the map. A zone that is a place, or an aura of the GM's, is never among them.
import type { Id } from '../../../shared/basics'
import { cellsOf, intersection, maskOf, squareCells, type Cells } from '../../../shared/map/cells'
import type { Space } from '../../../shared/map/grid'
import { auraTemplate, squaresCovered } from '../../../shared/map/templates'
import type { PlayerArea } from '../../../shared/views/player'
import type { World } from '../../core/engine/game'
import type { Zone } from '../../core/engine/state'
import { atlas, isShown, wallsOf, type GameMap } from '../../features/map/maps'
import { isKnownCaster } from '../../features/spells/plan'

/** The spell's, and not the zone's: "Web 2" would tell of another. */
function nameOf({ lastsWith }: Zone, { state }: World): string | undefined {
  const caster = state.creatures[lastsWith?.creature ?? '']
  return caster && isKnownCaster(caster) ? caster.statuses[lastsWith?.status ?? '']?.spell?.name : undefined
}

/** `spaces` are those of the creatures that players see. */
export function seenAreas(world: World, map: GameMap, spaces: Map<Id, Space>): PlayerArea[] {
  function cellsUnder({ id, aura, lastsWith }: Zone): Cells {
    const shape = atlas.of(world).shapes[id]
    if (shape) return shape.map === map.id && isShown(shape, world) ? cellsOf(shape.shape) : []
    const bearer = aura && lastsWith && spaces.get(aura.bearer)
    if (!bearer) return []
    return squareCells(squaresCovered(auraTemplate(bearer, aura.radius), world.book.edition, wallsOf(map), map), map)
  }

  const areas = Object.values(world.state.zones).flatMap((zone): PlayerArea[] => {
    const cells = cellsUnder(zone)
    const shape = cells.length > 0 && maskOf(intersection(cells, cellsOf(map.revealed)))
    const name = nameOf(zone, world)
    return shape ? [{ shape, ...(name && { name }) }] : []
  })
  // Sorted, since the order in which they came could tell how long one has lain unseen.
  return areas.sort((a, b) => a.shape.localeCompare(b.shape) || (a.name ?? '').localeCompare(b.name ?? ''))
}
