// Cutting a text into runs, some of which can be clicked.
import type { Live, Span } from '../../../shared/views/statblock'

export interface LiveRange {
  start: number
  end: number
  live: Live
}

type Groups = Partial<Record<string, string>>

export function marksOf(text: string, search: RegExp, read: (groups: Groups) => Live | undefined): LiveRange[] {
  return [...text.matchAll(search)].flatMap((match) => {
    const end = match.index + match[0].trimEnd().length
    const live = read(match.groups ?? {})
    return live ? { start: match.index, end, live } : []
  })
}

/** Earlier ranges win over later ones that overlap them. */
export function spansOf(text: string, marks: LiveRange[]): Span[] {
  const kept: LiveRange[] = []
  for (const mark of marks) if (kept.every(({ start, end }) => mark.end <= start || mark.start >= end)) kept.push(mark)

  const spans: Span[] = []
  let done = 0
  for (const { start, end, live } of kept.sort((a, b) => a.start - b.start)) {
    if (start > done) spans.push({ text: text.slice(done, start) })
    spans.push({ text: text.slice(start, end), live })
    done = end
  }
  return done < text.length ? [...spans, { text: text.slice(done) }] : spans
}
