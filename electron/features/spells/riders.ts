// What a spell's conditions and tags go on doing, and what ends them early.
import { serialOf } from '../../../shared/basics'
import { correctHp, giveTempHp } from '../../core/combat/health'
import { statusesOf } from '../../core/creatures/effects'
import { addStatus, eachStatus, endStatus, endStatuses } from '../../core/creatures/statuses'
import type { Game } from '../../core/engine/game'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature, Status } from '../../core/engine/state'
import { stillThere } from '../statblocks/running/use'
import { ridersOf, type Ending } from './plan'

export function endOn(game: Game, creature: Creature | undefined, ending: Ending, which = (_: Status) => true): void {
  if (creature) endStatuses(game, creature, (status) => !!ridersOf(status).endsOn?.includes(ending) && which(status))
}

export const endOnCast: CreatureHook<'does'> = (game, creature, deed) => {
  if (deed === 'cast') endOn(game, creature, 'cast')
}

export const endOnDamageDealt: CreatureHook<'struck'> = (game, _, { hit }) => {
  const attacker = stillThere(game, hit.attacker)
  endOn(game, attacker, 'dealsDamage')
  // Players' attacks are often told only by their damage.
  if (hit.weapon) endOn(game, attacker, 'attack')
}

const isWard = (status: Status) => !!ridersOf(status).wards

export const wardOffDeath: CreatureHook<'striking'> = (game, creature, _, fate) => {
  if (statusesOf(creature, game).some(isWard)) fate.leavesOne = true
}

export const spendWard: CreatureHook<'wounded'> = (game, creature, { spared }) => {
  const ward = spared ? statusesOf(creature, game).find(isWard) : undefined
  if (!ward) return
  game.notice(`${ward.name} leaves ${creature.name} 1 hit point, and ends.`)
  endStatus(game, creature, ward.id)
}

/** What came after the roll was asked for, as a guiding bolt's own light does, was not used up by it. */
export const endOnRoll: CreatureHook<'rolled'> = (game, creature, roll) => {
  const isOlder = ({ id }: Status) => serialOf(id) < serialOf(roll.id)
  if (roll.kind === 'attack') endOn(game, stillThere(game, roll.target), 'targeted', isOlder)
  else if (roll.kind === 'save' || roll.kind === 'check') endOn(game, creature, roll.kind, isOlder)
}

export const renewTempHp: CreatureHook<'turnStart'> = (game, creature) => {
  const amount = Math.max(0, ...statusesOf(creature, game).map((status) => ridersOf(status).tempHp ?? 0))
  if (amount > creature.tempHp) giveTempHp(game, creature, amount)
}

export const leaveAftermath: CreatureHook<'statusEnded'> = (game, creature, status) => {
  const { leaves, takesTempHp = 0 } = ridersOf(status)
  // More than it gives came from something else.
  if (creature.tempHp > 0 && creature.tempHp <= takesTempHp) correctHp(game, creature, { tempHp: 0 })
  const isStillUnder = statusesOf(creature, game).some(({ name }) => name === status.name)
  if (!leaves || creature.dead || isStillUnder) return
  const { source, spell } = status
  const secret = status.secret && !creature.revealed[status.secret] ? game.newId('tag:') : undefined
  const until = leaves.forTurn ? { edge: 'end' as const, creature: creature.id } : undefined
  addStatus(game, creature, { name: leaves.name, changes: leaves.changes, source, spell, secret, kept: {} }, { until })
}

/** The spell itself comes back with the concentration. What its end left on other creatures goes. */
export const takeBackAftermath: CreatureHook<'takenBack'> = (game, _, { event }) =>
  eachStatus(
    game,
    ({ spell, cause }) => !!spell && cause === event,
    (creature, { id }) => endStatus(game, creature, id, { replaced: true }),
  )
