// A feature's sentences as activities. A sentence is read whole or by whole clauses, and the rest is left to the GM.
import type { Activity, Outcome, Result } from '../../../../shared/activity'
import { tagsIn } from '../../../../shared/rollTags'
import { areaIn } from './area'
import type { Cursor } from './cursor'
import { leave, resultsOf, type Draft } from './draft'
import { AMENDMENTS, takeOpening, takeOutcomeSentence } from './outcomes'
import { takeAttack, takeDamageAndSave, takeDamageThenSave, takeLabelledSave, takeSaveSentence } from './rolls'
import { takeTerseSave } from './terse'
import { takeCharge, takeGroupSentence, takeHealing } from './unrolled'

type Rule = (cursor: Cursor, draft: Draft) => boolean

/** No rule's sentence is longer, and patterns are not tried on one that is. */
const LONGEST_SENTENCE = 700

export const SPEAKS_OF_ROLL = /\bDC ?\d|\bsaving throw\b|\bto hit\b|\battack roll:/i
const SAVES: Rule[] = [takeLabelledSave, takeTerseSave, takeSaveSentence, takeDamageThenSave, takeDamageAndSave]
const FIRST: Rule[] = [takeAttack, takeCharge, ...SAVES]
const UNROLLED: Rule[] = [takeGroupSentence, takeHealing]
const LATER: Rule[] = [...AMENDMENTS, takeOutcomeSentence, takeLabelledSave]

/** It only shows how the thing looks, or says where it reaches. */
const SCENERY =
  /^(?:when the [\w -]+ dies, it|the [\w' -]{1,30}?) (?:magically )?(?:exhales|spits|breathes|emits|explodes|beats|utters|sings|hurls|kisses|touches|targets|fixes its gaze)\b(?!.*\b(?:if|unless|provided|while|damage|and|until)\b(?! \d+ ft))/i
const DIES = /^when (?:the [\w -]+ dies|killed|it dies),|\bexplodes when it dies$/i

function tryRules(rules: Rule[], cursor: Cursor, draft: Draft): Draft | undefined {
  if (cursor.text.length > LONGEST_SENTENCE) return undefined
  let copy = structuredClone(draft)
  for (const rule of rules) {
    cursor.place = 0
    if (rule(cursor, copy)) return copy
    if (cursor.place > 0) copy = structuredClone(draft)
  }
  return undefined
}

const ABOUT_VICTIM =
  /^(?:while|until|(?:the|an?) \w+ed (?:target|creature)|the (?:curse|poison|disease|wound)|if the target (?:is prone|dies))\b/i
const ABOUT_SUCCESS = /\bsuccess|\bsaves\b|\bwhether\b|\bhalf\b/i

/** Where a sentence that names no outcome is shown. When in doubt, that is on all that it could be about. */
function outcomeOfLoose(text: string, { activity, on, labelled }: Draft): Outcome {
  if (labelled || (on === 'failure' && ABOUT_VICTIM.test(text) && !ABOUT_SUCCESS.test(text))) return on
  return activity.attack && on !== 'use' ? 'hit' : 'use'
}

function leaveSentence(cursor: Cursor, draft: Draft): void {
  cursor.place = 0
  const opening = takeOpening(cursor, draft)
  const isLabel = cursor.text.slice(0, cursor.place).includes(':')
  draft.on = opening?.on ?? outcomeOfLoose(cursor.text, draft)
  leave(draft, draft.on, isLabel ? cursor.rest : cursor.text)
  draft.open = false
  draft.strayRoll ||= /\bDC ?\d|\brepeat|\bcheck\b/i.test(cursor.text)
}

/** What a save is against is told by what failing it brings, and by "against this magic". */
function saveTags({ activity, name }: Draft, text: string): string[] | undefined {
  const brought = activity.results.flatMap((result) => {
    if (result.on !== 'failure') return []
    if (result.kind === 'condition') return [result.name]
    return result.kind === 'damage' ? [result.damageType] : []
  })
  const tags = tagsIn([...brought, /^poison$/i.test(name) ? name : ''].join(' '), 'save').filter(
    (tag) => tag !== 'magic',
  )
  if (/against this magic|\bmagically (?!regains|returns)|\bmagical\b(?! (?:healing|means|effect))/i.test(text))
    tags.push('magic')
  // A disease may leave its victim poisoned, but it is no poison.
  const kept = /\bagainst disease\b/i.test(text) ? tags.filter((tag) => tag !== 'poison') : tags
  return kept.length > 0 ? kept : undefined
}

function finished(draft: Draft, text: string): Activity {
  const { activity } = draft
  if (draft.repeatsOnce && !activity.results.some(({ on }) => on === 'secondFailure')) {
    for (const condition of resultsOf(draft, 'condition')) delete condition.repeatSave
    leave(draft, 'failure', 'it repeats the save once, at the end of its next turn')
  }
  if (!activity.save) return activity
  activity.save.tags = saveTags(draft, text)
  // The damage taken is known only once the save is made.
  const eitherWay = (result: Result): Result[] =>
    result.kind === 'cutMaximum' && result.on === 'use'
      ? [
          { ...result, on: 'failure' },
          { ...result, on: 'success' },
        ]
      : [result]
  return { ...activity, results: activity.results.flatMap(eitherWay) }
}

const fresh = (name: string): Draft => ({ name, activity: { results: [] }, on: 'use', open: false })

/** `passive` is for a trait, which nobody chooses to use. */
function readActivity(sentences: Cursor[], name: string, passive: boolean): Activity | undefined {
  const text = sentences.map((sentence) => sentence.text).join('. ')
  const isRolled = SPEAKS_OF_ROLL.test(text.replace(/The DC is \d+ for the Fortitude save to remove/i, ''))
  const openers = isRolled ? FIRST : [...FIRST, ...UNROLLED]
  let draft = fresh(name)
  let started = false
  for (const [place, sentence] of sentences.entries()) {
    // Failing by 5 adds to a failure, so it cannot stand in place of one.
    const replacesFailure = /\bby 5\b/.test(sentence.text) && /^otherwise/i.test(sentences[place + 1]?.text ?? '')
    const read = replacesFailure ? undefined : tryRules(started ? LATER : openers, sentence, draft)
    if (read) draft = read
    else if (started || !SCENERY.test(sentence.text)) leaveSentence(sentence, draft)
    draft.labelled ||= /^(?:first )?failure:/i.test(sentence.text)
    if (started || !read) continue
    started = true
    const opening = sentences.slice(0, place + 1).map((one) => one.text)
    const { activity } = draft
    if (activity.save && !activity.attack) activity.area = areaIn(opening.join('. '))
    if (opening.some((words) => DIES.test(words))) activity.trigger = 'death'
    else if (activity.save && /\bstarts its turn\b/i.test(activity.targets ?? '')) activity.trigger = 'targetTurnStart'
    if (!passive) delete activity.trigger
  }
  return started ? finished(draft, text) : undefined
}

const HEADING = /^[A-Z][\w'-]*(?: (?:[A-Z][\w'-]*|of|the)){0,3}$/
const CHOOSES = /\buses one of the following\b[\w ]*:?$/i

/** "Fire Breath. … Sleep Breath. …": each heading starts an activity of its own. */
function optionsIn(sentences: Cursor[]): { name?: string; sentences: Cursor[] }[] {
  const options: ReturnType<typeof optionsIn> = [{ sentences: [] }]
  for (const sentence of sentences) {
    if (sentence.startsLine && HEADING.test(sentence.text)) options.push({ name: sentence.text, sentences: [] })
    else options.at(-1)?.sentences.push(sentence)
  }
  return options.length > 2 ? options : [{ sentences }]
}

/** A trait may hold an aura and a sting for those who strike it, which are set off apart. */
function splitAtTriggers(sentences: Cursor[], name: string): Cursor[][] {
  const parts: Cursor[][] = [[]]
  let seen = false
  for (const sentence of sentences) {
    const triggers = !!tryRules([takeGroupSentence], sentence, fresh(name))?.activity.trigger
    if (triggers && seen) parts.push([])
    seen ||= triggers
    parts.at(-1)?.push(sentence)
  }
  return parts
}

export function readProse(
  sentences: Cursor[],
  name: string,
  passive: boolean,
): { activities: Activity[]; unread: string[] } {
  const activities: Activity[] = []
  const unread: string[] = []
  for (const option of optionsIn(sentences)) {
    for (const part of passive ? splitAtTriggers(option.sentences, name) : [option.sentences]) {
      const activity = readActivity(part, option.name ?? name, passive)
      const left = part.filter(({ text }) => !CHOOSES.test(text)).map(({ text }) => `${text}.`)
      if (activity) activities.push({ name: option.name, ...activity })
      else if (left.length > 0) unread.push([...(option.name ? [`${option.name}.`] : []), ...left].join(' '))
    }
  }
  return { activities, unread }
}
