// From a spell's plan to the activities that it sets off on its targets.
import type { Result } from '../../../shared/activity'
import { groupBy } from '../../../shared/collections'
import { areFoes } from '../../../shared/views/gm'
import { listed } from '../../../shared/words'
import { isImmuneTo } from '../../core/creatures/sheet'
import { endStatuses } from '../../core/creatures/statuses'
import { carryOut } from '../../core/engine/engine'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { diceOf, diceText, meanOf } from '../../core/rolls/dice'
import { needsTargets as activityNeedsTargets } from '../statblocks/plan'
import { dealsAverage } from '../statblocks/running/amounts'
import { useActivities, useActivity } from '../statblocks/running/steps'
import type { Aim, Step, Use } from '../statblocks/running/use'
import type { Plan } from './plan'
import { spells } from './rule'

export const needsTargets = ({ activity, lingers, again, waits }: Plan): boolean =>
  !lingers && !again && !waits && activityNeedsTargets(activity)

const withActivityResults = (use: Use, results: Result[]): Use => ({ ...use, activity: { ...use.activity, results } })

/** A creature whose type was never given is taken to be what the GM aimed at. */
function isAffected(
  game: Game,
  use: Use,
  { only, except = [], mostHitDice = Infinity, spares }: Plan,
  target: Creature,
): boolean {
  const { type, level } = target.stats
  const isOfType = (types: string[]) => types.some((one) => type.startsWith(one))
  const isSpared = isOfType(except) || (!!type && !!only && !isOfType(only)) || level > mostHitDice
  const affected = !isSpared && !spares?.(target, game) && !isImmuneTo(target, use.name.toLowerCase(), game)
  if (!affected) game.notice(`${use.name} has no effect on ${target.name}.`)
  return affected
}

const sharedOut = (targets: Aim[], count: number): Aim[] =>
  Array.from({ length: count }, (_, place) => targets[place % targets.length] ?? []).flat()

function dartsAt(use: Use, darts: [Aim, ...Aim[]]): Step {
  const results = use.activity.results.map((result) => {
    if (result.kind !== 'damage') return result
    const { terms, flat } = diceOf(result.dice)
    const times = darts.length
    const all = terms.map((term) => ({ ...term, count: term.count * times, keep: term.keep * times }))
    return { ...result, dice: diceText({ terms: all, flat: flat * times }) }
  })
  return { use: withActivityResults(use, results), targets: [darts[0]] }
}

function withoutSave(use: Use): Use {
  const results = use.activity.results.map((one): Result => (one.on === 'failure' ? { ...one, on: 'use' } : one))
  return { ...use, activity: { ...use.activity, save: undefined, results } }
}

interface Pool {
  use: Use
  targets: Aim[]
  of: 'hp' | 'level'
}

function spendPool(game: Game, { use, targets, of }: Pool, total: number): void {
  const costOf = (creature: Creature) => (of === 'hp' ? creature.hp : creature.stats.level)
  const canSleep = (creature: Creature) =>
    !creature.dead &&
    !game.sheet(creature).has.has('unconscious') &&
    !creature.stats.conditionImmunities.includes('charmed')
  const awake = targets.flatMap(({ creature }) => game.state.creatures[creature] ?? []).filter(canSleep)
  let left = total
  const reached = awake.sort((a, b) => costOf(a) - costOf(b)).filter((one) => (left -= costOf(one)) >= 0)
  if (reached.length === 0) game.notice(`${use.name} is too weak for any of them.`)
  useActivity(
    game,
    use,
    reached.map(({ id }) => ({ creature: id })),
  )
}

const poolRoll = spells.roll<Pool>('pool', { run: (game, _, { total }, pool) => spendPool(game, pool, total) })

function rollPool(game: Game, caster: Creature, pool: Pool, dice: string): void {
  const isKnown = diceOf(dice).terms.length === 0 || dealsAverage(caster, game)
  if (isKnown) return spendPool(game, pool, meanOf(diceOf(dice)))
  poolRoll.ask(game, caster, { kind: 'dice', dice, why: pool.use.title, note: 'hit points affected' }, pool)
}

function stepsFor(game: Game, use: Use, plan: Plan, targets: Aim[]): Step[] {
  const most = plan.rays ?? plan.darts ?? Infinity
  if (targets.length > most) {
    const spared = targets.slice(most).map(({ creature }) => game.creature(creature).name)
    game.notice(`${use.name} has only ${most}, so none is left for ${listed(spared)}.`)
  }
  if (targets.length > 0 && plan.rays) return [{ use, targets: sharedOut(targets, plan.rays) }]
  if (plan.darts)
    return [...groupBy(sharedOut(targets, plan.darts), (aim) => aim).values()].map((darts) => dartsAt(use, darts))
  if (plan.onUndead) {
    const undead = targets.filter(({ creature }) => game.creature(creature).stats.type.startsWith('undead'))
    return [
      { use, targets: targets.filter((aim) => !undead.includes(aim)) },
      { use: { ...use, activity: plan.onUndead }, targets: undead },
    ].filter((step) => step.targets.length > 0)
  }
  if (!plan.willing) return [{ use, targets }]
  const friends = targets.filter(({ creature }) => !areFoes(game.creature(creature), game.creature(use.user)))
  return [
    { use: withoutSave(use), targets: friends },
    { use, targets: targets.filter((aim) => !friends.includes(aim)) },
  ].filter((step) => step.targets.length > 0)
}

export function deliver(game: Game, use: Use, plan: Plan, named: Aim[]): void {
  const targets = named.filter(({ creature }) => isAffected(game, use, plan, game.creature(creature)))
  const creatures = targets.map(({ creature }) => creature)
  for (const target of game.creatures(creatures)) endStatuses(game, target, ({ name }) => !!plan.ends?.includes(name))
  if (plan.cure && creatures.length > 0) carryOut(game, { type: 'cure', creatures, cure: plan.cure })
  if (plan.pool) return rollPool(game, game.creature(use.user), { use, targets, of: plan.pool.of }, plan.pool.dice)
  useActivities(game, stepsFor(game, use, plan, plan.waits ? [] : targets))
}
