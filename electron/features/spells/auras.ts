// An aura is a zone that goes with a creature. With no map, the GM is asked who is in it.
import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { Action, Field } from '../../../shared/views/panel'
import { atTable, idsOf, isPresent, seatedIds } from '../../core/creatures/roster'
import { enterZone, inZone, isZoneNameTaken, leaveZone, removeZone, saveZone, zoneOf } from '../../core/creatures/zones'
import type { Game, World } from '../../core/engine/game'
import { isSameName } from '../../core/engine/line'
import { readDraft } from '../../core/engine/readDraft'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature, Zone } from '../../core/engine/state'
import { isOnMap } from '../map/membership'
import { spells } from './rule'

export const allZones = ({ state }: World): Zone[] => Object.values(readDraft(state.zones))
const aurasOf = ({ id }: Creature, world: World) => allZones(world).filter(({ aura }) => aura?.bearer === id)

/** Two creatures may each have a Glow. */
export function freeZoneName(world: World, name: string): string {
  let free = name
  for (let count = 2; isZoneNameTaken(world, free); count++) free = `${name} ${count}`
  return free
}

const whoIsIn = spells.offer<Id>('whoIsIn', {
  stands: (_, zone, world) => zone in world.state.zones && !isOnMap(world, zoneOf(world, zone)),
  run: (game, _, { picked }, zone): void => setOccupants(game, zone, picked, true),
})

export function setOccupants(game: Game, zone: Id, occupants: Id[], overtaken?: boolean): void {
  // An open question would still have the old ones ticked.
  whoIsIn.withdraw(game, ({ data }) => data === zone)
  leaveZone(game, zone, game.creatures(idsOf(inZone(game, zone)).filter((id) => !occupants.includes(id))))
  enterZone(game, zone, game.creatures(occupants), overtaken)
}

export function askWhoIsIn(game: Game, creature: Creature, zone: Zone): void {
  const { id, name, aura } = zone
  if (isOnMap(game, zone)) return
  if (!atTable(game).some((one) => one.id !== creature.id && isPresent(one))) return
  const text = aura ? `Who is in ${name}, within ${aura.radius} ft. of ${creature.name}?` : `Who is in ${name}?`
  const offer = {
    why: name,
    text,
    choices: [{ id: 'set', label: 'They are in it' }],
    picked: idsOf(inZone(game, id).filter(isPresent)),
  }
  whoIsIn.ask(game, creature, { ...offer, othersOnly: !!aura }, id)
}

/** It may have moved. */
export const askAfterMoving: CreatureHook<'turnEnd'> = (game, bearer) => {
  for (const zone of aurasOf(bearer, game)) game.onOwnCard(() => askWhoIsIn(game, bearer, zone))
}

export const removeAuras: CreatureHook<'removing'> = (game, bearer) => {
  const isItsOwn = ({ aura, lastsWith }: Zone) => (aura?.bearer ?? lastsWith?.creature) === bearer.id
  for (const { id } of allZones(game).filter(isItsOwn)) removeZone(game, id)
}

/** Whoever leaves the scene takes its auras along, and is out of the others'. */
export function partFromAuras(game: Game): void {
  const auras = allZones(game).filter(({ aura }) => aura)
  if (auras.length === 0) return
  const seated = seatedIds(game)
  for (const { id, aura } of auras) {
    const parted = inZone(game, id).filter((one) => seated.has(one.id) !== seated.has(aura?.bearer ?? ''))
    leaveZone(game, id, game.creatures(idsOf(parted)))
  }
}

spells.command('aura.save', (game, { bearer: id, name, radius, levels = {}, level }) => {
  const bearer = game.creature(id)
  const [system, value] = level?.split(/\/(.*)/) ?? []
  if (level && !(system && value)) refuse(`“${level}” is no level of a zone.`)
  const old = aurasOf(bearer, game).find((zone) => !zone.lastsWith && isSameName(zone.name, name))
  const zone = {
    id: old?.id ?? game.newId('z'),
    name: old?.name ?? freeZoneName(game, name),
    levels: { ...old?.levels, ...levels, ...(system && value && { [system]: value }) },
    aura: { bearer: id, radius },
  }
  saveZone(game, zone)
  askWhoIsIn(game, bearer, zone)
})

function auraForm(creature: Creature, { book }: World): Action[] {
  const options = book
    .contributions('zoneLevels')
    .filter(([{ id }]) => book.isOn(id))
    .flatMap(([{ id, info }, known]) =>
      known.map(({ value, label, alone }) => ({ value: `${id}/${value}`, label: alone ?? `${info.name}: ${label}` })),
    )
  const fields: Field[] = [
    { input: 'text', name: 'name', label: 'Name', value: 'Aura' },
    { input: 'number', name: 'radius', label: 'Radius in feet', value: 10, min: 1 },
    { input: 'choice', name: 'level', label: 'Level', options, value: options[0]?.value },
  ]
  const command = { type: 'aura.save' as const, bearer: creature.id }
  return options.length > 0 ? [{ label: 'Aura', hint: 'A zone that goes with it', rare: true, command, fields }] : []
}

spells.contribute({ actions: auraForm })
