import { EDITION_NAMES } from '../../../shared/basics'
import { oncePer } from '../../../shared/collections'
import type { ReferenceHit, ReferenceKind } from '../../../shared/views/prep'
import { challengeText } from '../../../shared/words'
import type { Library, Rulebook } from '../../core/engine/game'
import { monsterFinder } from './bestiary'
import { pagesOf, type Page } from './entries'
import { finder } from './finder'

const MOST = 60

const pageFinder = oncePer((pages: Map<string, Page>) =>
  finder(
    [...pages.values()].filter(({ unlisted }) => !unlisted),
    ({ title }) => title,
    ({ text, rulings = [] }) => [text, ...rulings].join(' '),
  ),
)

/** A title that is the query, then one that starts with it, one with a word that does, one that holds its words, and then the text. */
export function searchReference(
  book: Rulebook,
  library: Library,
  query: string,
  kind?: ReferenceKind,
): { hits: ReferenceHit[]; total: number } {
  const typed = query.trim().toLowerCase()
  // With nothing typed, the list is what a GM looks up most.
  const wanted = (one: ReferenceKind) => (kind ? one === kind : !!typed || one === 'rule' || one === 'condition')
  const pages = pageFinder(pagesOf(library)(book))(query).filter((page) => wanted(page.kind))
  const monsters = wanted('monster') ? monsterFinder(library.monsters(), book.edition.id)(query) : []
  const mark = (edition = book.edition.id) => (edition === book.edition.id ? '' : ` · ${EDITION_NAMES[edition]}`)
  const hits: ReferenceHit[] = [
    ...(typed ? pages.slice(0, MOST) : pages).map(({ id, title, hint, edition }) => ({
      id,
      title,
      hint: hint + mark(edition),
    })),
    ...monsters.slice(0, MOST).map(({ id, name, cr, type, edition }) => ({
      id: `monster:${id}`,
      title: name,
      hint: (cr === null ? 'Monster' : `CR ${challengeText(cr)} ${type}`) + mark(edition),
    })),
  ]
  const words = typed.split(/\s+/)
  const rank = ({ title }: ReferenceHit) => {
    const name = title.toLowerCase()
    if (name === typed) return 0
    if (name.startsWith(typed)) return 1
    if (name.includes(` ${typed}`)) return 2
    return words.every((word) => name.includes(word)) ? 3 : 4
  }
  const shown = typed ? hits.sort((a, b) => rank(a) - rank(b)).slice(0, MOST) : hits
  return { hits: shown, total: pages.length + monsters.length }
}
