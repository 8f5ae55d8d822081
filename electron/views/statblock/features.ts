// A stat block's features as runs of text, with every counter full.
import { oncePer } from '../../../shared/collections'
import { linkTo } from '../../../shared/links'
import type { Feature, StatBlock } from '../../../shared/statblock'
import type { CounterView, FeatureView, Live, Span } from '../../../shared/views/statblock'
import { conditionRef } from '../../core/creatures/effects'
import { rulesOf } from '../../core/editions'
import type { Library, Spell } from '../../core/engine/game'
import { countersIn, limitOf, poolOf, spellListIn, type Counter, type SpellList } from '../../features/statblocks/uses'
import { readingOf } from '../../features/statblocks/reading'
import { rangesOf } from './activities'
import { mentionsIn } from './mentions'
import { marksOf, spansOf, type LiveRange } from './spans'

export const fullCounter = ({ id, label, max }: Counter): CounterView => ({ id, label, max, left: max })

const CONDITIONS = new RegExp(`\\b(?<name>${[...rulesOf('2014').conditions.keys()].join('|')})\\b`, 'gi')

/** A borrowed condition's name is plain English in this edition. */
export const conditionLinks = (text: string, { edition }: StatBlock): LiveRange[] =>
  marksOf(text, CONDITIONS, ({ name = '' }) => {
    const condition = rulesOf(edition).conditions.get(name.toLowerCase())
    return condition && !condition.borrowed ? { kind: 'link', ref: conditionRef(condition.name) } : undefined
  })

const spellsByName = oncePer(
  (spells: readonly Spell[]) => new Map(spells.map((spell) => [spell.name.toLowerCase(), spell])),
)

/** The books' spells, and which line of a feature is being read. */
interface Spells {
  byName: Map<string, Spell>
  line: number
}

function spellLive(name: string, { byName, line }: Spells): Live {
  const spell = byName.get(name.toLowerCase())
  return { kind: 'spell', name: spell?.name ?? name, ref: spell && `spell:${name.toLowerCase()}`, line }
}

const counterSpans = (counter?: Counter): Span[] =>
  counter ? [{ text: '', live: { kind: 'counter', counter: fullCounter(counter) } }] : []

function listSpans({ heading, counter, spells }: SpellList, known: Spells): Span[] {
  return [
    { text: heading },
    ...counterSpans(counter),
    ...spells.flatMap(({ name, text, counter: own }): Span[] => {
      const [before = '', after = ''] = [
        text.slice(0, text.indexOf(name)),
        text.slice(text.indexOf(name) + name.length),
      ]
      return [{ text: before }, { text: name, live: spellLive(name, known) }, ...counterSpans(own), { text: after }]
    }),
  ].filter(({ text, live }: Span) => text || live)
}

/** A spell's name in a sentence counts only after these, since many are plain words. */
const AFTER_CAST = /\bcasts? (?:the )?/gi
const IN_LIST = /— ?|\), /g

function castSpells(text: string, after: RegExp, known: Spells): LiveRange[] {
  return [...text.matchAll(after)].flatMap((match) => {
    const marks: LiveRange[] = []
    for (let start = match.index + match[0].length; ;) {
      const words = /^[a-z'/]+(?: [a-z'/]+){0,4}/i.exec(text.slice(start))?.[0].split(' ') ?? []
      const name = words
        .map((_, cut) => words.slice(0, words.length - cut).join(' '))
        .find((one) => known.byName.has(one.toLowerCase()))
      if (!name) return marks
      const end = start + name.length
      marks.push({
        start,
        end,
        live: spellLive(name, known),
      })
      const [joint] = /^(?:,? (?:and|or) |, )/.exec(text.slice(end)) ?? []
      if (!joint) return marks
      start = end + joint.length
    }
  })
}

export function featureView(feature: Feature, block: StatBlock, library: Library): FeatureView {
  const byName = spellsByName(library.spells(block.edition))
  // 3.5e lists its spells in running text: "At will—darkness, fly".
  const start = !rulesOf(block.edition).hasActionKinds && /spell/i.test(feature.name) ? IN_LIST : AFTER_CAST
  const read = rangesOf(readingOf(feature, block), block)
  let next = 0
  const lines = feature.text.split('\n').map((line, place) => {
    const known = { byName, line: place }
    const from = next
    next += line.length + 1
    const list = spellListIn(line)
    if (list) return listSpans(list, known)
    const own = read
      .map(({ start, end, live }) => ({ start: start - from, end: Math.min(end - from, line.length), live }))
      .filter(({ start, end }) => start >= 0 && start < end)
    return spansOf(line, [
      ...own,
      ...mentionsIn(line),
      ...castSpells(line, start, known),
      ...conditionLinks(line, block),
    ])
  })
  const limit = limitOf(feature)
  return {
    link: linkTo(feature),
    index: block.features.indexOf(feature),
    name: feature.name,
    spans: lines.flatMap((spans, place) => (place > 0 ? [{ text: '\n' }, ...spans] : spans)),
    counter: limit && fullCounter(countersIn(block).get(limit.id) ?? limit),
    costs: !!limit || !!poolOf(feature, block),
    ways: [],
  }
}
