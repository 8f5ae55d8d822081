// Zones' shapes, and the areas that spells and features leave behind.
import type { Id } from '../../../shared/basics'
import { cellsOf, isEmpty, maskOf, squareCells, union, without, type Cells } from '../../../shared/map/cells'
import { regionCells } from '../../../shared/map/regions'
import { squaresCovered } from '../../../shared/map/templates'
import { refuse } from '../../../shared/refusal'
import { isHidden } from '../../core/creatures/roster'
import { isZoneNameTaken, saveZone, zoneOf } from '../../core/creatures/zones'
import { carryOut } from '../../core/engine/engine'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { CreatureHook } from '../../core/engine/rule'
import { pageOf } from '../prep/notebook/notebook'
import { encounterOf } from '../prep/prep'
import { atlas, mapChanged, mapInUse, mapOf, mapRule, shapesOn, unusedName, wallsOf, type Shape } from './maps'
import { followPlaces } from './membership'

const allShapes = (game: Game): Shape[] => Object.values(readDraft(atlas.of(game).shapes))

function newZone(game: Game, name: string): Id {
  return saveZone(game, { name: unusedName(name, (wanted) => isZoneNameTaken(game, wanted)), levels: {} })
}

/** A spell's zone is an area however it gets its shape. Players see it from the first if they see its caster. */
function newShape(game: Game, id: Id): Omit<Shape, 'id' | 'map' | 'shape'> {
  const caster = readDraft(game.state.creatures)[zoneOf(game, id).lastsWith?.creature ?? '']
  if (!caster) return { reveals: true, page: null, encounter: null }
  return { reveals: false, page: null, encounter: null, laid: true, ...(!isHidden(caster) && { shown: true }) }
}

export function setShape(game: Game, id: Id, map: Id, cells: Cells, more: Partial<Shape> = {}): void {
  const old = readDraft(atlas.of(game).shapes[id]) ?? newShape(game, id)
  atlas.edit(game).shapes[id] = { ...old, id, map, shape: maskOf(cells), ...more }
  followPlaces(game)
}

mapRule.command('map.shape', (game, { zone, name, region, mode = 'replace' }) => {
  const map = mapInUse(game)
  const drawn = regionCells(region, wallsOf(map), map)
  if (isEmpty(drawn)) refuse('That is off the map.')
  const old = atlas.of(game).shapes[zone ?? '']
  const had = old?.map === map.id && mode !== 'replace' ? cellsOf(old.shape) : []
  const cells = mode === 'subtract' ? without(had, drawn) : union(had, drawn)
  if (isEmpty(cells)) refuse('That would leave nothing of the zone. Take its shape off instead.')
  const rooms = shapesOn(game, map.id).filter(({ laid }) => !laid)
  const id = zone ? zoneOf(game, zone).id : newZone(game, name ?? `Room ${rooms.length + 1}`)
  if (old && old.map !== map.id)
    game.notice(`A zone lies on one map, so ${zoneOf(game, id).name} is no longer on ${mapOf(game, old.map).name}.`)
  mapChanged.emit(game, null, `A shape for ${zoneOf(game, id).name}`)
  setShape(game, id, map.id, cells)
})

const editShape = (game: Game, zone: Id): Shape =>
  atlas.edit(game).shapes[zone] ?? refuse(`${zoneOf(game, zone).name} has no shape on a map.`)

mapRule.command('map.unshape', (game, { zone }) => {
  mapChanged.emit(game, null, `${zoneOf(game, zone).name} is taken off the map`)
  if (editShape(game, zone).laid && !zoneOf(game, zone).lastsWith) endArea(game, zone)
  delete atlas.edit(game).shapes[zone]
})

mapRule.command('map.key', (game, { zone, page, encounter, reveals, shown }) => {
  const shape = editShape(game, zone)
  if (page) pageOf(game, page)
  if (encounter) encounterOf(game, encounter)
  if (page !== undefined) shape.page = page
  if (encounter !== undefined) {
    shape.encounter = encounter
    delete shape.sprung
  }
  shape.reveals = reveals ?? shape.reveals
  if (shown !== undefined && !shape.laid) refuse('Players are shown areas, and never zones.')
  if (shown !== undefined) shape.shown = shown
  mapChanged.emit(game, null, `A change to ${zoneOf(game, zone).name}`)
})

const areaEnded = mapRule.event<string>('areaEnded', { gm: (name) => `${name} is gone` })

function endArea(game: Game, zone: Id): void {
  if (zone in game.state.zones) {
    areaEnded.emit(game, null, zoneOf(game, zone).name)
    carryOut(game, { type: 'zone.remove', zone })
  }
  delete atlas.edit(game).shapes[zone]
  areaLasts.clear(game, null, zone)
}

const areaLasts = mapRule.timer<Id, null>('area', {
  phase: 'expiry',
  label: (zone, _, { state }) => state.zones[zone] && `${state.zones[zone].name} ends`,
  run: (game, _, zone) => endArea(game, zone),
})

mapRule.command('map.lay', (game, { name, template, heldBy, seconds, shown = false }) => {
  const map = mapInUse(game)
  const squares = squaresCovered(template, game.book.edition, wallsOf(map), map)
  if (squares.length === 0) refuse('That area covers none of the map.')
  const id = newZone(game, name)
  mapChanged.emit(game, null, `${name} is laid on the map`)
  if (seconds) areaLasts.set(game, null, seconds, id, id)
  setShape(game, id, map.id, squareCells(squares, map), { reveals: false, laid: true, heldBy, shown })
})

export const endHeldAreas: CreatureHook<'statusEnded'> = (game, { id }, { name }) => {
  if (name !== 'concentrating') return
  for (const shape of allShapes(game)) if (shape.heldBy === id) endArea(game, shape.id)
}

/** Not at once, since taking a hit back can bring back the spell that it ended. */
export function dropShapesOfRemovedZones(game: Game): void {
  for (const { id } of allShapes(game)) if (!(id in game.state.zones)) endArea(game, id)
}
