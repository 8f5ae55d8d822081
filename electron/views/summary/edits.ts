// Leaving lines out.
import type { Block, Optional, Section, Summary } from '../../../shared/views/summary'

type Sift = <Item extends Optional>(items: Item[]) => Item[]

function siftBlock(block: Block, sift: Sift): Block[] {
  const unlessEmpty = (items: unknown[], sifted: Block) => (items.length > 0 ? [sifted] : [])
  if (block.type === 'lines') {
    const lines = sift(block.lines)
    return unlessEmpty(lines, { ...block, lines })
  }
  if (block.type === 'fighters') {
    const rows = sift(block.rows)
    return unlessEmpty(rows, { ...block, rows })
  }
  if (block.type === 'carried') {
    const rows = sift(block.rows).map((row) => ({ ...row, items: sift(row.items) }))
    return unlessEmpty(rows, { ...block, rows })
  }
  if (block.type === 'meter') return sift([block])
  return block.text.trim() ? [block] : []
}

/** Passes every list of things that can be left out through `sift`, and drops whatever is then empty. */
const siftSections = (sections: Section[], sift: Sift): Section[] =>
  sift(sections)
    .map((section) => ({ ...section, blocks: section.blocks.flatMap((block) => siftBlock(block, sift)) }))
    .filter(({ lead, blocks }) => lead || blocks.length > 0)

export function markLeftOut(sections: Section[], leftOut: readonly string[]): Section[] {
  const out = new Set<string | undefined>(leftOut)
  return siftSections(sections, (items) => items.map((item) => (out.has(item.key) ? { ...item, leftOut: true } : item)))
}

export const keptSections = (sections: Section[]): Section[] =>
  siftSections(sections, (items) => items.filter(({ leftOut }) => !leftOut))

/** As it goes out: without what the GM left out, and without keys and beats, whose numbers count hidden things too. */
const publishedSections = (sections: Section[]): Section[] =>
  siftSections(keptSections(sections), (items) => items.map((item) => ({ ...item, key: undefined, beat: undefined })))

export const published = (summary: Summary): Summary => ({
  ...summary,
  chapters: summary.chapters.map((chapter) => ({ ...chapter, sections: publishedSections(chapter.sections) })),
})
