import { BOOKS, type BookId } from '../../../shared/books'
import { refuse } from '../../../shared/refusal'
import type { StatBlock } from '../../../shared/statblock'
import type { BookContents, Spell } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import { importFile } from '..'
import type { Known } from '../draft'
import { textOf } from '../encoding'
import type { PinnedFile } from './catalogue'
import { readGlossary, readItems, readSpells2024 } from './fifth'
import { linesOfHtml } from './markdown'
import { readSpells35 } from './third'

export interface BookFile extends Pick<PinnedFile, 'holds' | 'path'> {
  content: Uint8Array
}

const SPELL_READERS: Record<BookId, (pages: string[]) => Spell[]> = {
  'srd-5.2.1': (pages) => pages.flatMap(readSpells2024),
  'srd-3.5': readSpells35,
}

/** Ids come from names, so an encounter finds its monsters on any computer that has the book. */
function monstersOf(book: BookId, files: BookFile[], known: Known): StatBlock[] {
  const { source, edition } = BOOKS[book]
  const blocks = new Map<string, StatBlock>()
  for (const { path, content } of files) {
    const { creatures, failures } = importFile(content, path, { known })
    for (const { name, reason } of failures) refuse(`${name}, in ${path}, could not be read. ${reason}`)
    for (const { block } of creatures) {
      const stem = `${book}:${nameKey(block.name)}`
      let id = stem
      for (let copy = 2; blocks.has(id); copy++) id = `${stem}-${copy}`
      blocks.set(id, { ...block, id, source, edition })
    }
  }
  return [...blocks.values()]
}

export function readBook(book: BookId, files: BookFile[]): BookContents {
  const holding = (what: BookFile['holds']) => files.filter(({ holds }) => holds === what)
  const pages = (what: BookFile['holds']) => holding(what).map(({ content }) => textOf(content).replaceAll('\r', ''))
  const spells = SPELL_READERS[book](pages('spells'))
  const levels = new Map(spells.map(({ name, level }) => [nameKey(name), level]))
  const known: Known = { creature: () => undefined, spellLevel: (name) => levels.get(nameKey(name)) }
  return {
    monsters: monstersOf(book, holding('monsters'), known),
    spells,
    entries: [...pages('glossary').flatMap(readGlossary), ...pages('items').flatMap(readItems)],
    licence: pages('licence').flatMap(linesOfHtml).join('\n\n'),
  }
}
