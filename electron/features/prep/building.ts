// Building saved encounters.
import { LAIR, LIMITS, type Id } from '../../../shared/basics'
import { jsonCopy } from '../../../shared/collections'
import type { Command, CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { StatBlock } from '../../../shared/statblock'
import type { Encounter, EncounterRow, EncounterZone } from '../../../shared/views/prep'
import { blockOf, atTable, idsOf } from '../../core/creatures/roster'
import { rollHitPoints } from '../../core/creatures/creatures'
import { zoneOf } from '../../core/creatures/zones'
import type { Game } from '../../core/engine/game'
import { publicFamily } from '../../core/creatures/naming'
import { readDraft } from '../../core/engine/readDraft'
import type { Zone } from '../../core/engine/state'
import { monstersToFill } from './filling'
import { toStatBlock } from './toStatBlock'
import { changed, editEncounter, encounterOf, monsterOf, prep, prepared, ratingsOf, stageEncounter } from './prep'
import { followBuilder } from './staging'

const FIRST_WAVE = 'w0'

const partOf = <Part extends { id: Id }>(parts: Part[], id: Id, what: string): Part =>
  parts.find((part) => part.id === id) ?? refuse(`That ${what} is no longer in the encounter.`)

/** A command that changes one encounter. */
function builds<Type extends Command['type']>(
  type: Type,
  run: (game: Game, encounter: Encounter, command: CommandOf<Type>) => void,
): void {
  prep.command(type, (game, command) => {
    const { encounter: id } = command as { encounter: Id }
    const before = structuredClone(encounterOf(game, id))
    noteChange(game, before)
    run(game, editEncounter(game, id), command)
    followBuilder(game, before)
  })
}

const noteChange = (game: Game, { name }: Encounter) => void changed.emit(game, null, `the encounter “${name}”`)

function change<Target extends object>(target: Target, changes: Partial<Target>): void {
  Object.assign(target, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)))
}

/** Only the first: `recopyMonsters` changes a copy outside undo, so no step may. */
function keepCopy(game: Game, block: StatBlock): void {
  if (!prepared.of(game).blocks[block.id]) prepared.edit(game).blocks[block.id] = jsonCopy(block)
}

function dropUnusedCopies(game: Game): void {
  const { encounters, blocks } = prepared.edit(game)
  const used = new Set(Object.values(readDraft(encounters)).flatMap(({ rows }) => rows.map(({ block }) => block)))
  for (const id of Object.keys(readDraft(blocks))) if (!used.has(id)) delete blocks[id]
}

function newRow(game: Game, block: StatBlock, wave: Id): EncounterRow {
  keepCopy(game, block)
  const ally = block.character ?? false
  return {
    id: game.newId('e'),
    block: block.id,
    hp: [],
    rolled: false,
    name: null,
    alias: null,
    hidden: false,
    ally,
    wave,
    zone: null,
  }
}

function setCount(game: Game, row: EncounterRow, count: number): void {
  if (count > LIMITS.addAtOnce) refuse(`A row holds at most ${LIMITS.addAtOnce} monsters.`)
  const block = monsterOf(game, game.deps.library, row.block)
  const had = readDraft(row.hp)
  const newHp = () => (row.rolled ? rollHitPoints(game, block) : null)
  row.hp = Array.from({ length: count }, (_, index) => (index < had.length ? (had[index] ?? null) : newHp()))
}

const borrowed = (zone: Zone): EncounterZone => ({ ...structuredClone(zone), party: false, borrowed: true })

/** Each keeps its own maximum, but none of its wounds. */
function takeFromTable(game: Game, encounter: Encounter): void {
  const monsters = atTable(game).filter(({ kind }) => kind === 'monster')
  if (monsters.length === 0) refuse('There are no monsters at the table.')
  const rows = new Map<string, EncounterRow>()
  const placed: Record<Id, Id[]> = {}
  for (const creature of monsters) {
    const { id, group, family, hidden, stats, zones } = creature
    const known = publicFamily(creature)
    const key = JSON.stringify([group ?? id, creature.block, family, known, hidden, zones[0]])
    let row = rows.get(key)
    if (!row) {
      const block = blockOf(creature, game) ?? toStatBlock(creature, game, `${encounter.id}:${id}`)
      const name = family === block.name ? null : family
      const alias = creature.alias ?? (known === block.name ? null : known)
      rows.set(key, (row = { ...newRow(game, block, FIRST_WAVE), name, alias, hidden, zone: zones[0] ?? null }))
    }
    row.hp.push(stats.hp)
    ;(placed[row.id] ??= []).push(id)
  }
  stageEncounter(game, encounter.id, { waves: [FIRST_WAVE], creatures: idsOf(monsters), rows: placed })
  encounter.rows = [...rows.values()]
  encounter.lair = game.state.fight.order.includes(LAIR)
  encounter.zones = Object.values(readDraft(game.state.zones))
    .filter(({ id }) => encounter.rows.some(({ zone }) => zone === id))
    .map(borrowed)
}

/** Its zones are places of its own, unless they are the campaign's. */
function copyOfEncounter(game: Game, id: Id): Encounter {
  const copy = structuredClone(encounterOf(game, id))
  for (const zone of copy.zones.filter((one) => !one.borrowed)) {
    const own = game.newId('z')
    for (const row of copy.rows) if (row.zone === zone.id) row.zone = own
    zone.id = own
  }
  return copy
}

prep.command('encounter.create', (game, { encounter: id, name, copyOf, fromTable }) => {
  if (id in prepared.of(game).encounters) refuse('That encounter already exists.')
  const waves = [{ id: FIRST_WAVE, name: 'At the start', round: null }]
  const encounter: Encounter = copyOf
    ? { ...copyOfEncounter(game, copyOf), id, name, played: undefined, treasureGiven: undefined }
    : { id, name, notes: '', lair: false, rows: [], waves, zones: [] }
  if (fromTable) takeFromTable(game, encounter)
  prepared.edit(game).encounters[id] = encounter
  noteChange(game, encounter)
})

builds('encounter.edit', (_, encounter, { name, lair, treasure }) => {
  if (treasure !== undefined && treasure !== encounter.treasure) delete encounter.treasureGiven
  change(encounter, { name, lair, treasure })
})

prep.command('encounter.remove', (game, { encounter }) => {
  noteChange(game, encounterOf(game, encounter))
  delete prepared.edit(game).encounters[encounter]
  dropUnusedCopies(game)
})

function addMonsters(game: Game, encounter: Encounter, monster: string, count = 1, wave = FIRST_WAVE): void {
  partOf(encounter.waves, wave, 'wave')
  const block = monsterOf(game, game.deps.library, monster)
  // A row that the GM has named, hidden, placed or put on the other side is somebody in particular.
  const isOrdinary = ({ name, alias, hidden, zone, ally }: EncounterRow) =>
    !name && !alias && !hidden && !zone && ally === !!block.character
  let row = encounter.rows.find((row) => row.block === monster && row.wave === wave && isOrdinary(row))
  if (!row) {
    row = newRow(game, block, wave)
    encounter.rows.push(row)
    if (block.features.some(({ section }) => section === 'lair')) encounter.lair = true
  }
  setCount(game, row, row.hp.length + count)
}

builds('encounter.add', (game, encounter, { block, count, wave }) => addMonsters(game, encounter, block, count, wave))

builds('encounter.fill', (game, encounter, { difficulty, kind, levels, wave }) => {
  const present = ratingsOf(game, game.deps.library, readDraft(encounter.rows))
  for (const { block, count } of monstersToFill(game, { difficulty, kind, levels, present }))
    addMonsters(game, encounter, block, count, wave)
})

builds('encounter.row', (game, encounter, { row: rowId, count, hp, name, alias, hidden, ally, wave, zone }) => {
  const row = partOf(encounter.rows, rowId, 'monster')
  if (wave) partOf(encounter.waves, wave, 'wave')
  if (zone) partOf(encounter.zones, zone, 'zone')
  change(row, { name, alias, hidden, ally, wave, zone })
  const wanted = count ?? (Array.isArray(hp) ? hp : row.hp).length
  if (Array.isArray(hp)) row.hp = hp
  else if (hp) change(row, { hp: [], rolled: hp === 'rolled' })
  if (wanted !== row.hp.length) setCount(game, row, wanted)
})

builds('encounter.splitRow', (game, { rows }, { row: id }) => {
  const row = partOf(rows, id, 'monster')
  if (row.hp.length < 2) refuse('That row has only one monster.')
  const hp = row.hp.splice(-1)
  const places = row.places && { places: row.places.splice(row.hp.length).slice(0, 1) }
  rows.splice(rows.indexOf(row) + 1, 0, { ...readDraft(row), id: game.newId('e'), hp, ...places })
})

builds('encounter.removeRow', (game, { rows }, { row }) => {
  rows.splice(rows.indexOf(partOf(rows, row, 'monster')), 1)
  dropUnusedCopies(game)
})

builds('encounter.wave', (game, { waves }, { wave, name, round }) => {
  if (wave) change(partOf(waves, wave, 'wave'), { name, round })
  else waves.push({ id: game.newId('w'), name: name ?? `Wave ${waves.length + 1}`, round: round ?? null })
})

builds('encounter.removeWave', (game, encounter, { wave }) => {
  if (wave === FIRST_WAVE) refuse('The first wave cannot be removed.')
  encounter.waves.splice(encounter.waves.indexOf(partOf(encounter.waves, wave, 'wave')), 1)
  encounter.rows = readDraft(encounter.rows).filter((row) => row.wave !== wave)
  dropUnusedCopies(game)
})

builds('encounter.zone', (game, { zones }, { zone, name, levels, party }) => {
  if (zone) change(partOf(zones, zone, 'zone'), { name, levels, party })
  else
    zones.push({ id: game.newId('z'), name: name ?? `Zone ${zones.length + 1}`, levels: levels ?? {}, party: !!party })
})

builds('encounter.borrowZone', (game, { zones }, { zone: id }) => {
  const zone = zoneOf(game, id)
  if (zones.some((one) => one.id === id)) refuse(`${zone.name} is already in the encounter.`)
  zones.push(borrowed(zone))
})

builds('encounter.removeZone', (_, { zones, rows }, { zone }) => {
  zones.splice(zones.indexOf(partOf(zones, zone, 'zone')), 1)
  for (const row of rows) if (row.zone === zone) row.zone = null
})
