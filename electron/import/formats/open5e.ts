// Open5e, versions 1 and 2, and the 5e SRD API from which the first grew.
import { ABILITIES, ABILITY_NAMES, modifierOf } from '../../../shared/basics'
import type { Feature } from '../../../shared/statblock'
import { capital } from '../../../shared/words'
import { at, data, isData, joined, list, num, own, parseJson, str, words, type Data } from '../data'
import type { Draft, Known } from '../draft'
import { addFeatures, keyed, readKeyed, SENSES, speedText } from './keyed'

/** Old files give a link where new ones give an object. */
const nameOf = (value: unknown): string =>
  isData(value) ? str(value.name) : (str(value).split('/').findLast(Boolean) ?? '')

/** The 5e API keeps saves and skills in one list. */
function proficiencies(record: Data, prefix: string) {
  return list(record.proficiencies).flatMap((item) => {
    const name = str(at(item, 'proficiency.name') ?? at(item, 'name'))
    return name.startsWith(prefix) ? [{ name: name.slice(prefix.length), value: at(item, 'value') }] : []
  })
}

function armorText(armor: unknown): unknown {
  if (!Array.isArray(armor)) return armor
  const [first, ...others] = armor.map(data)
  const worn = (one: Data = {}) =>
    words(one.armor ?? one.spell ?? one.condition ?? one.desc).toLowerCase() ||
    (one.type === 'natural' ? 'natural armor' : '')
  const notes = joined([worn(first), ...others.map((one) => `${str(one.value)} with ${worn(one)}`)])
  return joined([first?.value, notes && `(${notes})`], ' ')
}

export function readOpen5eV1(stored: Data): Draft {
  const record: Data = Object.fromEntries(
    Object.entries(stored).map(([key, value]) =>
      key.endsWith('_json')
        ? [key.slice(0, -'_json'.length), parseJson(str(value) || 'null', `Its ${key}`)]
        : [key, value],
    ),
  )
  const values = keyed({
    saves: proficiencies(record, 'Saving Throw: '),
    skills: proficiencies(record, 'Skill: '),
    ...record,
    armor_class: armorText(record.armor_class),
    senses: words(record.senses).replace('passive_p', 'passive P'),
  })
  // Links to the spells that its Spellcasting trait names.
  values.take('proficiencies', 'spelllist', 'spells', 'group')
  const draft = readKeyed(values)
  return { ...draft, unmapped: values.rest() }
}

const SECTIONS: Record<string, Feature['section']> = {
  BONUS_ACTION: 'bonus',
  REACTION: 'reaction',
  LEGENDARY_ACTION: 'legendary',
  MYTHIC_ACTION: 'mythic',
  LAIR_ACTION: 'lair',
}
const DERIVED =
  /^(?:modifiers|.*_all|normal_sight_range|creaturesets|crossreferences|illustration|(?:sub)?category|actions|resistances_and_immunities|nonmagical_.*|.*_range|.*_display|weight)$/

export function readOpen5eV2(record: Data): Draft {
  const defenses = { ...record, ...data(record.resistances_and_immunities) }
  const defense = (key: string, nonmagical?: unknown) =>
    str(defenses[`${key}_display`]) ||
    joined(
      [
        joined(list(defenses[key]).map(nameOf)),
        nonmagical === true && 'bludgeoning, piercing, and slashing from nonmagical attacks',
      ],
      '; ',
    )
  // The server fills in every save and skill of some creatures: with 0, or with the bare modifier.
  const trained = (bonuses: unknown, all: number) => {
    const entries = Object.entries(data(bonuses))
    return entries.length >= all && entries.every(([, bonus]) => !bonus) ? [] : entries
  }
  const saves = trained(record.saving_throws, ABILITIES.length).filter(
    ([ability, bonus], _, { length }) =>
      length < Object.keys(ABILITY_NAMES).length || bonus !== at(record.modifiers, ability),
  )
  const values = keyed({
    ...Object.fromEntries(Object.entries(record).filter(([key]) => !DERIVED.test(key))),
    size: nameOf(record.size),
    type: nameOf(record.type),
    source: nameOf(record.document),
    environments: list(record.environments).map(nameOf),
    languages: at(record, 'languages.as_string') ?? list(at(record, 'languages.data') ?? record.languages).map(nameOf),
    senses: SENSES.map(
      (sense) => num(record[`${sense}_range`]) && `${sense} ${str(record[`${sense}_range`])} ft.`,
    ).filter(Boolean),
    saving_throws: Object.fromEntries(saves),
    skill_bonuses: Object.fromEntries(trained(record.skill_bonuses, 18)),
    damage_vulnerabilities: defense('damage_vulnerabilities'),
    damage_resistances: defense('damage_resistances', record.nonmagical_attack_resistance),
    damage_immunities: defense('damage_immunities', record.nonmagical_attack_immunity),
    condition_immunities: defense('condition_immunities'),
  })
  const draft = readKeyed(values)
  const order = (action: Data) => num(action.order_in_statblock ?? action.order) ?? 0
  for (const action of list(record.actions)
    .map(data)
    .sort((one, other) => order(one) - order(other))) {
    // The SRD 5.2 data has lost the "Hit:" before its damage.
    const desc = /\bHit:/.test(str(action.desc))
      ? action.desc
      : str(action.desc).replace(/^(.{0,30}Attack Roll: .{0,200}?(?:ft|feet)\.) (?=\d)/, '$1 Hit: ')
    const form = str(action.limited_to_form ?? action.form_condition)
    const name = form && !str(action.name).includes('(') ? `${str(action.name)} (${capital(form)})` : action.name
    addFeatures(draft, own(SECTIONS, str(action.action_type)) ?? 'action', [{ ...action, name, desc }])
  }
  return { ...draft, unmapped: values.rest() }
}

/** A row of the version 2 database: flat, with its actions and traits in files of their own. */
export function readOpen5eFixture(row: Data, known: Known): Draft {
  const fields = data(row.fields)
  const grouped = (prefix: string) =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([key, value]) =>
        key.startsWith(prefix) && value !== null ? [[key.slice(prefix.length), value]] : [],
      ),
    )
  const scores = grouped('ability_score_')
  const folded =
    /^(?:ability_score_|saving_throw_|skill_bonus_|experience_points|languages|(?:walk|burrow|climb|fly|swim|hover|unit)$)/
  const actions = known.shared?.(`api_v2.creatureaction ${str(row.pk)}`)
  const draft = readOpen5eV2({
    ...Object.fromEntries(Object.entries(fields).filter(([key]) => !folded.test(key))),
    ability_scores: scores,
    modifiers: Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, modifierOf(num(score) ?? 10)])),
    saving_throws: grouped('saving_throw_'),
    skill_bonuses: grouped('skill_bonus_'),
    speed: speedText(fields),
    languages: str(fields.languages_desc) || fields.languages,
    traits: known.shared?.(`api_v2.creaturetrait ${str(row.pk)}`),
    actions,
  })
  if (!actions) {
    const message =
      'Its actions and traits are in CreatureAction.json and CreatureTrait.json. Import those together with it.'
    draft.doubts.push({ field: 'features', message })
  }
  return draft
}
