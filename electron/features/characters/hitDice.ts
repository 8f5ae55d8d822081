// Hit Dice: spent in a short rest, and given back by a long one.
import type { Counter } from '../../../shared/character'
import { sumBy } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import { listed, plural, signed } from '../../../shared/words'
import { heal } from '../../core/combat/health'
import { inFight } from '../../core/creatures/roster'
import { sheetOf } from '../../core/creatures/sheet'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature } from '../../core/engine/state'
import { leftOf, setLeft } from '../statblocks/counters'
import { characters } from './rule'

type Pool = Counter & { die: number }

/** The most that the card has a button for. It asks again after each roll. */
const MOST_OFFERED = 6

/** Largest die first. None without a Hit Die on the sheet. */
export function hitDiceOf({ stats }: Creature, world: World): Pool[] {
  const { hitDie, otherHitDice = [], level } = readDraft(stats)
  if (!hitDie || !world.book.edition.hasLongRests) return []
  const others = otherHitDice.filter(({ die }) => die !== hitDie)
  const countOf = (size: number) => sumBy(others, ({ die, count }) => (die === size ? count : 0))
  const pool = (id: string, die: number, max: number): Pool => ({
    id,
    die,
    max,
    label: `Hit Dice d${die}`,
    refill: 'never',
  })
  return [
    pool('hitDice', hitDie, level - sumBy(others, ({ count }) => count)),
    ...[...new Set(others.map(({ die }) => die))].map((die) => pool(`hitDice:${die}`, die, countOf(die))),
  ]
    .filter(({ max }) => max > 0)
    .sort((a, b) => b.die - a.die)
}

export function hitDiceLeft(creature: Creature, world: World): number {
  const pools = hitDiceOf(creature, world)
  return pools.length > 0 ? sumBy(pools, (pool) => leftOf(creature, pool)) : creature.stats.level
}

const unspent = (creature: Creature, world: World) =>
  hitDiceOf(creature, world).filter((pool) => leftOf(creature, pool) > 0)

const couldHeal = (creature: Creature, world: World) =>
  creature.hp < sheetOf(creature, world).maxHp.value && unspent(creature, world).length > 0 && !inFight(world)

type Spending = { count: number; die: number; resting?: boolean }

const spent = characters.event<Spending>('hitDice', {
  gm: ({ count }, { who }) => `${who} spent ${plural(count, 'Hit Die', 'Hit Dice')}`,
  offCard: true,
})

const hitDiceRoll = characters.roll<Spending>('hitDice', {
  quiet: true,
  note: (creature, { count }, world) => {
    const { con } = sheetOf(creature, world).modifiers
    return con === 0 ? undefined : `The dice alone: ${signed(con * count)} for Constitution is added`
  },
  run: (game, creature, { total }, spending) => {
    const { count, die, resting } = spending
    const least = count * game.book.edition.leastPerHitDie
    spent.emit(game, creature, spending)
    const amount = Math.max(least, total + count * game.sheet(creature).modifiers.con)
    heal(game, creature, amount, { source: `Hit Dice, ${count}d${die}` })
    if (resting) offerHitDice(game, creature)
  },
  waived: (game, creature, { count, die }) => {
    const pool = hitDiceOf(creature, game).find((one) => one.die === die)
    if (pool) setLeft(creature, pool, leftOf(creature, pool) + count)
  },
})

function spendHitDice(
  game: Game,
  creature: Creature,
  { count, die, resting }: Omit<Spending, 'die'> & { die?: number },
): void {
  const { name } = creature
  if (!game.book.edition.hasLongRests) refuse('Hit Dice are not spent in this edition.')
  if (creature.dead) refuse(`${name} is dead, and must be revived first.`)
  const pools = hitDiceOf(creature, game)
  if (pools.length === 0) refuse(`${name}’s sheet has no Hit Die. Give it one, such as with “edit hitdie 8”.`)
  const pool = pools.find((one) => (die ?? one.die) === one.die && leftOf(creature, one) >= count)
  if (!pool) {
    const left = listed(unspent(creature, game).map((one) => `${leftOf(creature, one)}d${one.die}`))
    return refuse(left ? `${name} has only ${left} left.` : `${name} has no Hit Dice left.`)
  }
  setLeft(creature, pool, leftOf(creature, pool) - count)
  hitDiceRoll.ask(
    game,
    creature,
    { kind: 'dice', dice: `${count}d${pool.die}`, why: 'Hit Dice' },
    { count, die: pool.die, resting },
  )
}

characters.command('hitDice.spend', (game, { creature, count, die }) =>
  spendHitDice(game, game.creature(creature), { count, die }),
)

/** It holds until time passes, or its buttons are out of date. */
const restOffer = characters.offer<{ clock: number; hp: number; left: number }>('hitDice', {
  stands: (creature, { clock, hp, left }, world) =>
    clock === world.state.clock &&
    hp === creature.hp &&
    left === hitDiceLeft(creature, world) &&
    couldHeal(creature, world),
  run: (game, creature, { choice }) => {
    const [count = 1, die] = choice.split('d').map(Number)
    spendHitDice(game, creature, { count, die, resting: true })
  },
})

function offerHitDice(game: Game, creature: Creature): void {
  if (creature.kind === 'monster' || !couldHeal(creature, game)) return
  const { name, hp } = creature
  const choices = unspent(creature, game).flatMap((pool) =>
    Array.from({ length: Math.min(MOST_OFFERED, leftOf(creature, pool)) }, (_, less) => {
      const dice = `${less + 1}d${pool.die}`
      return { id: dice, label: dice }
    }),
  )
  const left = hitDiceLeft(creature, game)
  const text = `${name} is at ${hp}/${game.sheet(creature).maxHp.value}, with ${plural(left, 'die', 'dice')} left.`
  restOffer.ask(game, creature, { why: 'Hit Dice', text, choices }, { clock: game.state.clock, hp, left })
}

function regainHitDice(game: Game, creature: Creature): void {
  const pools = hitDiceOf(creature, game)
  let regained = game.book.edition.hitDiceRegained(sumBy(pools, ({ max }) => max))
  for (const pool of pools) {
    const back = Math.min(regained, pool.max - leftOf(creature, pool))
    setLeft(creature, pool, leftOf(creature, pool) + back)
    regained -= back
  }
}

export const restHitDice: CreatureHook<'rested'> = (game, creature, { kind }) =>
  kind === 'short' ? offerHitDice(game, creature) : regainHitDice(game, creature)

characters.verb({
  words: ['hitdice', 'hd'],
  usage: 'hitdice 2 @jim',
  help: 'Spends Hit Dice, and asks for the dice alone. “hitdice 2d8” picks among several sizes.',
  parse: (line) => {
    const dice = line.take((word) => /^(\d+)d(\d+)$/.exec(word)?.slice(1).map(Number))
    const [count = 1, die] = dice ?? [line.number()]
    return line.ids().map((creature) => ({ type: 'hitDice.spend', creature, count, die }))
  },
})
