// The reference's pages: house rules, the screen's cards, the edition's conditions, and its book.
import { EDITION_NAMES, type EditionId } from '../../../shared/basics'
import { bookFor, BUILT_IN_BOOK, creditText } from '../../../shared/books'
import { oncePer } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import type { ReferenceEntry } from '../../../shared/views/panel'
import type { ReferenceKind } from '../../../shared/views/prep'
import { capital } from '../../../shared/words'
import type { BookEntry, Library, Rulebook, Spell } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import { dyingText } from './dying'
import { byName } from './finder'
import { screenOf } from './screen'

export interface Page extends ReferenceEntry {
  kind: ReferenceKind
  hint: string
  /** It opens from a link, and is not offered by the search. */
  unlisted?: boolean
  /** Its rule system is off. */
  off?: boolean
  /** A spell's, which need not be the campaign's. */
  edition?: EditionId
}

const creditFor = (edition: EditionId) => creditText(bookFor(edition) ?? BUILT_IN_BOOK)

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
  const printed = new Map(
    library
      .entries(book.edition.id)
      .filter(({ kind }) => kind === 'condition')
      .map(({ name, text }) => [name.toLowerCase(), text]),
  )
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
        credit: full && creditFor(book.edition.id),
        unlisted: borrowed,
      }
    })
}

function screenPages(book: Rulebook): Page[] {
  const core = `Core rule · ${EDITION_NAMES[book.edition.id]}`
  return screenOf(book).map((card) => ({
    ...card,
    kind: 'rule',
    hint: card.group || 'GM screen',
    group: card.group || core,
  }))
}

function bookPage({ kind, name, label, text }: BookEntry, edition: EditionId): Page {
  const hint = kind === 'item' ? 'Magic item' : 'Glossary'
  const group = `${label} · ${EDITION_NAMES[edition]}`
  return {
    id: `${kind === 'item' ? 'item' : 'glossary'}:${name.toLowerCase()}`,
    kind,
    hint,
    title: name,
    group,
    text,
    credit: creditFor(edition),
  }
}

const spellPage = oncePer((spell: Spell): Page => {
  const { edition = BUILT_IN_BOOK.edition } = spell
  const school = spell.school.toLowerCase()
  const isUnsaid = spell.concentration && !spell.duration.startsWith('Concentration')
  const facts = {
    'Casting time': spell.castingTime + (spell.ritual ? ', or as a ritual' : ''),
    Range: spell.range,
    ...spell.aim,
    Components: spell.components,
    Duration: isUnsaid ? `Concentration, ${spell.duration.toLowerCase()}` : spell.duration,
    'Saving throw': spell.save,
    'Spell resistance': spell.resistance,
    Classes: spell.classes.join(', '),
  }
  const lines = Object.entries(facts).flatMap(([label, fact]) => (fact ? `**${label}** ${fact}` : []))
  const text = spell.text
    .replace(/(?<!\|)\n|\n(?!\|)/g, '\n\n')
    .replace(/^(?:At Higher Levels|Using a Higher-Level Spell Slot|Cantrip Upgrade)\./m, '**$&**')
  return {
    id: `spell:${spell.name.toLowerCase()}`,
    kind: 'spell',
    hint: spell.level > 0 ? `Level ${spell.level} spell` : 'Cantrip',
    title: spell.name,
    group: `${spell.level > 0 ? `Level ${spell.level} ${school}` : `${capital(school)} cantrip`} · ${EDITION_NAMES[edition]}`,
    text: `${lines.join('\\\n')}\n\n${text}`,
    credit: creditFor(edition),
    edition,
  }
})

/** A rule's own page for a condition takes the place of the short one. */
function gather(book: Rulebook, library: Library): Map<string, Page> {
  const edition = book.edition.id
  const pages = new Map<string, Page>()
  const rules = rulePages(book)
  const [on, off] = [rules.filter(({ off }) => !off), rules.filter(({ off }) => off)]
  for (const page of [
    ...on,
    ...screenPages(book),
    dyingPage(book),
    ...conditionPages(book, library),
    ...library.entries(edition).flatMap((entry) => (entry.kind === 'condition' ? [] : bookPage(entry, edition))),
    ...library.spells(edition).map(spellPage),
    // A 2014 monster may cast a spell that the edition's book lacks.
    ...library.spells().map((spell) => ({ ...spellPage(spell), unlisted: true })),
    ...off,
  ])
    if (!pages.has(nameKey(page.id))) pages.set(nameKey(page.id), page)
  return pages
}

const gathered = new WeakMap<Rulebook, { spells: readonly Spell[]; pages: Map<string, Page> }>()

/** By their ids without spaces or punctuation. They are gathered again when a book comes, and brings other spells. */
export const pagesOf =
  (library: Library) =>
  (book: Rulebook): Map<string, Page> => {
    const spells = library.spells(book.edition.id)
    const known = gathered.get(book)
    if (known?.spells === spells) return known.pages
    const pages = gather(book, library)
    gathered.set(book, { spells, pages })
    return pages
  }

export const referenceEntry = (book: Rulebook, library: Library, ref: string): ReferenceEntry =>
  pagesOf(library)(book).get(nameKey(ref)) ?? refuse(`The reference has nothing on “${ref.replace(/^\w+:/, '')}”.`)
