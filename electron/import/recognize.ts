// Tells a file's format from what it holds. Its name is no guide: pastes have none.
import { IMPORT_LIMITS, isTooLarge, TOO_LARGE } from '../../shared/imports'
import { refuse } from '../../shared/refusal'
import { parseJson, refuseNesting } from './data'
import type { Entry, Known } from './draft'
import { textOf } from './encoding'
import { fightClubEntries } from './formats/fight-club'
import { jsonEntries } from './formats/json'
import { obsidianEntries, parseYaml } from './formats/obsidian'
import { spreadsheetEntries } from './formats/spreadsheet'
import { htmlToLines, replaceSpans } from './markup'
import { textEntries } from './text'
import { NoCreature, refuseUnread, seemsACreature } from './unread'

const NOT_TEXT: [start: RegExp, advice: string][] = [
  [/^%PDF/, 'It is a PDF. Open it, copy the stat blocks, and paste them.'],
  [
    /^PK\W/,
    'It is a zip archive or an Office document. Unpack it, or save it as CSV or text. A .leadscreen file is opened from Campaigns.',
  ],
  [/^\{\\rtf/, 'It is rich text. Save it as plain text, or paste it.'],
  [/\0/, 'It is not text. Pictures and other binary files cannot be read.'],
]

export function refuseIfLarge(size: number): void {
  if (isTooLarge(size)) refuse(TOO_LARGE)
}

function refuseIfLong(bytes: Uint8Array): void {
  for (const ending of [10, 13]) {
    let lines = 1
    for (let at = bytes.indexOf(ending); at >= 0; at = bytes.indexOf(ending, at + 1))
      if (++lines > IMPORT_LIMITS.lines) refuse(`It has more than ${IMPORT_LIMITS.lines.toLocaleString('en')} lines.`)
  }
}

function parseJsonFile(text: string): unknown {
  if (/^(?:\[\s*){65}/.test(text)) refuseNesting()
  // Foundry's older compendiums hold one actor on each line.
  const lines = /^\{.*\}\n\{/.test(text) ? text.split('\n').filter((line) => line.trim()) : undefined
  return lines ? lines.map((line, index) => parseJson(line, `Line ${index + 1}`)) : parseJson(text)
}

const FENCED_DATA =
  /^ {0,3}(?:```|~~~) ?(?:(?:json[c5]?|xml|csv|tsv|ya?ml)\b.*\n|(?:javascript|js|text)? *\n(?=\s*[[{]\s*[{"]))/

/** Data in Markdown's fences, as a chat or a wiki gives it, and the text around them. */
function unfenced(text: string, fileName: string, known: Known): { entries: Entry[]; around: string } {
  const entries: Entry[] = []
  const around = replaceSpans(text, /(?<![^\n]) {0,3}(?:```|~~~)/, /\n {0,3}(?:```|~~~)/, (fence) => {
    const inside = fence.replace(FENCED_DATA, '').slice(0, -3)
    if (!FENCED_DATA.test(fence) || !seemsACreature(inside) || /```|~~~/.test(inside)) return fence
    const before = entries.length
    for (const entry of entriesIn(inside, fileName, known)) entries.push(entry)
    return entries.length > before ? '' : fence
  })
  return { entries, around }
}

function entriesIn(text: string, fileName: string, known: Known): Entry[] {
  const start = text.replace(/^(?:\s*\/\/.*\n){1,20}/, '').trimStart()
  if (/^(?:\{\s*["}]|\[\s*[[{"\]])/.test(start) && !/^\[\[\w/.test(start))
    return jsonEntries(parseJsonFile(start), known)
  if (start.startsWith('<') && /<(?:compendium|monster|campaign|pc)[\s>]/i.test(start))
    return fightClubEntries(start, known)
  if (/^<(?:!doctype html|html|body|\?xml)/i.test(start)) return textEntries(htmlToLines(start))

  const ours = text.includes('<!-- leadscreen ')
  const fenced = ours ? undefined : unfenced(text, fileName, known)
  if (fenced?.entries.length) return [...fenced.entries, ...entriesIn(fenced.around, fileName, known)]
  const notes = ours ? [] : obsidianEntries(text, fileName.replace(/^.*[\\/]|\.\w+$/g, ''), known)
  if (notes.length > 0) {
    const names = new Set(notes.map(({ name }) => name.toLowerCase()))
    const printed = textEntries(text.replace(/^\s*---\n[^]*?\n---|(```|~~~) ?statblock[^]*?(?:\1|$)/g, ''))
    return [...notes, ...printed.filter(({ name }) => !names.has(name.toLowerCase()))]
  }
  if (
    /^(?:- )?"?name"?: /m.test(text) &&
    /^ {0,2}"?(?:stats|system|hp|hit_points)"?:/m.test(text) &&
    !/^#+ |\*\*/m.test(text.slice(0, 200))
  ) {
    return jsonEntries(parseYaml(text), known)
  }
  const rows = ours ? [] : spreadsheetEntries(text, false)
  if (rows.length > 0 && !/^\|/m.test(text)) return rows
  const printed = textEntries(text)
  return printed.length > 0 ? printed : spreadsheetEntries(text, true)
}

export function recognize(bytes: Uint8Array, fileName: string, known: Known): Entry[] {
  refuseIfLarge(bytes.length)
  refuseIfLong(bytes)
  const text = textOf(bytes).replace(/\r\n?/g, '\n')
  if (!text.trim()) throw new NoCreature('It is empty.')
  for (const [start, advice] of NOT_TEXT) if (start.test(text.slice(0, 1000))) refuse(advice)
  const entries = entriesIn(text, fileName, known)
  if (entries.length > IMPORT_LIMITS.creatures)
    refuse(`It holds more than ${IMPORT_LIMITS.creatures.toLocaleString('en')} creatures.`)
  return entries.length > 0 ? entries : refuseUnread(text)
}
