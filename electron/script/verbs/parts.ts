// What several verbs have in common.
import { ABILITIES, ABILITY_NAMES, type Ability, type Id } from '../../../shared/basics'
import { readDamage, type TypedDamage } from '../../../shared/damage'
import { refuse } from '../../../shared/refusal'
import { idsOf } from '../../core/creatures/roster'
import type { Line, Verb } from '../../core/engine/line'

/** The usage starts with the verb's name. */
export const verb = (
  usage: string,
  help: string,
  parse: Verb['parse'],
  { also = [], suggest }: { also?: string[]; suggest?: Verb['suggest'] | readonly string[] } = {},
): Verb => ({
  words: [usage.split(' ')[0] ?? '', ...also],
  usage,
  help,
  parse,
  suggest: typeof suggest === 'object' ? () => suggest : suggest,
})

const ABILITY_WORDS = new Map<string, Ability>([
  ...ABILITIES.flatMap((ability): [string, Ability][] => [
    [ability, ability],
    [ABILITY_NAMES[ability].toLowerCase(), ability],
  ]),
  ['fort', 'con'],
  ['fortitude', 'con'],
  ['ref', 'dex'],
  ['reflex', 'dex'],
  ['will', 'wis'],
])

export const abilityIn = (line: Line): Ability =>
  line.take((word) => ABILITY_WORDS.get(word)) ?? line.lacks('an ability, such as dex')

/** "save dex 15", or "save dex dc 15". */
export function saveIn(line: Line): { ability: Ability; dc: number } | undefined {
  const place = line.words.findIndex((word) => word.toLowerCase() === 'save')
  if (place < 0) return undefined
  const before = line.words.splice(0, place + 1).slice(0, -1)
  line.flag('dc')
  const save = { ability: abilityIn(line), dc: line.number() ?? line.lacks('the save’s DC') }
  line.words.unshift(...before)
  return save
}

/** All that is left of the line. */
export function damageIn(line: Line): TypedDamage {
  const damage = readDamage(line.rest())
  if (damage.error) refuse(`${damage.error}.`)
  return damage.parts.length > 0 ? damage : line.lacks('a number or dice')
}

/** Undefined when nobody is named or selected. */
export function anyIds(line: Line): Id[] | undefined {
  const ids = idsOf(line.someTargets().map(({ creature }) => creature))
  return ids.length > 0 ? ids : undefined
}
