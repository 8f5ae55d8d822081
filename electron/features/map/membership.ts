// Who is in a zone follows from where they stand. A creature with no token is in the zones that the GM puts it in.
import type { Id } from '../../../shared/basics'
import { cellsOf } from '../../../shared/map/cells'
import { centerOf, feetBetween } from '../../../shared/map/grid'
import { isBlocked, standsIn } from '../../../shared/map/walls'
import { atTable, everyone, isPresent } from '../../core/creatures/roster'
import { enterZone, leaveZone } from '../../core/creatures/zones'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature, Zone } from '../../core/engine/state'
import { atlas, mapOf, placeOf, spaceAt, wallsOf, type Standing } from './maps'

export interface Placed extends Standing {
  map: Id
}

/** All who have a token, on any map, whether or not they are at the table. */
export const everyonePlaced = (world: World): Placed[] => placedAmong(world, everyone(world))

function placedAmong(world: World, creatures: readonly Creature[]): Placed[] {
  const places = readDraft(atlas.of(world).places)
  return creatures.flatMap((creature) => {
    const place = places[creature.id]
    return place ? { creature, map: place.map, ...spaceAt(creature, place.at) } : []
  })
}

/** A zone whose members the map decides. */
export interface Ground {
  zone: Id
  holds: (placed: Placed) => boolean
}

export function shapedGrounds(world: World): Ground[] {
  return Object.values(readDraft(atlas.of(world).shapes))
    .filter(({ id }) => id in world.state.zones)
    .map(({ id, map, shape }) => {
      const [cells, walls] = [cellsOf(shape), wallsOf(mapOf(world, map))]
      return { zone: id, holds: (placed) => placed.map === map && standsIn(cells, placed, walls) }
    })
}

/** The grounds that it is in and should not be, or the other way round. */
export const outOfStep = (placed: Placed, grounds: readonly Ground[]): Ground[] =>
  grounds.filter(({ zone, holds }) => holds(placed) !== placed.creature.zones.includes(zone))

/** Measured as a move is. A wall or a closed door stops it. */
const reaches = (world: World, from: Placed, to: Placed, feet: number): boolean =>
  from.map === to.map &&
  feetBetween(from, to, world.book.edition) <= feet &&
  !isBlocked(centerOf(from), centerOf(to), wallsOf(mapOf(world, from.map)))

/** Undefined unless both have a token: then only the GM knows. */
export function isWithin(world: World, feet: number, one: Creature, other: Creature): boolean | undefined {
  const [from, to] = placedAmong(world, [one, other])
  return from && to && reaches(world, from, to, feet)
}

/** Who starts ticked on a card that asks who is near, or undefined if the map shows that nobody is. */
export function likelyNear(
  world: World,
  feet: number,
  middle: Creature,
  guessed: readonly Id[] = [],
): Id[] | undefined {
  if (!placeOf(world, middle.id)) return [...guessed]
  const others = atTable(world).filter((one) => one.id !== middle.id && isPresent(one))
  const possible = others.filter((one) => isWithin(world, feet, middle, one) !== false)
  if (possible.length === 0) return undefined
  return possible.flatMap(({ id }) => (placeOf(world, id) || guessed.includes(id) ? id : []))
}

/** Of those who have a token. */
function auraGrounds(world: World, placed: readonly Placed[]): Ground[] {
  const isSeated = ({ creature }: Placed) => readDraft(world.state.fight.order).includes(creature.id)
  return Object.values(readDraft(world.state.zones)).flatMap(({ id, aura }) => {
    const bearer = aura && placed.find(({ creature }) => creature.id === aura.bearer)
    if (!bearer || id in atlas.of(world).shapes) return []
    const holds = (other: Placed) =>
      other.creature.id !== aura.bearer &&
      reaches(world, bearer, other, aura.radius) &&
      isSeated(other) === isSeated(bearer)
    return { zone: id, holds }
  })
}

export const allGrounds = (world: World, placed = everyonePlaced(world)): Ground[] => [
  ...shapedGrounds(world),
  ...auraGrounds(world, placed),
]

/** The map says who is in it, so nobody need ask the GM. */
export const isOnMap = (world: World, { id, aura }: Zone): boolean =>
  id in atlas.of(world).shapes || !!placeOf(world, aura?.bearer ?? '')

/** Brings zones in line with where everyone stands. Any but the `walking` who are now in one were overtaken by it. */
export function followPlaces(game: Game, walking: readonly Id[] = []): void {
  // This runs at every square of a walk, so those who stand still are left out unless an aura comes their way.
  const bearers = Object.values(readDraft(game.state.zones)).flatMap(({ aura }) => aura?.bearer ?? [])
  const placedOf = (ids: readonly Id[]) =>
    placedAmong(
      game,
      everyone(game).filter(({ id }) => ids.includes(id)),
    )
  const onlyWalkers = walking.length > 0 && !bearers.some((id) => walking.includes(id))
  const concerned = onlyWalkers ? placedOf(walking) : everyonePlaced(game)
  const grounds = allGrounds(game, placedOf(bearers))
  const crossings = concerned.flatMap((placed) =>
    outOfStep(placed, grounds).map(({ zone, holds }) => ({ zone, id: placed.creature.id, enters: holds(placed) })),
  )
  // What one crossing sets off may end another's zone.
  for (const { zone, id, enters } of crossings)
    if (!enters && zone in game.state.zones) leaveZone(game, zone, [game.creature(id)])
  for (const { zone, id, enters } of crossings)
    if (enters && zone in game.state.zones) enterZone(game, zone, [game.creature(id)], !walking.includes(id))
}
