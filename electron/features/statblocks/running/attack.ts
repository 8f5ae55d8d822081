// What follows from an attack roll. The next of a multiattack is due once its damage is dealt.
import { refuse } from '../../../../shared/refusal'
import { plural } from '../../../../shared/words'
import { isOneOf } from '../../../core/creatures/kinds'
import type { Game, World } from '../../../core/engine/game'
import type { RollResult } from '../../../core/engine/hooks'
import { readDraft } from '../../../core/engine/readDraft'
import type { Creature, DueRoll } from '../../../core/engine/state'
import { testFor } from '../../../core/rolls/rolls'
import { statBlocks } from '../rule'
import { armorAgainst, askAttack, threatFrom } from './attackRoll'
import { attackRoll, diceRoll, saveRoll, type PendingAttack } from './pending'
import { landAll, runSteps } from './rolling'
import { isRanged, type Aim, type Landing, type Step, type Use } from './use'

type Result = 'missed' | 'hit' | 'critically hit'

export const attacked = statBlocks.event<{
  name: string
  total?: number
  ac: number
  result: Result
  reasons: string[]
}>('attacked', {
  gm: ({ name, total, ac, result, reasons }, { who, by }) => {
    const against = total === undefined ? '' : `, ${total} against AC ${ac}`
    return `${by}’s ${name} ${result} ${who}${against}${reasons.length > 0 ? ` (${reasons.join('; ')})` : ''}`
  },
})

const hasFallen = ({ aim, follows, threat }: PendingAttack, { state }: World): boolean =>
  !!follows && !threat && (state.creatures[aim.creature]?.hp ?? 0) <= 0

/** What the last attack brought may bear on this one, as a fall does. */
const awaitsEarlierRoll = ({ card }: DueRoll, world: World): boolean =>
  [...saveRoll.open(world), ...diceRoll.open(world)].some((roll) => roll.card === card)

function noteOn(_: Creature, pending: PendingAttack, world: World): string {
  const { aim, rest, threat } = pending
  const left = rest.reduce((sum, { use, targets }) => sum + (use.activity.attack ? targets.length : 0), 0)
  return [
    threat && 'To confirm a critical hit',
    hasFallen(pending, world) && `${world.state.creatures[aim.creature]?.name} is down`,
    left > 0 && `${plural(left, 'more attack')} after it`,
  ]
    .filter(Boolean)
    .join(' · ')
}

attackRoll.answer({
  quiet: true,
  stands: (_, { aim }, { state }) => aim.creature in state.creatures,
  dc: (_, pending, world) => armorAgainst(pending, world),
  waits: (_, pending, world, roll) => hasFallen(pending, world) || awaitsEarlierRoll(roll, world),
  note: noteOn,
  run: judge,
  waived: (game, _, { use, aim, rest, threat }) => (threat ? landHit(game, use, aim, rest) : runSteps(game, rest)),
})

function judge(game: Game, attacker: Creature, rolled: RollResult, pending: PendingAttack, roll: DueRoll): void {
  const { use, aim, rest, threat } = pending
  const target = game.creature(aim.creature)
  const test = testFor(roll, attacker, game)
  const reasons = [...(test?.reasons ?? [])]
  const hits = !!threat || rolled.passed
  const threatens = hits && (rolled.natural ?? 0) >= threatFrom(game, attacker, use)
  let critical = !!threat && rolled.passed
  const { confirmsCriticals, immuneToCriticals } = game.book.edition
  if (!confirmsCriticals) {
    const { has } = game.sheet(target)
    critical = threatens || (hits && !isRanged(use) && (has.has('paralyzed') || has.has('unconscious')))
  } else if (threat)
    reasons.push(`threat ${critical ? 'confirmed' : 'not confirmed'}${rolled.ruled ? '' : ` with ${rolled.total}`}`)
  else if (threatens && isOneOf(target, immuneToCriticals, game)) reasons.push('immune to critical hits')
  else if (threatens) return askAttack(game, attacker, { ...pending, threat: { total: rolled.total } })

  const result = critical ? 'critically hit' : 'hit'
  const told = {
    name: use.name,
    total: threat || !rolled.ruled ? (threat ?? rolled).total : undefined,
    ac: armorAgainst(pending, game) ?? 0,
    reasons,
  }
  attacked.emit(game, target, { ...told, result: hits ? result : 'missed' }, { by: attacker.id })
  game.fireCreature('attacked', attacker)
  const landing = { ...aim, critical, advantage: test?.edge === 'advantage' }
  if (hits) landHit(game, use, landing, rest)
  else landAll(game, use, [{ ...landing, outcomes: ['use'] }], rest)
}

/** The same attack's later rolls are told of it, since a second hit may bring more. */
function landHit(game: Game, use: Use, landing: Omit<Landing, 'outcomes'>, rest: Step[]): void {
  const earlier = use.hits ?? []
  const secondHit = earlier.filter((id) => id === landing.creature).length === 1 || undefined
  const hits = [...earlier, landing.creature]
  const told = rest.map((step) => (step.use.key === use.key ? { ...step, use: { ...step.use, hits } } : step))
  landAll(game, use, [{ ...landing, outcomes: ['use', 'hit'], secondHit }], told)
}

/** The attacks after it that were for the same creature go with it. */
statBlocks.command('attack.aim', (game, { roll: id, target }) => {
  const roll = readDraft(game.state.due[id])
  if (roll?.kind !== 'attack' || !attackRoll.is(roll)) return refuse('That attack is no longer due.')
  const pending = attackRoll.dataOf(roll)
  if (pending.threat) refuse('That attack has already hit.')
  game.fireCreature('targeted', game.creature(target.creature))
  const turned = (one: Aim) => (one.creature === pending.aim.creature ? target : one)
  const rest = pending.rest.map((step) =>
    step.use.activity.attack ? { ...step, targets: step.targets.map(turned) } : step,
  )
  attackRoll.amend(
    game,
    { ...roll, target: target.creature, aim: target.aim, held: undefined },
    { aim: target, rest, follows: false },
  )
})

export function dropAttacksOnFallen(game: Game): void {
  for (const roll of attackRoll.open(game)) if (hasFallen(attackRoll.dataOf(roll), game)) delete game.state.due[roll.id]
}
