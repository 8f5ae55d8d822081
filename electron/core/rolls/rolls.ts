// What a due roll is, and what a throw of its dice comes to.
import { LIMITS } from '../../../shared/basics'
import type { TestView } from '../../../shared/views/gm'
import { core } from '../engine/core'
import { attackTest, rollAddedDice, testName, testOf, type D20 } from './d20'
import { diceOf, rangeOf, rollD20, rollDice } from './dice'
import type { Game, World, RollStep } from '../engine/game'
import type { RollResult } from '../engine/hooks'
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
export function naturalVerdict(roll: DueRoll, natural: number | undefined, world: World): boolean | undefined {
  if (natural === undefined) return undefined
  if (stepOf(roll, world)?.botches?.(natural, roll.data, world)) return false
  if (roll.kind === 'attack') return natural === 1 || natural >= roll.hitsFrom ? natural > 1 : undefined
  const decides = world.book.edition.naturalsDecideSaves && roll.kind === 'save' && (natural === 1 || natural === 20)
  return decides ? natural === 20 : undefined
}

/** A roll that reads its die works it out from the total, if it was not given. */
export function naturalOf(
  roll: DueRoll,
  creature: Creature,
  { total, natural }: DiceResult,
  world: World,
): number | undefined {
  if (natural !== undefined || !roll.readsNatural) return natural
  const test = testFor(roll, creature, world)
  return test?.dice ? undefined : Math.max(1, Math.min(20, total - (test?.value ?? 0)))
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
