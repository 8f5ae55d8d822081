// 3.5e's Attack and Full Attack lines: "2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3/19-20 plus poison)".
import type { Activity, Attack, Reading, Result, Routine } from '../../../../shared/activity'
import { damageTypeCalled } from '../../../../shared/basics'
import { linkTo } from '../../../../shared/links'
import type { Feature } from '../../../../shared/statblock'
import { capital } from '../../../../shared/words'
import { phrase, type Cursor } from './cursor'
import type { Kin } from './kin'
import { ABILITY, abilityCalled, countOf, DAMAGE_TYPE, DICE, numberOf, packed } from './vocabulary'

const BONUSES = String.raw`[+-] ?\d{1,2}(?: ?/ ?[+-]\d{1,2}){0,5}`
const NAME = phrase(
  String.raw`(?:(?<count>[1-9]\d?|two|three|four) )?(?<name>(?:\+\d )?[a-z](?:[\w' -]|\+\d (?=[a-z])(?!melee|ranged)|\([^()]{0,30}\)){0,70}?) ?(?=${BONUSES} (?:melee|ranged|touch|\(\d))`,
)
const ROLL = phrase(String.raw`(?<bonuses>${BONUSES})(?: (?<mode>melee|ranged))?(?<touch> touch)?(?: attack)?`)
const OPEN = phrase(String.raw` ?\(`)
const CLOSE = phrase(String.raw`\)+(?:/x(?<multiplier>[2-5]))?`)
const JOINT = phrase(String.raw`(?:[;,]? ?(?<or>or) |[;,]? ?and |[;,] |$)`)
const UNKNOWN = phrase(String.raw`(?:\([^()]*\)|(?![;,]? (?:or|and) |; ).)+`)

const AMOUNT = String.raw`(?<dice>${DICE}|\d{1,3})`
const PART_END = String.raw`(?= plus | and |, |\)|$)`
const SCORE = phrase(`${AMOUNT} (?<ability>${ABILITY})(?: (?<kind>damage|drain))?${PART_END}`)
const DAMAGE = phrase(
  String.raw`${AMOUNT}(?:/(?<threat>1\d)-20)?(?: ?/ ?x?(?<multiplier>[2-5]))?(?: (?:(?<type>${DAMAGE_TYPE})|(?<nonlethal>nonlethal)))?(?: damage)?${PART_END}`,
)
const OTHER_PART = phrase(String.raw`(?:\([^()]*\)|(?! plus )[^()])+`)
const PLUS = phrase(' (?:plus|and) |, ')

/** "plus poison" is the feature of that name, where that can be run. */
function linked(words: string, kin: Kin): Result | undefined {
  const feature = kin.called(words)
  return feature && { kind: 'feature', on: 'hit', feature: linkTo(feature) }
}

function takePart(cursor: Cursor, attack: Attack, kin: Kin, mayBeDamage: boolean): Result | undefined {
  const start = cursor.place
  const score = cursor.take(SCORE)
  if (score) {
    const ability = abilityCalled(score.ability)
    const drain = /drain/i.test(score.kind ?? '') || undefined
    // A feature of that name may allow a save, which the line leaves out.
    const described = linked(`${score.ability} ${score.kind ?? 'damage'}`, kin)
    return described ?? { kind: 'abilityDamage', on: 'hit', ability, dice: packed(score.dice), drain }
  }
  const damage = mayBeDamage && cursor.take(DAMAGE)
  if (damage) {
    attack.threat ??= numberOf(damage.threat)
    attack.multiplier ??= numberOf(damage.multiplier)
    const [damageType, nonlethal] = [damageTypeCalled(damage.type), damage.nonlethal ? true : undefined]
    return { kind: 'damage', on: 'hit', dice: packed(damage.dice), damageType, nonlethal, at: cursor.span(start) }
  }
  const words = cursor.take(OTHER_PART)?.all
  return words ? (linked(words, kin) ?? { kind: 'manual', on: 'hit', text: `${capital(words)}.` }) : undefined
}

function takeHit(cursor: Cursor, attack: Attack, kin: Kin): Result[] | undefined {
  if (!cursor.take(OPEN)) return []
  const results: Result[] = []
  // After a comma, dice are those of another hand.
  for (let joint: string | undefined = ''; joint !== undefined; joint = cursor.take(PLUS)?.all) {
    const part = takePart(cursor, attack, kin, joint !== ', ')
    if (!part) return undefined
    results.push(part)
  }
  const close = cursor.take(CLOSE)
  attack.multiplier ??= numberOf(close?.multiplier)
  return close && results
}

const QUALITIES: [string, RegExp][] = [
  ['magical', /(?<!\()\+\d/],
  ['silvered', /\bsilver/i],
  ['adamantine', /\badamantine\b/i],
  ['cold iron', /\bcold iron\b/i],
  ['good', /\bholy\b/i],
  ['evil', /\bunholy\b/i],
]

function takeWeapon(cursor: Cursor, kin: Kin): { activity: Activity; times: number } | undefined {
  const { count, name } = cursor.take(NAME) ?? {}
  const start = cursor.place
  const roll = name && cursor.take(ROLL)
  if (!roll) return undefined
  const [bonus = 0, ...iteratives] = packed(roll.bonuses).split('/').map(Number)
  const qualities = QUALITIES.filter(([, pattern]) => pattern.test(name)).map(([quality]) => quality)
  const attack: Attack = {
    bonus,
    iteratives: iteratives.length > 0 ? iteratives : undefined,
    mode: /ranged/i.test(roll.mode ?? '') ? 'ranged' : 'melee',
    touch: !!roll.touch || /\btouch(?:es)?$/i.test(name) || undefined,
    qualities: qualities.length > 0 ? qualities : undefined,
    at: cursor.span(start),
  }
  const results = takeHit(cursor, attack, kin)
  if (!results || !cursor.sees(JOINT)) return undefined
  if (results.length === 0)
    results.push(linked(name, kin) ?? { kind: 'manual', on: 'hit', text: `What its ${name} does.` })
  return { activity: { name: capital(name), attack, results }, times: countOf(count) }
}

const IS_LINE = new RegExp(String.raw`^[^:]{0,90}?${BONUSES} (?:melee|ranged)\b(?! (?:weapon|spell|attack roll))`, 'i')

export function readAttackLine(sentences: Cursor[], feature: Feature, kin: Kin): Reading | undefined {
  const [cursor, ...others] = sentences
  if (!cursor || feature.section === 'trait' || !IS_LINE.test(cursor.text)) return undefined
  const reading: Reading = { activities: [], routines: [], traits: [], unread: others.map(({ text }) => `${text}.`) }
  const routines: Routine[] = [[]]
  while (!cursor.done) {
    const weapon = cursor.attempt(() => takeWeapon(cursor, kin))
    if (weapon) {
      const activity = reading.activities.push(weapon.activity) - 1
      routines.at(-1)?.push({ times: weapon.times, choices: [{ feature: linkTo(feature), activity }] })
    } else reading.unread.push(cursor.take(UNKNOWN)?.all ?? cursor.rest)
    const joint = cursor.take(JOINT)
    if (!joint?.all) break
    if (joint.or) routines.push([])
  }
  const isSeveral =
    reading.activities.some(({ attack }) => attack?.iteratives) || routines.some((one) => one.length > 1)
  if (/^full/i.test(feature.name) || isSeveral) reading.routines = routines.filter((routine) => routine.length > 0)
  return reading.activities.length > 0 ? reading : undefined
}
