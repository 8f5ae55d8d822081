// The XML of Fight Club 5e and Game Master 5.
import { XMLParser } from 'fast-xml-parser'
import { byAbility } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { Feature } from '../../../shared/statblock'
import {
  addSpellLines,
  attackText,
  damageText,
  rechargeText,
  slotsHead,
  SPELL_LINE,
  withUsage,
} from '../build/features'
import { classesIn } from '../build/sheet'
import { items, sizeNamed } from '../build/values'
import { causeOf, data, isData, joined, list, num, own, str, words, type Data } from '../data'
import { newDraft, type Draft, type Entry, type Known } from '../draft'
import { plainText, replaceSpans } from '../markup'

// Entities are left for plainText, so that a file cannot define ones of its own.
const parser = new XMLParser({
  parseTagValue: false,
  processEntities: false,
  ignoreAttributes: (name) => name !== 'category',
  maxNestedTags: 64,
  transformTagName: (tag) => tag.toLowerCase(),
})

const SECTIONS: Feature['section'][] = ['trait', 'action', 'bonus', 'reaction', 'legendary', 'mythic', 'lair']
const HEADING = /^(?:lair|mythic)(?= actions)|^regional(?= effects)/i
const DETAIL_TRAIT = /^(?:Gear|Size|Treasure|Habitat)$/
const READ =
  /^(?:name|sortname|ancestry|size|type|alignment|ac|armor|hp(?:max|current)?|hd|speed|init|str|dex|con|int|wis|cha|save|skill|vulnerable|resist|immune|conditionimmune|senses|passive|languages|cr|level|spells|slots|environment|description|source|npc|uid|label|enemy)$/
const text = (value: unknown, joint = ', ') => plainText(joined(list(value).map(words), joint))

function usageText(recharge: string): string {
  const from = /^D([2-6])$/i.exec(recharge)?.[1]
  if (from) return rechargeText(Number(from))
  const rest = own({ SHORT: 'Short or Long', LONG: 'Long' }, recharge.toUpperCase())
  return rest
    ? `Recharges after a ${rest} Rest`
    : recharge.replace(/[A-Z]{2,}/, (word) => word[0] + word.slice(1).toLowerCase())
}

/** An attack's numbers are used only where its text gives none. */
function attackLines(attacks: unknown): string[] {
  return list(attacks).map((attack) => {
    const [, bonus, dice = ''] = isData(attack) ? ['', attack.atk, str(attack.dmg)] : str(attack).split('|')
    const toHit = num(bonus)
    return toHit === undefined ? dice && `${damageText(dice)} damage.` : attackText(toHit, dice && damageText(dice))
  })
}

function addFeatures(draft: Draft, monster: Data): void {
  for (const written of SECTIONS) {
    let heading = ''
    for (const item of list(monster[written]).map(data)) {
      const name = text(item.name)
      const body = text(item.text, '\n')
      // Lair actions and regional effects are filed as legendary actions: with a category, or after their heading.
      if (written === 'legendary') heading = HEADING.exec(name)?.[0].toLowerCase() ?? heading
      const filed = [heading, str(item['@_category']).toLowerCase()]
      const section = SECTIONS.find((one) => filed.includes(one)) ?? written
      if (filed.includes('regional')) draft.notes.push(joined([name, body], '\n\n'))
      else if (name === 'Source') draft.fields.source = body
      else if (DETAIL_TRAIT.test(name)) draft.details.push({ label: name, text: body })
      else if (name !== 'Proficiency Bonus') {
        const numbers = /\d/.test(body) ? [] : attackLines(item.attack)
        draft.features.push({
          section,
          name: withUsage(name, usageText(text(item.recharge))),
          text: joined([body, ...numbers], '\n'),
        })
      }
    }
  }
}

/** Spells are listed by name alone, and slots by level from cantrips up. */
function addSpells(draft: Draft, monster: Data, known: Known): void {
  const told = draft.features.map((feature) => feature.text).join('\n')
  const spells = items(text(monster.spells).replace(/ ?\[[^\][]*\]/g, '')).filter(
    (spell) => !told.toLowerCase().includes(spell.toLowerCase()),
  )
  if (spells.length === 0) return
  const slots = told.split('\n').some((line) => SPELL_LINE.test(line))
    ? []
    : text(monster.slots).split(',', 10).map(Number)
  const levels = spells.map((spell) => (slots.some(Boolean) ? known.spellLevel(spell) : undefined))
  // Some files leave out the cantrips' place, which shows as spells one level above the last slots.
  if (levels.includes(slots.findLastIndex(Boolean) + 1) && !levels.includes(slots.findLastIndex(Boolean) + 2))
    slots.unshift(0)
  const ofLevel = (level?: number) => spells.filter((_, index) => levels[index] === level).join(', ')
  const lines = Array.from(
    { length: 10 },
    (_, level) =>
      (ofLevel(level) || (level > 0 && slots[level])) && `${slotsHead(level, slots[level])}: ${ofLevel(level)}`,
  )
  addSpellLines(draft, joined([...lines.filter(Boolean), ofLevel() && `Spells: ${ofLevel()}`], '\n'))
}

function readMonster(monster: Data, character: boolean, known: Known): Draft {
  const line = (key: string) => text(monster[key])
  const [, type = '', source] = /^(.*?)(?:, ([^()]*))?$/s.exec(line('type')) ?? []
  const size = sizeNamed(line('size')) ?? line('size')
  const draft = newDraft(line('label') || line('name'), {
    kind: joined([size, type], ' '),
    source: source ?? line('source'),
    alignment: line('alignment'),
    ac: joined([line('ac'), line('armor') && `(${line('armor')})`], ' '),
    hp: line('hpmax') || line('hp'),
    hitDice: line('hd'),
    speed: line('speed'),
    initiative: line('init'),
    ...byAbility(line),
    saves: line('save'),
    skills: line('skill'),
    vulnerable: line('vulnerable'),
    resist: line('resist'),
    immune: line('immune'),
    conditionImmune: line('conditionimmune'),
    senses: line('senses'),
    passive: line('passive'),
    languages: line('languages'),
    cr: line('cr'),
    level: line('level'),
  })
  addFeatures(draft, monster)
  addSpells(draft, monster, known)
  draft.details.push({ label: 'Habitat', text: line('environment') })
  draft.notes.push(text(monster.description, '\n'))
  draft.unmapped = Object.keys(monster)
    .filter((key) => !READ.test(key) && !SECTIONS.some((section) => section === key))
    .map((key) => ({ label: key, text: line(key) }))
  // Beside its label, a character's name is its people and class: "Dwarf Cleric 3".
  const classes = line('label') ? classesIn(line('name')) : []
  return { ...draft, character, sheet: { classes } }
}

function parseCreature(xml: string, tag: string): Data {
  try {
    return data(data(parser.parse(xml, true))[tag])
  } catch (error) {
    return refuse(`Its XML is damaged: ${causeOf(error)}.`)
  }
}

/** Each creature is parsed by itself, so that one unclosed tag does not lose a whole compendium. */
export function fightClubEntries(xml: string, known: Known): Entry[] {
  return replaceSpans(xml, /<!--/, /-->/, () => '')
    .split(/(?=<(?:monster|pc)(?:\s[^<>]{0,200})?>)/i)
    .flatMap((part) => {
      const tag = /^<(monster|pc)\b/i.exec(part)?.[1]?.toLowerCase()
      if (!tag) return []
      const end = part.search(new RegExp(`</${tag}>`, 'i'))
      const element = end < 0 ? part : part.slice(0, end + tag.length + 3)
      return {
        name: plainText(/<name>([^<]{0,200})/i.exec(element)?.[1] ?? ''),
        format: 'Fight Club 5e',
        source: () => element.replaceAll('><', '>\n<'),
        read: () =>
          readMonster(parseCreature(element.replace(/&(?![#\w]{1,10};)/g, '&amp;'), tag), tag === 'pc', known),
      }
    })
}
