// Pavlov's Incantation: the save of whatever bites its user.
import { refuse } from '../../../shared/refusal'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { endStatuses } from '../../core/creatures/statuses'
import { PAVLOV } from './catalog'
import { plasmids, record, REF } from './rule'
import { saveDc, targetSave } from './using'
import type { CreatureHook } from '../../core/engine/rule'

const isFoul = (creature: Creature) => record.of(creature).active.includes(PAVLOV.id)

function bitten(game: Game, user: Creature, biter: Creature): void {
  if (biter.id === user.id) return
  if (biter.stats.abilities.con === null)
    return game.notice(`${biter.name} has no Constitution, and cannot be nauseated.`)
  const roll = { dc: saveDc(user, PAVLOV, game), why: `${PAVLOV.name}: it bit ${user.name}`, ref: REF }
  const affliction = { source: PAVLOV.name, condition: 'nauseated', shuns: user.publicName || user.name }
  targetSave.ask(game, biter, { kind: 'save', ability: 'con', ...roll }, affliction)
}

plasmids.command('plasmid.bitten', (game, { creature: who, by }) => {
  const user = game.creature(who)
  if (!isFoul(user)) refuse(`${user.name}’s ${PAVLOV.name} is not running.`)
  for (const biter of game.creatures(by)) bitten(game, user, biter)
})

export const punishBite: CreatureHook<'struck'> = (game, user, { hit: { attacker, source = '' } }) => {
  if (isFoul(user) && attacker && attacker in game.state.creatures && /\bbite/i.test(source))
    bitten(game, user, game.creature(attacker))
}

export const takeBackBite: CreatureHook<'takenBack'> = (game, _, { event, caused }) => {
  for (const biter of new Set(caused.flatMap(({ who }) => who ?? []))) {
    if (biter in game.state.creatures)
      endStatuses(game, game.creature(biter), ({ rule, cause }) => rule === plasmids.id && cause === event)
  }
}
