// The map as players know it: what is revealed, and who is seen there. Its name, size, walls and zones stay behind.
import type { Id } from '../../../shared/basics'
import { cellsOf, hasSpace } from '../../../shared/map/cells'
import type { Space } from '../../../shared/map/grid'
import type { PlayerMap } from '../../../shared/views/player'
import { isCharacter, isHidden } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { presentMap, standingOn } from '../../features/map/maps'
import { seenAreas } from './areas'

export interface SeenMap {
  map: PlayerMap
  /** By creature. */
  spaces: Map<Id, Space>
}

/** Players do not know of a map until some of it is revealed. */
export function seenMap(world: World): SeenMap | undefined {
  const map = presentMap(world)
  if (!map?.revealed) return undefined
  const revealed = cellsOf(map.revealed)
  const seen = standingOn(world, map.id).filter(
    (one) => !isHidden(one.creature) && (isCharacter(one.creature) || hasSpace(revealed, one)),
  )
  const spaces = new Map(seen.map(({ creature, at, side }) => [creature.id, { at, side }]))
  return { map: { revealed: map.revealed, blank: !map.picture, areas: seenAreas(world, map, spaces) }, spaces }
}
