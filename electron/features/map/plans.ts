// An encounter remembers its map, and where its monsters stand.
import type { Id } from '../../../shared/basics'
import { alike } from '../../../shared/collections'
import { cellsOf, hasSpace } from '../../../shared/map/cells'
import { sideOf, type Point } from '../../../shared/map/grid'
import { refuse } from '../../../shared/refusal'
import type { PlannedToken } from '../../../shared/views/map'
import type { Encounter, EncounterRow } from '../../../shared/views/prep'
import { inFight } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { CampaignHook } from '../../core/engine/rule'
import { editEncounter, encounterOf, prepared } from '../prep/prep'
import { isAtTable, stagedNow } from '../prep/staging'
import { atlas, mapChanged, mapInUse, mapOf, mapRule, placeOf, spaceAt, type Shape } from './maps'
import { checkOnMap, FreeSquares, keptOnMap, squaresAround } from './placing'
import { walk } from './tokens'
import { middleOf } from './ushering'
import { followFog } from './veil'

const encountersOf = (world: World): Encounter[] => Object.values(readDraft(prepared.of(world).encounters))
const blockOf = (world: World, row: EncounterRow) => readDraft(prepared.of(world).blocks[row.block])
const sideIn = (world: World, row: EncounterRow) => sideOf(blockOf(world, row)?.size)

/** Of the encounters that are not at the table. */
export function plannedOn(world: World, map: Id): PlannedToken[] {
  return encountersOf(world)
    .filter((encounter) => encounter.map === map && !isAtTable(world, encounter.id))
    .flatMap(({ id: encounter, rows }) =>
      rows.flatMap((row) =>
        (row.places ?? []).slice(0, row.hp.length).flatMap((at, index) => {
          const name = row.name ?? blockOf(world, row)?.name ?? ''
          return at ? { encounter, row: row.id, index, name, at, side: sideIn(world, row) } : []
        }),
      ),
    )
}

/** An encounter has one map, so a place on another forgets the rest. */
function plan(game: Game, id: Id, rowId: Id, index: number, map: Id, at: Point | null): void {
  const encounter = editEncounter(game, id)
  if (encounter.map !== map) for (const row of encounter.rows) delete row.places
  encounter.map = map
  const row = encounter.rows.find((one) => one.id === rowId)
  if (!row || index >= row.hp.length) return refuse('That monster is no longer in the encounter.')
  const had = readDraft(row.places) ?? []
  row.places = row.hp.map((_, place) => (place === index ? at : (had[place] ?? null)))
}

mapRule.command('map.plan', (game, { encounter, row, index, at }) => {
  const map = mapInUse(game)
  if (at) checkOnMap(at, map)
  plan(game, encounter, row, index, map.id, at)
  mapChanged.emit(game, null, `A change to the places of “${encounterOf(game, encounter).name}”`)
})

mapRule.command('map.planAll', (game, { encounter: id, at }) => {
  const map = mapInUse(game)
  const { name, rows } = encounterOf(game, id)
  mapChanged.emit(game, null, `A change to the places of “${name}”`)
  if (isAtTable(game, id)) return rememberPlaces(game, id, true)
  const middle: Point = at ?? [Math.floor(map.columns / 2), Math.floor(map.rows / 2)]
  checkOnMap(middle, map)
  const monsters = rows.flatMap((row) => row.hp.map((_, index) => ({ row, index })))
  if (monsters.length === 0) refuse(`${name} has no monsters yet.`)
  const sides = monsters.map(({ row }) => sideIn(game, row))
  const squares = new FreeSquares(game, map, []).takeAround(middle, sides)
  for (const [place, { row, index }] of monsters.entries())
    plan(game, id, row.id, index, map.id, squares[place] ?? null)
})

mapRule.command('map.unplan', (game, { encounter: id }) => {
  const encounter = editEncounter(game, id)
  delete encounter.map
  for (const row of encounter.rows) delete row.places
  mapChanged.emit(game, null, `“${encounter.name}” is taken off its map`)
})

function rememberPlaces(game: Game, id: Id, afresh: boolean): void {
  const encounter = readDraft(prepared.of(game).encounters[id])
  for (const row of encounter?.rows ?? []) {
    for (const [index, creature] of (stagedNow(game)[id]?.rows[row.id] ?? []).slice(0, row.hp.length).entries()) {
      const place = placeOf(game, creature)
      if (!place || place.map !== atlas.of(game).present) continue
      const isItsMap = encounter?.map === place.map
      const known = isItsMap ? row.places?.[index] : undefined
      const isNew = !known && (isItsMap || !encounter?.map)
      if (afresh ? !alike(known, place.at) : isNew) plan(game, id, row.id, index, place.map, [...place.at])
    }
  }
}

/** Until its fight starts, moving a monster is preparation. After that, only a first place is noted. */
export function rememberStagedPlaces(game: Game): void {
  for (const id of Object.keys(stagedNow(game))) rememberPlaces(game, id, !inFight(game))
}

/** Each goes to its own place; or else, if the encounter has a room, somewhere in that. */
export const placeArrivals: CampaignHook<'encounterArrived'> = (
  game,
  { encounter: id, row: rowId, first, creatures },
) => {
  const encounter = encounterOf(game, id)
  const row = encounter.rows.find((one) => one.id === rowId)
  const shapes: Shape[] = Object.values(readDraft(atlas.of(game).shapes))
  const keyed = shapes.filter((shape) => shape.encounter === id)
  for (const shape of keyed) atlas.edit(game).shapes[shape.id]!.sprung = true
  const room = shapes.find((shape) => shape.id === row?.zone) ?? keyed[0]
  const isPlanned = (encounter.map ?? '') in atlas.of(game).maps
  const mapId = isPlanned ? encounter.map : room?.map
  if (!mapId) return
  const map = mapOf(game, mapId)
  const free = new FreeSquares(game, map, [])
  for (const other of isPlanned ? encounter.rows : [])
    for (const at of other.places ?? []) if (at) free.take({ at, side: sideIn(game, other) })
  const walks = game.creatures(creatures).flatMap((creature, index) => {
    const planned = isPlanned ? row?.places?.[first + index] : undefined
    if (planned) return { creature, squares: [keptOnMap(spaceAt(creature, planned), map)] }
    const { side } = spaceAt(creature, [0, 0])
    const fellow = isPlanned ? row?.places?.find((at) => at !== null) : undefined
    let at = fellow && free.takeFirst(squaresAround(fellow, map, true), side)
    if (!at && room?.map === map.id)
      at = free.takeFirst(squaresAround(middleOf(room), map, false), side, (space) =>
        hasSpace(cellsOf(room.shape), space),
      )
    return at ? { creature, squares: [at] } : []
  })
  atlas.edit(game).present = map.id
  walk(game, map.id, walks)
  followFog(game)
}
