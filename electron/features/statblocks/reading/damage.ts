// "7 (1d8 + 3) slashing damage, or 8 (1d10 + 3) if used with two hands, plus 3 (1d6) fire damage"
import type { Alternative, ResultOf } from '../../../../shared/activity'
import { damageTypeCalled } from '../../../../shared/basics'
import { phrase, type Cursor } from './cursor'
import { add, leave, type Scope } from './draft'
import { readRequirement, unlessEmpty } from './requirements'
import { AMOUNT, amountOf, DAMAGE_TYPE } from './vocabulary'

type Roll = Omit<ResultOf<'damage'>, 'kind' | 'on'>

const TYPES = `(?<type>${DAMAGE_TYPE})(?: or (?<other>${DAMAGE_TYPE}))?`
const DAMAGE = phrase(
  String.raw`${AMOUNT} ?(?:points? of )?(?<nonlethal>nonlethal )?(?:${TYPES}(?: ?dam\w{2,4})?|damage)\b(?! and ${DAMAGE_TYPE})(?: \([\w' -]{1,30} choice\))?`,
)
/** With both an average and dice it is damage, even if its type is misspelt or given elsewhere. */
const ODD_TYPE = phrase(
  String.raw`(?=\d+ ?\()${AMOUNT} ?(?:damage of (?:the|a) type [^,]*|(?!str|dex|con|int|wis|cha)[a-z]+(?: [a-z]+)? damage\b|$)`,
)
const PLUS = phrase(String.raw`(?:, ?| |—|--)?(?:plus|and|\+) ?(?:an (?:extra|additional) )?(?=\d)`)
const OR = phrase('(?: in melee)?(?:, or |, | or |—or |--or )(?=\\d)')
const WHEN = phrase(
  ' (?<words>(?:if|when|while|with|in|at range|against)\\b[^,—]*?)(?=,|—|--| plus \\d| and the target|$)',
)
const IF = phrase(' if (?<words>[^,—]+)')

const USUAL: [Alternative['when'], RegExp][] = [
  ['twoHanded', /^(?:(?:if|when) (?:used|wielded) )?(?:with|in) (?:two|both) hands(?: to make a melee attack)?$/i],
  ['ranged', /^(?:at range|(?:if|when) thrown)$/i],
  ['targetBloodied', /^if the target (?:is bloodied|has half (?:of )?its hit points or fewer)$/i],
  ['userBloodied', /^if the [\w -]+ (?:is bloodied|has half (?:of )?its hit points or fewer)$/i],
  ['advantage', /^if the [\w -]+ had advantage(?: on the attack roll)?$/i],
]

export function takeRoll(cursor: Cursor, scope: Scope): Roll | undefined {
  const start = cursor.place
  const odd =
    cursor.sees(DAMAGE) && !/^[^a-z]*(?:d[^a-z]*)*damage of/i.test(cursor.rest) ? undefined : cursor.take(ODD_TYPE)
  const found = odd ?? cursor.take(DAMAGE)
  if (!found) return undefined
  if (odd)
    leave(
      scope.draft,
      scope.on,
      `its ${amountOf(odd).dice} is dealt with no type: “${odd.all?.replace(/^.*?\) ?/, '') || 'none is given'}”`,
    )
  const other = damageTypeCalled(found.other)
  return {
    ...amountOf(found),
    damageType: damageTypeCalled(found.type),
    ...(other && { orTypes: [other] }),
    ...(found.nonlethal && { nonlethal: true }),
    at: cursor.span(start),
  }
}

/** It replaces the only damage so far, or else the one of its type. */
function takeAlternative(cursor: Cursor, scope: Scope, rolls: Roll[]): boolean {
  const roll = cursor.take(OR) && takeRoll(cursor, scope)
  const words = roll && cursor.take(WHEN)?.words
  const replaced = rolls.length === 1 ? rolls[0] : rolls.find((one) => one.damageType === roll?.damageType)
  if (!roll || !words || !replaced) return false
  const when = USUAL.find(([, pattern]) => pattern.test(words))?.[0] ?? 'ask'
  const { dice, average, damageType, at } = roll
  const label = when === 'ask' ? words : undefined
  replaced.instead = [...(replaced.instead ?? []), { when, label, dice, average, damageType, at }]
  return true
}

function takeAddition(cursor: Cursor, scope: Scope, rolls: Roll[]): boolean {
  const roll = cursor.take(PLUS) && takeRoll(cursor, scope)
  if (!roll) return false
  const words = cursor.take(IF)?.words
  const requirement = words === undefined ? {} : readRequirement(words)
  if (!requirement || cursor.sees(QUALIFIED)) return false
  const onlyIf = unlessEmpty({ ...scope.onlyIf, ...requirement })
  rolls.push({ ...roll, ...(onlyIf && { onlyIf }) })
  return true
}

/** What is added on such terms is left to the GM, and the damage before it stands. */
const QUALIFIED = phrase(' (?:against|to an?|to any|when|while|unless|for each|for every|per|on a critical)\\b')

export function takeDamage(cursor: Cursor, scope: Scope): Roll[] | undefined {
  const first = takeRoll(cursor, scope)
  if (!first) return undefined
  const rolls = [first]
  while (
    cursor.attempt(() => takeAlternative(cursor, scope, rolls)) ||
    cursor.attempt(() => takeAddition(cursor, scope, rolls))
  );
  return rolls
}

export function addDamage(scope: Scope, rolls: Roll[]): void {
  for (const roll of rolls) add(scope, { kind: 'damage', ...roll })
}
