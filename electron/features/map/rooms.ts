// What a zone on the map does as the party comes in: its fog lifts, its page opens and its encounter is offered.
import type { Id } from '../../../shared/basics'
import { boundsOf, cellsOf, hasPoint, intersection, isEmpty, without } from '../../../shared/map/cells'
import { centerOf, squaresOf } from '../../../shared/map/grid'
import { roomAt } from '../../../shared/map/walls'
import { atTable, inFight, isCharacter, isPresent, party, takesTurns } from '../../core/creatures/roster'
import { carryOut } from '../../core/engine/engine'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature } from '../../core/engine/state'
import { openOffers } from '../../core/rolls/questions'
import { openInPlay } from '../prep/notebook/notebook'
import { prepared } from '../prep/prep'
import { rosterOf } from '../prep/running'
import { isAtTable, stagedNow } from '../prep/staging'
import { offerPausedFight, setBystandersAside } from './bystanders'
import { reveal } from './fog'
import { atlas, mapOf, mapRule, placeOf, spaceAt, wallsOf, type Shape } from './maps'
import { canSee } from './sight'

/** A zone may be drawn across walls, so only its part in the creature's own room is revealed. */
export function liftFog(game: Game, creature: Creature, shape: Shape): void {
  const place = placeOf(game, creature.id)
  if (!shape.reveals || place?.map !== shape.map || !canSee(creature, game)) return
  const map = mapOf(game, shape.map)
  const cells = cellsOf(shape.shape)
  const bounds = boundsOf(cells)
  const middles = squaresOf(spaceAt(creature, place.at)).map((at) => centerOf({ at, side: 1 }))
  const inside = middles.find((middle) => hasPoint(cells, middle))
  if (!bounds || !inside || isEmpty(without(cells, cellsOf(map.revealed)))) return
  const reach = { columns: Math.ceil(bounds.x + bounds.width), rows: Math.ceil(bounds.y + bounds.height) }
  reveal(game, map.id, intersection(cells, roomAt(inside, wallsOf(map), reach)))
}

/** The zone's encounter, if it has yet to be met or waits at the table for its fight. */
function encounterAwaiting(world: World, zone: Id) {
  const shape = atlas.of(world).shapes[zone]
  const encounter = readDraft(prepared.of(world).encounters[shape?.encounter ?? ''])
  if (!shape || !encounter?.rows.length) return undefined
  if (!isAtTable(world, encounter.id)) return shape.sprung ? undefined : encounter
  const staged = stagedNow(world)[encounter.id]?.creatures ?? []
  const waits = !inFight(world) && atTable(world).some(({ id }) => staged.includes(id) && takesTurns(id, world))
  return waits ? encounter : undefined
}

const ambush = mapRule.offer<Id>('encounter', {
  stands: (_, zone, world) => !!encounterAwaiting(world, zone),
  run(game, _, { choice }, zone) {
    const encounter = encounterAwaiting(game, zone)?.id
    const ask = game.book.setup.rolls !== 'auto'
    if (!encounter) return
    if (!isAtTable(game, encounter)) setBystandersAside(game, zone)
    game.onOwnCard(() => carryOut(game, { type: 'encounter.start', encounter, fight: choice === 'fight', ask }))
  },
})

function offerEncounter(game: Game, creature: Creature, zone: Id, why: string): void {
  const encounter = encounterAwaiting(game, zone)
  if (!encounter || openOffers(game).some(({ rule, data }) => rule === mapRule.id && data === zone)) return
  const fight = { id: 'fight', label: 'Start the fight' }
  const table = { id: 'table', label: inFight(game) ? 'Join this fight' : 'Put at the table' }
  const choices = [...(inFight(game) ? [] : [fight]), ...(isAtTable(game, encounter.id) ? [] : [table])]
  const first = encounter.rows.filter(({ wave }) => wave === encounter.waves[0]?.id)
  ambush.ask(game, creature, { why, text: `${encounter.name}: ${rosterOf(game, first)}`, choices }, zone)
}

export const comeIntoRoom: CreatureHook<'zoneEntered'> = (game, creature, zone, walkedIn) => {
  const shape = readDraft(atlas.of(game).shapes[zone.id])
  if (!shape || !walkedIn || !isCharacter(creature) || !isPresent(creature)) return
  liftFog(game, creature, shape)
  if (party(game).some(({ id, zones }) => id !== creature.id && zones.includes(zone.id))) return
  if (shape.page) openInPlay(game, shape.page)
  offerEncounter(game, creature, zone.id, zone.name)
  if (!shape.laid) offerPausedFight(game, creature, zone)
}
