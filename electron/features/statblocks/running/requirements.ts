// Which of an activity's results are for this target.
import type { Requirement, Result } from '../../../../shared/activity'
import { SIZES } from '../../../../shared/basics'
import { isOneOf } from '../../../core/creatures/kinds'
import type { World } from '../../../core/engine/game'
import type { Creature } from '../../../core/engine/state'
import type { Landing, Use } from './use'

/** All but its `ask`, which only the GM can answer. */
export function meets(requirement: Requirement = {}, target: Creature, landing: Landing, world: World): boolean {
  const { maxSize, types, notTypes, advantage, secondHit } = requirement
  if (maxSize && SIZES.indexOf(target.stats.size) > SIZES.indexOf(maxSize)) return false
  if (types && !isOneOf(target, types, world)) return false
  if (notTypes && isOneOf(target, notTypes, world)) return false
  if (secondHit && !landing.secondHit) return false
  return !advantage || !!landing.advantage
}

/** The question that the GM has yet to answer. */
export const openQuestion = (use: Use, { ask }: Requirement = {}): string | undefined =>
  ask !== undefined && use.confirmed?.includes(ask) ? undefined : ask

/** A successful save for half still takes the failure's damage. */
function follows(result: Result, use: Use, { outcomes }: Landing): boolean {
  if (outcomes.includes(result.on)) return true
  const isHalved = result.kind === 'damage' && result.on === 'failure' && !!use.activity.save?.half
  return isHalved && outcomes.includes('success')
}

function candidates(use: Use, landing: Landing, world: World): Result[] {
  const target = world.state.creatures[landing.creature]
  if (!target) return []
  return use.activity.results.filter(
    (result) => follows(result, use, landing) && meets(result.onlyIf, target, landing, world),
  )
}

export const resultsFor = (use: Use, landing: Landing, world: World): Result[] =>
  candidates(use, landing, world).filter(({ onlyIf }) =>
    landing.only === undefined ? openQuestion(use, onlyIf) === undefined : onlyIf?.ask === landing.only,
  )

export const questionsFor = (use: Use, landing: Landing, world: World): string[] =>
  landing.only === undefined
    ? candidates(use, landing, world).flatMap(({ onlyIf }) => openQuestion(use, onlyIf) ?? [])
    : []
