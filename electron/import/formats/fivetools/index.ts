// 5etools' bestiary and homebrew files.
import { byAbility, modifierOf, proficiencyFor } from '../../../../shared/basics'
import type { Feature } from '../../../../shared/statblock'
import { capital, listed, plusMinus } from '../../../../shared/words'
import { readChallenge, sizeNamed } from '../../build/values'
import { at, bracketed, data, isData, joined, list, num, own, str, words, type Data } from '../../data'
import { newDraft, type Draft } from '../../draft'
import { bonusesText } from '../keyed'
import { entriesText, spellcastingText, untag } from './entries'

export const SECTIONS = [
  'trait',
  'action',
  'bonus',
  'reaction',
  'legendary',
  'mythic',
] as const satisfies Feature['section'][]
const ALIGNMENTS: Record<string, string> = {
  L: 'lawful',
  N: 'neutral',
  NX: 'neutral',
  NY: 'neutral',
  C: 'chaotic',
  G: 'good',
  E: 'evil',
  U: 'unaligned',
  A: 'any alignment',
}

function alignmentText(alignment: unknown): string {
  const parts = list(alignment)
  if (parts.some(isData))
    return joined(
      parts.map((part) => str(data(part).special) || alignmentText(data(part).alignment)),
      ' or ',
    )
  const word = (letter: unknown) => own(ALIGNMENTS, str(letter)) ?? str(letter)
  if (parts.length < 3) return joined(parts.map(word), ' ')
  // A longer list names all that is allowed.
  const absent = ['L', 'C', 'G', 'E'].filter((letter) => !parts.includes(letter))
  const opposite = own({ L: 'C', C: 'L', G: 'E', E: 'G' }, absent[0] ?? '')
  if (absent.length === 0 || parts.length === 3) return 'any neutral alignment'
  return `any ${parts.length === 5 ? `non-${word(absent[0])}` : word(opposite)} alignment`
}

function kindText({ size, type }: Data): string {
  const sizeText = (sizes: unknown) =>
    listed(
      list(sizes).map((one) => capital(sizeNamed(str(one)) ?? '')),
      'or',
    )
  const { type: name = type, tags, swarmSize } = data(type)
  const kind = isData(name) ? listed(list(name.choose).map(str), 'or') : str(name)
  const tagsText = joined(list(tags).map((tag) => (isData(tag) ? joined([tag.prefix, tag.tag], ' ') : tag)))
  return joined(
    [sizeText(size), swarmSize ? `swarm of ${sizeText(swarmSize)} ${kind}s` : kind, bracketed(tagsText)],
    ' ',
  )
}

function armorText(ac: unknown): string {
  const [main, ...others] = list(ac).map((one) => (isData(one) ? one : { ac: one }))
  const note = ({ from, condition }: Data = {}) => joined([words(from), condition], ' ')
  const notes = joined([note(main), ...others.map((one) => joined([one.ac ?? one.special, note(one)], ' '))], '; ')
  return untag(joined([main?.ac ?? main?.special, notes && `(${notes})`], ' '))
}

function speedText(speed: unknown): string {
  if (!isData(speed)) return str(speed)
  const one = (way: string, value: unknown) => {
    const distance = value === true ? (at(speed.walk, 'number') ?? speed.walk) : (at(value, 'number') ?? value)
    return str(distance) && joined([way, distance, 'ft.', at(value, 'condition')], ' ')
  }
  const ways = ['walk', 'burrow', 'climb', 'fly', 'swim']
  const alternates = ways.flatMap((way) => list(at(speed.alternate, way)).map((value) => one(way, value)))
  const chosen =
    isData(speed.choose) &&
    joined(
      [`either ${listed(list(speed.choose.from).map(str), 'or')}`, speed.choose.amount, 'ft.', speed.choose.note],
      ' ',
    )
  return untag(joined([...ways.map((way) => one(way, speed[way])), ...alternates, chosen]))
}

function defenseText(value: unknown, key: string): string {
  const groups = list(value)
    .filter(isData)
    .map((group) => joined([group.special, group.preNote, defenseText(group[key], key), group.note], ' '))
  return untag(joined([joined(list(value)), ...groups], '; '))
}

function initiativeText({ initiative, dex }: Data, cr: string): string {
  const flat = num(at(initiative, 'initiative') ?? initiative)
  const times = num(at(initiative, 'proficiency'))
  if (flat !== undefined) return plusMinus(flat)
  return times ? plusMinus(modifierOf(num(dex) ?? 10) + times * proficiencyFor(readChallenge(cr) ?? 0)) : ''
}

/** `group` is the creature's legendary group, where the file has it. */
export function readFiveTools(monster: Data, group: Data | undefined): Draft {
  const { hp, cr } = monster
  const rating = str(data(cr).cr ?? cr)
  const { other, ...skills } = data(monster.skill)
  const draft = newDraft(str(monster.name), {
    kind: kindText(monster),
    source: str(monster.source),
    alignment: joined([monster.alignmentPrefix, alignmentText(monster.alignment)], ' '),
    ac: armorText(monster.ac),
    hp: isData(hp) ? untag(str(hp.special)) || joined([hp.average, bracketed(str(hp.formula))], ' ') : str(hp),
    speed: speedText(monster.speed),
    initiative: initiativeText(monster, rating),
    ...byAbility((ability) => words(at(monster[ability], 'special') ?? monster[ability])),
    saves: untag(bonusesText(monster.save)),
    skills: untag(isData(monster.skill) ? bonusesText(skills) : str(monster.skill)),
    vulnerable: defenseText(monster.vulnerable, 'vulnerable'),
    resist: defenseText(monster.resist, 'resist'),
    immune: defenseText(monster.immune, 'immune'),
    conditionImmune: defenseText(monster.conditionImmune, 'conditionImmune'),
    senses: untag(words(monster.senses)),
    passive: str(monster.passive),
    languages: untag(words(monster.languages)),
    cr: joined([
      rating,
      ...['lair', 'coven'].map((place) => str(data(cr)[place]) && `or ${str(data(cr)[place])} in its ${place}`),
    ]),
    level: str(monster.level),
    // The format's own rule: it is written only when it is not 3.
    legendaryActions: str(monster.legendaryActions) || '3',
  })

  for (const section of SECTIONS) {
    const header = entriesText(monster[`${section}Header`])
    if (header) draft.features.push({ section, name: '', text: header })
    for (const item of list(monster[section])) {
      const text = entriesText(isData(item) ? (item.entries ?? item.entry ?? item.text) : item)
      draft.features.push({ section, name: untag(str(data(item).name)), text })
    }
    for (const casting of list(monster.spellcasting).map(data)) {
      if ((casting.displayAs ?? 'trait') !== section) continue
      draft.features.push({
        section,
        name: untag(str(casting.name)) || 'Spellcasting',
        text: spellcastingText(casting),
      })
    }
  }
  for (const text of entriesText(group?.lairActions).split('\n'))
    draft.features.push({ section: 'lair', name: '', text })

  const gear = list(monster.gear).map((item) =>
    joined([at(item, 'quantity'), str(at(item, 'item') ?? item).split('|')[0]], ' '),
  )
  const inLair = num(monster.legendaryActionsLair)
  draft.details = [
    { label: 'Gear', text: joined(gear) },
    { label: 'Habitat', text: words(monster.environment) },
    { label: 'Legendary Action Uses', text: inLair ? `${draft.fields.legendaryActions} (${inLair} in Lair)` : '' },
  ]
  draft.notes = [entriesText(at(monster.fluff, 'entries'))]
  draft.unmapped = [
    { label: 'Other skills', text: words(other) },
    { label: 'Proficiency bonus', text: str(monster.pbNote) },
    { label: 'Variants', text: entriesText(monster.variant) },
    { label: 'Other versions', text: joined(list(monster._versions).map((version) => at(version, 'name'))) },
    { label: 'Regional effects', text: entriesText(group?.regionalEffects) },
    {
      label: 'Its lair is in legendarygroups.json, which was not imported with it, under',
      text: group ? '' : str(at(monster.legendaryGroup, 'name')),
    },
  ]
  return draft
}
