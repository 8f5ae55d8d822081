// Putting an encounter's monsters and zones at the table, and keeping them as the builder shows until its fight starts.
import type { Id } from '../../../shared/basics'
import { isSameJson } from '../../../shared/collections'
import type { Encounter, EncounterRow, EncounterZone } from '../../../shared/views/prep'
import { idsOf, inFight, party, stillHere } from '../../core/creatures/roster'
import { addFromBlock, removeCreatures } from '../../core/creatures/creatures'
import { carryOut } from '../../core/engine/engine'
import type { Game, World } from '../../core/engine/game'
import { nameForGm, rename } from '../../core/creatures/naming'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { enterZone, isZoneNameTaken, leaveOtherZones, saveZone } from '../../core/creatures/zones'
import { isOnMap } from '../map/membership'
import { editEncounter, encounterOf, monsterOf, prepared, stageEncounter, zoneAsItRuns, type Staged } from './prep'

export const stagedNow = (world: World): Record<Id, Staged> =>
  readDraft(prepared.of(world).staged[world.state.fight.id]) ?? {}

/** Once its monsters have all been taken away, it can be put down afresh. */
export const isAtTable = (world: World, id: Id): boolean =>
  stagedNow(world)[id]?.creatures.some((creature) => world.state.fight.order.includes(creature)) ?? false

const editStaged = (game: Game, { id }: Encounter) => prepared.edit(game).staged[game.state.fight.id]?.[id] as Staged

/** The campaign's zone has the id of the encounter's, so starting it again makes no second one. */
function putZone(game: Game, encounter: Encounter, zone: EncounterZone): void {
  const { id, name: wanted, levels, borrowed } = zoneAsItRuns(game, zone)
  if (borrowed) return
  let name = wanted
  for (let tries = 1; isZoneNameTaken(game, name, id); tries++)
    name = `${wanted} (${encounter.name}${tries > 1 ? ` ${tries}` : ''})`
  const known = Object.entries(levels).filter(([system]) => game.book.rule(system))
  saveZone(game, { id, name, levels: Object.fromEntries(known) })
}

function enter(game: Game, encounter: Encounter, id: Id | null, creatures: readonly Creature[]): void {
  const zone = encounter.zones.find((one) => one.id === id)
  if (!zone) return
  if (!game.state.zones[zone.id]) putZone(game, encounter, zone)
  enterZone(game, zone.id, game.creatures(idsOf(creatures)))
}

/** The party comes from wherever it was, though the encounter may put it in several zones at once. */
function bringParty(game: Game, encounter: Encounter, id: Id): void {
  const kept = encounter.zones.filter((zone) => zone.party).map((zone) => zone.id)
  // Tokens stay where they stand, unless one of those zones is on a map too.
  const mapped = Object.values(readDraft(game.state.zones)).filter((zone) => isOnMap(game, zone))
  if (!mapped.some((zone) => kept.includes(zone.id))) kept.push(...mapped.map((zone) => zone.id))
  leaveOtherZones(game, kept, game.creatures(idsOf(party(game))))
  enter(game, encounter, id, party(game))
}

function leave(game: Game, zone: Id | null, creatures: readonly Creature[]): void {
  if (zone && game.state.zones[zone]) carryOut(game, { type: 'zone.leave', zone, creatures: idsOf(creatures) })
}

const kindOf = ({ ally }: EncounterRow) => (ally ? 'ally' : 'monster')

/** The row's monsters, from this place on. */
function addRow(game: Game, encounter: Encounter, row: EncounterRow, from = 0): Id[] {
  const block = monsterOf(game, game.deps.library, row.block)
  const hp = row.hp.slice(from).map((points) => points ?? block.hp)
  const creatures = addFromBlock(game, {
    block,
    kind: kindOf(row),
    name: row.name ?? undefined,
    alias: row.alias ?? undefined,
    hidden: row.hidden,
    count: hp.length,
    hp,
  })
  game.fireCampaign('encounterArrived', {
    encounter: encounter.id,
    row: row.id,
    first: from,
    creatures: idsOf(creatures),
  })
  enter(game, encounter, row.zone, creatures)
  const staged = editStaged(game, encounter)
  staged.creatures.push(...idsOf(creatures))
  staged.rows[row.id] = [...(staged.rows[row.id] ?? []), ...idsOf(creatures)]
  return idsOf(creatures)
}

export function bringIn(game: Game, encounter: Encounter, wave: Id): void {
  editStaged(game, encounter).waves.push(wave)
  for (const row of encounter.rows) if (row.wave === wave) addRow(game, encounter, row)
}

export function putAtTable(game: Game, encounter: Encounter): void {
  stageEncounter(game, encounter.id, { waves: [], creatures: [], rows: {} })
  editEncounter(game, encounter.id).played = game.state.session
  game.state.fight.name ||= encounter.name
  for (const zone of encounter.zones) {
    putZone(game, encounter, zone)
    if (zone.party) bringParty(game, encounter, zone.id)
  }
  for (const { id } of encounter.waves.slice(0, 1)) bringIn(game, encounter, id)
  if (encounter.lair) carryOut(game, { type: 'fight.lair', on: true })
}

function followZones(game: Game, before: Encounter, after: Encounter): void {
  for (const zone of after.zones) {
    const old = before.zones.find(({ id }) => id === zone.id)
    if (isSameJson(old, zone)) continue
    putZone(game, after, zone)
    if (zone.party && !old?.party) bringParty(game, after, zone.id)
    if (!zone.party && old?.party) leave(game, zone.id, party(game))
  }
  for (const zone of before.zones) {
    if (!game.state.zones[zone.id] || after.zones.some(({ id }) => id === zone.id)) continue
    if (!zone.borrowed) carryOut(game, { type: 'zone.remove', zone: zone.id })
    else if (zone.party) leave(game, zone.id, party(game))
  }
}

/** Only what the builder changed, so that initiative, wounds and changes made at the table stay. */
function followRow(game: Game, encounter: Encounter, old: EncounterRow, row: EncounterRow, placed: Id[]): void {
  const block = monsterOf(game, game.deps.library, row.block)
  const ids = stillHere(game, placed)
  const creatures = game.creatures(ids)
  if (old.name !== row.name) {
    for (const creature of creatures) rename(creature, row.name ?? block.name)
    nameForGm(game, creatures)
  }
  for (const creature of creatures) {
    const place = placed.indexOf(creature.id)
    // Set here, since taking the public name off by command would tell players the row's own name.
    if (old.alias !== row.alias) Object.assign(creature, { alias: row.alias }, row.name && { knownAs: block.name })
    if (old.ally !== row.ally) carryOut(game, { type: 'creature.edit', creature: creature.id, kind: kindOf(row) })
    if (old.hp[place] !== row.hp[place])
      carryOut(game, { type: 'creature.edit', creature: creature.id, stats: { hp: row.hp[place] ?? block.hp } })
  }
  if (old.hidden !== row.hidden) carryOut(game, { type: 'creature.hide', creatures: ids, hidden: row.hidden })
  if (old.zone !== row.zone) {
    leave(game, old.zone, creatures)
    enter(game, encounter, row.zone, creatures)
  }
}

/** Carries a change in the builder to the table, if the encounter is waiting there for its fight. */
export function followBuilder(game: Game, before: Encounter): void {
  if (inFight(game) || !isAtTable(game, before.id)) return
  const encounter = encounterOf(game, before.id)
  const staged = editStaged(game, encounter)
  const rows = encounter.rows.filter(({ wave }) => staged.waves.includes(wave))
  const placed = readDraft(staged.rows)
  staged.rows = Object.fromEntries(rows.map(({ id, hp }) => [id, placed[id]?.slice(0, hp.length) ?? []]))
  const staying = Object.values(readDraft(staged.rows)).flat()
  const going = readDraft(staged.creatures).filter((id) => !staying.includes(id))
  staged.creatures = staying
  removeCreatures(game, stillHere(game, going), true)

  if (game.state.fight.name === before.name) game.state.fight.name = encounter.name
  if (before.lair !== encounter.lair) carryOut(game, { type: 'fight.lair', on: encounter.lair })
  followZones(game, before, encounter)
  for (const row of rows) {
    const own = [...(staged.rows[row.id] ?? [])]
    const old = before.rows.find(({ id }) => id === row.id)
    if (old && !isSameJson(old, row)) followRow(game, encounter, old, row, own)
    if (own.length >= row.hp.length) continue
    const creatures = [...stillHere(game, own), ...addRow(game, encounter, row, own.length)]
    const seated = creatures.filter((id) => game.state.fight.order.includes(id))
    if (own.length > 0) carryOut(game, { type: 'group.set', creatures: seated, together: true })
  }
}
