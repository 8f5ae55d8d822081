// Looking at a test table's map.
import { cellsOf, hasSpace } from '../../../shared/map/cells'
import type { Point } from '../../../shared/map/grid'
import { script, type TestTable } from '../../script/testing'
import { mapInUse } from './maps'

export const isRevealed = (t: TestTable, ...at: Point): boolean =>
  hasSpace(cellsOf(mapInUse(t.world).revealed), { at, side: 1 })

export const zoneCalled = (t: TestTable, name: string): string =>
  Object.values(t.world.state.zones).find((zone) => zone.name === name)?.id ?? ''

/** A west and an east room of 10 × 10 squares, with a closed door between them in row 4. */
export function twoRooms(lines = ''): TestTable {
  const t = script(`rules radiation-5e\npc Jim hp 40\npc Ann hp 40\nmap blank 20 10\n${lines}`)
  t.run({
    type: 'map.addWalls',
    walls: [
      { from: [10, 0], to: [10, 4] },
      { from: [10, 4], to: [10, 5], door: 'closed' },
      { from: [10, 5], to: [10, 10] },
    ],
  })
  return t
}
