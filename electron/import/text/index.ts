// Finds the stat blocks in a paste or a book, and hands each to the reader of its layout.
import { SIZE_WORDS } from '../build/values'
import { newDraft, type Entry } from '../draft'
import { sectionOf } from './features'
import { labels, readFifth } from './fifth'
import { cellsOf, toLines, unwrap, type Line } from './lines'
import { isScoreLine } from './scores'
import { readThird } from './third'
import { findDragons } from './third/dragons'

const KIND = new RegExp(
  `^(?:size/type:?\\s*|(?:always|usually|often) [a-z ]{4,20} |[LNC]?[GNE] )?(?:${SIZE_WORDS})\\b`,
  'i',
)
const CORE = ['ac', 'hp', 'hitDice', 'speed', 'initiative']
/** How many lines apart the parts of one block's top can stand. */
const REACH = 14

interface Block {
  /** Indexes of its first line, and of its first labelled line. */
  start: number
  top: number
  third: boolean
}

/** The core numbers that a line gives. */
function coreOf(lines: Line[], index: number): string[] {
  const text = lines[index]?.text ?? ''
  const first = labels.leading(text)
  if (!first || !CORE.includes(first.key)) return /^str\b/i.test(text) && isScoreLine(text) ? ['scores'] : []
  const numbered = /^[\s(]*(?:[+−–-]?\d|equal|half|walk|fly|swim|½)/i.test(
    first.value || (lines[index + 1]?.text ?? ''),
  )
  if (
    !numbered ||
    /^equal to (?:that|the damage)/.test(first.value) ||
    (first.key === 'hp' && /^\w+ points?\./i.test(text))
  )
    return []
  return labels.split(text).flatMap((piece) => labels.leading(piece)?.key ?? [])
}

/** Walks up from the first label, over the size and type, to the name. */
function startOf(lines: Line[], top: number, floor: number, third: boolean): number {
  const near = (back: number) => (top - back >= floor ? lines[top - back] : undefined)
  const frame = lines[top]?.frame
  const heading = [1, 2, 3, 4, 5, 6].find((back) => near(back)?.heading && near(back)?.frame === frame)
  const kind = [1, 2, 3, 4].find((back) => KIND.test(near(back)?.text ?? '') && near(back + 1) && !near(back)?.heading)
  const isName = (line?: Line) =>
    line && line.text.length < 400 && !/[a-z]{2}[.!?]$/.test(line.text) && !sectionOf(line)
  let back = kind && isName(near(kind + 1)) && !(heading && heading < kind) ? kind + 1 : (heading ?? kind ?? 1)
  if (heading && heading > back && frame) back = heading
  if (!heading && !kind && /,.*(?:good|evil|neutral|unaligned|alignment)/i.test(near(1)?.text ?? '') && near(2))
    back = 2
  if (!near(back) || (back === 1 && !heading && !kind && !isName(near(1)))) return top
  const title = near(back + 1)
  const titled = third && title && near(back)?.text.toLowerCase().startsWith(`${title.text.toLowerCase()},`)
  return top - back - Number(Boolean(titled))
}

function findBlocks(lines: Line[]): Block[] {
  const blocks: Block[] = []
  const cores = lines.map((_, index) => coreOf(lines, index))
  let floor = 0
  for (let top = 0; top < lines.length; top++) {
    const frame = lines[top]?.frame
    if (!cores[top]?.length || cores[top]?.[0] === 'scores') continue
    // A frame of ours or Homebrewery's holds one creature, whatever its traits go on to say.
    if (
      frame &&
      frame === lines[blocks.at(-1)?.top ?? -1]?.frame &&
      !lines.slice(Math.max(floor, top - 4), top).some((line) => line.heading && !sectionOf(line))
    )
      continue
    const seen = new Set<string>()
    let end = top
    for (let index = top; index < top + REACH; index++) {
      const keys = cores[index] ?? []
      const line = lines[index]
      if (!line) break
      // A wrapped sentence can start with "HP 5", and must not take the next creature's Armor Class.
      const over =
        (sectionOf(line) && !/^abilities/i.test(line.text)) || (KIND.test(line.text) && line.text.includes(','))
      if (over || keys.some((key) => seen.has(key))) break
      for (const key of keys) seen.add(key)
      if (keys.length > 0) end = index
    }
    const vital = ['ac', 'hp', 'hitDice'].filter((key) => seen.has(key)).length
    if (vital === 0 || (vital === 1 && !seen.has('scores') && !seen.has('speed'))) continue
    const head = lines.slice(top, end + 3)
    const ours = lines.slice(Math.max(floor, top - 3), top).some((line) => line.remainder)
    const third = !ours && head.some(({ text }) => /flat-?\s?footed|^base attack|\d ?hp\)|^fort /i.test(text))
    blocks.push({ start: startOf(lines, top, floor, third), top, third })
    floor = end + 1
    top = end
  }
  return blocks
}

/** A block ends with its frame, or at a heading as high as its name. */
function bodyOf(lines: Line[], { start, top, third }: Block, next: number): Line[] {
  const body = lines.slice(top, next)
  const frame = lines[top]?.frame
  const level = lines[start]?.heading ?? 0
  const end = body.findIndex((line) => {
    if (frame) return line.frame !== frame
    if (line.frame > 0 && !level) return true
    return !third && line.heading > 0 && line.heading <= level && !sectionOf(line)
  })
  if (end < 0) return body
  // Lair actions are printed beside the frame rather than in it.
  const lair = body.findIndex((line, index) => index >= end && sectionOf(line) === 'lair')
  const lairEnd = body.findIndex((line, index) => index > lair && line.heading > 0)
  return [...body.slice(0, end), ...(lair < 0 ? [] : body.slice(lair, lairEnd < 0 ? undefined : lairEnd))]
}

function fifthDraft(above: Line[], body: Line[]) {
  const [first, ...others] = above
  const nameless = above.length === 1 && !first?.heading && KIND.test(first?.text ?? '') && first?.text.includes(',')
  const rest = nameless ? above : others
  const [, name = '', cr] = /^(.*?)(?:\s+\(?CR:? ([\d/]+)\)?)?$/.exec(nameless ? '' : (first?.text ?? '')) ?? []
  const kindAt = Math.max(
    0,
    rest.findIndex(({ text }) => KIND.test(text)),
  )
  const draft = newDraft(name)
  const early: Line[] = []
  rest.forEach((line, index) => {
    const wrapped = index === kindAt + 1 && !line.gap && line.text.length < 40
    if (labels.leading(line.text) || (index > kindAt && isScoreLine(line.text))) early.push(line)
    else if (index === kindAt || wrapped) draft.fields.kind = unwrap(draft.fields.kind ?? '', line.text)
    else draft.notes.push(line.text)
  })
  readFifth(draft, [...early, ...body])
  draft.fields.cr ??= cr
  return draft
}

/** A row of labels over a row of values becomes a line for each. */
function untabled(lines: Line[]): Line[] {
  const isHeader = (line?: Line) =>
    line?.text.includes('\t') && cellsOf(line.text).every((cell) => labels.leading(cell)?.value === '')
  return lines.flatMap((line, index) => {
    const above = lines[index - 1]
    if (isHeader(line)) return []
    if (!above || !isHeader(above)) return line
    const values = cellsOf(line.text)
    return cellsOf(above.text).map((label, at) => ({ ...line, lead: '', text: `${label} ${values[at] ?? ''}` }))
  })
}

/** Subtypes in a row of their own go back to the sizes and types above them. */
function withSubtypes(lines: Line[]): Line[] {
  const areSubtypes = (index: number) =>
    /^(?:\([^()]{1,80}\)\s*)+$/.test(lines[index]?.text ?? '') && KIND.test(lines[index - 1]?.text ?? '')
  return lines.flatMap((line, index) => {
    if (areSubtypes(index)) return []
    if (!areSubtypes(index + 1)) return line
    const subtypes = cellsOf(lines[index + 1]?.text ?? '')
    const kinds = cellsOf(line.text).map((kind, column) => `${kind} ${subtypes[column] ?? ''}`.trim())
    return { ...line, text: kinds.join('\t') }
  })
}

function formatOf(first?: Line): string {
  if (first?.frame) return 'Homebrewery'
  return first?.heading ? 'Markdown' : '5e text'
}

export function textEntries(text: string): Entry[] {
  const { dragons, others: lines } = findDragons(withSubtypes(untabled(toLines(text))))
  const sourceLines = text.split('\n')
  const sourceOf = (shown: Line[]) => () => sourceLines.slice(shown[0]?.at, (shown.at(-1)?.at ?? 0) + 1).join('\n')
  const blocks = findBlocks(lines).map((block, index, all) => ({
    ...block,
    above: lines.slice(block.start, block.top),
    body: bodyOf(lines, block, all[index + 1]?.start ?? lines.length),
  }))

  const fifth = blocks
    .filter(({ third }) => !third)
    .map(({ start, above, body }) => {
      const first = lines[start]
      const entry: Entry = {
        name: above[0]?.text ?? '',
        format: formatOf(first),
        source: sourceOf([...above, ...body]),
        read: () => fifthDraft(above, body),
        remainder: first?.remainder,
      }
      return { at: first?.at ?? 0, entry }
    })
  const tables = blocks.filter(({ third }) => third)
  const third = [...dragons, ...readThird(lines, tables)].map(({ draft, shown }) => ({
    at: shown[0]?.at ?? 0,
    entry: { name: draft.name, format: '3.5e text', source: sourceOf(shown), read: () => draft },
  }))
  return [...fifth, ...third].sort((one, other) => one.at - other.at).map(({ entry }) => entry)
}
