// Named places, and who is in them. What a zone does is up to the systems that have levels in it.
import type { Id } from '../../shared/basics'
import { refuse } from '../../shared/refusal'
import { everyone, idsOf } from './cast'
import { core } from './core'
import type { Game, World } from './game'
import { plain } from './plain'
import type { Creature, Zone } from './state'

export const crossed = core.event<{ zone: string; entered: boolean }>('zone', {
  gm: ({ zone, entered }, { who }) => `${who} ${entered ? 'entered' : 'left'} ${zone}`,
})

const zoneOf = (world: World, id: Id): Zone => plain(world.state.zones[id]) ?? refuse('That zone no longer exists.')

export const zonesOf = (creature: Creature, world: World): Zone[] => creature.zones.map((id) => zoneOf(world, id))

export const inZone = (world: World, id: Id): Creature[] => everyone(world).filter(({ zones }) => zones.includes(id))

export function enterZone(game: Game, id: Id, creatures: Creature[]): void {
  const zone = zoneOf(game, id)
  for (const creature of creatures) {
    if (creature.zones.includes(id)) continue
    creature.zones.push(id)
    crossed.emit(game, creature, { zone: zone.name, entered: true })
    game.fire('zoneEntered', creature, zone, true)
  }
}

function leaveZone(game: Game, id: Id, creatures: Creature[]): void {
  const zone = zoneOf(game, id)
  for (const creature of creatures) {
    if (!creature.zones.includes(id)) continue
    creature.zones = creature.zones.filter((other) => other !== id)
    crossed.emit(game, creature, { zone: zone.name, entered: false })
    game.fire('zoneLeft', creature, zone)
  }
}

export function saveZone(game: Game, { id = game.newId('z'), name, levels }: Omit<Zone, 'id'> & { id?: Id }): Id {
  for (const [system, level] of Object.entries(levels)) {
    const rule = game.book.rule(system) ?? refuse(`There is no rule system called “${system}”.`)
    const known = rule.gives.flatMap(({ zoneLevels = [] }) => zoneLevels)
    if (!known.some(({ value }) => value === level)) refuse(`${rule.info.name} has no level called “${level}”.`)
  }
  const old = plain(game.state.zones[id])
  const zone = { id, name, levels }
  game.state.zones[id] = zone
  if (!old || JSON.stringify(old.levels) === JSON.stringify(levels)) return id
  for (const creature of game.creatures(idsOf(inZone(game, id)))) {
    game.fire('zoneLeft', creature, old)
    game.fire('zoneEntered', creature, zone)
  }
  return id
}

core.command(
  'zone.save',
  (game, { zone, name, levels }) => void saveZone(game, { id: zone && zoneOf(game, zone).id, name, levels }),
)
core.command('zone.enter', (game, { zone, creatures }) => enterZone(game, zone, game.creatures(creatures)))
core.command('zone.leave', (game, { zone, creatures }) => leaveZone(game, zone, game.creatures(creatures)))
core.command('zone.remove', (game, { zone }) => {
  leaveZone(game, zone, game.creatures(idsOf(inZone(game, zone))))
  delete game.state.zones[zone]
})
