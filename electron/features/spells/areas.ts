// A spell that stays in a place, or around its caster, is a zone that lasts as long as the spell.
import type { Id } from '../../../shared/basics'
import { areFoes } from '../../../shared/views/gm'
import { statusesOf } from '../../core/creatures/effects'
import { idsOf, inFight } from '../../core/creatures/roster'
import { addStatus, endStatuses } from '../../core/creatures/statuses'
import { inZone, removeZone, saveZone, zoneOf, zonesOf } from '../../core/creatures/zones'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature, Status, Zone } from '../../core/engine/state'
import { layCast, type Laying } from '../map/castAreas'
import { isOnMap } from '../map/membership'
import { useActivity } from '../statblocks/running/steps'
import type { Aim, Use } from '../statblocks/running/use'
import { allZones, askWhoIsIn, freeZoneName } from './auras'
import { isKnownCaster, ongoingIn, type Moment } from './plan'
import { spells } from './rule'

/** By zone: who has had its effect in the present turn. */
const caught = spells.records<Record<Id, { turn: string; creatures: Id[] }>>(() => ({}))

function areaOf({ lastsWith }: Zone, { state }: World) {
  return lastsWith && ongoingIn(readDraft(state.creatures)[lastsWith.creature]?.statuses[lastsWith.status])?.area
}

const isHoldOf = (use: Use, { by, spell, escapeDc }: Status): boolean =>
  by === use.user && spell?.name === use.name && !!escapeDc

/** The spell already holds it, as a web does one that is stuck in it. */
const isHeld = (creature: Creature, use: Use, world: World): boolean =>
  statusesOf(creature, world).some((one) => isHoldOf(use, one))

function isSpared(creature: Creature, zone: Zone, world: World): boolean {
  const bearer = world.state.creatures[zone.aura?.bearer ?? '']
  return !!bearer && !!areaOf(zone, world)?.sparesFriends && !areFoes(bearer, creature) && isOnMap(world, zone)
}

function catchIn(game: Game, zone: Zone, creatures: Creature[]): void {
  const use = areaOf(zone, game)?.use
  if (!use) return
  const { id, round, active } = game.state.fight
  const turn = `${id} ${round} ${active}`
  const last = caught.of(game)[zone.id]
  const had = inFight(game) && last?.turn === turn ? [...last.creatures] : []
  const fresh = idsOf(
    creatures.filter((one) => !had.includes(one.id) && !isHeld(one, use, game) && !isSpared(one, zone, game)),
  )
  if (fresh.length === 0) return
  caught.edit(game)[zone.id] = { turn, creatures: [...had, ...fresh] }
  useActivity(
    game,
    use,
    fresh.map((creature) => ({ creature })),
  )
}

export function openArea(game: Game, caster: Creature, status: Id, targets: Aim[], laying: Laying): void {
  const { radius, use, catches } = ongoingIn(readDraft(caster.statuses[status]))?.area ?? {}
  if (!use) return
  const id = saveZone(game, {
    name: freeZoneName(game, use.name),
    levels: {},
    lastsWith: { creature: caster.id, status },
    ...(radius && { aura: { bearer: caster.id, radius } }),
  })
  const zone = zoneOf(game, id)
  const inside = game.creatures(targets.map(({ creature }) => creature)).filter((one) => one.id !== zone.aura?.bearer)
  // Caught first and together, so that one roll of the dice serves them all.
  if (catches || !inFight(game)) catchIn(game, zone, inside)
  for (const creature of inside) settleIn(game, creature, zone)
  if (!radius) layCast(game, zone, laying, (spared) => settleIn(game, spared, zone))
  if (targets.length === 0) askWhoIsIn(game, caster, zone)
}

function settleIn(game: Game, creature: Creature, zone: Zone): void {
  creature.zones.push(zone.id)
  giveZoneTag(game, creature, zone)
}

const isTagOf = (zone: Zone) => (status: Status) => (status.kept as { zone?: Id } | undefined)?.zone === zone.id

function giveZoneTag(game: Game, creature: Creature, zone: Zone): void {
  const { changes = zone.aura?.changes, use } = areaOf(zone, game) ?? {}
  const owner = game.state.creatures[zone.aura?.bearer ?? use?.user ?? '']
  if (!changes || !owner || isSpared(creature, zone, game)) return
  if (zone.aura?.alliesOnly && areFoes(owner, creature)) return
  const secret = isKnownCaster(owner) ? undefined : game.newId('tag:')
  const name = use?.name ?? zone.name
  const tag = { name, source: `${owner.name}’s ${name}`, spell: use?.lasting?.spell, changes, secret }
  addStatus(game, creature, { ...tag, kept: { zone: zone.id } })
}

export const enterArea: CreatureHook<'zoneEntered'> = (game, creature, zone, walkedIn, overtaken) => {
  const area = areaOf(zone, game)
  if (!walkedIn) return
  giveZoneTag(game, creature, zone)
  if (!area) return
  // With no turns to wait for, whoever is in it is caught at once.
  const isCaught = !inFight(game) || (area.on.includes('enter') && (!overtaken || area.catches))
  if (isCaught) catchIn(game, zone, [creature])
}

export const leaveArea: CreatureHook<'zoneLeft'> = (game, creature, zone) => {
  if (creature.zones.includes(zone.id)) return
  endStatuses(game, creature, isTagOf(zone))
  const { use, holdsWithin } = areaOf(zone, game) ?? {}
  if (use && holdsWithin) endStatuses(game, creature, (status) => isHoldOf(use, status))
}

export const catchAt = (moment: Moment) => (game: Game, creature: Creature) => {
  for (const zone of zonesOf(creature, game))
    if (areaOf(zone, game)?.on.includes(moment)) catchIn(game, zone, [creature])
}

const areaEnded = spells.event<{ zone: Zone; creatures: Id[] }>('areaEnded', {
  gm: ({ zone }) => `${zone.name} is gone`,
})

export const closeArea: CreatureHook<'statusEnded'> = (game, caster, status) => {
  if (!ongoingIn(status)?.area) return
  for (const zone of allZones(game).filter(({ lastsWith }) => lastsWith?.status === status.id)) {
    areaEnded.emit(game, caster, { zone, creatures: idsOf(inZone(game, zone.id)) })
    removeZone(game, zone.id)
    delete caught.edit(game)[zone.id]
  }
}

/** The core has given back the concentration, and the tags of those who were in it. */
export const reopenAreas: CreatureHook<'takenBack'> = (game, _, { caused }) => {
  for (const { zone, creatures } of caused.flatMap((event) => areaEnded.read(event) ?? [])) {
    if (!areaOf(zone, game) || zone.id in game.state.zones) continue
    game.state.zones[zone.id] = { ...zone, name: freeZoneName(game, zone.name) }
    for (const id of creatures) if (id in game.state.creatures) game.creature(id).zones.push(zone.id)
  }
}
