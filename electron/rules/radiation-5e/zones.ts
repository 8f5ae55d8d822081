// A zone exposes at every entry, and again after each interval spent in it.
import type { Id } from '../../../shared/basics'
import { INTENSITIES, type Intensity } from '../../../shared/commands/rules/radiation-5e'
import type { Game, World } from '../../core/engine/game'
import type { Creature, Zone } from '../../core/engine/state'
import { everyone, idsOf } from '../../core/creatures/roster'
import { zonesOf } from '../../core/creatures/zones'
import { TABLE } from './intensities'
import { expose, isImmune, isStronger } from './ionization'
import { radiation5e, zonesRepeat } from './rule'

export const levelIn = (zone: Zone | undefined): Intensity | undefined =>
  INTENSITIES.find((level) => level === zone?.levels[radiation5e.id])

type Stay = { zone: Id; level: Intensity }

const keyOf = (zone: Id, level: Intensity) => `${zone}:${level}`

function beginInterval(game: Game, creature: Creature, { id, name }: Zone, level: Intensity, exposes: boolean): void {
  if (exposes) expose(game, creature, level, name)
  interval.set(game, creature, TABLE[level].interval, { zone: id, level }, keyOf(id, level))
}

function stayedIn(creature: Creature, { zone, level }: Stay, world: World): Zone | undefined {
  const found = world.state.zones[zone]
  return creature.zones.includes(zone) && levelIn(found) === level ? found : undefined
}

/** Staying adds no save for one who is already ionized that badly. */
const wouldExpose = (creature: Creature, level: Intensity, world: World) =>
  zonesRepeat(world) && isStronger(level, creature) && !isImmune(creature, world)

const interval = radiation5e.timer<Stay>('zone', {
  phase: 'save',
  label: (stay, creature, world) => {
    const zone = stayedIn(creature, stay, world)
    return zone && wouldExpose(creature, stay.level, world) ? `exposed again in ${zone.name}` : undefined
  },
  run: (game, creature, stay) => {
    const zone = stayedIn(creature, stay, game)
    if (zone) beginInterval(game, creature, zone, stay.level, wouldExpose(creature, stay.level, game))
  },
})

export const nextExposure = (creature: Creature, zone: Id, level: Intensity, world: World) =>
  wouldExpose(creature, level, world) ? interval.until(world, creature, keyOf(zone, level), 'exposed') : undefined

function enter(game: Game, creature: Creature, zone: Zone, walkedIn?: boolean): void {
  const level = levelIn(zone)
  if (!level) return
  const isNew = walkedIn || !interval.find(game, creature, keyOf(zone.id, level))
  if (isNew) beginInterval(game, creature, zone, level, true)
}

radiation5e.onCreature('zoneEntered', enter)

radiation5e.onCampaign('turnedOn', (game) => {
  for (const creature of game.creatures(idsOf(everyone(game))))
    for (const zone of zonesOf(creature, game)) enter(game, creature, zone)
})

radiation5e.onCreature('zoneLeft', (game, creature, zone) => {
  const level = levelIn(zone)
  if (level && !stayedIn(creature, { zone: zone.id, level }, game))
    interval.clear(game, creature, keyOf(zone.id, level))
})
