// The .monster files of Tetra-cube's stat block generator. They hold the form's inputs; the page works out the rest.
import { byAbility, modifierOf, proficiencyFor, SKILLS } from '../../../shared/basics'
import type { Feature } from '../../../shared/statblock'
import { capital, listed, plusMinus } from '../../../shared/words'
import { damageText } from '../build/features'
import { abilityNamed, maxDexIn, readChallenge } from '../build/values'
import { bracketed, data, joined, list, num, own, str, type Data } from '../data'
import { newDraft, type Draft } from '../draft'
import { plainText } from '../markup'
import { SENSES, speedText } from './keyed'

const ARMOR: Record<string, number> = {
  'padded armor': 11,
  'leather armor': 11,
  'studded leather': 12,
  'hide armor': 12,
  'chain shirt': 13,
  'scale mail': 14,
  breastplate: 14,
  'half plate': 15,
  'ring mail': 14,
  'chain mail': 16,
  splint: 17,
  plate: 18,
}
const HIT_DIE: Record<string, number> = { tiny: 4, small: 6, medium: 8, large: 10, huge: 12, gargantuan: 20 }
const TAG = /^(str|dex|con|int|wis|cha)? ?(?:(atk|save)|(\d*)(d\d+))? ?(?:([+-]) ?(\d+))?$/

const ratingOf = ({ cr, customCr }: Data) => (cr === '*' || cr === null ? plainText(str(customCr)) : str(cr))
const modOf = (monster: Data, ability = '') => modifierOf(num(monster[`${abilityNamed(ability)}Points`]) ?? 10)
const proficiencyOf = (monster: Data) =>
  monster.cr === '*' || monster.cr === null
    ? (num(monster.customProf) ?? 2)
    : proficiencyFor(readChallenge(str(monster.cr)) ?? 0)
const namesIn = (items: unknown) => list(items).map((item) => str(data(item).name))

/** Fills in `[MON]`, `[STR ATK]`, `[WIS SAVE]` and `[DEX 2D6 + 1]`. */
function filled(monster: Data, text: unknown): string {
  const fill = (whole: string, inner: string) => {
    const tag = inner.toLowerCase().replace(/ +/g, ' ').trim()
    if (tag === 'mon' || tag === 'mons')
      return str(tag === 'mon' ? monster.shortName : monster.pluralName) || str(monster.name)
    const [, ability, use, count, die, sign = '', extra = '0'] = TAG.exec(tag) ?? []
    if (!ability && !die) return whole
    const bonus = modOf(monster, ability) + Number(sign + extra) + (use ? proficiencyOf(monster) : 0)
    if (die) return damageText(`${count || 1}${die}${bonus ? plusMinus(bonus) : ''}`)
    return use === 'save' ? String(8 + bonus) : plusMinus(bonus)
  }
  return plainText(str(text).replace(/\[([^[\]]{1,40})\]/g, fill))
}

function armorText(monster: Data): string {
  const armor = str(monster.armorName)
  if (armor === 'other') return plainText(str(monster.otherArmorDesc))
  const shield = num(monster.shieldBonus) ?? 0
  const natural = armor === 'natural armor' ? (num(monster.natArmorBonus) ?? 0) : 0
  const cap = maxDexIn(armor)
  const dex = cap === 0 ? 0 : Math.min(modOf(monster, 'dex'), cap ?? Infinity)
  const ac = (own(ARMOR, armor) ?? 10) + natural + dex + shield
  const worn = armor === 'mage armor' ? `${ac + 3} with mage armor` : armor.replace(/^none$/, '')
  return joined([ac, bracketed(joined([worn, shield > 0 && 'shield']))], ' ')
}

/** `hpText` is left over from the last preset unless `customHP` is on. */
function hitPointsText(monster: Data): string {
  const count = num(monster.hitDice)
  const die = own(HIT_DIE, str(monster.size).toLowerCase())
  if (monster.customHP === true || !count || !die) return plainText(str(monster.hpText))
  const bonus = count * modOf(monster, 'con')
  return damageText(`${count}d${die}${bonus ? plusMinus(bonus) : ''}`)
}

function languagesText({ languages, understandsBut, telepathy }: Data): string {
  const all = list(languages).map(data)
  const understood = namesIn(all.filter(({ speaks }) => speaks === false))
  return joined([
    ...namesIn(all.filter(({ speaks }) => speaks !== false)),
    understood.length > 0 && joined([`understands ${listed(understood)}`, understandsBut], ' but '),
    num(telepathy) ? `telepathy ${str(telepathy)} ft.` : '',
  ])
}

/** What is switched off in the form stays in the file, and is not shown. */
function addFeatures(draft: Draft, monster: Data): void {
  const add = (section: Feature['section'], items: unknown, opening?: unknown) => {
    if (opening) draft.features.push({ section, name: '', text: filled(monster, opening) })
    for (const { name, desc } of list(items).map(data))
      draft.features.push({ section, name: plainText(str(name)), text: filled(monster, desc) })
  }
  add('trait', monster.abilities)
  add('action', monster.actions)
  add('bonus', monster.bonusActions ?? monster.bonus)
  add('reaction', monster.reactions)
  if (monster.isLegendary) add('legendary', monster.legendaries, monster.legendariesDescription)
  if (monster.isMythic) add('mythic', monster.mythics, monster.mythicDescription)
  if (monster.isLair) add('lair', monster.lairs)
  if (!monster.isRegional) return
  const effects = list(monster.regionals).map((effect) => data(effect).desc)
  const paragraphs = [monster.regionalDescription, ...effects, monster.regionalDescriptionEnd]
  draft.notes.push('### Regional Effects', ...paragraphs.map((text) => filled(monster, text)))
}

export function readTetraCube(monster: Data): Draft {
  const proficiency = proficiencyOf(monster)
  // Any note on a skill means expertise.
  const skills = list(monster.skills).map((skill) => {
    const name = str(data(skill).name).toLowerCase()
    return { name, bonus: modOf(monster, own(SKILLS, name)) + proficiency * ('note' in data(skill) ? 2 : 1) }
  })
  const defenses = (type: string) => {
    const ofType = (items: unknown) => namesIn(list(items).filter((item) => data(item).type === type))
    return joined([joined(ofType(monster.damagetypes)), ...ofType(monster.specialdamage)], '; ')
  }
  const senses = SENSES.map((sense) => {
    const blind = sense === 'blindsight' && monster.blind === true && '(blind beyond this radius)'
    return num(monster[sense]) ? joined([sense, monster[sense], 'ft.', blind], ' ') : ''
  })
  const ways = ['burrow', 'climb', 'fly', 'swim'].map((way) => [way, num(monster[`${way}Speed`])] as const)
  const draft = newDraft(plainText(str(monster.name)), {
    kind: joined([capital(str(monster.size)), monster.type, bracketed(str(monster.tag))], ' '),
    alignment: str(monster.alignment),
    ac: armorText(monster),
    hp: hitPointsText(monster),
    speed:
      monster.customSpeed === true
        ? plainText(str(monster.speedDesc))
        : speedText({ walk: monster.speed, hover: monster.hover, ...Object.fromEntries(ways) }),
    ...byAbility((ability) => str(monster[`${ability}Points`])),
    saves: joined(namesIn(monster.sthrows).map((name) => `${name} ${plusMinus(modOf(monster, name) + proficiency)}`)),
    skills: joined(skills.map(({ name, bonus }) => `${name} ${plusMinus(bonus)}`)),
    vulnerable: defenses('v'),
    resist: defenses('r'),
    immune: defenses('i'),
    conditionImmune: joined(namesIn(monster.conditions)),
    senses: joined(senses),
    passive: String(10 + (skills.find(({ name }) => name === 'perception')?.bonus ?? modOf(monster, 'wis'))),
    languages: languagesText(monster),
    cr: ratingOf(monster),
  })
  addFeatures(draft, monster)
  return draft
}
