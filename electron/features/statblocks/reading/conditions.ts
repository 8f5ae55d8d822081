// Clauses that give a condition, and the words that say how it ends.
import type { Duration } from '../../../../shared/activity'
import type { Change } from '../../../../shared/effects'
import { capital } from '../../../../shared/words'
import { phrase, type Cursor } from './cursor'
import { add, conditionCalled, isTimed, lastEffect, leave, resultsOf, type Condition, type Scope } from './draft'
import { takeDuration } from './durations'
import { CONDITION, numberOf, SAVE, STATE, USER } from './vocabulary'

const NAME = `(?:${CONDITION}|${STATE})`
const VERB = '(?:is|are|be|becomes?|becoming|falls?|ha(?:s|ve) the|gains? the|and|(?=knocked ))'
const ADVERBS = '(?:(?:also|magically|instantly|permanently|knocked) )*'
const GAINS = phrase(
  `${VERB} ?${ADVERBS}(?<names>${NAME}(?:(?:,? and|,) (?:knocked )?${NAME})*)(?: conditions?| with fear| permanently)?` +
    `(?:(?<=cursed) with (?<curse>[a-z]+ [a-z]+)$)?(?: by (?:it|webbing|${USER})(?=$|[,;(]| (?:and|for|until|\\()))?` +
    String.raw`(?: ?\(escape DC ?(?<escape>\d{1,2})\))?(?: from (?:one of|both|all) [\w' -]{1,40}?(?=$|,| and ))?` +
    '(?:,? instead of the \\w+ condition,?)?',
)
const OTHER_WORDINGS: [string, RegExp][] = [
  ['restrained', phrase('(?:magically )?begins to turn to stone and is restrained')],
  ['petrified', phrase('(?:instantly )?turns? to stone(?: permanently)?')],
  ['unconscious', phrase('loses? consciousness')],
  ['diseased', phrase('contracts? a disease')],
  ['wounded', phrase("receives an infernal wound(?: if it doesn't have one)?")],
  ['swallowed', phrase(`${USER} swallows the target`)],
  ['attached', phrase(`${USER} attaches to (?:it|the target)`)],
  ['burning', phrase('(?:ignites|catch(?:es)? (?:on )?fire)')],
]
const STARTS_BURNING = phrase('starts burning')
const IS_STATE = new RegExp(`^${STATE}`)

function give(scope: Scope, name: string): Condition {
  const condition: Condition = add(scope, { kind: 'condition', name: IS_STATE.test(name) ? capital(name) : name })
  if (scope.lasts && isTimed(condition)) condition.lasts = scope.lasts
  else scope.waiting.push(condition)
  return condition
}

/** The conditions now last as long as the holder. On another outcome, they can only copy its time. */
function putUnder(scope: Scope, holder: Condition, conditions: Condition[]): void {
  const { activity } = scope.draft
  for (const condition of conditions) {
    if (condition === holder) continue
    if (condition.on !== holder.on || condition.onDamage) {
      condition.lasts = holder.lasts
      continue
    }
    activity.results = activity.results.filter((result) => result !== condition)
    const isTag = condition.name === scope.draft.name
    const brings = [...(holder.brings ?? []), ...(isTag ? [] : [condition.name]), ...(condition.brings ?? [])]
    if (brings.length > 0) holder.brings = brings
    if (condition.changes) holder.changes = [...(holder.changes ?? []), ...condition.changes]
    holder.ongoing ??= condition.ongoing
  }
}

/** What waits for a duration at the end of a sentence that began "While poisoned," has that one. */
export function settle(scope: Scope): void {
  if (scope.holder) putUnder(scope, scope.holder, scope.waiting)
  scope.waiting = []
}

export function takeCondition(cursor: Cursor, scope: Scope): boolean {
  if (cursor.take(STARTS_BURNING)) {
    // The 2024 rules' Burning hazard.
    give(scope, 'burning').ongoing = { dice: '1d4', damageType: 'fire', edge: 'start', whose: 'target' }
    return true
  }
  const other = OTHER_WORDINGS.find(([, pattern]) => cursor.take(pattern))?.[0]
  const { names = other, escape, curse } = (!other && cursor.take(GAINS)) || {}
  for (const name of names?.toLowerCase().match(new RegExp(NAME, 'g')) ?? []) {
    const condition = give(scope, name)
    if (name === 'grappled') condition.escapeDc = numberOf(escape)
  }
  if (curse) leave(scope.draft, scope.on, `the curse is ${curse}`)
  return names !== undefined
}

/** What carries changes and ongoing damage: the holder, or else a tag with the feature's name. */
export function carrier(scope: Scope): Condition {
  if (scope.holder?.on === scope.on) return scope.holder
  const tag = conditionCalled(scope.draft, scope.draft.name)
  const isFresh = tag?.on === scope.on && tag.lasts === scope.lasts && tag.onlyIf === scope.onlyIf
  if (!isFresh) return give(scope, scope.draft.name)
  if (!tag.lasts && !scope.waiting.includes(tag)) scope.waiting.push(tag)
  return tag
}

export function addChanges(scope: Scope, changes: Change[]): void {
  const condition = carrier(scope)
  condition.changes = [...(condition.changes ?? []), ...changes]
}

export function lastFor(scope: Scope, lasts: Duration): Condition[] {
  const timed = scope.waiting.filter((one) => isTimed(one) || one === scope.waiting.at(-1))
  for (const condition of timed) condition.lasts = lasts
  scope.waiting = []
  return timed
}

const HELD_BY: Record<string, string> = {
  grapple: 'grappled',
  poison: 'poisoned',
  curse: 'cursed',
  disease: 'diseased',
}
const WHILE = phrase(
  ` ?(?:until (?:this|the) (?<noun>grapple|poison|curse) ends|while (?:it has the |it is |${USER} is (?=attached))?(?<name>${NAME})(?: condition)?(?: in this way| by ${USER}(?=,))?)`,
)

/** "until this grapple ends", "while poisoned in this way" */
export function takeHolder(cursor: Cursor, scope: Scope): Condition | undefined {
  return cursor.attempt(() => {
    const { noun = '', name = HELD_BY[noun.toLowerCase()] } = cursor.take(WHILE) ?? {}
    return conditionCalled(scope.draft, name)
  })
}

const SAME_TIME = phrase(' for the same duration')
const UNTIL_DAMAGE = phrase(
  ',? (?:or )?(?:until|which ends early if) (?:it|the target|the creature) takes (?:any )?damage',
)
const OTHER_END = phrase(
  String.raw`,? (?:or (?=until|an? |another |if ))?(?<words>(?:until|for as long as|at which point|(?<=or )(?:an?|another|if)) .*?)(?= and repeats the save|$)`,
)
const THEN_REPEATS = phrase(`, (?:at which point|when) it repeats the ${SAVE}`)

/** Reads how the waiting conditions end. An end that the app cannot see coming is left to the GM. */
export function takeEnding(cursor: Cursor, scope: Scope): void {
  let ended = [...scope.waiting]
  const [first] = ended
  if (!first) return
  const holder = takeHolder(cursor, scope)
  const earlier = resultsOf(scope.draft, 'condition').findLast((one) => one.lasts)?.lasts
  const lasts = earlier && cursor.take(SAME_TIME) ? earlier : takeDuration(cursor)
  if (lasts) ended = lastFor(scope, lasts)
  if (lasts?.until?.edge === 'end' && lasts.until.whose === 'target' && cursor.take(THEN_REPEATS))
    repeatOnce(scope, first)
  if (cursor.take(UNTIL_DAMAGE)) for (const condition of ended) condition.onDamage = 'ends'
  if (holder) settle({ ...scope, holder })
  const other = cursor.take(OTHER_END)
  if (other)
    leave(
      scope.draft,
      scope.on,
      `${ended.map(({ name }) => name).join(' and ')}: ${other.all?.replace(/^,? (?:or (?:if )?(?!until))?/, (start) => (start.includes('or') ? 'also ends if ' : ''))}`,
    )
  if (holder) scope.waiting = []
  else if (other) settle(scope)
}

function repeatOnce(scope: Scope, condition: Condition): void {
  condition.repeatSave = 'end'
  delete condition.lasts
  scope.draft.repeatsOnce = true
}

const REPEATS = `(?:can |must |also |then )*repeats? (?:the|this|its) ${SAVE}`
const ENDING =
  ',? ending the (?:effect|\\w+ condition|condition)(?: on itself)?(?: early)? (?:on a success(?:ful save)?|with a successful save)'
const REPEAT = phrase(`${REPEATS} at the (?<edge>start|end) of each of (?:its|their) turns${ENDING}`)
const REPEAT_FIRST = phrase(
  `at the (?<edge>start|end) of each of its turns, (?:the target|the creature|it) ${REPEATS}${ENDING}`,
)
const REPEAT_ONCE = phrase(
  `${REPEATS} at the end of its next turn(?: if it is still \\w+)?(?:${ENDING}|, becoming (?<becomes>${CONDITION}) on a failure or ending the effect on a success)?`,
)

/** One save ends all that the failure gave for the same time. */
export function takeRepeatSave(cursor: Cursor, scope: Scope): boolean {
  const { draft } = scope
  const effect = scope.holder ?? lastEffect(draft)
  if (!effect || !/failure/i.test(effect.on)) return false
  const each = cursor.take(REPEAT) ?? cursor.take(REPEAT_FIRST)
  const once = each ? undefined : cursor.take(REPEAT_ONCE)
  if (!each && !once) return false
  const isAlike = (one: Condition) => one.on === effect.on && one.lasts === effect.lasts && one.onlyIf === effect.onlyIf
  settle(scope)
  const together = resultsOf(draft, 'condition').filter((one) => isTimed(one) && isAlike(one))
  const lead = scope.holder ?? together[0] ?? effect
  putUnder(scope, lead, together)
  if (each) lead.repeatSave = /end/i.test(each.edge ?? '') ? 'end' : 'start'
  else repeatOnce(scope, lead)
  if (once?.becomes) give({ ...scope, on: 'secondFailure', waiting: [] }, once.becomes.toLowerCase())
  return true
}
