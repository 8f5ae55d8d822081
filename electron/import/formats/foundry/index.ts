// Actors exported from Foundry's dnd5e system, from 2019's `data` to today's activities.
import { byAbility } from '../../../../shared/basics'
import type { Feature } from '../../../../shared/statblock'
import { capital, plusMinus } from '../../../../shared/words'
import { addSpellLines, slotsHead, SPELL_LINE, withUsage } from '../../build/features'
import { sizeNamed } from '../../build/values'
import { at, bracketed, data, isData, joined, list, num, own, str, type Data } from '../../data'
import { newDraft, type Draft } from '../../draft'
import { bonusesText, SENSES, speedText } from '../keyed'
import { activitiesOf, damageSentence, usageOf } from './activities'
import {
  actorOf,
  armorOf,
  bonusOf,
  formula,
  hitPointsOf,
  modOf,
  savesOf,
  scoreOf,
  skillNamed,
  spellDc,
  trainedBonus,
  valueAt,
  type Actor,
  type Item,
} from './actor'
import { classesOf } from './classes'
import { describe } from './description'

const SECTIONS: Record<string, Feature['section']> = {
  action: 'action',
  bonus: 'bonus',
  reaction: 'reaction',
  legendary: 'legendary',
  mythic: 'mythic',
  lair: 'lair',
}
const BYPASSES: Record<string, string> = {
  mgc: 'nonmagical',
  sil: "that aren't silvered",
  ada: "that aren't adamantine",
}
const LANGUAGES: Record<string, string> = { deep: 'Deep Speech', cant: "Thieves' Cant" }
const NOT_GEAR = /^(?:feat|spell|class|subclass|race|background)$/

function defenseText(actor: Actor, key: string): string {
  const types = list(valueAt(actor, `traits.${key}.value`)).map((type) =>
    str(type).replace('physical', 'bludgeoning, piercing, slashing from nonmagical attacks'),
  )
  const bypasses = list(at(actor.system, `traits.${key}.bypasses`)).map((short) => own(BYPASSES, str(short)))
  const physical = types.some((type) => /bludgeoning|piercing|slashing/.test(type))
  return joined(
    [joined([joined(types), ...(physical ? bypasses : [])], ' '), at(actor.system, `traits.${key}.custom`)],
    '; ',
  )
}

/** A character's speed and senses are its species', unless the sheet overrides them. */
function inherited({ system, items }: Actor, key: string): Data {
  const flat = (value: unknown) =>
    Object.entries({ ...data(value), ...data(at(value, 'ranges')) }).filter(([, one]) => one !== null && one !== '')
  const species = items.find(({ type }) => type === 'race')
  return Object.fromEntries([...flat(species?.system[key]), ...flat(at(system.attributes, key))])
}

function kindText({ system, items }: Actor): string {
  const species = items.find(({ type }) => type === 'race')
  const type = at(system, 'details.type') ?? species?.system.type
  const { value, custom, subtype, swarm } = isData(type) ? type : ({ value: type } as Data)
  const name =
    (value === 'custom' ? str(custom) : str(value)) || (species || at(system, 'details.race') ? 'humanoid' : '')
  const classes = items
    .filter((item) => item.type === 'class')
    .map((item) => joined([item.name, item.system.levels], ' '))
  const tags = joined([species?.name ?? (subtype || at(system, 'details.race')), ...classes]).replace(/[()]/g, '')
  const kind = swarm ? `swarm of ${capital(sizeNamed(str(swarm)) ?? '')} ${name}s` : name
  return joined(
    [sizeNamed(str(at(system, 'traits.size.value') ?? at(system, 'traits.size'))), kind, bracketed(tags)],
    ' ',
  )
}

function addFeature(draft: Draft, actor: Actor, item: Item): void {
  const activities = activitiesOf(actor, item)
  const unread = (macro: string) =>
    draft.doubts.push({ field: 'features', message: `${macro} in ${item.name} could not be filled in.` })
  const described = describe({ actor, item, activities, unread }, at(item.system, 'description.value'))
  const main = activities.find(({ attack }) => attack) ?? activities[0]
  const { attack, save, damage = [] } = main ?? {}
  // Where the description is only colour, the numbers are written out before it.
  const attackLine =
    attack &&
    !/Attack(?: Roll)?: ?[+−-]\d|[+-]\d+ to hit/.test(described) &&
    joined([`${attack.text.replace(/\.$/, '')}.`, damage.length > 0 && `Hit: ${damageSentence(damage)}.`], ' ')
  const failure =
    !attack && damage.length > 0 && `Failure: ${damageSentence(damage)}.${save?.half ? ' Success: Half damage.' : ''}`
  const saveLine =
    save && !/\bDC \d/.test(described) && joined([`DC ${save.dc} ${save.ability} saving throw.`, failure], ' ')
  const passive = list(item.system.properties).includes('trait')
  const section = passive
    ? 'trait'
    : (own(SECTIONS, main?.activation ?? '') ?? (attack || item.name === 'Multiattack' ? 'action' : 'trait'))
  const resistances = /^legendary resistance/i.test(item.name) && num(at(actor.system, 'resources.legres.max'))
  const name = withUsage(item.name, resistances ? `${resistances}/Day` : usageOf(actor, item, main))
  const cost = section === 'legendary' && main && main.cost > 1 ? `Costs ${main.cost} Actions` : ''
  draft.features.push({
    section: /^legendary actions$/i.test(name) ? 'legendary' : section,
    name: withUsage(name, cost),
    text: joined([attackLine, saveLine, described], '\n'),
  })
}

/** Lists the spells that no trait's own text names. */
function addSpells(draft: Draft, actor: Actor): void {
  const told = draft.features.map(({ text }) => text).join('\n')
  const listed = told.split('\n').some((line) => SPELL_LINE.test(line))
  const lines = new Map<string, string[]>()
  const level = (spell: Item) => num(spell.system.level) ?? 0
  for (const spell of actor.items
    .filter(({ type }) => type === 'spell')
    .sort((one, other) => level(one) - level(other))) {
    if ((listed || !actor.character) && told.toLowerCase().includes(spell.name.toLowerCase())) continue
    const mode = str(spell.system.method ?? at(spell.system, 'preparation.mode'))
    const slots = data(at(actor.system.spells, mode === 'pact' ? 'pact' : `spell${level(spell)}`))
    const uses = bonusOf(actor, at(spell.system, 'uses.max'))
    const unlimited = /atwill|innate/.test(mode)
      ? 'At will'
      : slotsHead(level(spell), num(slots.override) || num(slots.max) || num(slots.value))
    const head = uses ? `${uses}/day each` : unlimited
    lines.set(head, [...(lines.get(head) ?? []), spell.name])
  }
  if (lines.size === 0) return
  const text = [...lines].map(([head, names]) => `${head}: ${names.join(', ')}`).join('\n')
  addSpellLines(draft, text, `Spell save DC ${spellDc(actor)}.`)
}

export function readFoundry(document: Data): Draft {
  const actor = actorOf(document)
  const stored = (path: string) => at(actor.system, path)
  const { ac, note, maxDex } = armorOf(actor)
  const senses = inherited(actor, 'senses')
  const skills = Object.entries(data(actor.system.skills)).map(([short, skill]) => ({
    name: skillNamed(short) ?? short,
    value: trainedBonus(actor, at(skill, 'ability'), at(skill, 'value'), [`skills.${short}.bonuses.check`]) ?? '',
  }))
  const perception = num(skills.find(({ name }) => name === 'perception')?.value) ?? modOf(actor, 'wis')
  const initiative =
    bonusOf(actor, valueAt(actor, 'attributes.init.bonus')) + (num(stored('attributes.init.value')) ?? 0)
  const telepathy = num(stored('traits.languages.communication.telepathy.value'))
  const source = stored('source') ?? stored('details.source')
  const draft = newDraft(actor.name, {
    kind: kindText(actor),
    alignment: str(stored('details.alignment')),
    source: isData(source) ? str(source.custom) || str(source.book) : str(source),
    ac: ac === undefined ? str(stored('attributes.ac.formula')) : joined([ac, bracketed(note)], ' '),
    hp: str(hitPointsOf(actor)),
    hitDice: str(stored('attributes.hp.formula')),
    speed:
      speedText(inherited(actor, 'movement')) ||
      joined([stored('attributes.speed.value'), stored('attributes.speed.special')]),
    initiative: initiative ? plusMinus(initiative + modOf(actor, stored('attributes.init.ability') || 'dex')) : '',
    ...byAbility((ability) => str(scoreOf(actor, ability))),
    saves: bonusesText(savesOf(actor)),
    skills: bonusesText(skills),
    vulnerable: defenseText(actor, 'dv'),
    resist: defenseText(actor, 'dr'),
    immune: defenseText(actor, 'di'),
    conditionImmune: defenseText(actor, 'ci'),
    senses: joined([
      ...SENSES.map((sense) =>
        num(senses[sense]) ? `${sense} ${str(senses[sense])} ${str(senses.units) || 'ft'}.` : '',
      ),
      senses.special,
      stored('traits.senses'),
    ]),
    passive: String(10 + perception),
    languages: joined([
      ...list(stored('traits.languages.value')).map((short) => own(LANGUAGES, str(short)) ?? capital(str(short))),
      stored('traits.languages.custom'),
      telepathy ? `telepathy ${telepathy} ft.` : '',
    ]),
    cr: str(stored('details.cr')),
    level: str(actor.level || ''),
    legendaryActions: str(num(stored('resources.legact.max')) || ''),
  })
  for (const item of actor.items) if (item.type === 'feat' || item.type === 'weapon') addFeature(draft, actor, item)
  addSpells(draft, actor)
  for (const path of ['attributes.init.bonus', 'attributes.ac.bonus', 'bonuses.abilities.save']) {
    const written = str(valueAt(actor, path))
    if (num(formula(actor, written)) === undefined)
      draft.doubts.push({
        field: 'features',
        message: `The bonus “${written}” (${path}) could not be worked out, and is left out.`,
      })
  }
  const gear = actor.items.filter(({ type }) => type !== 'weapon' && !NOT_GEAR.test(type))
  draft.details = [
    { label: 'Gear', text: joined(gear.map(({ name }) => name)) },
    {
      label: 'Habitat',
      text: joined([
        stored('details.environment'),
        ...list(stored('details.habitat.value')).map((place) => at(place, 'type')),
      ]),
    },
  ]
  draft.notes = [describe({ actor, activities: [], unread: () => undefined }, stored('details.biography.value'))]
  const applied =
    /^(?:attributes\.(?:ac|hp|init)|abilities|skills\.\w+\.bonuses|bonuses\.abilities\.save|traits\.(?:d[irv]|ci))\b/
  const effects = actor.changes.filter(({ path }) => !applied.test(path))
  draft.unmapped = [
    { label: 'Effects not applied', text: joined(effects.map(({ path, value }) => `${path} ${str(value)}`)) },
  ]
  return {
    ...draft,
    character: actor.character,
    sheet: classesOf(actor),
    maxDex,
    edition: at(source, 'rules') === '2024' ? '2024' : undefined,
  }
}
