// The monsters that players have met: each has acted, been hit or left in their sight, or was there to the fight's end.
import type { Id } from '../../../shared/basics'
import { inFight, isOutOfSight } from '../../core/creatures/roster'
import type { Game } from '../../core/engine/game'
import { isMet, nameForPlayers } from '../../core/creatures/naming'
import { display, showing } from './display'

export function meet(game: Game, ids: readonly (Id | undefined)[]): void {
  if (!inFight(game)) return
  const strangers = ids
    .flatMap((id) => game.state.creatures[id ?? ''] ?? [])
    .filter((one) => !isMet(game, one) && !isOutOfSight(one, game))
  if (strangers.length === 0) return
  // The command that brought them may still be running, and the names that they get now are for good.
  nameForPlayers(game)
  for (const { id } of strangers) showing.edit(game).met[id] = true
}

display.on('turnStart', (game, { id }) => meet(game, [id]))
display.on('struck', (game, { id }, { hit }) => meet(game, [id, hit.attacker]))
display.on('died', (game, { id }) => meet(game, [id]))

display.on('removing', (game, { id }) => {
  if (id in showing.of(game).met) delete showing.edit(game).met[id]
})
