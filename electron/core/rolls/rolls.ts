// Answering due rolls.
import { LIMITS, type Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { TestView } from '../../../shared/views/gm'
import { isCharacter, party } from '../creatures/roster'
import { core } from '../engine/core'
import { attackTest, rollAddedDice, testName, testOf, type D20 } from './d20'
import { diceOf, rangeOf, rollD20, rollDice } from './dice'
import type { Game, World, Contributions, RollStep } from '../engine/game'
import { reconcile } from '../combat/health'
import type { RollResult } from '../engine/hooks'
import { readDraft } from '../engine/readDraft'
import type { Creature, DueRoll } from '../engine/state'

/** A death save's `total` is the die alone, and `added` is what other dice gave. */
export type DiceResult = { total: number; natural?: number; added?: number }

export interface Rolled {
  what: string
  why: string
  total: number
  dc?: number
  passed: boolean
  boost: number
  natural?: number
  /** The GM ruled it, or a condition did. */
  ruled?: boolean
  /** Another event tells of it. */
  quiet?: boolean
}

/** The natural die has overruled the total. */
export const isDecidedByDie = ({ total, dc, passed }: Pick<Rolled, 'total' | 'dc' | 'passed'>): boolean =>
  dc !== undefined && passed !== total >= dc

export const rolled = core.event<Rolled>('rolled', {
  gm: ({ what, why, total, dc, passed, boost, natural, ruled, quiet }, { who }) => {
    if (quiet) return undefined
    const about = why ? ` (${why})` : ''
    const verdict = passed ? 'passed' : 'failed'
    const named = `${/^[aeiou]/i.test(what) ? 'an' : 'a'} ${what}`
    if (ruled) return `${who} ${verdict} ${named}${about}`
    const sum = boost ? `${total - boost} + ${boost} = ${total}` : total
    const die = isDecidedByDie({ total, dc, passed }) ? `, on a natural ${natural}` : ''
    return dc === undefined
      ? `${who} rolled ${sum} on ${what}${about}`
      : `${who} ${verdict} ${named}, ${sum} against DC ${dc}${die}${about}`
  },
})

export const stepOf = (roll: DueRoll, world: World): RollStep | undefined =>
  world.book.rule(roll.rule)?.rollSteps.get(roll.step)

export function dcOf(roll: DueRoll): number | undefined {
  if (roll.kind === 'death') return 10
  return 'dc' in roll ? roll.dc : undefined
}

const d20Of = (roll: Exclude<DueRoll, { dice: string } | { kind: 'attack' }>): D20 =>
  roll.kind === 'death'
    ? { roll: 'save', tags: ['death'] }
    : { roll: roll.kind, ability: roll.ability, skill: roll.skill, tags: roll.tags }

export function testFor(roll: DueRoll, creature: Creature, world: World): TestView | undefined {
  if (roll.kind === 'attack') return attackTest(creature, roll, world)
  return 'dice' in roll ? undefined : testOf(creature, d20Of(roll), world)
}

export function rollName(roll: DueRoll, world: World): string {
  if (roll.kind === 'attack') return 'Attack'
  return 'dice' in roll ? diceName(roll.dice) : testName(d20Of(roll), world.book.edition)
}

export function rangeFor(roll: DueRoll): { min: number; max: number } | undefined {
  if (roll.kind === 'death') return { min: 1, max: 20 }
  return 'dice' in roll ? rangeOf(diceOf(roll.dice)) : undefined
}

/** The totals that are taken for it. */
export function totalsFor(roll: DueRoll): ReturnType<typeof rangeFor> {
  const range = rangeFor(roll)
  return range && roll.kind === 'dice' && roll.takesBonus ? { ...range, max: LIMITS.number } : range
}

/** Its total picks one of several results. */
export const picksFromTable = (roll: DueRoll): boolean =>
  roll.kind === 'table' || (!!roll.marks && dcOf(roll) === undefined)

export const diceName = (dice: string): string => dice.replace(/^1d/, 'd')

export function marksOf(roll: DueRoll): { total: number; buys: string }[] {
  const dc = dcOf(roll)
  return roll.marks ?? (dc === undefined ? [] : [{ total: dc, buys: roll.kind === 'attack' ? 'a hit' : 'a pass' }])
}

/** Whether the natural die passes or fails the roll, where the total has no say. */
function naturalVerdict(roll: DueRoll, natural: number | undefined, world: World): boolean | undefined {
  if (natural === undefined) return undefined
  if (stepOf(roll, world)?.botches?.(natural, roll.data, world)) return false
  if (roll.kind === 'attack') return natural === 1 || natural >= roll.hitsFrom ? natural > 1 : undefined
  const decides = world.book.edition.naturalsDecideSaves && roll.kind === 'save' && (natural === 1 || natural === 20)
  return decides ? natural === 20 : undefined
}

/** A roll that reads its die works it out from the total, if it was not given. */
function naturalOf(
  roll: DueRoll,
  creature: Creature,
  { total, natural }: DiceResult,
  world: World,
): number | undefined {
  if (natural !== undefined || !roll.readsNatural) return natural
  const test = testFor(roll, creature, world)
  return test?.dice ? undefined : Math.max(1, Math.min(20, total - (test?.value ?? 0)))
}

export const takesBoost = (roll: DueRoll): boolean => roll.kind !== 'death' && roll.kind !== 'table'

export const boostOf = (creature: Creature, world: World): Contributions['boost'] | undefined =>
  world.book.contributionsFor('boost', creature)[0]

export const pointsOf = (creature: Creature, world: World): number => boostOf(creature, world)?.has(creature) ?? 0

/** Who has points to add to this creature's roll, itself first. */
export function payersFor(creature: Creature, world: World): { payer: Creature; has: number }[] {
  if (!boostOf(creature, world)) return []
  return [creature, ...party(world).filter(({ id }) => id !== creature.id)]
    .map((payer) => ({ payer, has: pointsOf(payer, world) }))
    .filter(({ has }) => has > 0)
}

export function spendBoost(game: Game, from: Id, points: number, on: string, turned = false): number {
  const payer = game.creature(from)
  const boost = boostOf(payer, game) ?? refuse('No points can be added to this roll.')
  const has = boost.has(payer)
  if (has < points) refuse(`${payer.name} has ${has} ${boost.name}, not ${points}.`)
  return boost.spend(game, payer, points, on, turned)
}

/** What could still be bought, and by whom: the roller's own prices first, and each one's cheapest first. */
export function pricesOf(roll: DueRoll, creature: Creature, thrown: DiceResult, world: World) {
  if (!takesBoost(roll) || naturalVerdict(roll, naturalOf(roll, creature, thrown, world), world) !== undefined)
    return []
  // Nobody waits to be asked whether they would help a foe.
  const payers = payersFor(creature, world).filter(({ payer }) => creature.kind !== 'monster' || payer === creature)
  return payers.flatMap(({ payer, has }) =>
    marksOf(roll)
      .map((mark) => ({ from: payer.id, cost: mark.total - thrown.total, buys: mark.buys }))
      .filter(({ cost }) => cost > 0 && cost <= has),
  )
}

export function resultOf(roll: DueRoll, creature: Creature, thrown: DiceResult, world: World, boost = 0): RollResult {
  const { total } = thrown
  const dc = dcOf(roll)
  // A death save is given as its die, so what exhaustion takes off it is added here.
  if (roll.kind === 'death') {
    const modified = total + (thrown.added ?? 0) + (testFor(roll, creature, world)?.value ?? 0)
    return { total: modified, natural: total, passed: total === 20 || (total > 1 && modified >= 10), boost }
  }
  const natural = naturalOf(roll, creature, thrown, world)
  const passed = dc === undefined || (naturalVerdict(roll, natural, world) ?? total + boost >= dc)
  return { total: total + boost, natural, passed, boost }
}

export function rollDiceFor(game: Game, roll: DueRoll, test: TestView | undefined): DiceResult {
  if ('dice' in roll) return { total: rollDice(diceOf(roll.dice), game.deps.dice).total }
  const natural = rollD20(game.deps.dice, test?.edge)
  const added = rollAddedDice(game, test)
  return roll.kind === 'death'
    ? { total: natural, natural, added }
    : { total: natural + (test?.value ?? 0) + added, natural }
}

/** The result when the GM, or a condition, decides a roll. */
export function ruledResult(roll: DueRoll, passed: boolean): RollResult {
  const marks = marksOf(roll)
  const total = passed ? (marks.at(-1)?.total ?? 0) : (marks[0]?.total ?? 1) - 1
  return { total, passed, boost: 0 }
}

export function resolve(
  game: Game,
  roll: DueRoll,
  result: RollResult,
  { ruled, payer = roll.creature }: { ruled?: boolean; payer?: Id } = {},
): void {
  const creature = game.creature(roll.creature)
  delete game.state.due[roll.id]
  game.within(roll, () => {
    const what = rollName(roll, game)
    const record = {
      what,
      why: roll.why,
      dc: dcOf(roll),
      ...result,
      ruled,
      quiet: stepOf(roll, game)?.quiet,
    }
    rolled.emit(game, creature, record, { secret: roll.secret })
    if (result.boost > 0) {
      if (!takesBoost(roll)) refuse('No points can be added to this roll.')
      const turned = marksOf(roll).some(({ total }) => total > result.total - result.boost && total <= result.total)
      const on = roll.why || what
      spendBoost(
        game,
        payer,
        result.boost,
        payer === creature.id ? on : `for ${creature.name}: ${on}`,
        turned && result.passed,
      )
    }
    stepOf(roll, game)?.run(game, creature, { ...result, ruled }, roll.data, roll)
    game.fireCreature('rolled', creature, roll, result)
    // Here, so that what follows is known to come from the same hit.
    if (roll.cause) reconcile(game, creature)
  })
}

export function hold(game: Game, roll: DueRoll, thrown: DiceResult & DueRoll['held']): void {
  const due = game.state.due[roll.id]
  if (due) due.held = thrown
}

/** Whether a rule wants a word before this failed save takes effect. */
function isContested(game: Game, roll: DueRoll, thrown: DiceResult): boolean {
  const creature = game.creature(roll.creature)
  const failure = { held: false }
  if (roll.kind === 'save' && game.book.setup.rolls !== 'auto' && !resultOf(roll, creature, thrown, game).passed)
    game.fireCreature('failing', creature, roll, failure)
  return failure.held
}

/**
 * Settles the roll, unless its roller's own points or a rule could still turn it. Somebody in a party nearly always
 * has points, so waiting for theirs would hold up every failure: they are offered while the total is typed.
 */
export function offerOrResolve(game: Game, roll: DueRoll, thrown: DiceResult, { noPoints = false } = {}): void {
  const creature = game.creature(roll.creature)
  const canPay = !noPoints && pricesOf(roll, creature, thrown, game).some(({ from }) => from === creature.id)
  if (canPay || isContested(game, roll, thrown)) hold(game, roll, thrown)
  else resolve(game, roll, resultOf(roll, creature, thrown, game))
}

/** The roll with the DC that it has by now. */
function refreshed(game: Game, roll: DueRoll, creature: Creature): DueRoll {
  const dc = stepOf(roll, game)?.dc?.(creature, roll.data, game)
  if (dc === undefined || !('dc' in roll) || dc === roll.dc) return roll
  const fresh = { ...roll, dc }
  game.state.due[roll.id] = fresh
  return fresh
}

function isAskedFor(roll: DueRoll, creature: Creature, { book }: World): boolean {
  const policy = book.setup.rolls
  return !roll.now && (policy === 'ask' || (policy === 'characters' && isCharacter(creature)))
}

/** Whether a skip is running that makes every roll itself. */
function isHurried(game: Game): boolean {
  const skip = readDraft(game.state.skips).at(-1)
  return !!skip && !skip.brokenOff && skip.pace === 'auto'
}

/** Rolls it if nobody is to be asked, and says whether it did. */
export function rollIfAutomatic(game: Game, open: DueRoll): boolean {
  const creature = game.state.creatures[open.creature]
  if (!creature) return false
  const roll = refreshed(game, open, creature)
  if (roll.held) return false
  const hurried = isHurried(game)
  const test = testFor(roll, creature, game)
  if (test?.autoFail && dcOf(roll) !== undefined) {
    resolve(game, roll, ruledResult(roll, false), { ruled: true })
    return true
  }
  if ((isAskedFor(roll, creature, game) && !hurried) || stepOf(roll, game)?.waits?.(creature, roll.data, game, roll))
    return false

  const thrown = rollDiceFor(game, roll, test)
  const result = resultOf(roll, creature, thrown, game)
  const failed = marksOf(roll).length > 0 && (dcOf(roll) === undefined || !result.passed)
  const pausesSkip =
    hurried && isCharacter(creature) && failed && stepOf(roll, game)?.grave?.(creature, roll.data, game, result)
  if (pausesSkip) hold(game, roll, thrown)
  else if (roll.now) offerOrResolve(game, roll, thrown)
  else if (!hurried && isContested(game, roll, thrown)) hold(game, roll, thrown)
  else resolve(game, roll, result)
  return true
}
