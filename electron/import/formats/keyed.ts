// A creature as named values: a spreadsheet's row, an Obsidian block, an Open5e record. The names vary little.
import { ABILITIES, ABILITY_NAMES, SKILLS } from '../../../shared/basics'
import type { Feature } from '../../../shared/statblock'
import { capital, plusMinus } from '../../../shared/words'
import { rechargeText, withUsage } from '../build/features'
import { sizeNamed } from '../build/values'
import { bracketed, data, isData, joined, list, num, str, words, type Data } from '../data'
import { newDraft, type Draft, type Field } from '../draft'
import { plainText } from '../markup'
import { readFeatures } from '../text/features'
import { toLines } from '../text/lines'

export const SENSES = ['blindsight', 'darkvision', 'tremorsense', 'truesight']

/** "Armor Class", "armor_class" and "ArmorClass" are one name. */
export const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/armour/, 'armor')
    .replace(/\((avg|average|max|min|passive)\.?\)/, '$1')
    .replace(/\([^()]*\)|[^\p{L}\d]/gu, '')

const names = (text: string) => text.split(' ')

export const MOST_HP_KEYS = names('maxhp hpmax maximumhp maxhealth maxhitpoints hitpointsmax hitpointmaximum')
export const HP_KEYS = names('hp hitpoints health hpnumber statedhp')
const AVERAGE_HP_KEYS = names('averagehp avghp hpavg hpaverage averagehitpoints hitpointsavg hitpointsaverage')

/** The first name that has a value wins. */
const FIELDS: Partial<Record<Field, string[]>> = {
  alignment: names('alignment align'),
  ac: names('ac armorclass statedac armor'),
  // Beside an average, a maximum is what the dice can give. Beside plain hit points, those are what is left.
  hp: [...AVERAGE_HP_KEYS, ...MOST_HP_KEYS, ...HP_KEYS],
  hitDice: names('hitpointsroll hitdice hpdice hpformula hd'),
  speed: names('speed speeds movement walk speedbasenumber'),
  initiative: names('initiative init initiativebonus initiativemodifier initmod initbonus modifier'),
  saves: names('saves savingthrows savthrows'),
  skills: names('skills skillsaves skillbonuses'),
  vulnerable: names('damagevulnerabilities vulnerabilities vulnerable'),
  resist: names('damageresistances resistances resist'),
  immune: names('damageimmunities immunities immune'),
  conditionImmune: names('conditionimmunities conditionimmune'),
  senses: names('senses'),
  passive: names('passiveperception perceptionpassive passivewisdom passivewis passiveperc passive pp'),
  languages: names('languages language'),
  cr: names('cr challengerating challenge challengeratingtext challengeratingdecimal'),
  level: names('level lvl'),
  source: names('source documenttitle book sourcebook'),
}
export const NAME_KEYS = names('name charactername character monstername monster creaturename creature npc pc')
const SECTION_KEYS: [Feature['section'], string[]][] = [
  ['trait', names('traits specialabilities specialtraits features abilities')],
  ['action', names('actions attacks')],
  ['bonus', names('bonusactions')],
  ['reaction', names('reactions')],
  ['legendary', names('legendarydesc legendarydescription legendaryactions')],
  ['mythic', names('mythicdescription mythicactions')],
  ['lair', names('lairactions')],
]
const abilityKeys = (ability: (typeof ABILITIES)[number]) => [ability, keyOf(ABILITY_NAMES[ability])]
export const STAT_KEYS = new Set([
  ...Object.values(FIELDS).flat(),
  ...ABILITIES.flatMap(abilityKeys),
  'size',
  'type',
  'class',
])

/** Bookkeeping of the tool that wrote the file, and numbers that follow from others. */
const BOOKKEEPING =
  /^(?:id|index|key|slug|url|link|route|updatedat|createdat|document.*|im(?:g|age).*|token|page(?:no)?|v2convertedpath|xp|experiencepoints|proficiency(?:bonus)?|pb|(?:str|dex|con|int|wis|cha)mod(?:ifier)?)$/

/** Hands out a record's values by name, and knows which are left. */
export function keyed(record: Data) {
  const left = new Map(Object.entries(record).map(([name, value]) => [keyOf(name), { name, value }]))
  return {
    take(...keys: string[]): unknown {
      const values = keys.map((key) => left.get(key)?.value)
      for (const key of keys) left.delete(key)
      return values.find((value) => words(value) !== '')
    },
    rest: () =>
      [...left]
        .filter(([key]) => !BOOKKEEPING.test(key))
        .map(([, { name, value }]) => ({ label: capital(name.replaceAll('_', ' ')), text: plainText(words(value)) })),
  }
}
export type Keyed = ReturnType<typeof keyed>

export function speedText(speed: unknown): string {
  if (!isData(speed)) return words(speed)
  const unit = /^m/.test(str(speed.unit ?? speed.units)) ? 'm' : 'ft.'
  const ways = ['walk', 'burrow', 'climb', 'fly', 'swim'].map((way) => {
    const distance = speed[way]
    if (!distance && (way !== 'walk' || num(distance) === undefined)) return ''
    return joined([way, distance, num(distance) !== undefined && unit, way === 'fly' && speed.hover && '(hover)'], ' ')
  })
  return joined([...ways, speed.notes])
}

/** "Dex +5" from a map, a list of one-key maps, or a list of `{name, value}`. */
export function bonusesText(bonuses: unknown): string {
  return joined(
    list(bonuses).flatMap((item) => {
      if (!isData(item)) return [item]
      const value = item.value ?? item.modifier ?? item.Modifier ?? item.desc
      const pairs = value === undefined ? Object.entries(item) : [[item.name ?? item.Name, value]]
      return pairs.map(([name, bonus]) => {
        const number = num(bonus)
        return str(bonus) && `${str(name)} ${number === undefined ? str(bonus) : plusMinus(number)}`
      })
    }),
  )
}

/** Open5e's `usage_limits`, and the 5e API's `usage`. */
function usageText(item: Data): string {
  const usage = data(item.usage_limits ?? item.usage ?? item.recharge)
  const type = str(usage.type ?? item.uses_type).toLowerCase()
  const number = num(usage.param ?? usage.times ?? usage.min_value ?? item.uses_param)
  if (type.includes('rest'))
    return `Recharges after a ${/long/.test(type + words(usage.rest_types)) && !/short/.test(type + words(usage.rest_types)) ? '' : 'Short or '}Long Rest`
  if (!number) return ''
  if (type.includes('recharge')) return rechargeText(number)
  return type.includes('day') ? `${number}/Day` : ''
}

export function addFeatures(draft: Draft, section: Feature['section'], value: unknown): void {
  if (typeof value === 'string') {
    const printed = newDraft('')
    readFeatures(printed, toLines(value.includes('</p>') ? plainText(value) : value))
    draft.features.push(...printed.features.map((one) => (one.section === 'trait' ? { ...one, section } : one)))
    draft.notes.push(...printed.notes)
    return
  }
  for (const item of list(value)) {
    if (typeof item === 'string') {
      addFeatures(draft, section, item)
      continue
    }
    const one = data(item)
    const text = one.desc ?? one.description ?? one.text ?? one.entries
    const keyed = (text ?? one.name) ? [one.name, text] : (Object.entries(one)[0] ?? [])
    const [name, body] = Array.isArray(item) ? [item[0], item.slice(1)] : keyed
    const cost = section === 'legendary' ? (num(one.legendary_action_cost ?? one.legendary_cost) ?? 1) : 1
    const named = withUsage(withUsage(plainText(str(name)), usageText(one)), cost > 1 ? `Costs ${cost} Actions` : '')
    draft.features.push({ section, name: named, text: plainText(joined(list(body).map(words), '\n')) })
  }
}

function kindText(values: Keyed): string {
  const size = words(values.take('size')).replace(/\.$/, '')
  const type = words(values.take('type', 'creaturetype', 'monstertype', 'meta'))
  const tags = words(values.take('subtype', 'descriptivetags', 'tag'))
  const [, bare = '', alignment] = /^([^,]*(?:\([^()]*\))?)(, .*)?$/s.exec(type) ?? ['', type]
  return joined([sizeNamed(size) ?? size, bare, !type.includes('(') && bracketed(tags)], ' ') + (alignment ?? '')
}

/** Takes all that it knows from `values`. What is left is for the format's reader to take or to keep as notes. */
export function readKeyed(values: Keyed): Draft {
  const draft = newDraft(plainText(str(values.take(...NAME_KEYS))), { kind: plainText(kindText(values)) })
  const { fields } = draft
  for (const [field, keys] of Object.entries(FIELDS) as [Field, string[]][]) {
    const value = values.take(...keys)
    const clauses =
      ['vulnerable', 'resist', 'immune'].includes(field) && list(value).some((item) => str(item).includes(','))
    if (field === 'speed') fields.speed = plainText(speedText(value)).replace(/^speed:? /i, '')
    else if (field === 'saves' || field === 'skills') fields[field] = plainText(bonusesText(value))
    else fields[field] = plainText(clauses ? joined(list(value).map(words), '; ') : words(value))
  }
  fields.ac = joined(
    [
      fields.ac,
      fields.ac &&
        !fields.ac.includes('(') &&
        bracketed(
          plainText(str(values.take('armordesc', 'armordetail', 'armorname', 'acclass', 'acnote', 'armortype'))),
        ),
    ],
    ' ',
  )

  const scores = values.take('stats', 'abilityscores')
  const scoreTable = keyed(data(scores))
  const saves = ABILITIES.map((ability, index) => {
    const keys = abilityKeys(ability)
    const score =
      values.take(...keys, ...keys.map((key) => `${key}score`)) ??
      scoreTable.take(...keys) ??
      (Array.isArray(scores) ? scores[index] : undefined)
    fields[ability] = str(score)
    const save = num(values.take(...keys.map((key) => `${key}save`)))
    return save !== undefined && save !== Math.floor((Number(score) - 10) / 2) && `${ability} ${plusMinus(save)}`
  })
  fields.saves = joined([fields.saves, ...saves])
  const skills = Object.keys(SKILLS).map((name) => {
    const key = keyOf(name)
    const bonus = values.take(key, ...names('skill bonus mod modifier').map((word) => key + word))
    const passive = num(values.take(`passive${key}`, `${key}passive`))
    return { name, value: bonus ?? (passive === undefined ? '' : passive - 10) }
  })
  fields.skills = joined([bonusesText(skills), fields.skills])

  for (const [section, keys] of SECTION_KEYS) for (const key of keys) addFeatures(draft, section, values.take(key))
  for (const [label, ...keys] of [
    ['Gear', 'gear'],
    ['Habitat', 'habitat', 'environment', 'environments'],
  ] as const) {
    draft.details.push({ label, text: plainText(words(values.take(...keys))) })
  }
  for (const key of names('desc description notes')) draft.notes.push(plainText(words(values.take(key))))
  return draft
}
