// Named places, and who is in them. What a zone does is up to the systems that have levels in it.
import type { Id } from '../../../shared/basics'
import { isSameJson } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import { listed } from '../../../shared/words'
import { everyone, idsOf } from './roster'
import { core } from '../engine/core'
import type { Contributions, Game, World } from '../engine/game'
import { isSameName, type Line } from '../engine/line'
import { readDraft } from '../engine/readDraft'
import type { Creature, Zone } from '../engine/state'

export const zoneCrossed = core.event<{ zone: string; entered: boolean }>('zone', {
  gm: ({ zone, entered }, { who }) => `${who} ${entered ? 'entered' : 'left'} ${zone}`,
})

export const zoneOf = (world: World, id: Id): Zone =>
  readDraft(world.state.zones[id]) ?? refuse('That zone no longer exists.')

export const zonesOf = (creature: Creature, world: World): Zone[] => creature.zones.map((id) => zoneOf(world, id))

export const inZone = (world: World, id: Id): Creature[] => everyone(world).filter(({ zones }) => zones.includes(id))

export function enterZone(game: Game, id: Id, creatures: Creature[], overtaken?: boolean): void {
  const zone = zoneOf(game, id)
  for (const creature of creatures) {
    if (creature.zones.includes(id) || creature.id === zone.aura?.bearer) continue
    creature.zones.push(id)
    zoneCrossed.emit(game, creature, { zone: zone.name, entered: true })
    game.fireCreature('zoneEntered', creature, zone, true, overtaken)
  }
}

export function leaveZone(game: Game, id: Id, creatures: Creature[]): void {
  const zone = zoneOf(game, id)
  for (const creature of creatures) {
    if (!creature.zones.includes(id)) continue
    creature.zones = creature.zones.filter((other) => other !== id)
    zoneCrossed.emit(game, creature, { zone: zone.name, entered: false })
    game.fireCreature('zoneLeft', creature, zone)
  }
}

/** An aura whose bearer goes with them is not left. */
export function leaveOtherZones(game: Game, kept: readonly Id[], creatures: Creature[]): void {
  const comesAlong = (zone: Id) => creatures.some(({ id }) => id === zoneOf(game, zone).aura?.bearer)
  for (const id of new Set(creatures.flatMap(({ zones }) => readDraft(zones))))
    if (!kept.includes(id) && !comesAlong(id)) leaveZone(game, id, creatures)
}

function warnOfOtherZones(game: Game, id: Id, creatures: Creature[]): void {
  const isPlace = (zone: Id) => !zoneOf(game, zone).aura && !zoneOf(game, zone).lastsWith
  const others = new Set(creatures.flatMap(({ zones }) => zones.filter((other) => other !== id && isPlace(other))))
  if (others.size === 0 || !isPlace(id)) return
  const names = [...others].map((other) => zoneOf(game, other).name)
  game.notice(`Still in ${listed(names)} too. “goto” moves from one zone to another.`)
}

/** Typed lines find a zone by its name, so no two share one. */
export const isZoneNameTaken = (world: World, name: string, self?: Id): boolean =>
  Object.values(readDraft(world.state.zones)).some((zone) => zone.id !== self && isSameName(zone.name, name))

const levelWord = ({ value, word }: Contributions['zoneLevels'][number]) => word ?? String(value)
const hazardsIn = ({ book }: World) => book.contributions('zoneLevels').filter(([{ id }]) => book.isOn(id))

export const levelWords = (world: World): string[] => hazardsIn(world).flatMap(([, known]) => known.map(levelWord))

/** Takes a level for each rule system that the line names one of. */
export function levelsIn(line: Line): Zone['levels'] {
  const levels: Zone['levels'] = {}
  for (const [{ id }, known] of hazardsIn(line.world)) {
    const said = line.choice(known.map(levelWord))
    const level = known.find((one) => levelWord(one) === said)
    if (level) levels[id] = String(level.value)
  }
  return levels
}

export function saveZone(
  game: Game,
  { id = game.newId('z'), name, levels, ...ties }: Omit<Zone, 'id'> & { id?: Id },
): Id {
  for (const [system, level] of Object.entries(levels)) {
    const rule = game.book.rule(system) ?? refuse(`There is no rule system called “${system}”.`)
    const known = rule.contributions.flatMap(({ zoneLevels = [] }) => zoneLevels)
    if (!known.some(({ value }) => value === level)) refuse(`${rule.info.name} has no level called “${level}”.`)
  }
  const old = readDraft(game.state.zones[id])
  if (name !== old?.name && isZoneNameTaken(game, name, id)) refuse(`There is already a zone called ${name}.`)
  const zone = { ...old, id, name, levels, ...ties }
  game.state.zones[id] = zone
  if (!old || isSameJson(old.levels, levels)) return id
  for (const creature of game.creatures(idsOf(inZone(game, id)))) {
    game.fireCreature('zoneLeft', creature, old)
    game.fireCreature('zoneEntered', creature, zone)
  }
  return id
}

export function removeZone(game: Game, id: Id): void {
  leaveZone(game, id, game.creatures(idsOf(inZone(game, id))))
  delete game.state.zones[id]
}

core.command(
  'zone.save',
  (game, { zone, name, levels }) => void saveZone(game, { id: zone && zoneOf(game, zone).id, name, levels }),
)
core.command('zone.enter', (game, { zone, creatures: ids, leaveOthers }) => {
  const creatures = game.creatures(ids)
  if (leaveOthers) leaveOtherZones(game, [zone], creatures)
  warnOfOtherZones(game, zone, creatures)
  enterZone(game, zone, creatures)
})
core.command('zone.leave', (game, { zone, creatures }) => leaveZone(game, zone, game.creatures(creatures)))
core.command('zone.remove', (game, { zone }) => removeZone(game, zone))
