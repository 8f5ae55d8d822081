// A page of 3.5e monsters. Their abilities are told once: for a family, for the creatures of a table, or for one of them.
import type { Feature } from '../../../../shared/statblock'
import { asciiSigns, items } from '../../build/values'
import type { Draft } from '../../draft'
import type { Line } from '../lines'
import { addNotes, bareWords, languagesIn, lists, readProse, wordsOf, type Found } from './prose'
import { readTable } from './table'

interface Table {
  /** Indexes of its first line, and of its first labelled line. */
  start: number
  top: number
  above: Line[]
  body: Line[]
}

/** Tables with nothing between them, which share the prose under the last. */
interface Group {
  top: number
  drafts: Draft[]
  shown: Line[]
  prose: Line[]
  /** The level of the heading that they stand under, or 0. */
  level: number
  /** What stands between the page's last main heading and the first table under it. */
  family: Line[]
}

const MAIN_HEADING = 2
const DICE = /\d+d\d+(?:[+-]\d+)?/g

function groupsOf(lines: Line[], tables: Table[]): Group[] {
  const groups: Group[] = []
  let level = 0
  let family: Line[] = []
  for (const { start, top, above, body } of tables) {
    const last = groups.at(-1)
    const between = lines.slice(last?.top ?? 0, top)
    const main = between.findLastIndex(({ heading }) => heading > 0 && heading <= MAIN_HEADING)
    if (main >= 0) family = between.slice(main, Math.max(main, between.length - (top - start)))
    level = between.findLast(({ heading, text }) => heading > 0 && !/^combat$/i.test(text))?.heading ?? level
    const { drafts, prose } = readTable(above, body)
    const shown = [...above, ...body]
    if (last?.prose.length === 0 && !above.some(({ heading }) => heading)) {
      last.drafts.push(...drafts)
      last.shown.push(...shown)
      Object.assign(last, { top, prose })
    } else groups.push({ top, drafts, shown, prose, level, family })
  }
  return groups
}

/** "Worker" heads the part about "Formian Worker". */
function ownerOf({ text, heading }: Line, drafts: Draft[]): Draft | undefined {
  if (text.length > 80 || /[.:\t]/.test(text)) return undefined
  const title = wordsOf(text)
  const named = drafts.filter(({ name }) => title.every((word) => wordsOf(name).includes(word)))
  const exact = named.find(({ name }) => wordsOf(name).length === title.length)
  const alone = named.length === 1 && drafts.length > 1 && (heading > 0 || /^[A-Z]/.test(text))
  return exact ?? (alone ? named[0] : undefined)
}

/** `asides` are such parts as "Ogres as Characters", whose abilities are not the creature's. */
function partsOf({ drafts, prose, level }: Group) {
  const common: Line[] = []
  const asides: Line[] = []
  const own = new Map<Draft, Line[]>()
  let part: Line[] | undefined = common
  for (const line of prose) {
    const owner = ownerOf(line, drafts)
    if (owner) {
      own.set(owner, (part = own.get(owner) ?? []))
      continue
    }
    if (line.heading > 0 && !/^combat$/i.test(line.text)) {
      if (line.heading < level || (level > 0 && line.heading <= MAIN_HEADING && line.heading === level)) break
      part = part && line.heading > level ? asides : undefined
    }
    part?.push(line)
  }
  return { common, asides, own }
}

const DC = /\bdc (?:is |of )?(\d+)|(?<=save dc .{0,80}) is (\d+)/g

/** The ability that is named last before a place in a sentence, or else first after it. */
function namedNear(features: Feature[], sentence: string, place: number): Feature | undefined {
  const distance = ({ name }: Feature) => {
    const words = name.toLowerCase().replace(/ ?\(.*/, '')
    const before = sentence.lastIndexOf(words, place)
    const after = sentence.indexOf(words, place)
    if (before >= 0) return place - before
    return after < 0 ? Infinity : sentence.length + after
  }
  return features.filter((one) => distance(one) < Infinity).sort((one, other) => distance(one) - distance(other))[0]
}

/** A variant's text gives only its own DCs: "The save DC for its smoke (DC 24) is adjusted for its Constitution." */
function withOwnDcs(features: Feature[], notes: string[]): Feature[] {
  const dcs = new Map<Feature, string>()
  const withDc = features.filter(({ text }) => /\bDC \d/.test(text))
  const told = notes.join(' ').toLowerCase()
  for (const sentence of told.split(/(?<=\.) /)) {
    const ability = /\b(constitution|charisma) score/.exec(sentence)?.[1]
    const based = withDc.find(({ text }) => text.toLowerCase().includes(`${ability}-based`))
    for (const match of sentence.matchAll(DC)) {
      const before = sentence.slice(0, match.index)
      const feature = namedNear(withDc, before, match.index) ?? based ?? namedNear(withDc, sentence, match.index)
      if (feature && !dcs.has(feature)) dcs.set(feature, match[1] ?? match[2] ?? '')
    }
  }
  const ofSpell = (printed: string, spell: string) => {
    const dc = new RegExp(`${spell} \\(dc (\\d+)\\)`, 'i').exec(told)?.[1]
    return dc ? `${spell} (DC ${dc})` : printed
  }
  return features.map((feature) => {
    const [printed] = /\bDC \d+/.exec(feature.text) ?? []
    const dc = dcs.get(feature)
    const text = printed && dc ? feature.text.replaceAll(printed, `DC ${dc}`) : feature.text
    return { ...feature, text: text.replace(/(?<=[,:—] ?)([a-z][a-z ]{2,30}) \(DC \d+\)/g, ofSpell) }
  })
}

/** Special Attacks gives each creature's own dice ("rend 2d6+10"), where shared prose gives the first one's. */
function withOwnDice(feature: Feature, { details }: Draft): Feature {
  const attacks = items(asciiSigns(details.find(({ label }) => label === 'Special Attacks')?.text ?? ''))
  const attack = attacks.find((item) => bareWords(item.replace(DICE, '')) === bareWords(feature.name))
  const [dice] = attack?.match(DICE) ?? []
  const text = asciiSigns(feature.text)
  return dice && new Set(text.match(DICE)).size === 1 ? { ...feature, text: text.replace(DICE, dice) } : feature
}

/** The nearer telling of an ability replaces the wider one, unless it says that it adds to it. */
function overlaid(wider: Feature[], nearer: Feature[]): Feature[] {
  const namesake = (all: Feature[], { name }: Feature) => all.find((one) => bareWords(one.name) === bareWords(name))
  const added = nearer.map((feature) => {
    const base = /^In addition to/.test(feature.text) && namesake(wider, feature)
    return base ? { ...feature, text: `${base.text}\n${feature.text}` } : feature
  })
  return [...wider.filter((feature) => !namesake(nearer, feature)), ...added]
}

/** What a family's text says of an ability, such as how often it can be used, holds for each member. */
function withFamily(features: Feature[], family: Feature[]): Feature[] {
  const all = features.map((feature) => ({ ...feature }))
  for (const general of family) {
    const particular = all.find(({ name }) => bareWords(name) === bareWords(general.name))
    if (particular) particular.text += `\n${general.text}`
    else all.push(general)
  }
  return all
}

const isOnlyDc = ({ text }: Feature) => /^The save DC [^.]*\.$/.test(text)

function readGroup(group: Group, previous: Draft[]): void {
  const { drafts } = group
  const { common, asides, own } = partsOf(group)
  for (const draft of drafts) {
    const shared = readProse(common, draft)
    const mine = readProse(own.get(draft) ?? [], draft)
    const family = readProse(group.family, draft)
    const isListed = ({ name }: Feature) => lists(draft, name)
    // The first creature is the one that shared prose is about, unless that has a part of its own too.
    const variant = own.has(draft) && !own.has(drafts[0] ?? draft)
    const isEveryones = ({ name }: Feature) => !variant && !drafts.some((other) => lists(other, name))
    // A "Crocodile, Giant" has no text for what it shares with the "Crocodile" before it.
    const relative = previous.find(({ name }) => wordsOf(name).every((word) => wordsOf(draft.name).includes(word)))
    const borrowed = shared.features.length === 0 ? (relative?.features.filter(isListed) ?? []) : []
    const inherited = [...borrowed, ...shared.features.filter((one) => isListed(one) || isEveryones(one))]
    const adjusted = withOwnDcs(inherited, [
      ...mine.notes,
      ...mine.features.filter(isOnlyDc).map(({ text }) => text),
    ]).map((feature) => (drafts.length > 1 || borrowed.length > 0 ? withOwnDice(feature, draft) : feature))
    const retold = mine.features.filter((one) => !isOnlyDc(one) || !adjusted.some(({ name }) => name === one.name))
    draft.features.push(...withFamily(overlaid(adjusted, retold), family.features.filter(isListed)))

    const asideNotes = asides.map(({ heading, text }) => (heading ? `### ${text}` : text))
    addNotes(draft, variant ? mine.notes : [...shared.notes, ...mine.notes, ...asideNotes])
    draft.fields.languages ??= languagesIn(mine.notes) ?? languagesIn(shared.notes) ?? languagesIn(family.notes)
  }
}

export function readThird(lines: Line[], tables: Table[]): Found[] {
  return groupsOf(lines, tables).flatMap((group, index, groups) => {
    readGroup(group, groups[index - 1]?.drafts ?? [])
    return group.drafts.map((draft) => ({ draft, shown: group.shown }))
  })
}
