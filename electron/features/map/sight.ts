// On a map with walls, characters reveal what they can see.
import type { Id } from '../../../shared/basics'
import { union, type Cells } from '../../../shared/map/cells'
import { centerOf, FEET_PER_SQUARE } from '../../../shared/map/grid'
import { sightFrom } from '../../../shared/map/walls'
import { isCharacter, isPresent } from '../../core/creatures/roster'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { reveal } from './fog'
import { hasSight, mapOf, standingOn, wallsOf, type Standing } from './maps'

export function canSee(creature: Creature, game: Game): boolean {
  if (!isCharacter(creature) || !isPresent(creature)) return false
  const { has } = game.sheet(creature)
  return !has.has('blinded') && !has.has('unconscious') && !has.has('petrified')
}

/** From where each of these stands, or has passed. By default, from where all stand. */
export function lookAround(game: Game, id: Id, from: readonly Standing[] = standingOn(game, id)): void {
  const map = mapOf(game, id)
  const walls = wallsOf(map)
  if (!hasSight(map)) return
  const eyes = from.filter(({ creature }) => canSee(creature, game)).map(centerOf)
  const distinct = [...new Map(eyes.map((eye) => [String(eye), eye])).values()]
  const seen = distinct.reduce<Cells>(
    (all, eye) => union(all, sightFrom(eye, map.sight / FEET_PER_SQUARE, walls, map)),
    [],
  )
  if (distinct.length > 0) reveal(game, id, seen)
}
