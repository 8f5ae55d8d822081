// Which requests need no card. Whatever is in doubt gets one, and is not refused: a refusal would say why.
import type { Wish } from '../../../shared/commands/phones'
import { cellsOf, hasPoint } from '../../../shared/map/cells'
import { centerOf, isSamePoint, squaresAlong, squaresOf, type Point } from '../../../shared/map/grid'
import { isBlocked } from '../../../shared/map/walls'
import { inFight, isHidden, standingOf } from '../../core/creatures/roster'
import { sheetOf } from '../../core/creatures/sheet'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { hitDiceOf } from '../characters/hitDice'
import { placeOf, presentMap, spaceAt, standingOn, wallsOf } from '../map/maps'
import { playerOf } from './rule'

const middleOf = (at: Point) => centerOf({ at, side: 1 })

/** What is in the way of a straight walk. Fog comes first, so that nothing under it has a say. */
export function obstacleTo(to: Point, creature: Creature, world: World): string | undefined {
  const [map, place] = [presentMap(world), placeOf(world, creature.id)]
  if (!map || place?.map !== map.id) return 'it is not on this map'
  if (sheetOf(creature, world).speed.value === 0) return 'its speed is 0'
  const route = squaresAlong(place.at, to)
  const revealed = cellsOf(map.revealed)
  const covered = route.flatMap((at) => squaresOf(spaceAt(creature, at)))
  if (!covered.every((at) => hasPoint(revealed, middleOf(at)))) return 'fog is in the way'
  if (route.some((at, step) => isBlocked(middleOf(route[step - 1] ?? place.at), middleOf(at), wallsOf(map))))
    return 'a wall or a closed door is in the way'
  const wanted = squaresOf(spaceAt(creature, to))
  const isTaken = standingOn(world, map.id)
    .filter(({ creature: other }) => other.id !== creature.id && !isHidden(other) && standingOf(other, world) === 'up')
    .some((other) => squaresOf(other).some((at) => wanted.some((square) => isSamePoint(at, square))))
  return isTaken ? 'someone stands there' : undefined
}

export const isHitDice = (counter: string, creature: Creature, world: World): boolean =>
  hitDiceOf(creature, world).some(({ id }) => id === counter)

export function goesUnasked(wish: Wish, creature: Creature, world: World): boolean {
  const { healing, counters, moves } = playerOf(world, creature.id).allowed
  if (standingOf(creature, world) !== 'up') return false
  if (wish.kind === 'heal') return healing && wish.targets.every((id) => id === creature.id)
  if (wish.kind === 'counter') return counters && !(inFight(world) && isHitDice(wish.counter, creature, world))
  if (wish.kind !== 'move' || !moves) return false
  // The turn as players know it, or being held up would tell that something hidden acts.
  const mayAct = !inFight(world) || world.state.fight.shown.active === creature.id
  return mayAct && !obstacleTo(wish.to, creature, world)
}
