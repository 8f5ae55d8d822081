// 3.5e's lists in place of sentences: "30-foot cone, once per hour, damage 15d6 cold, Reflex DC 22 half".
import type { Outcome } from '../../../../shared/activity'
import { MINUTE } from '../../../../shared/basics'
import { areaIn } from './area'
import { takeClauses } from './clauses'
import { phrase, type Cursor } from './cursor'
import { addDamage, takeRoll } from './damage'
import { add, leave, resultsOf, type Draft, type Scope } from './draft'
import { takeDuration } from './durations'
import { abilityDamage } from './predicates'
import { abilityCalled, DICE, packed } from './vocabulary'

const EFFECT = '(?:half|negates|partial)'
const SAVE_SOURCE = String.raw`(?<ability>Fortitude|Reflex|Will|Fort|Ref)(?: save)?(?: (?<before>${EFFECT}))? \(?DC (?<dc>\d{1,2})\)?(?: (?:for )?(?<after>${EFFECT}))?`
const SAVE = phrase(SAVE_SOURCE)
const HAS_SAVE = new RegExp(`(?:^|[,;] )${SAVE_SOURCE}(?:$|[,;]| or )`, 'i')
const SEPARATOR = phrase('[,;] (?:and )?|$')
const ITEM = phrase(String.raw`(?:\([^()]*\)|(?![,;] ).)+`)
const STAGE = phrase('(?<initial>initial)?(?: and )?(?<secondary>secondary)? ?damage (?:the same )?')
const PLAIN_DICE = phrase(`(?<dice>${DICE})(?=$|[,;])`)
const AND = phrase(' (?:and|plus) ')
const NONE = phrase('(?:none|0)(?=$|[,;])')
const OR = phrase(' or ')
/** How a poison is given, or how far a gaze reaches. */
const DELIVERY = phrase(String.raw`(?:injury|contact|inhaled|ingested|(?:range )?\d+ feet)(?: or \w+)?(?=$|[,;])`)
const NOUNS: [string, RegExp][] = [
  ['petrified', phrase('turn to stone(?: permanently)?')],
  ['paralyzed', phrase('paralysis')],
  ['unconscious', phrase('unconsciousness')],
]

function takeHarm(cursor: Cursor, scope: Scope): boolean {
  const name = NOUNS.find(([, noun]) => cursor.take(noun))?.[0]
  if (name) return !!add(scope, { kind: 'condition', name, lasts: takeDuration(cursor) })
  if (cursor.take(NONE) || abilityDamage(cursor, scope)) return true
  const start = cursor.place
  const dice = cursor.take(PLAIN_DICE)?.dice
  const roll = dice ? { dice: packed(dice), at: cursor.span(start) } : takeRoll(cursor, scope)
  if (roll) addDamage(scope, [roll])
  return !!roll
}

function takeHarms(cursor: Cursor, draft: Draft, on: Outcome): boolean {
  const kept = [...draft.activity.results]
  const scope: Scope = { draft, on, waiting: [] }
  let isRead = takeHarm(cursor, scope)
  while (isRead && cursor.take(AND)) isRead = takeHarm(cursor, scope)
  if (isRead && cursor.sees(SEPARATOR)) return true
  draft.activity.results = kept
  return false
}

export function takeTerseSave(cursor: Cursor, draft: Draft): boolean {
  const { activity } = draft
  if (activity.save || activity.attack || !HAS_SAVE.test(cursor.text)) return false
  // A disease does nothing until its incubation is over.
  const incubates = /\bincubation\b/i.test(cursor.text)
  const isBoth = resultsOf(draft, 'manual').some(({ text }) => /damage is initial and secondary/i.test(text))
  const twice = isBoth || /\bsecondary\b/i.test(cursor.text)
  for (; !cursor.done; cursor.take(SEPARATOR)) {
    const start = cursor.place
    const save = cursor.take(SAVE)
    if (save) {
      const effect = (save.before ?? save.after)?.toLowerCase()
      if (activity.save || effect === 'partial') return false
      const [half, againAfter] = [effect === 'half' || undefined, twice ? MINUTE : undefined]
      activity.save = {
        ability: abilityCalled(save.ability),
        dc: Number(save.dc),
        half,
        againAfter,
        at: cursor.span(start),
      }
      if (!cursor.take(OR)) continue
      const rest = cursor.rest
      if (!takeClauses(cursor, { draft, on: 'failure', waiting: [] })) leave(draft, 'failure', rest)
      break
    }
    if (cursor.take(DELIVERY)) continue
    const stage = cursor.take(STAGE)
    const outcomes: Outcome[] = stage?.initial || !stage?.secondary ? ['failure'] : []
    if (stage?.secondary || (stage && isBoth)) outcomes.push('secondFailure')
    const harm = cursor.place
    const takeFor = (on: Outcome) => takeHarms(Object.assign(cursor, { place: harm }), draft, on)
    if (!incubates && outcomes.every(takeFor)) continue
    cursor.place = start
    const words = cursor.take(ITEM)?.all
    if (!words) return false
    const isArea = /^\d+-foot \w+$/.test(words) && areaIn(words)
    if (!isArea) for (const on of stage || incubates ? outcomes : (['use'] as const)) leave(draft, on, words)
  }
  Object.assign(draft, { on: 'failure', open: false })
  return !!activity.save
}
