// The sentences that call for an attack roll or a saving throw.
import type { Attack, Requirement } from '../../../../shared/activity'
import { takeClauses } from './clauses'
import { phrase, type Cursor, type Groups } from './cursor'
import { addDamage, takeDamage } from './damage'
import { leave, type Draft, type Scope } from './draft'
import { kindsThatSucceed, readRequirement, requirementAmong, unlessEmpty } from './requirements'
import { ABILITY, abilityCalled, numberOf, SAVE, TARGET } from './vocabulary'

const BONUS = String.raw`(?<bonus>[+-] ?\d{1,2}|\d{1,2}(?= to hit))`
/** The kind is known by its first letters, so that "Mellee" and "Range" do too. */
const ATTACK = phrase(
  String.raw`(?:(?<melee>mel\w{1,4})? ?(?:or|/)? ?(?<ranged>rang\w{1,3})? ?(?<means>[a-z]{4,8})? ?(?:att?ac?k)?(?: roll)? ?[:.]? ?)${BONUS}(?: ?to ?hit)?`,
)
const FEET = String.raw` ?(?:feet|ft|')?\.?`
const REACH = new RegExp(String.raw`reach ?(\d{1,3})${FEET}`, 'i')
const RANGE = new RegExp(String.raw`ranged? ?(\d{1,4})${FEET}(?: ?/ ?(\d{1,4})${FEET})?`, 'i')
const REMARK = phrase(String.raw` ?\((?<words>[^()]*)\)`)
const BEFORE_HIT = phrase(String.raw`(?<words>.*?)(?=\bhit ?:|\bhit \d|\b\d+ ?\(\d+d|$)`)
export const HIT = phrase(String.raw`hit ?[:.]? ?(?![a-z ]*miss)|(?=\d+ ?\(\d+d)`)

function modeOf({ melee, ranged }: Groups, reach: boolean, range: boolean): Attack['mode'] {
  if ((melee && ranged) || (reach && range)) return 'either'
  return ranged || (range && !melee) ? 'ranged' : 'melee'
}

export function takeAttack(cursor: Cursor, draft: Draft): boolean {
  const found = cursor.take(ATTACK)
  if (!found || !(found.melee || found.ranged || /attack.*to ?hit/i.test(found.all ?? ''))) return false
  const at = cursor.span(0)
  const remark = cursor.take(REMARK)?.words
  const words = cursor.take(BEFORE_HIT)?.words ?? ''
  const [, reach] = REACH.exec(words) ?? []
  const [, range, longRange] = RANGE.exec(words) ?? []
  draft.activity.attack = {
    bonus: numberOf(found.bonus) ?? 0,
    mode: modeOf(found, !!reach, !!range),
    spell: /^sp/i.test(found.means ?? '') || undefined,
    reach: numberOf(reach),
    range: numberOf(range),
    longRange: numberOf(longRange),
    at,
  }
  const targets = words
    .replace(REACH, '')
    .replace(RANGE, '')
    .replace(/^(?:[ ,.]|or\b|and\b)+|[ ,.]+$/g, '')
  if (!/^(?:one (?:target|creature))?$/i.test(targets)) draft.activity.targets = targets
  if (remark) leave(draft, 'use', `the attack roll: ${remark}`)
  Object.assign(draft, { on: 'hit', open: true })
  if (cursor.done) return true
  cursor.take(HIT)
  const rest = cursor.rest
  if (!takeOutcome(cursor, { draft, on: 'hit', waiting: [] })) leave(draft, 'hit', rest)
  return true
}

const DC_FIRST = String.raw`DC ?(?<dc>\d{1,2}) ?(?<ability>${ABILITY})(?: ${SAVE})?`
const DC_LAST = String.raw`(?<ability2>${ABILITY}) ${SAVE} \(DC ?(?<dc2>\d{1,2})\)`
const NAMED_SAVE = phrase(`(?:${DC_FIRST}|${DC_LAST})(?! check| \\(| or ${ABILITY})`)
const AGAINST = phrase(' against (?:this |being )?(?:magic|disease|poison|magically \\w+|\\w+ed)\\b')

function setSave(draft: Draft, found: Groups, at: [number, number], onlyIf: Requirement | undefined): void {
  const ability = abilityCalled(found.ability ?? found.ability2)
  draft.activity.save = { ability, dc: Number(found.dc ?? found.dc2), onlyIf: unlessEmpty(onlyIf), at }
  Object.assign(draft, { on: 'failure', open: false, strayRoll: false, saveFor: undefined })
}

function takeNamedSave(cursor: Cursor, draft: Draft, onlyIf: Requirement | undefined): boolean {
  const start = cursor.place
  const found = !draft.activity.save && cursor.take(NAMED_SAVE)
  if (found) setSave(draft, found, cursor.span(start), onlyIf)
  return !!found
}

const RESPONSE = phrase('response ?(?:—|:|-+) ?')
const LABELLED_SAVE = phrase(String.raw`(?<ability>${ABILITY}) ${SAVE} ?[:,]? ?DC ?(?<dc>\d{1,2})`)
const LABELLED_TARGETS = phrase(String.raw`,? ?(?<targets>[^()]*?) ?(?:\((?<remark>.*)\))?$`)

/** 2024: "Dexterity Saving Throw: DC 12, each creature in a 15-foot Cone" */
export function takeLabelledSave(cursor: Cursor, draft: Draft): boolean {
  cursor.take(RESPONSE)
  const start = cursor.place
  const found = cursor.take(LABELLED_SAVE)
  const { activity } = draft
  if (!found || activity.save || (activity.attack && !draft.saveFor && !draft.open)) return false
  const at = cursor.span(start, cursor.place)
  const { targets = cursor.rest.replace(/^,? /, ''), remark } = cursor.take(LABELLED_TARGETS) ?? {}
  if (activity.attack && targets) return false
  const notTypes = kindsThatSucceed(remark ?? '')
  setSave(draft, found, at, { ...(notTypes && { notTypes }), ...(draft.saveFor ?? requirementAmong(targets)) })
  if (targets) activity.targets = targets
  draft.on = 'use'
  if (remark) leave(draft, 'use', remark)
  return true
}

const MUST = String.raw`(?:must|has to) (?:then |also |each )?(?:succeed (?:on|at)|make(?: on)?|succeed|attempt)|(?:then )?makes`
const CALLS_FOR = phrase(String.raw` ?(?:${MUST}) an? `)
const ON_FAILURE = phrase(String.raw`(?:,? or |, (?=taking)| and (?=takes?))`)
const FAILED = String.raw` on a fail(?:ure|ed (?:one|${SAVE}))`
const HALF_ON_SUCCESS = String.raw`,? (?:or|and|taking) (?:takes? )?half (?:as much|that|the)? ?(?:damage )?(?:on|with) a success(?:ful (?:one|${SAVE}))?`
const SAVE_TAIL = new RegExp(`(?:${FAILED})?(?<half>${HALF_ON_SUCCESS})?$`, 'i')
const UNLESS = phrase(String.raw`,? (?<words>(?:unless|if) the [\w -]{1,30} (?:is|isn't) incapacitated.*)`)

/** From the save's name on: "DC 13 Constitution saving throw or be poisoned for 1 minute" */
function takeSaveAndFailure(cursor: Cursor, draft: Draft, onlyIf: Requirement | undefined): boolean {
  if (!takeNamedSave(cursor, draft, onlyIf)) return false
  cursor.take(AGAINST)
  const unless = cursor.take(UNLESS)?.words
  if (unless) leave(draft, 'use', `the save is made ${unless}`)
  if (cursor.done) return true
  const joint = cursor.take(ON_FAILURE)?.all
  const tail = SAVE_TAIL.exec(cursor.rest)
  // Without "or", only "on a failed save" says that it is what a failure brings.
  if (!joint || !tail || (!/or/i.test(joint) && !/fail/i.test(tail[0]))) return false
  const words = cursor.rest
  const failure = cursor.upTo(cursor.place + tail.index)
  const before = structuredClone(draft.activity.results)
  if (!takeClauses(failure, { draft, on: 'failure', waiting: [] })) {
    draft.activity.results = before
    leave(draft, 'failure', words)
    draft.strayRoll = /\bDC \d|repeat/.test(words)
  } else if (tail.groups?.half && draft.activity.save) draft.activity.save.half = true
  return true
}

const RIDER = new RegExp(
  `(?:^|,? and |[,;] )(?:if (?<words>[^,]+), )?(?:${TARGET} )?(?=(?:${MUST}) an? (?:DC|${ABILITY}))`,
  'i',
)
const SUBJECTED = new RegExp(
  `(?:^|,? and )(?:if (?<words>[^,]+), )?${TARGET} (?:is subjected to the following effect|must make the following saving throw)$`,
  'i',
)

/** What an outcome brings. After a hit, that may end with a save. */
export function takeOutcome(cursor: Cursor, scope: Scope, opening = ''): boolean {
  const { draft } = scope
  const mayCall = !draft.activity.save && !scope.holder && !scope.lasts
  const rider = mayCall ? (RIDER.exec(cursor.rest) ?? SUBJECTED.exec(cursor.rest)) : null
  if (!rider) return takeClauses(cursor, scope, opening)
  const start = cursor.place + rider.index
  if (rider.index > 0 && !takeClauses(cursor.upTo(start), scope, opening)) return false
  cursor.place = start + rider[0].length
  const words = rider.groups?.words
  const requirement = words === undefined ? {} : readRequirement(words)
  const onlyIf = requirement && { ...scope.onlyIf, ...requirement }
  if (onlyIf && cursor.done) {
    draft.saveFor = onlyIf
    return true
  }
  const before = structuredClone(draft)
  if (onlyIf && cursor.take(CALLS_FOR) && takeSaveAndFailure(cursor, draft, onlyIf)) return true
  if (rider.index === 0) return false
  Object.assign(draft, before, { open: false, strayRoll: true })
  leave(draft, scope.on, cursor.text.slice(start).replace(/^,? and /, ''))
  return true
}

const GROUP = String.raw`(?:each|every|any|all|one|up to \w+|an?|those|affected|living|creatures|anyone|opponents|listeners|the viewer)\b`
const WHO = phrase(String.raw`(?<who>${GROUP}.{0,160}?|${TARGET})(?= (?:${MUST}) an? (?:DC|${ABILITY}))`)
const OPENING = phrase(String.raw`(?<words>(?:if|when|whenever|at the mere sight of) [^,]+), (?:it explodes, and )?`)
const FORCES = phrase(String.raw`the [\w -]{1,30} can force (?:it|the creature) to make an? `)
const FAILS = phrase(String.raw`(?<who>(?:each|any|a) creature) that fails an? `)

/** 2014 and 3.5e, with no attack: "Each creature in that area must make a DC 13 Dexterity saving throw, taking…" */
export function takeSaveSentence(cursor: Cursor, draft: Draft): boolean {
  const { activity } = draft
  if (activity.attack || activity.save) return false
  const opening = cursor.take(OPENING)?.words
  const fails = cursor.take(FAILS)
  if (fails) {
    const isRead = takeNamedSave(cursor, draft, undefined) && cursor.take(phrase(' '))
    return !!isRead && takeClauses(cursor, { draft, on: 'failure', waiting: [] })
  }
  const forces = opening && cursor.take(FORCES)
  const who = forces ? 'it' : cursor.take(WHO)?.who
  if (!who || /\d.* damage\b/.test(who) || !(forces || cursor.take(CALLS_FOR))) return false
  const isPronoun = new RegExp(`^${TARGET}$`, 'i').test(who)
  // "If the worm takes damage, it must succeed…" is the monster's own save.
  if (/^it$/i.test(who) && !/^\w+ (?:the|a) (?:target|creature)\b/i.test(opening ?? '')) return false
  const requirement = opening && /^if /i.test(opening) ? readRequirement(opening.slice(3)) : undefined
  const checked = requirement && !requirement.ask ? requirement : undefined
  const targets = [checked ? undefined : opening, isPronoun ? undefined : who].filter(Boolean).join(', ')
  if (targets) activity.targets = [activity.targets, targets].filter(Boolean).join('; ')
  return takeSaveAndFailure(cursor, draft, checked ?? requirementAmong(who))
}

const TAKES_FIRST = phrase(String.raw`(?<who>${GROUP}.{0,160}?|${TARGET}) (?:takes?|suffers?) (?=\d)`)
const DEALS_FIRST = phrase(
  String.raw`(?<who>(?:(?!\b(?:if|unless|extra|additional)\b).){0,160}?)\b(?:deals?|dealing) (?=\d)`,
)
const DEALT_TO = phrase(String.raw` to (?<who>[^,()]{1,100}?)(?=,| \()`)
const OR_HALF = phrase(
  String.raw`,? (?:or )?(?:takes? )?half (?:as much |that |the )?(?:damage )?(?:with|on|if it makes) an? (?:successful )?`,
)
const BRACKET = phrase(String.raw`(?: \(|[,;] )(?:an? )?(?:successful )?`)
const FOR_HALF = phrase(String.raw`,? (?:for half|halves|half)(?: (?:the |this )?damage)? ?\)?$`)
const TERSE_HALF = phrase(String.raw`(?<ability>${ABILITY}) (?:half DC (?<dc>\d{1,2})|DC (?<dc2>\d{1,2}) half) ?\)?$`)

/** "…takes 21 (6d6) fire damage, or half damage with a successful DC 13 Dexterity saving throw" */
export function takeDamageThenSave(cursor: Cursor, draft: Draft): boolean {
  const { activity } = draft
  const scope: Scope = { draft, on: 'failure', waiting: [] }
  if (activity.attack || activity.save) return false
  const takes = cursor.take(TAKES_FIRST)
  const rolls = (takes ?? cursor.take(DEALS_FIRST)) && takeDamage(cursor, scope)
  if (!rolls) return false
  const who = takes?.who ?? cursor.take(DEALT_TO)?.who
  const onlyIf = requirementAmong(who ?? '')
  if (!takeHalvingSave(cursor, draft, onlyIf) || !activity.save) return false
  Object.assign(activity.save, { half: true })
  if (who) activity.targets = who
  addDamage(scope, rolls)
  return true
}

/** "Creatures under it take 2d8+12 bludgeoning damage, and must succeed on a DC 26 Reflex save or…" */
export function takeDamageAndSave(cursor: Cursor, draft: Draft): boolean {
  const who = cursor.take(TAKES_FIRST)?.who
  if (!who || !RIDER.test(cursor.rest)) return false
  draft.activity.targets = who
  return takeOutcome(cursor, { draft, on: 'use', onlyIf: requirementAmong(who), waiting: [] }) && !!draft.activity.save
}

function takeHalvingSave(cursor: Cursor, draft: Draft, onlyIf: Requirement | undefined): boolean {
  if (cursor.take(OR_HALF)) return takeNamedSave(cursor, draft, onlyIf) && cursor.done
  if (!cursor.take(BRACKET)) return false
  const start = cursor.place
  const terse = cursor.take(TERSE_HALF)
  if (terse) setSave(draft, terse, cursor.span(start), onlyIf)
  return !!terse || (takeNamedSave(cursor, draft, onlyIf) && !!cursor.take(FOR_HALF))
}
