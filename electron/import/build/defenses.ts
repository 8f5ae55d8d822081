import { DAMAGE_WORDS, damageTypeCalled, WEAPON_DAMAGE_TYPES, type DamageType } from '../../../shared/basics'
import type { Defense } from '../../../shared/statblock'

const TYPE_WORDS = DAMAGE_WORDS.join('|')
/** A damage type, with 3.5e's amount: "cold 10". */
const TYPE = new RegExp(`\\b(${TYPE_WORDS})\\b(?: (\\d{1,4})\\b)?`, 'g')
const RUN_TOGETHER = new RegExp(`\\b(?:and|${TYPE_WORDS})(?=(?:and|from|${TYPE_WORDS})\\b)`, 'g')
const QUALITIES = [
  ['magical', /non[- ]?magic(?:al)?|\bmundane|\bnormal(?= weapons| attacks)/],
  ['silvered', /(?:non[- ]?)?silver(?:ed)?/],
  ['adamantine', /(?:non[- ]?)?adamant(?:ine|ium)/],
  ['cold iron', /cold[- ]iron/],
] as const
const FILLER =
  /\b(?:and|or|from|damage|attacks?|weapons?|that|which|aren't|isn't|are|is|not|made|with|by|of|sources?|none|b\/p\/s|bps|physical)\b|[^a-z\d]/g

const isWeaponType = (type: DamageType) => WEAPON_DAMAGE_TYPES.some((weapon) => weapon === type)

export interface ReadDefenses {
  defenses: Defense[]
  /** Clauses that no rule can apply, such as "damage from spells". */
  unread: string[]
}

/** Reads "cold, fire; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered". */
export function readDefenses(kind: Defense['kind'], printed: string): ReadDefenses {
  const defenses = new Map<DamageType, Defense>()
  const unread: string[] = []
  for (const clause of printed.split(';')) {
    let rest = clause.toLowerCase().replaceAll('’', "'").replace(RUN_TOGETHER, '$& ')
    const unless = QUALITIES.filter(([, words]) => words.test(rest)).map(([quality]) => quality)
    for (const [, words] of QUALITIES) rest = rest.replace(words, ' ')

    const items = rest.split(',').map((item) => ({
      item,
      types: [...item.matchAll(TYPE)].flatMap(([, word = '', amount]) => {
        const type = damageTypeCalled(word)
        return type ? [{ type, ...(amount && { amount: Number(amount) }) }] : []
      }),
      odd: item.replace(TYPE, '').replace(FILLER, '') !== '',
    }))
    // A proviso such as "while in dim light" covers the weapon types that are listed before it too.
    const proviso = items.some(({ odd, types }) => odd && types.some(({ type }) => isWeaponType(type)))
    let found = items.filter(({ odd }) => !odd).flatMap(({ types }) => types)
    if (proviso) found = found.filter(({ type }) => !isWeaponType(type))
    const odd = items.some((item) => item.odd)
    const allWeapons = unless.length > 0 || /\b(?:physical|bps|b\/p\/s)\b/.test(rest)
    if (allWeapons && !odd && !found.some(({ type }) => isWeaponType(type))) {
      found.push(...WEAPON_DAMAGE_TYPES.map((type) => ({ type })))
    }
    for (const one of found) {
      if (defenses.has(one.type) && !defenses.get(one.type)?.unless) continue
      defenses.set(one.type, { kind, ...one, ...(unless.length > 0 && isWeaponType(one.type) && { unless }) })
    }
    if (odd) unread.push(clause.trim())
  }
  return { defenses: [...defenses.values()], unread }
}

export const CONDITION_WORDS =
  'blinded|charmed|deafened|diseased?|exhaust(?:ion|ed)|frightened|grappled|incapacitated|invisible|paraly[sz]ed|' +
  'petrified|poisoned|prone|restrained|stunned|unconscious'
const CONDITION = new RegExp(
  `(?:^|(?<=[,;]))\\s*(?:and )?((?:${CONDITION_WORDS})\\b(?: \\([^()]*\\))?)\\.?\\s*(?=[,;]|$)`,
  'gi',
)

/** The 2024 books list damage types and conditions on one line. */
export const splitImmunities = (printed: string) => ({
  damage: printed.replace(CONDITION, ''),
  conditions: [...printed.matchAll(CONDITION)].map(([, condition = '']) => condition),
})
