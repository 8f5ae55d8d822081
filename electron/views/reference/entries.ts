// The reference's pages: house rules, the edition's conditions, and spells.
import { EDITION_NAMES } from '../../../shared/basics'
import { oncePer } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import type { ReferenceEntry } from '../../../shared/views/panel'
import type { ReferenceKind } from '../../../shared/views/prep'
import { capital } from '../../../shared/words'
import type { Library, Rulebook, Spell } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import { dyingText } from './dying'
import { byName } from './finder'

export interface Page extends ReferenceEntry {
  kind: ReferenceKind
  hint: string
  /** It opens from a link, and is not offered by the search. */
  unlisted?: boolean
  /** Its rule system is off. */
  off?: boolean
}

const SRD = 'System Reference Document 5.1, by Wizards of the Coast, under CC BY 4.0.'

/** Systems that are off have their pages too: that is how a GM decides to turn one on. */
function rulePages(book: Rulebook): Page[] {
  const pages = book.rules.flatMap((rule) =>
    rule.contributions
      .flatMap(({ reference = [] }) => reference)
      .map((entry): Page => {
        const kind = entry.id.startsWith('condition:') ? 'condition' : 'rule'
        const off = !book.running.includes(rule)
        return { ...entry, kind, off, hint: off ? `${entry.group} · off` : entry.group }
      }),
  )
  return pages.sort((a, b) => byName(a.title, b.title))
}

const dyingPage = ({ edition }: Rulebook): Page => ({
  id: 'rule:dying',
  kind: 'rule',
  hint: 'Core rule',
  title: 'Dying',
  group: `Core rule · ${EDITION_NAMES[edition.id]}`,
  text: dyingText(edition),
})

function conditionPages(book: Rulebook, library: Library): Page[] {
  const printed = new Map(library.entries(book.edition.id).map(({ name, text }) => [name.toLowerCase(), text]))
  const own = new Set(Object.values(book.setup.conditions).map(({ name }) => name.toLowerCase()))
  return [...book.conditions]
    .sort(([a], [b]) => byName(a, b))
    .map(([name, { text, borrowed }]) => {
      const full = own.has(name) ? undefined : printed.get(name)
      const official = borrowed ? 'Condition of another edition' : `Condition · ${EDITION_NAMES[book.edition.id]}`
      const group = own.has(name) ? 'Your condition' : official
      return {
        id: `condition:${name}`,
        kind: 'condition',
        hint: 'Condition',
        title: capital(name),
        group,
        text: full ? `${text}\n\n### In full\n\n${full}` : text,
        credit: full && SRD,
        unlisted: borrowed,
      }
    })
}

function spellPage(spell: Spell): Page {
  const school = spell.school.toLowerCase()
  const facts = {
    'Casting time': spell.castingTime + (spell.ritual ? ', or as a ritual' : ''),
    Range: spell.range,
    Components: spell.components,
    Duration: spell.concentration ? `Concentration, ${spell.duration.toLowerCase()}` : spell.duration,
    Classes: spell.classes.join(', '),
  }
  const lines = Object.entries(facts).map(([label, fact]) => `**${label}** ${fact}`)
  return {
    id: `spell:${spell.name.toLowerCase()}`,
    kind: 'spell',
    hint: spell.level > 0 ? `Level ${spell.level} spell` : 'Cantrip',
    title: spell.name,
    group: `${spell.level > 0 ? `Level ${spell.level} ${school}` : `${capital(school)} cantrip`} · ${EDITION_NAMES[2014]}`,
    text: `${lines.join('\\\n')}\n\n${spell.text.replace(/(?<!\|)\n|\n(?!\|)/g, '\n\n').replace('At Higher Levels.', '**$&**')}`,
    credit: SRD,
  }
}

/** By their ids without spaces or punctuation. A rule's own page for a condition takes the place of the short one. */
export const pagesOf = oncePer((library: Library) =>
  oncePer((book: Rulebook) => {
    const pages = new Map<string, Page>()
    const rules = rulePages(book)
    const [on, off] = [rules.filter(({ off }) => !off), rules.filter(({ off }) => off)]
    for (const page of [
      ...on,
      dyingPage(book),
      ...conditionPages(book, library),
      ...library.spells(book.edition.id).map(spellPage),
      ...off,
    ])
      if (!pages.has(nameKey(page.id))) pages.set(nameKey(page.id), page)
    return pages
  }),
)

export const referenceEntry = (book: Rulebook, library: Library, ref: string): ReferenceEntry =>
  pagesOf(library)(book).get(nameKey(ref)) ?? refuse(`The reference has nothing on “${ref.replace(/^\w+:/, '')}”.`)
