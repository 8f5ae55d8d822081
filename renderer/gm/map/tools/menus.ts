// What lies at a place on the map, and what a right click there offers.
import { cellsOf, hasPoint } from '../../../../shared/map/cells'
import type { Point } from '../../../../shared/map/grid'
import { isOut } from '../../../../shared/views/gm'
import type { MapZone, PlannedToken, Token, Wall } from '../../../../shared/views/map'
import type { MenuItem } from '../../../ui/menu'
import { creatureMenu } from '../../focus/actions'
import { go, menuItem, partyRows, rowsOf, run, selection, view } from '../../kit'
import { nearestTo } from '../doorway'
import { viewing } from '../viewing.svelte'
import { isWithin, squareAt } from './tool'

/** A door is hit from this many pixels away. */
const DOOR_REACH = 7

/** Of several on one square, the living before the fallen, and the small before the large. */
export function tokenAt(at: Point): Token | undefined {
  const depth = ({ id, side }: Token) => side + (rowsOf([id]).some(isOut) ? 100 : 0) - (selection.has(id) ? 0.5 : 0)
  return view.mapTokens.filter((token) => isWithin(at, token)).sort((a, b) => depth(a) - depth(b))[0]
}

export const planAt = (at: Point): PlannedToken | undefined => view.mapPlans.findLast((plan) => isWithin(at, plan))
export const zoneAt = (at: Point): MapZone | undefined =>
  view.mapZones.findLast(({ shape }) => hasPoint(cellsOf(shape), at))
export const doors = (): Wall[] => view.mapWalls.filter(({ door }) => door)
export const doorAt = (at: Point): Wall | undefined => nearestTo(at, doors(), DOOR_REACH / viewing.camera.scale)

export const planning = ({ encounter, row, index }: PlannedToken, at: Point | null) =>
  run({ type: 'map.plan', encounter, row, index, at })

function floorMenu(at: Point): MenuItem[] {
  const put = (label: string, creatures: string[]): MenuItem[] =>
    creatures.length ? [{ label, run: () => run({ type: 'map.put', creatures, at: squareAt(at) }) }] : []
  const zone = zoneAt(at)
  const change = () => {
    viewing.use('zones')
    viewing.zone = zone?.id
  }
  return [
    ...put(
      'Set the party down here',
      partyRows().map(({ id }) => id),
    ),
    ...put('Set the picked down here', selection.ids),
    ...(zone ? [{ label: 'Change this zone', icon: 'edit' as const, run: change }] : []),
  ]
}

export function menuAt(at: Point): MenuItem[] {
  const [token, plan] = [tokenAt(at), planAt(at)]
  if (token) {
    if (!selection.has(token.id)) selection.set([token.id])
    return [...menuItem('map.lift'), ...creatureMenu()]
  }
  if (!plan) return floorMenu(at)
  return [
    { label: 'Open its encounter', run: () => go('encounters', plan.encounter) },
    { label: 'Forget this place', icon: 'close', run: () => planning(plan, null) },
  ]
}
