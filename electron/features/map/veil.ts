// A monster under fog that players have not met is as hidden as a hidden one.
import { cellsOf, hasSpace } from '../../../shared/map/cells'
import { listed } from '../../../shared/words'
import { showTurn } from '../../core/combat/turns'
import { hiddenSet } from '../../core/creatures/creatureCommands'
import { everyone, inFight, isCharacter, isPresent } from '../../core/creatures/roster'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { isKnownToPlayers } from '../display/publicNames'
import { atlas, mapOf } from './maps'
import { everyonePlaced, type Placed } from './membership'

/** One that comes in under fog was out of sight from the first, although it got its place a moment later. */
function arriveUnseen(game: Game, { id }: Creature): void {
  for (const event of game.events) {
    if (event.who === id) event.unseen = true
    if (event.by === id) event.byUnseen = true
  }
}

function setFogged(game: Game, creature: Creature, fogged: boolean): void {
  if (fogged) creature.fogged = true
  else delete creature.fogged
  if (fogged && game.added.includes(creature.id)) return arriveUnseen(game, creature)
  if (!inFight(game) || creature.hidden) return
  hiddenSet.emit(game, creature, { hidden: fogged, hp: creature.hp, maxHp: game.sheet(creature).maxHp.value })
}

export function followFog(game: Game): void {
  const everybody = everyonePlaced(game)
  const { present } = atlas.of(game)
  const visitors = everybody.filter(({ creature }) => isCharacter(creature) && isPresent(creature))
  const visited = new Set(visitors.map(({ map }) => map))
  // While one map is out, another on which no character stands is the GM's alone, however much of it is revealed.
  // Putting the one away does not bring the other's monsters on.
  const isOffstage = ({ map, creature }: Placed) =>
    map !== present && !visited.has(map) && (present !== null || !!creature.fogged)
  const underFog = everybody.filter(
    (placed) =>
      placed.creature.kind === 'monster' &&
      (isOffstage(placed) || !hasSpace(cellsOf(mapOf(game, placed.map).revealed), placed)) &&
      !isKnownToPlayers(game, placed.creature),
  )
  const fogged = new Set(underFog.map(({ creature }) => creature.id))
  const changing = everyone(game).filter((creature) => !!creature.fogged !== fogged.has(creature.id))
  for (const { id } of changing) setFogged(game, game.creature(id), fogged.has(id))
  if (changing.length > 0) showTurn(game)
}

/** Taking a token away from under the fog must not show its creature to the players. */
export function keepHidden(game: Game, creatures: readonly Creature[]): void {
  const fogged = creatures.filter((creature) => creature.fogged)
  const families = [...new Set(fogged.flatMap(({ hidden, family }) => (hidden ? [] : family)))]
  if (families.length > 0) game.notice(`Under fog until now, and so hidden: ${listed(families)}.`)
  for (const creature of fogged) {
    creature.hidden = true
    delete creature.fogged
  }
}
