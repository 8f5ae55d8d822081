// The 2024 SRD's spells, glossary and magic items, which are Markdown.
import { capital } from '../../../shared/words'
import type { BookEntry, Spell } from '../../core/engine/game'
import { headerOf, plainLines, sectionsOf, withoutHtml } from './markdown'

// A summoned creature's stat block has headings too, so an entry is known by the line in italics under its name.
const SPELL = /^#### (.+)\n+(?=_(?:Level \d|\w+ Cantrip) )/gm
const ITEM = /^#### (.+)\n+(?=_[^\n]*(?:Common|Uncommon|Rare|Legendary|Artifact|Rarity Varies)[^\n]*_\n)/gm
const TERM = /^#{3,4} (.+)\n/gm

export const readSpells2024 = (text: string): Spell[] =>
  sectionsOf(text, SPELL).map(({ name, body }) => {
    const [kind = '', ...lines] = plainLines(withoutHtml(body))
    const [, level = 0, school = '', classes = ''] = /^(?:Level (\d) )?(\w+)[^(]*(?:\((.*)\))?/.exec(kind) ?? []
    const { facts, rest } = headerOf(lines, /^(?:Casting Time|Range|Components?|Duration)$/)
    const { 'Casting Time': time = '', Range: range = '', Components: components = '', Duration: duration = '' } = facts
    return {
      name,
      edition: '2024',
      level: Number(level),
      school,
      castingTime: time.replace(' or Ritual', ''),
      range,
      components,
      duration: capital(duration.replace(/^Concentration,? /, '')),
      concentration: duration.startsWith('Concentration'),
      ritual: time.includes(' or Ritual'),
      classes: classes.split(', ').filter(Boolean),
      text: rest.join('\n'),
    }
  })

export const readGlossary = (text: string): BookEntry[] =>
  sectionsOf(text, TERM).map(({ name: heading, body }) => {
    const [, name = heading, label = 'Rule'] = /^(.+) \[(.+)\]$/.exec(heading) ?? []
    return { kind: label === 'Condition' ? 'condition' : 'rule', name, label, text: withoutHtml(body) }
  })

export const readItems = (text: string): BookEntry[] =>
  sectionsOf(text, ITEM).map(({ name, body }) => {
    const [label = '', ...rest] = withoutHtml(body).split('\n')
    return { kind: 'item', name, label: plainLines(label).join(''), text: rest.join('\n').trim() }
  })
