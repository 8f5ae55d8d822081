// The clauses of one sentence: "takes 7 (2d6) damage, is pushed 10 feet, and is knocked prone".
import { lastFor, settle, takeEnding } from './conditions'
import { Cursor, phrase } from './cursor'
import { leave, type Scope } from './draft'
import { takeDuration } from './durations'
import { PREDICATES } from './predicates'
import { readRequirement, unlessEmpty } from './requirements'
import { TARGET } from './vocabulary'

const JOINER = phrase('(?:[,;] (?:and |then )?| and )')
const SUBJECT = phrase(`${TARGET}(?!') (?:also |then )?`)
const TARGETS_OWN = phrase("the target's ")
const IF = phrase(' if (?<words>[^,;]+)')
/** More damage on terms that were not understood. */
const MORE_DAMAGE = phrase('(?:,? or|,? plus) \\d.*')
const UNKNOWN = phrase(String.raw`(?:\([^()]*\)|(?![,;] | and ).)+`)

/** At the start of a clause, these may take back what came before. */
const TAKES_BACK = /^(?:unless|if|provided|but|except|only|when|whenever|while|instead|or|as long|otherwise)\b/i
/** Within a clause, these may govern the clauses after it. */
const GOVERNS =
  /\b(?:unless|if|provided|when|whenever|instead|or|can(?!')|may|must|until|while|each time|after|every)\b/i
/** These may put terms or a time on the conditions before them. */
const REACHES_BACK = /\b(?:instead|while|until|for)\b/i
/** "takes 2d8 crushing damage and 8 acid damage per round" */
const RECURS = /^\d.*\b(?:per|each|every) (?:\d+ )?(?:round|turn|minute|hour|day)/i
/** "At dawn," or "The next time it sleeps," is no clause of its own, but says when the next one holds. */
const SETS_SCENE =
  /^(?:(?:at|on|in|by|for|upon|within|during|before|once|as|should|later|the (?:next|first))\b(?! risk)|[\w ]+ later$)/i
const OTHER_SUBJECT = /^(?:the|an?|its|any|each|this|that) /i

/** What a clause may change, so that one which is not understood to its end leaves nothing behind. */
function checkpoint(cursor: Cursor, scope: Scope): () => void {
  const { activity } = scope.draft
  const place = cursor.place
  const [results, waiting, save] = [[...activity.results], [...scope.waiting], activity.save && { ...activity.save }]
  const copies = results.map((result) => ({ ...result }))
  return () => {
    results.forEach((result, index) => {
      for (const key of Object.keys(result)) Reflect.deleteProperty(result, key)
      Object.assign(result, copies[index])
    })
    Object.assign(activity, { results }, save && { save })
    scope.waiting = waiting
    cursor.place = place
  }
}

/** A closing "if…" is for this clause alone. */
function takeTerms(cursor: Cursor, scope: Scope, from: number): boolean {
  const words = cursor.take(IF)?.words
  if (words === undefined) return true
  const requirement = readRequirement(words)
  const added = scope.draft.activity.results.slice(from)
  if (!requirement || scope.holder || added.length === 0 || (requirement.ask && scope.onlyIf?.ask)) return false
  for (const result of added) result.onlyIf = unlessEmpty({ ...result.onlyIf, ...requirement })
  return true
}

function takeClause(cursor: Cursor, scope: Scope): boolean {
  const from = scope.draft.activity.results.length
  const undo = checkpoint(cursor, scope)
  for (const predicate of PREDICATES) {
    const start = cursor.place
    if (predicate(cursor, scope)) {
      takeEnding(cursor, scope)
      const more = cursor.take(MORE_DAMAGE)?.all
      if (more) leave(scope.draft, scope.on, more)
      if (takeTerms(cursor, scope, from) && (cursor.done || cursor.sees(JOINER))) return true
    }
    if (cursor.place !== start) undo()
  }
  return false
}

/** "is transported to a demiplane until the start of its next turn" also times the condition before it. */
function shareDuration(words: string, scope: Scope): boolean {
  const tail = new Cursor(words, [], false)
  tail.place = Math.max(0, words.search(/ (?:until|for) /i))
  const lasts = takeDuration(tail)
  if (lasts && tail.done) lastFor(scope, lasts)
  return !!lasts && tail.done
}

/**
 * Reads to the end of the sentence, and leaves to the GM each clause that is not understood.
 * False when none is understood, or when one that is not may bear on the others.
 */
export function takeClauses(cursor: Cursor, scope: Scope, opening = ''): boolean {
  const unknown: string[] = []
  let understood = false
  let aboutTarget = true
  let afterUnknown = false
  for (let first = true; !cursor.done; first = false) {
    const joint = cursor.place
    const joiner = first ? '' : (cursor.take(JOINER)?.all ?? '')
    const start = cursor.place
    const subject = cursor.take(SUBJECT)?.all
    // "It" is whoever the last clause was about.
    if (subject && !/^it /i.test(subject)) aboutTarget = true
    if (subject && !scope.holder) scope.waiting = scope.waiting.filter(({ changes }) => changes)
    // "is pushed away and knocked prone" has one verb for both.
    if (!subject && /^ and $/i.test(joiner) && aboutTarget) cursor.place = joint + 1
    const shared = cursor.place < start && takeClause(cursor, scope)
    if (!shared && cursor.place < start) cursor.place = start
    if (shared || ((aboutTarget || cursor.sees(TARGETS_OWN)) && takeClause(cursor, scope))) {
      understood = true
      afterUnknown = false
      continue
    }
    cursor.place = start
    const words = cursor.take(UNKNOWN)?.all ?? ''
    if (!words || (TAKES_BACK.test(words) && !/^, and $/.test(joiner))) return false
    if (!subject && OTHER_SUBJECT.test(words)) aboutTarget = false
    const timesOthers = aboutTarget && !scope.holder && scope.waiting.length > 0 && REACHES_BACK.test(words)
    if (timesOthers && !shareDuration(words, scope) && /\b(?:instead|while)\b/i.test(words)) return false
    if (understood && RECURS.test(words)) return false
    const governsRest =
      SETS_SCENE.test(words) || GOVERNS.test(words.replace(/unless it can breathe water|or smaller/i, ''))
    if (governsRest) cursor.place = cursor.text.length
    if (/^if /i.test(words)) scope.draft.open = false
    const lacksSubject = aboutTarget && !subject && /^(?:is|has|can|[a-z]+s)\b/.test(words)
    if (afterUnknown) unknown.push(`${unknown.pop()}${cursor.text.slice(joint, cursor.place)}`)
    else unknown.push(`${lacksSubject ? 'the target ' : ''}${cursor.text.slice(start, cursor.place)}`)
    afterUnknown = true
  }
  settle(scope)
  if (understood && unknown.length > 0) leave(scope.draft, scope.on, opening + unknown.join('; '))
  return understood
}
