// Pasted text, Markdown and Homebrewery, reduced to one kind of line.
import { LIMITS } from '../../../shared/basics'
import { IMPORT_LIMITS } from '../../../shared/imports'
import { refuse } from '../../../shared/refusal'
import { SIZE_WORDS, withoutSoftHyphens } from '../build/values'
import { htmlToLines, plainLine, replaceSpans } from '../markup'

export interface Line {
  /** Never empty. Table cells are parted by tabs. */
  text: string
  /** Its place among the source's lines. */
  at: number
  /** A blank line or a rule comes before it. */
  gap: boolean
  /** 0 when it is not a Markdown heading. */
  heading: number
  /** The words in bold that it starts with. */
  lead: string
  bullet: boolean
  /** The `{{monster` frame or `>` quote that it stands in, counted from 1; otherwise 0. */
  frame: number
  /** The comment that our export puts before a creature's name. */
  remainder?: string
}

const PAGE_FURNITURE =
  /^(?:\\(?:page|column)\w*|null|XP [\d,]+|(?:\d{1,3} )?System Reference Document \d[\d.]*(?: \d{1,3})?|Not for resale\..*|page \d+(?: of \d+)?|\^[\w-]+|\[![\w-]+\].*)$/i
const RULE = /^[\s|:_*=~`-]*$|^(?:```|~~~)/
const LEAD = /^(?:[*_]{2,3}|(?:<(?:i|em)>|[*_])?<(?:b|strong)>)\s?([^*_].{0,200}?)(?:[*_]{2,3}|<\/(?:b|strong)>)/
const REMAINDER = /^<!-- leadscreen (.*) -->$/

const SIZE_TITLES = SIZE_WORDS.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
const RUN_ON = /\S.{0,300}\b(?:Armor Class|AC) \d.{0,120}\b(?:Hit Points|HP) \d.*\bSTR\b/i
const RUN_ON_BREAKS = new RegExp(
  ` (?=(?:${SIZE_TITLES}) .{0,90}(?:Armor Class|AC) \\d)(?<!\\b(?:or|of) )` +
    '| (?=(?:Armor Class|AC) \\d.{0,120}(?:Hit Points|HP) \\d)|(?<=XP\\)|PB \\+\\d\\)) ' +
    '|(?<=[.)]) (?=(?:Traits|Actions|Bonus Actions|Reactions|Legendary Actions) [A-Z])|(?<=Traits|Actions|Reactions) (?=[A-Z])' +
    "|(?<=[a-z)]\\.) (?=(?:[A-Z][\\w'’-]{1,20} ?){1,4}(?:\\([^()]{1,40}\\))?\\. [A-Z])",
  'g',
)

/** Where a paste has lost a line break, and has no space in its place: "Armor Class 19Hit Points 190". */
const GLUED_LABEL =
  '(?<=[a-z\\d).—])(?=(?:Armor Class|AC|Hit Points|HP|Speed|Challenge|CR) \\d|STR ?(?:DEX|\\d)|' +
  '(?:Saving Throws|Skills|Senses|Languages|(?:Damage|Condition) (?:Immunities|Resistances|Vulnerabilities)) )' +
  `|(?<=^[^.]{1,80}[a-z)])(?=(?:${SIZE_TITLES}) [a-zA-Z]+(?:,| \\(| of ))`
const GLUED = new RegExp(GLUED_LABEL)
const SECTION_TITLE = '(?:Traits|(?:Bonus |Legendary |Lair )?Actions|Reactions)'
const GLUED_BREAKS = new RegExp(
  `${GLUED_LABEL}|(?<=[.)\\d])(?=${SECTION_TITLE}(?:[A-Z]|$))|(?<=${SECTION_TITLE}|XP\\))(?=[A-Z])` +
    "|(?<=[a-z)]\\.)(?=(?:[A-Z][a-z'’-]{1,20} ?){1,4}(?:\\([^()]{1,40}\\))?\\. [A-Z])",
)

function partsOf(line: string): string[] {
  if (GLUED.test(line.slice(0, 1000))) return line.split(GLUED_BREAKS)
  if (RUN_ON.test(line.slice(0, 1000))) return line.split(RUN_ON_BREAKS)
  return line.split(/<br ?\/?>/i).filter((part, index) => part || !index)
}

export const cellsOf = (text: string): string[] => text.split('\t').map((cell) => cell.trim())

const blankLines = (span: string) => span.replace(/[^\n]+/g, '')

/** Drops comments and styles and turns HTML tables into rows, without moving any other line. */
function withoutBlocks(text: string): string {
  const keepOurs = (span: string) => (REMAINDER.test(span) ? span : blankLines(span))
  const shown = replaceSpans(text, /<!--|<style\b/, /-->|<\/style>/, keepOurs)
  return replaceSpans(shown, /<table\b/, /<\/table>/, (table) => {
    return htmlToLines(table).replaceAll('\n', '<br>') + blankLines(table)
  })
}

/** Tracks Homebrewery's `{{ … }}` blocks and Markdown's quotes. */
function frames() {
  const open: string[] = []
  let count = 0
  let quoted = false
  return (raw: string): { frame: number; skip: boolean } => {
    const opening = /^\{\{([^{}]*)$/.exec(raw)?.[1]
    if (opening !== undefined) {
      const other = /\b(?:note|descriptive|toc)\b/.test(opening) ? 'aside' : ''
      const kind = /\bmonster\b/.test(opening) ? 'monster' : other
      if (kind === 'monster') open.length = 0
      if (open.length < IMPORT_LIMITS.nesting) open.push(kind)
      count += Number(kind === 'monster')
    } else if (raw === '}}') open.pop()
    const inMonster = open.includes('monster')
    if (raw.startsWith('>') && !quoted && !inMonster) count++
    if (raw) quoted = raw.startsWith('>')
    const skip =
      opening !== undefined || raw === '}}' || /^\{\{[^{}]*\}\}$/.test(raw) || (!inMonster && open.includes('aside'))
    return { frame: inMonster || quoted ? count : 0, skip }
  }
}

export function toLines(text: string): Line[] {
  const raws = withoutBlocks(text).split('\n')
  const lines: Line[] = []
  const frameOf = frames()
  let gap = true
  let remainder: string | undefined
  raws.forEach((whole, at) => {
    const raw = whole.trim()
    const ours = REMAINDER.exec(raw)
    if (ours) return void (remainder = ours[1])
    if (raw.length > 2 * LIMITS.text)
      refuse(`Line ${at + 1} is longer than ${(2 * LIMITS.text).toLocaleString('en')} characters.`)
    const { frame, skip } = frameOf(raw)
    const unquoted = raw.replace(/^(?:> ?)+/, '').trim()
    for (const part of skip ? [''] : partsOf(unquoted)) {
      const line = PAGE_FURNITURE.test(part) ? undefined : readLine(part.trim())
      if (line) lines.push({ ...line, at, gap, frame, remainder })
      if (line) remainder = undefined
      gap = !line
    }
  })
  return lines
}

function readLine(raw: string) {
  // A lone dash is a value: "Con —".
  if (RULE.test(raw) && raw !== '-') return undefined
  const [marks = '', hashes = '', bullet] = /^(?:(#{1,6})\s*|([-+*]\s+(?=\D)|[•●▪]\s*))?/.exec(raw) ?? []
  let rest = raw.slice(marks.length).replace(/^(?:&emsp;|&nbsp;)+/, '')
  if (rest.startsWith('|') || rest.split(' | ').length > 2) rest = rest.replaceAll('|', '\t')
  const text = withoutSoftHyphens(plainLine(rest.replace(/ ?:: ?/, ' ').replace(/\{[#.:][^{}]{0,200}\}$/, '')))
    // Word's Symbol font, as in “1d8/×3”.
    .replace(/[\uf0b4\uf0d7]/g, '×')
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[^\S\t]+/g, ' ')
    .trim()
  const lead = plainLine(LEAD.exec(rest)?.[1] ?? '')
    .replace(/\s+/g, ' ')
    .trim()
  return text
    ? { text, heading: hashes.length, lead: text.startsWith(lead) ? lead : '', bullet: Boolean(bullet) }
    : undefined
}

/** Joins a line to the one that it was wrapped from, mending a word that was split. */
export function unwrap(before: string, after: string): string {
  if (before.length > LIMITS.text) refuse(`A paragraph is longer than ${LIMITS.text.toLocaleString('en')} characters.`)
  const end = before.slice(-12)
  if (!/\S[-‐]$/.test(end)) return before ? `${before} ${after}` : after
  const split =
    /[a-z][-‐]$/i.test(end) && /^[a-z]/.test(after) && !/\b(?:foot|half|non|self|well|two|flat)-$/i.test(end)
  return (split ? before.slice(0, -1) : before) + after
}
