// From one roll of an activity to the next. One roll of the dice serves every target, before the saves or after.
import type { Result, ResultOf, Save } from '../../../../shared/activity'
import { plusMinus } from '../../../../shared/words'
import { isImmuneToDamage } from '../../../core/combat/damage'
import { isOneOf } from '../../../core/creatures/kinds'
import { isCharacter } from '../../../core/creatures/roster'
import type { Game } from '../../../core/engine/game'
import type { Hit } from '../../../core/engine/hooks'
import type { Creature } from '../../../core/engine/state'
import { featureLinked, struckOutBy } from '../features'
import { useOfFeature } from '../plan'
import { traitOf } from '../traits'
import { amountsFor, type Amount } from './amounts'
import { askAttack } from './attackRoll'
import { isImmuneToUse } from './lasting'
import { diceRoll, inBatch, levelCheck, question, saveRoll, type Pending, type PendingDice } from './pending'
import { meets, openQuestion, questionsFor, resultsFor } from './requirements'
import { land } from './results'
import { saveTagsOf, stillThere, type Aim, type Landing, type Step, type Use } from './use'

export const unrolled = (game: Game, { use, totals }: Pending, landings: Landing[]): Amount[] =>
  landings
    .flatMap((one) => amountsFor(game, use, one))
    .filter(({ key, fixed }) => fixed === undefined && !(key in totals))

export function withTotal(game: Game, pending: PendingDice, key: string, total: number): void {
  const totals = { ...pending.totals, [key]: total }
  for (const save of inBatch(game, saveRoll, pending.batch)) saveRoll.amend(game, save, { totals })
  rollAndLand(game, { ...pending, totals })
}

/** Darts and healing have no roll before them that would say whom the dice are for. */
function dicePurpose(game: Game, { what }: Amount, { use, landings }: PendingDice): string {
  const { attack, save } = use.activity
  const target = landings.length === 1 && !attack && !save && stillThere(game, landings[0]?.creature)
  return target && target.id !== use.user ? `${what}, for ${target.name}` : what
}

export function rollAndLand(game: Game, pending: PendingDice): void {
  const { use, landings, expected, totals, rest } = pending
  const [next] = [
    ...unrolled(game, pending, landings),
    ...unrolled(game, pending, expected).filter(({ damage }) => damage),
  ]
  if (!next) {
    for (const landing of landings) land(game, use, landing, totals, (landed) => carryOn(game, landed, landing))
    return runSteps(game, rest)
  }
  const user = stillThere(game, use.user)
  // Nobody is left to ask, as with a death burst.
  if (!user || user.dead) return withTotal(game, pending, next.key, game.roll(next.dice))
  const takesBonus = (isCharacter(user) && (!!next.damage || next.result?.kind === 'heal')) || undefined
  diceRoll.ask(
    game,
    user,
    { kind: 'dice', dice: next.dice, why: use.title, note: dicePurpose(game, next, pending), takesBonus },
    { ...pending, key: next.key },
  )
}

/** Rolls what they need, applies them, and goes on with `rest`. */
export const landAll = (game: Game, use: Use, landings: Landing[], rest: Step[] = []): void =>
  rollAndLand(game, { use, landings, expected: [], totals: {}, rest })

/** Lands an attack that was taken back once more, on the same dice. */
export function landAgain(game: Game, landed: Hit['landed']): void {
  const { use, landing, totals } = landed as Pick<PendingDice, 'use' | 'totals'> & { landing: Landing }
  rollAndLand(game, { use, landings: [landing], expected: [], totals, rest: [] })
}

function isSpared(game: Game, target: Creature, { tags = [] }: Save): boolean {
  const { immuneToPoison } = game.book.edition
  // In 5e, immunity to the damage or the condition does the same work.
  if (immuneToPoison.length === 0 || !tags.includes('poison')) return false
  const isImmune = isOneOf(target, immuneToPoison, game) || isImmuneToDamage(target, 'poison', game)
  if (isImmune) game.notice(`${target.name} is immune to poison.`)
  return isImmune
}

/** `from` is how it has come out so far for each. */
export function callSaves(game: Game, use: Use, from: Landing[], later?: boolean): void {
  const { save } = use.activity
  if (!save) return
  const batch = game.newId('b')
  const roll = { kind: 'save' as const, ability: save.ability, dc: save.dc, why: use.title }
  const expected: Landing[] = []
  for (const landing of from) {
    const target = stillThere(game, landing.creature)
    if (!target || target.dead || isSpared(game, target, save)) continue
    if (!meets(save.onlyIf, target, landing, game)) {
      game.notice(`${target.name} needs no save against ${use.title}.`)
      continue
    }
    const aim = { creature: landing.creature, aim: landing.aim }
    saveRoll.ask(
      game,
      target,
      { ...roll, tags: [...saveTagsOf(use), 'called'] },
      { use, aim, batch, later, totals: {} },
    )
    expected.push({ ...aim, outcomes: [later ? 'secondFailure' : 'failure'] })
  }
  rollAndLand(game, { use, batch, totals: {}, landings: [], expected, rest: [] })
}

function askGm(game: Game, use: Use, landing: Landing, ask: string, save = false): void {
  const choices = [
    { id: 'yes', label: 'Yes' },
    { id: 'no', label: 'No' },
  ]
  const offer = { why: use.title, text: `More follows if ${ask}. Is that so?`, choices, stacks: true }
  question.ask(game, game.creature(landing.creature), offer, { use, landing, ask, save })
}

function callSavesOrAsk(game: Game, use: Use, landings: Landing[]): void {
  const { onlyIf } = use.activity.save ?? {}
  const ask = openQuestion(use, onlyIf)
  if (ask === undefined) return callSaves(game, use, landings)
  for (const landing of landings)
    if (meets(onlyIf, game.creature(landing.creature), landing, game)) askGm(game, use, landing, ask, true)
}

function useLinked(game: Game, use: Use, { creature, aim }: Landing, result: ResultOf<'feature'>): void {
  const link = result.feature
  const user = stillThere(game, use.user)
  const feature = user && featureLinked(user, { feature: link }, game)
  if (!feature || use.via?.includes(link) || struckOutBy(user, feature, game)) return
  const linked = useOfFeature(user, feature, 0, game)
  if (!linked) return
  const via = [...(use.via ?? []), link]
  const step: Step = result.onlyIf?.secondHit
    ? { use: { ...linked, via, byWeapon: true, qualities: use.qualities }, targets: [{ creature, aim }] }
    : { use: { ...linked, via }, targets: [{ creature }] }
  runSteps(game, [step])
}

/** What a landing brings that takes further rolls, or the GM's word. */
function carryOn(game: Game, use: Use, landing: Landing): void {
  const target = game.creature(landing.creature)
  for (const result of resultsFor(use, landing, game))
    if (result.kind === 'feature') useLinked(game, use, landing, result)
  const bringsSave = landing.outcomes.includes('hit') && landing.only === undefined && !isImmuneToUse(target, use)
  const saveQuestion = bringsSave ? openQuestion(use, use.activity.save?.onlyIf) : undefined
  for (const ask of new Set(questionsFor(use, landing, game))) if (ask !== saveQuestion) askGm(game, use, landing, ask)
  if (bringsSave) callSavesOrAsk(game, use, [landing])
}

/** Says whether the target's spell resistance must be overcome first. */
function checksResistance(game: Game, user: Creature, use: Use, aim: Aim): boolean {
  const level = use.spell?.casterLevel
  if (level === undefined || aim.creature === user.id) return false
  const target = game.creature(aim.creature)
  const resistance = traitOf(target, 'spellResistance', game)?.value
  if (resistance === undefined) return false
  const note = `Caster level check against ${target.name}’s spell resistance ${resistance}`
  levelCheck.ask(
    game,
    user,
    { kind: 'dice', dice: `1d20${plusMinus(level)}`, why: use.title, note },
    { use, aim, resistance },
  )
  return true
}

function isImmune(game: Game, use: Use, { creature }: Aim): boolean {
  const target = game.creature(creature)
  const immune = isImmuneToUse(target, use)
  if (immune) game.notice(`${target.name} is immune to ${use.title} for now.`)
  return immune
}

/** What is done whatever is rolled, and is not about any one target, is done once. */
function splitOff(use: Use): { once: Use; each: Use } {
  const { results } = use.activity
  const isOnce = (result: Result) =>
    result.on === 'use' && (result.kind === 'manual' || (result.kind === 'heal' && result.whose === 'user'))
  const part = (once: boolean) => ({
    ...use,
    activity: { ...use.activity, results: results.filter((result) => isOnce(result) === once) },
  })
  return { once: part(true), each: part(false) }
}

function useOnAll(game: Game, user: Creature, use: Use, targets: Aim[]): void {
  const { once, each } = splitOff(use)
  const landings = targets.map((aim): Landing => ({ ...aim, outcomes: ['use'] }))
  landAll(game, once, [{ creature: user.id, outcomes: ['use'] }])
  landAll(game, each, landings)
  callSavesOrAsk(game, each, landings)
}

/** Each in turn. An attack carries the rest with it, and they go on once it is settled. */
export function runSteps(game: Game, steps: Step[], { follows = true } = {}): void {
  for (const [place, { use, targets }] of steps.entries()) {
    const user = stillThere(game, use.user)
    if (!user) return
    const present = targets.filter(({ creature }) => creature in game.state.creatures)
    const reached = present.filter((aim) => !checksResistance(game, user, use, aim))
    const [aim, ...others] = reached
    if (use.activity.attack && aim) {
      const rest = [...(others.length > 0 ? [{ use, targets: others }] : []), ...steps.slice(place + 1)]
      game.fireCreature('targeted', game.creature(aim.creature))
      return askAttack(game, user, { use, aim, rest, follows: follows || place > 0 })
    }
    const open = reached.filter((one) => !isImmune(game, use, one))
    if (!use.activity.attack) useOnAll(game, user, use, open)
  }
}
