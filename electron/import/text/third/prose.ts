// The paragraphs under a 3.5e table: special abilities, and notes.
import type { Feature } from '../../../../shared/statblock'
import { capital } from '../../../../shared/words'
import { joined } from '../../data'
import { newDraft, type Draft } from '../../draft'
import { addNote } from '../features'
import { cellsOf, unwrap, type Line } from '../lines'

export const SPECIAL =
  /^—?([^.:()]{2,60}?) ?(\((?:Ex|Su|Sp|Ps)(?: or \w\w)?\))[:.]? ?(.*)|^—?(?:Other )?(Spell-Like Abilities|Spells|Psionics)[:.] (.*)/i
const SPELLS_KNOWN = /^(?:Typical )?((?:\w+ )?Spells (?:Prepared|Known)) (\(.*)/
/** An ability that has lost its "(Ex)". It is one only if the table names it. */
const UNMARKED = /^([A-Z][\w/ -]{2,40}): (.*)/
const NOT_AN_ABILITY =
  /^(?:\*?Skills|Feats|Challenge Rating|Carrying Capacity|Possessions|[A-Z]\w+ Traits)\b[^.:]{0,20}:|^—/

export type Prose = Pick<Draft, 'features' | 'notes'>

/** A creature, and the lines that the preview shows beside it. */
export interface Found {
  draft: Draft
  shown: Line[]
}

export const wordsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map((word) => word.replace(/(?<=\w{3})s$/, ''))
export const bareWords = (name: string): string => wordsOf(name.replace(/\([^()]*\)/g, '')).join(' ')

/** Whether a creature's attack, Special Attacks or Special Qualities lines name this ability. */
export function lists({ details, features }: Draft, name: string): boolean {
  const lines = [...details.filter(({ label }) => label.startsWith('Special')), ...features.filter(isAttackLine)]
  return ` ${wordsOf(lines.map(({ text }) => text).join(' ')).join(' ')} `.includes(` ${bareWords(name)} `)
}

const isAttackLine = ({ name }: Feature) => /^(?:(?:Full )?Attack|Melee|Ranged)$/.test(name)

/** A line for each rate of use, and one for the sentences after the last spell. */
const spellLines = (text: string): string =>
  text
    .replace(
      /(?:[;.,] |^)(at will|\d+\/(?:hour|day|week|month|year)) ?[—–-] ?/gi,
      (_, head: string) => `\n${capital(head)}: `,
    )
    .replace(/(\n[^\n:]{3,10}: (?:\([^()]{0,300}\)|[^.\n(]){1,1000})\. (?=[A-Z])/g, '$1\n')
    // In 3.5e each spell has its own uses.
    .replace(/^(\d+\/day):(?=(?:[^(\n,]|\([^()\n]*\))*,)/gm, '$1 each:')

/** From a table of DCs by size, the creature's own row: "Fortitude DC 12, damage 1d4 Con". */
function ownRow([header = [], ...rows]: string[][], { name, fields }: Draft, ability: string): string | undefined {
  const save = /\b(Fortitude|Reflex|Will) sav/.exec(ability)?.[1] ?? 'Save'
  // "Elder" in its name counts before "Huge" in its type.
  for (const words of [wordsOf(name), wordsOf(fields.kind ?? '')]) {
    for (const row of rows) {
      const start = row.findIndex((cell, at) => header[at] === header[0] && words.includes(cell.toLowerCase()))
      if (start < 0) continue
      const end = header.indexOf(header[0] ?? '', start + 1)
      const cells = row.slice(start + 1, end < 0 ? undefined : end).map((cell, at) => {
        const label = (header[start + 1 + at] ?? '').replace(/^Fort\b/, 'Fortitude').replace(/^(?:\w+ )?Save\b/, save)
        return `${label.includes('DC') ? label : label.toLowerCase()} ${cell}`
      })
      const fromSave = cells.slice(cells.findIndex((cell) => cell.includes('DC')))
      return joined(fromSave).replace(/\.?$/, '.')
    }
  }
  return undefined
}

const RAKE = /^(?:(Six) claws, a|A)ttack bonus ([+–-]\d+ melee), damage ([^.]+)/

/** A rake is two claws, unless it says otherwise. As an attack line, it can be run. */
const asAttackLine = (rake: string): string =>
  rake.replace(RAKE, (_, six, bonus: string, damage: string) => `${six ? 6 : 2} claws ${bonus} (${damage})`)

function abilityIn(line: Line, creature: Draft): Feature | undefined {
  const [, name, kind, text = '', list, listText = ''] = SPECIAL.exec(line.text) ?? []
  if (list) return { section: 'trait', name: list, text: spellLines(listText) }
  const [, title, known = ''] = SPELLS_KNOWN.exec(line.text) ?? []
  if (title) return { section: 'trait', name: title, text: known.replace(/[;:] (?=(?:0|\d(?:st|nd|rd|th)) ?—)/g, '\n') }
  if (name === 'Rake' && RAKE.test(text))
    return { section: 'action', name: `${name} ${kind}`, text: asAttackLine(text) }
  const section = /^breath weapon/i.test(line.text) ? 'action' : 'trait'
  if (name) return { section, name: `${name} ${kind}`, text: spellLines(text) }
  const [, unmarked, rest = ''] = UNMARKED.exec(line.text) ?? []
  const listed = unmarked && /^\S+ \S|^Regeneration$/.test(unmarked) && lists(creature, unmarked)
  return listed ? { section, name: unmarked, text: rest } : undefined
}

/** Reads the paragraphs as they bear on one creature, which is left as it is. */
export function readProse(lines: Line[], creature: Draft): Prose {
  const prose = newDraft('')
  let feature: Feature | undefined
  for (let at = 0, line = lines[0]; line; line = lines[++at]) {
    const last = prose.features.at(-1)
    if (last && /\t.*\bDC\b/.test(line.text)) {
      const length = lines.slice(at).findIndex(({ text }) => !text.includes('\t'))
      const table = lines.slice(at, length < 0 ? undefined : at + length).map(({ text }) => cellsOf(text))
      const row = ownRow(table, creature, last.text)
      if (row) {
        last.text += `\n${row}`
        at += table.length - 1
        continue
      }
    }
    const title = line.heading > 0 || /^[A-Z][^.:,\t]{0,40}$/.test(line.text)
    const text = joined(cellsOf(line.text), ' · ')
    const ability = abilityIn(line, creature)
    if (ability) prose.features.push((feature = ability))
    else if (feature && !title && !NOT_AN_ABILITY.test(text)) {
      const wrapped = !line.text.includes('\t') && (/^[a-z]/.test(text) || (!line.gap && !/[.:]$/.test(feature.text)))
      feature.text = wrapped ? unwrap(feature.text, text) : `${feature.text}\n${text}`
    } else {
      feature = undefined
      addNote(prose, { ...line, text, gap: line.gap || line.text.includes('\t') }, title)
    }
  }
  return prose
}

export function addNotes(draft: Draft, notes: string[]): void {
  const saysSomething = (note: string, at: number) => !note.startsWith('#') || notes[at + 1]?.startsWith('#') === false
  draft.notes.push(...notes.filter(saysSomething))
}

export const languagesIn = (notes: string[]): string | undefined =>
  /(?<!not |n’t |n't )\bspeaks? ([A-Z]\w+(?:(?:,? and |, )[A-Z]\w+)*)/.exec(notes.join(' '))?.[1]
