import type { Point } from '../../../../shared/map/grid'
import type { Row } from '../../../../shared/views/gm'
import { capital } from '../../../../shared/words'
import { view } from '../../kit'
import { marksOf } from '../../kit/words'
import { doorAt, planAt, tokenAt, zoneAt } from './menus'

const USUAL = 'Drag a token, or use the arrow keys. Shift-drag picks several.'

const joined = (...parts: (string | false)[]) => parts.filter(Boolean).join(' · ')

function about(row: Row): string {
  const { standing, badges } = marksOf(row)
  const marks = [standing, ...badges.map(({ label }) => label)].map(capital)
  return joined(row.name, `${row.hp}/${row.maxHp}`, `AC ${row.ac}`, row.hidden && 'Hidden', ...marks)
}

/** What the Move tool says of whatever is under the pointer. */
export function hintAt(at: Point | undefined): { text: string; cursor: string } {
  if (!at) return { text: USUAL, cursor: 'default' }
  const [row, door, plan] = [view.rows.get(tokenAt(at)?.id ?? ''), doorAt(at), planAt(at)]
  if (row) return { text: about(row), cursor: 'grab' }
  if (door) return { text: `Click to ${door.door === 'open' ? 'close' : 'open'} the door.`, cursor: 'pointer' }
  if (plan) return { text: `${plan.name} will stand here when its encounter starts.`, cursor: 'grab' }
  const shaped = zoneAt(at)
  const zone = view.zones.find(({ id }) => id === shaped?.id)
  return { text: zone ? joined(zone.name, zone.hazard) : USUAL, cursor: 'default' }
}
