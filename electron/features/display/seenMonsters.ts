// The monsters that players have met: each has acted, been hit or left in their sight, or was there to the fight's end.
import type { Id } from '../../../shared/basics'
import { inFight, isOutOfSight } from '../../core/creatures/roster'
import type { Game } from '../../core/engine/game'
import { display, displayState } from './display'
import { isKnownToPlayers, nameNow } from './publicNames'
import type { CreatureHook } from '../../core/engine/rule'

export function markSeen(game: Game, ids: readonly (Id | undefined)[]): void {
  if (!inFight(game)) return
  const strangers = ids
    .flatMap((id) => game.state.creatures[id ?? ''] ?? [])
    .filter((one) => !isKnownToPlayers(game, one) && !isOutOfSight(one, game))
  if (strangers.length === 0) return
  // The command that brought them may still be running, and the names that they get now are for good.
  nameNow(game, strangers)
  for (const { id } of strangers) displayState.edit(game).met[id] = true
}

display.onCampaign('leavingScene', markSeen)
display.onCreature('turnStart', (game, { id }) => markSeen(game, [id]))
export const markHitSeen: CreatureHook<'struck'> = (game, { id }, { hit }) => markSeen(game, [id, hit.attacker])
display.onCreature('died', (game, { id }) => markSeen(game, [id]))

display.onCreature('removing', (game, { id }) => {
  if (id in displayState.of(game).met) delete displayState.edit(game).met[id]
})
