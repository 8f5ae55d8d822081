// The sentences after a roll, which say what each outcome brings.
import type { Outcome } from '../../../../shared/activity'
import { takeHolder, takeRepeatSave } from './conditions'
import { phrase, type Cursor } from './cursor'
import { takeRoll } from './damage'
import { conditionCalled, lastEffect, leave, resultsOf, type Condition, type Draft, type Scope } from './draft'
import { takeDuration, takeEachTurn, takeTime } from './durations'
import { readRequirement, unlessEmpty } from './requirements'
import { HIT, takeOutcome } from './rolls'
import { ABILITY, CONDITION, SAVE, STATE, TARGET } from './vocabulary'

const THE_SAVE = `(?:the|its|this|a (?:creature|target)'s) ${SAVE}`
const ANYONE = '(?:an?|any) (?:target|creature)'

/** 2024's labels always mean the activity's own roll. */
const LABELS: [Outcome, RegExp][] = [
  ['use', phrase('(?:failure or success|hit or miss): ?')],
  ['failureBy5', phrase('failure by 5 or more: ?')],
  ['secondFailure', phrase('second failure: ?')],
  ['failure', phrase('(?:first )?failure: ?')],
  ['success', phrase('success: ?')],
]
const OPENINGS: [Outcome, RegExp][] = [
  ['failureBy5', phrase(`if (?:${THE_SAVE} fails|${TARGET} fails(?: ${THE_SAVE})?) by 5 or more, `)],
  [
    'failure',
    phrase(
      `on a fail(?:ure|ed ${SAVE}), |if (?:${THE_SAVE} fails|${TARGET} fails(?: ${THE_SAVE})?), |(?:otherwise, )?${ANYONE} that fails(?: ${THE_SAVE})? `,
    ),
  ],
  [
    'success',
    phrase(
      `on a success(?:ful ${SAVE})?, |if (?:${THE_SAVE} (?:is successful|succeeds)|${TARGET} (?:succeeds(?: on ${THE_SAVE})?|successfully saves(?: against the effect)?))` +
        `(?<ends>,? or (?:if )?the effect (?:ends for it|on it ends))?, |${ANYONE} that (?:succeeds(?: on ${THE_SAVE})?|successfully saves) |creatures that successfully save `,
    ),
  ],
]

/** The outcome that the sentence names as it opens. */
export function takeOpening(cursor: Cursor, draft: Draft): { on: Outcome; alsoWhenItEnds?: boolean } | undefined {
  const { attack, save } = draft.activity
  if (attack && !save && cursor.take(HIT)) return { on: 'hit' }
  const labelled = cursor.attempt(() => LABELS.find(([on, label]) => (save || on === 'use') && cursor.take(label)))
  if (labelled) return { on: labelled[0] }
  // A new paragraph that halves the damage is back with the first save.
  const isSure = !draft.strayRoll || (cursor.startsLine && /\bhalf\b/.test(cursor.text))
  for (const [on, opening] of save && isSure ? OPENINGS : []) {
    const found = cursor.take(opening)
    if (found) return { on: on === 'failure' && draft.repeatsOnce ? 'secondFailure' : on, alsoWhenItEnds: !!found.ends }
  }
  return undefined
}

const ALSO = phrase('(?:in addition|additionally), ')
const IF = phrase('if (?<words>[^,]+), ')
const COMMA = phrase(', ')
const MARKED = phrase(`(?:an?|the) (?<name>${CONDITION}|${STATE}) (?:target|creature) `)
const UNTIL_DOUSED = phrase('until [\\w ]{1,30} takes an action to douse the fire')

function takeHolderOpening(cursor: Cursor, scope: Scope): Condition | undefined {
  const doused = cursor.take(UNTIL_DOUSED)?.all
  if (doused) leave(scope.draft, scope.on, `it burns ${doused.toLowerCase()}`)
  const holder = doused ? conditionCalled(scope.draft, 'burning') : takeHolder(cursor, scope)
  if (holder) return cursor.take(COMMA) && holder
  return cursor.attempt(() => conditionCalled(scope.draft, cursor.take(MARKED)?.name))
}

const EFFECT_ENDS = phrase('the effect ends(?: on (?:the target|it))?$')

export function takeOutcomeSentence(cursor: Cursor, draft: Draft): boolean {
  const opening = takeOpening(cursor, draft)
  if (opening?.on === 'success' && draft.repeatsOnce && cursor.take(EFFECT_ENDS)) return true
  const scope: Scope = { draft, on: opening?.on ?? draft.on, waiting: [] }
  const start = cursor.place
  cursor.take(ALSO)
  scope.holder = takeHolderOpening(cursor, scope)
  if (scope.holder && !opening && !draft.open) scope.on = scope.holder.on
  const isPlain = !opening && !scope.holder
  if (isPlain && !draft.open) return false
  if (!scope.holder) {
    scope.lasts = cursor.attempt(() => {
      const lasts = takeDuration(cursor)
      return cursor.take(COMMA) && lasts
    })
    const words = cursor.take(IF)?.words
    const requirement = words === undefined ? {} : readRequirement(words)
    if (!requirement) return false
    scope.onlyIf = unlessEmpty(requirement)
  }
  const said = cursor.text.slice(start, cursor.place)
  const lead = scope.holder && !said.endsWith(', ') ? `while ${scope.holder.name.toLowerCase()}, ` : said
  // After a sentence with terms, a plain one may or may not be under them.
  Object.assign(draft, { on: scope.on, open: scope.holder ? draft.open : !scope.onlyIf })
  if (!takeOutcome(cursor, scope, lead)) return false
  const seconds = resultsOf(draft, 'immunity').at(-1)?.seconds
  const effect = resultsOf(draft, 'condition').find(({ on }) => on === 'failure')
  if (opening?.alsoWhenItEnds && effect) effect.immuneAfter = seconds
  return !opening?.alsoWhenItEnds || seconds !== undefined
}

type Amendment = (cursor: Cursor, draft: Draft) => unknown

const WHO_REPEATS = phrase(`(?:${TARGET}|(?:an?|the) \\w+ (?:target|creature)) `)
const repeats: Amendment = (cursor, draft) => {
  cursor.take(WHO_REPEATS)
  return !draft.strayRoll && takeRepeatSave(cursor, { draft, on: draft.on, waiting: [] })
}

const [AFTER, SUCCEEDS] = [phrase('after '), phrase(', it succeeds automatically')]
const LASTS = phrase('(?:these|this|the) effects? lasts?')
const lasts: Amendment = (cursor, draft) => {
  const effect = lastEffect(draft)
  if (!effect || effect.lasts) return false
  if (cursor.take(LASTS)) return (effect.lasts = takeDuration(cursor))
  effect.lasts = cursor.take(AFTER) && takeTime(cursor)
  return effect.repeatSave && effect.lasts && cursor.take(SUCCEEDS)
}

const WAKES = phrase(
  `(?:this effect ends for ${TARGET}|${TARGET} wakes up) if ${TARGET} takes damage(?: or (?:if )?(?<other>.+))?`,
)
const wakes: Amendment = (cursor, draft) => {
  const [found, effect] = [cursor.take(WAKES), lastEffect(draft)]
  if (!found || effect?.name !== 'unconscious') return false
  effect.onDamage = 'ends'
  if (found.other) leave(draft, effect.on, `it also wakes if ${found.other}`)
  return true
}

const IN_ADDITION = phrase('in addition, ')
const SUFFERS = phrase(`, (?:the (?:(?<name>${CONDITION}) )?target|each target (?<held>grappled) by it) takes `)
const ongoing: Amendment = (cursor, draft) => {
  const adds = cursor.take(IN_ADDITION)
  const turn = takeEachTurn(cursor)
  const found = turn && cursor.take(SUFFERS)
  const named = found?.name ?? found?.held
  const holder = named || !adds ? conditionCalled(draft, named) : resultsOf(draft, 'condition').at(-1)
  const roll = found && takeRoll(cursor, { draft, on: draft.on, waiting: [] })
  if (!roll || !holder || holder.ongoing) return false
  return (holder.ongoing = { dice: roll.dice, average: roll.average, damageType: roll.damageType, ...turn })
}

const UNTIL_REST = phrase(
  `(?:otherwise, )?(?:this|the) reduction lasts until ${TARGET} finishes a (?<short>short or )?long rest`,
)
const DIES_AT_ZERO = phrase(`${TARGET} dies if this (?:effect |attack )?reduces its hit point maximum to 0`)
const reduction: Amendment = (cursor, draft) => {
  const cuts = resultsOf(draft, 'cutMaximum')
  if (cursor.take(DIES_AT_ZERO)) return cuts.map((cut) => (cut.lethal = true)).length
  const rest = cursor.take(UNTIL_REST)
  if (rest?.short) return resultsOf(draft, 'abilityDamage').map((loss) => (loss.untilRest = true)).length
  return rest && cuts.map((cut) => (cut.untilLongRest = true)).length
}

const CUT_BY_DAMAGE = phrase("the target's hit point maximum is reduced by an amount equal to the damage taken")
/** It follows "or half as much damage on a successful one", so it is for either. */
const cutEitherWay: Amendment = (cursor, { activity }) =>
  activity.save?.half &&
  !activity.attack &&
  cursor.take(CUT_BY_DAMAGE) &&
  activity.results.push({ kind: 'cutMaximum', on: 'use' })

const REMOVAL_DC = phrase(
  String.raw`the (?:save )?DC is (?<dc>\d{1,2}) for the Fortitude save to remove (?:a|the|each) negative level`,
)
const removal: Amendment = (cursor, draft) => {
  const dc = cursor.take(REMOVAL_DC)?.dc
  return dc && resultsOf(draft, 'negativeLevels').map((drain) => (drain.dc = Number(dc))).length
}

const ELVES = phrase('elves (?:have immunity|are immune) to this \\w+')
const sparesElves: Amendment = (cursor, { activity: { save } }) =>
  save && !save.onlyIf && cursor.take(ELVES) && (save.onlyIf = { notTypes: ['elf'] })

/** It tells how the DC was worked out, and changes nothing. */
const DC_BASIS = phrase(
  String.raw`(?:the|this) save DCs? (?:is|are) ${ABILITY}-? ?based(?:,? and includes? an? \+\d \w+ bonus)?`,
)

/** Sentences that add to what an earlier one gave. Each must take its whole sentence. */
export const AMENDMENTS = [
  repeats,
  lasts,
  wakes,
  ongoing,
  reduction,
  cutEitherWay,
  removal,
  sparesElves,
  (cursor: Cursor) => cursor.take(DC_BASIS),
].map((amend) => (cursor: Cursor, draft: Draft) => !!amend(cursor, draft) && cursor.done)
