// "If the target is a Large or smaller creature": what must hold for a result.
import type { Requirement } from '../../../../shared/activity'
import { SIZES } from '../../../../shared/basics'

const TYPE =
  '(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)'
const KIND = `(?:${TYPE}|elf|dwarf|demon|devil|goblinoid|shapechanger)`
const listOf = (word: string) => `(?:an? )?${word}s?(?:(?:,? or|,? and|,) (?:an? )?${word}s?)*`
const EXCEPT = `(?:other than|that isn't|that is not|and isn't|except(?: for)?) (?<except>${listOf(KIND)})`

const TARGET_IS = new RegExp(
  `^(?:the target|the creature|target|it) is(?: an?)?(?: (?<size>${SIZES.join('|')}) or smaller)?` +
    `(?: non-?(?<non>${KIND}))?(?: creature| (?<types>${listOf(TYPE)}))?(?: ${EXCEPT})?` +
    `(?: or a flammable object(?: that isn't being worn or carried)?)?(?:$| and (?<rest>.+))`,
  'i',
)
const HAD_ADVANTAGE = /^the (?:attack roll ha[ds] advantage|[\w -]{1,30} ha[ds] advantage on the attack roll)$/i
/** A state of things, which the GM can judge as the activity is used. An event that may come later is none. */
const STATE_OF_THINGS = /^(?:it|the [\w -]{1,30}?) (?:is|isn't|was|has|had|hasn't|doesn't|can|can't|moved)\b/i
const EVENT = /\b(?:reduce[ds]|killed|slain|dies|destroyed|thrown|hits|fail|succe|sav(?:e|ing)|critical|object|still)/i

const kindsIn = (words: string | undefined) => words?.toLowerCase().match(new RegExp(KIND, 'g')) ?? undefined

function judged(words: string): Requirement | undefined {
  if (HAD_ADVANTAGE.test(words)) return { advantage: true }
  return STATE_OF_THINGS.test(words) && !EVENT.test(words) ? { ask: words } : undefined
}

/** Of the words after "if". Empty when any creature meets it, and undefined when it is not understood. */
export function readRequirement(words: string): Requirement | undefined {
  const groups = TARGET_IS.exec(words)?.groups
  if (!groups) return judged(words)
  const { size, non, types, except, rest } = groups
  const more = rest === undefined ? {} : judged(/^(?:the|it) /i.test(rest) ? rest : `the target ${rest}`)
  if (!more) return undefined
  const maxSize = SIZES.find((one) => one === size?.toLowerCase())
  const notTypes = kindsIn([non, except].join(' '))
  return {
    ...(maxSize && { maxSize }),
    ...(types && { types: kindsIn(types) }),
    ...(notTypes && { notTypes }),
    ...more,
  }
}

const ONLY_TYPES = new RegExp(`^(?:each|every|any|all) (${listOf(TYPE)})\\b(?! creature)`, 'i')
const NOT_TYPES = new RegExp(`\\bnon-?(?<non>${KIND}) creature|${EXCEPT}\\b`, 'i')

/** Whom an area spares: "each non-undead creature", "every humanoid and giant". */
export function requirementAmong(targets: string): Requirement | undefined {
  const { non, except } = NOT_TYPES.exec(targets)?.groups ?? {}
  const types = kindsIn(ONLY_TYPES.exec(targets)?.[1])
  const notTypes = kindsIn(non ?? except)
  return unlessEmpty({ ...(types && { types }), ...(notTypes && { notTypes }) })
}

const SUCCEED = new RegExp(`^${listOf(KIND)} (?:succeed automatically|automatically succeed)$`, 'i')

/** "demons succeed automatically" */
export const kindsThatSucceed = (remark: string): string[] | undefined =>
  SUCCEED.test(remark) ? kindsIn(remark) : undefined

export const unlessEmpty = (requirement: Requirement | undefined): Requirement | undefined =>
  requirement && Object.keys(requirement).length > 0 ? requirement : undefined
