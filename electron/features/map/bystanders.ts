// Monsters that wait elsewhere on the map stay out of a room's fight, as a paused fight of their own.
import type { Id } from '../../../shared/basics'
import { centerOf } from '../../../shared/map/grid'
import { isBlocked } from '../../../shared/map/walls'
import { pauseFight } from '../../core/combat/fights'
import { atTable, inFight, isCharacter, takesTurns } from '../../core/creatures/roster'
import { inZone } from '../../core/creatures/zones'
import { carryOut } from '../../core/engine/engine'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature, Zone } from '../../core/engine/state'
import { openOffers } from '../../core/rolls/questions'
import { mapOf, mapRule, wallsOf } from './maps'
import { everyonePlaced } from './membership'

/** One with no token could be anywhere. */
function isElsewhere(world: World, monster: Creature, zone: Id): boolean {
  const placed = everyonePlaced(world)
  const own = placed.find(({ creature }) => creature.id === monster.id)
  if (!own || monster.zones.includes(zone)) return false
  const walls = wallsOf(mapOf(world, own.map))
  const characters = placed.filter(({ creature, map }) => map === own.map && isCharacter(creature))
  return characters.every((character) => isBlocked(centerOf(character), centerOf(own), walls))
}

export function setBystandersAside(game: Game, zone: Id): void {
  const monsters = atTable(game).filter(({ id, kind }) => kind === 'monster' && takesTurns(id, game))
  if (inFight(game) || monsters.length === 0 || !monsters.every((one) => isElsewhere(game, one, zone))) return
  const { id } = game.state.fight
  pauseFight(game)
  game.notice(`Out of sight, and so waiting as a paused fight: ${game.state.paused[id]?.name}.`)
}

function fightWaitingIn(world: World, zone: Id) {
  const waiting = inZone(world, zone).filter((creature) => creature.waiting)
  const paused = inFight(world) ? [] : Object.values(readDraft(world.state.paused))
  return paused.find(({ order }) => waiting.some(({ id }) => order.includes(id)))
}

const comeback = mapRule.offer<Id>('pausedFight', {
  stands: (_, zone, world) => !!fightWaitingIn(world, zone),
  run(game, _creature, _answer, zone) {
    const fight = fightWaitingIn(game, zone)?.id
    if (fight) game.onOwnCard(() => carryOut(game, { type: 'fight.resume', fight }))
  },
})

export function offerPausedFight(game: Game, creature: Creature, zone: Zone): void {
  const fight = fightWaitingIn(game, zone.id)
  if (!fight || openOffers(game).some(({ rule, data }) => rule === mapRule.id && data === zone.id)) return
  const choices = [{ id: 'resume', label: fight.round > 0 ? 'Resume the fight' : 'Put at the table' }]
  comeback.ask(game, creature, { why: zone.name, text: `Waiting here: ${fight.name}`, choices }, zone.id)
}
