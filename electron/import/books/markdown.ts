// The books' Markdown and HTML, as the Markdown that the reference shows.
import { htmlToLines, plainLine, replaceSpans } from '../markup'

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)]

/** Markdown has no merged cells, so one that spans columns is followed by empty ones. */
function tableOf(html: string): string {
  const rows = matches(html, /<tr[^>]*>(.*?)<\/tr>/gs).map(([, row = '']) =>
    matches(row, /<t[dh]([^>]*)>(.*?)<\/t[dh]>/gs).flatMap(([, attributes = '', cell = '']) => {
      const span = Number(/colspan="(\d+)"/.exec(attributes)?.[1] ?? 1)
      const words = plainLine(htmlToLines(cell.replaceAll('<sup>', ' ^'))).replace(/[\s|]+/g, ' ')
      return [words.trim(), ...Array<string>(span - 1).fill('')]
    }),
  )
  const [head = [], ...body] = rows
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) })
  return [columns.map((_, place) => head[place] ?? ''), columns.map(() => '---'), ...body]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n')
}

const TABLE = [/<table\b/, /<\/table>/] as const

export const withoutHtml = (markdown: string): string =>
  replaceSpans(markdown, ...TABLE, tableOf)
    .replace(/<\/?(?:br|hr|strong) ?\/?>/g, '')
    .trim()

/** A line to each paragraph or table row, without emphasis: the form of the built-in spells' text. */
export const plainLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => plainLine(line.replace(/^#+ /, '')).trim())
    .filter(Boolean)

export function linesOfHtml(html: string): string[] {
  const asParagraphs = (table: string) => tableOf(table).replace(/^.*$/gm, '<p>$&</p>')
  return plainLines(htmlToLines(replaceSpans(html, ...TABLE, asParagraphs)))
}

export interface Section {
  name: string
  body: string
}

/** Parts a text at the headings that `heading` matches, whose first group is the name. Other headings stay in a body. */
export function sectionsOf(text: string, heading: RegExp): Section[] {
  return matches(text, heading).map((found, place, all) => ({
    name: plainLine(found[1] ?? '').trim(),
    body: text.slice(found.index + found[0].length, all[place + 1]?.index),
  }))
}

/** The "Range: 60 feet" lines that open a spell, by label, and the lines that follow them. */
export function headerOf(lines: string[], labels: RegExp): { facts: Record<string, string>; rest: string[] } {
  const facts: Record<string, string> = {}
  const rest = [...lines]
  while (rest.length > 0) {
    const [, label, fact = ''] = /^([^:]+): *(.*)$/.exec(rest[0] ?? '') ?? []
    if (!label || !labels.test(label)) break
    facts[label === 'Component' ? 'Components' : label] = fact
    rest.shift()
  }
  return { facts, rest }
}
