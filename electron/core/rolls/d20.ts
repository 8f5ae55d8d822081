// What a creature adds to a d20, and whether it has advantage.
import { ABILITY_NAMES, type Ability } from '../../../shared/basics'
import type { Edition } from '../../../shared/editions'
import type { Effect, Test } from '../../../shared/effects'
import type { TestView } from '../../../shared/views/gm'
import type { Derived } from '../../../shared/views/panel'
import { capital, saveName } from '../../../shared/words'
import { COUNTERPARTS } from '../editions/skills35'
import { ofKind } from '../creatures/effects'
import type { Game, World } from '../engine/game'
import { baseModifier } from '../creatures/numbers'
import { readDraft } from '../engine/readDraft'
import { sheetOf } from '../creatures/sheet'
import type { AttackRoll, Creature } from '../engine/state'
import { byOf, unstacked } from '../creatures/stacking'
import { Sum } from '../creatures/sum'

export interface D20 {
  roll: Exclude<Test['roll'], 'any'>
  ability?: Ability
  skill?: string
  tags?: readonly string[]
}

const usesSkill = ({ skill = '' }: D20, wanted: string): boolean =>
  skill === wanted || COUNTERPARTS[skill]?.skill === wanted

/** Every check with a skill has the tag "skill". */
function hasTag({ tags, skill }: D20, wanted: string): boolean {
  if (tags?.includes(wanted)) return true
  return !!skill && (wanted === 'skill' || COUNTERPARTS[skill]?.tag === wanted)
}

export const matches = (on: Test, d20: D20): boolean =>
  (on.roll === d20.roll || (on.roll === 'any' && d20.roll !== 'attacked')) &&
  (!on.ability || on.ability === d20.ability) &&
  (!on.skill || usesSkill(d20, on.skill)) &&
  (!on.exceptSkill || !usesSkill(d20, on.exceptSkill)) &&
  (!on.tag || hasTag(d20, on.tag))

/** The tags that make a difference to this creature's rolls of that kind, and that the GM can give one. */
export const tagsThatMatter = (creature: Creature, roll: D20['roll'], world: World): string[] =>
  sheetOf(creature, world).effects.flatMap(({ change }) => {
    if (!('on' in change) || (change.on.roll !== roll && change.on.roll !== 'any')) return []
    return change.on.tag && change.on.tag !== 'initiative' ? change.on.tag : []
  })

/** The effects on the creature that bear on this roll. */
export const effectsOnRoll = (creature: Creature, d20: D20, world: World): Effect[] =>
  sheetOf(creature, world).effects.filter(({ change }) => 'on' in change && matches(change.on, d20))

export function foldTest(label: string, sum: Sum, effects: Effect[]): TestView {
  for (const effect of unstacked(ofKind(effects, 'bonus'), byOf)) sum.add(effect.change.by, effect)
  const helps = ofKind(effects, 'advantage')
  const hinders = ofKind(effects, 'disadvantage')
  const fails = ofKind(effects, 'autoFail')
  const reasons = [
    ...helps.map(({ source }) => `Advantage: ${source}`),
    ...hinders.map(({ source }) => `Disadvantage: ${source}`),
    ...fails.map(({ source }) => `Fails: ${source}`),
  ]
  const cancelled = !helps.length === !hinders.length
  const leaning = helps.length ? 'advantage' : 'disadvantage'
  const edge = cancelled ? undefined : leaning
  return {
    label,
    ...sum.derived,
    edge,
    reasons: [...new Set(reasons)],
    autoFail: fails.length > 0,
    dice: diceAdded(effects),
  }
}

/** The same spell twice counts once. */
function diceAdded(effects: Effect[]): TestView['dice'] {
  const added = ofKind(effects, 'bonusDice').map(({ source, change }) => ({ source, dice: change.dice }))
  const distinct = [...new Map(added.map((one) => [`${one.source} ${one.dice}`, one])).values()]
  return distinct.length > 0 ? distinct : undefined
}

export const rollAddedDice = (game: Game, test: TestView | undefined): number =>
  (test?.dice ?? []).reduce((sum, { dice }) => sum + game.roll(dice), 0)

export function attackTest(given: Creature, roll: AttackRoll & Pick<D20, 'tags'>, world: World): TestView {
  const attacker = readDraft(given)
  const target = world.state.creatures[roll.target]
  const { bonus, ability, tags, edges } = roll
  const sum = new Sum('attack bonus', bonus)
  if (ability) {
    const changed = sheetOf(attacker, world).modifiers[ability] - baseModifier(attacker, ability)
    sum.add(changed, { source: ABILITY_NAMES[ability] })
  }
  return foldTest('Attack', sum, [
    ...effectsOnRoll(attacker, { roll: 'attack', ability, tags }, world),
    ...(target ? effectsOnRoll(target, { roll: 'attacked', tags }, world) : []),
    ...edges.map(({ source, edge }): Effect => ({ source, change: { kind: edge, on: { roll: 'attack' } } })),
  ])
}

export function testName({ roll, ability, skill, tags }: D20, edition: Edition): string {
  if (tags?.includes('initiative')) return 'Initiative'
  if (skill) return `${capital(skill)} check`
  if (!ability) return 'Death save'
  return `${roll === 'save' ? saveName(ability, edition) : capital(ability)} ${roll}`
}

function printedBonus({ stats }: Creature, { roll, ability, skill, tags }: D20): number | undefined {
  if (roll === 'save') return ability && stats.saves[ability]
  if (tags?.includes('initiative')) return stats.initiative
  return skill ? stats.skills[skill] : undefined
}

/** A save or a check. With no ability it is a death save. */
export function testOf(given: Creature, d20: D20, world: World): TestView {
  const creature = readDraft(given)
  const { ability } = d20
  const sum = ability ? new Sum(ABILITY_NAMES[ability], sheetOf(creature, world).modifiers[ability]) : new Sum('d20', 0)
  const printed = printedBonus(creature, d20)
  if (ability && printed !== undefined) {
    sum.add(printed - baseModifier(creature, ability), { source: world.book.edition.labels.trainedBonus })
  }
  return foldTest(testName(d20, world.book.edition), sum, effectsOnRoll(creature, d20, world))
}

export const INITIATIVE: D20 = { roll: 'check', ability: 'dex', tags: ['initiative'] }

/** A source's own penalty stands in for the disadvantage that it also brings. */
export function passiveOf(creature: Creature, skill: string, world: World): Derived {
  const d20: D20 = { roll: 'check', ability: world.book.skills[skill] ?? 'wis', skill }
  const test = testOf(creature, d20, world)
  const hindrances = test.edge === 'disadvantage' ? ofKind(effectsOnRoll(creature, d20, world), 'disadvantage') : []
  const sense = COUNTERPARTS[skill]?.tag
  const sum = new Sum('base', 10)
  for (const { label, value, ref } of test.terms) sum.add(value, { source: label, ref })
  if (test.edge) sum.add(test.edge === 'advantage' ? 5 : -5, { source: test.edge })
  for (const effect of ofKind(sheetOf(creature, world).effects, 'passive')) {
    const { change } = effect
    if (!usesSkill(d20, change.skill) || (sense && change.sense && change.sense !== sense)) continue
    const counted = change.sense && hindrances.every(({ source }) => source === effect.source) && hindrances.length > 0
    if (!counted) sum.add(change.by, effect)
  }
  return sum.derived
}
