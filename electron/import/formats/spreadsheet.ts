// CSV and TSV of monsters or of a party. There is no standard, so columns go by their headers.
import Papa from 'papaparse'
import { refuse } from '../../../shared/refusal'
import { plusMinus } from '../../../shared/words'
import { attackText, damageText } from '../build/features'
import { classesIn } from '../build/sheet'
import { joined, list, num, str } from '../data'
import { newDraft, type Draft, type Entry } from '../draft'
import { textEntries } from '../text'
import { HP_KEYS, keyed, keyOf, MOST_HP_KEYS, NAME_KEYS, readKeyed, STAT_KEYS } from './keyed'

const DELIMITERS = [',', '\t', ';', '|']
/** Titles and notes may stand above the header. */
const HEADER_WITHIN = 30
const EMPTY = /^(?:n\/?a|nan|null|none|#n\/a)$/i
const CHARACTER_KEYS = ['class', 'classes', 'classlevel', 'player', 'playername', 'race', 'species']

const isName = (cell: string) => NAME_KEYS.includes(keyOf(cell))
const statsIn = (row: string[]) => row.filter((cell) => STAT_KEYS.has(keyOf(cell))).length
const isHeader = (row: string[]) => (row.some(isName) ? statsIn(row) >= 1 : false)

/** Spreadsheets can write a number as 2.5E-01, or in full-width digits and letters. */
function plainCell(cell: string): string {
  const number = cell.length < 30 ? cell.normalize('NFKC').trim() : ''
  if (/^[+-]?\d+(?:[.,]\d+)?e[+-]?\d+$/i.test(number)) return String(Number(number.replace(',', '.')))
  return /^[\d.,/+-]+$/.test(number) ? number : cell.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).trim()
}

function rowsOf(text: string, delimiter: string, preview = 0) {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, preview, newline: '\n' })
  return { rows: data.map((row) => row.map(plainCell)), errors }
}

/** DnD-battler's attacks: `[["club", 2, 0, 4]]` is name, bonus to hit, bonus to damage, and each die's sides. */
function addListedAttacks(draft: Draft, cell: string): void {
  for (const [, name = '', numbers = ''] of cell.matchAll(/\[["']([^"']{1,80})["'],([-\d, ]{1,200})\]/g)) {
    const [toHit = 0, bonus = 0, ...dice] = numbers.split(',').map(Number)
    const sizes = [...new Set(dice)].map((sides) => `${dice.filter((die) => die === sides).length}d${sides}`)
    const text = attackText(toHit, damageText(sizes.join('+') + (bonus ? plusMinus(bonus) : '')))
    draft.features.push({ section: 'action', name, text })
  }
}

function readRow(header: string[], row: string[], party: boolean): Draft {
  const extra = row.slice(header.length).filter(Boolean)
  if (extra.length > 0)
    refuse(`Its row has more cells than the header (“${extra[0]}”): a cell with a separator in it needs quotes.`)
  const cells = header.map((name, column) => [name || `Column ${column + 1}`, row[column] ?? ''] as const)
  const values = keyed(Object.fromEntries(cells.filter(([, cell]) => cell && !EMPTY.test(cell)).toReversed()))
  const whole = str(values.take('fulltext', 'statblock'))
  const attacks = str(values.take('attackparameters'))
  const classes = str(values.take('class', 'classes', 'classlevel'))
  const casting = party
    ? {
        spellDc: num(values.take('spelldc', 'spellsavedc', 'savedc')),
        spellAttack: num(values.take('spellattack', 'spellattackbonus')),
        slots: str(values.take('slots', 'spellslots')).match(/\d+/g)?.map(Number),
      }
    : {}
  const hitDie = party ? num(str(values.take('hitdie')).replace(/^\d*d/i, '')) : undefined
  const people = str(values.take('race', 'species'))
  // A list of monsters keeps no current hit points, so there the maximum is only the dice's.
  const hasHitPoints = cells.some(([name, cell]) => HP_KEYS.includes(keyOf(name)) && /\d/.test(cell))
  const most = !party && hasHitPoints ? str(values.take(...MOST_HP_KEYS)) : ''
  const draft = readKeyed(values)
  const { fields } = draft
  addListedAttacks(draft, attacks)
  if (/^\d{4}-\d\d-\d\d|^\d{1,2}-[a-z]{3}$|^[a-z]{3}-\d\d$|^\d+[/.]\d+[/.]\d+$/i.test(fields.cr ?? '')) {
    refuse(`Its challenge rating is the date “${fields.cr}”: a spreadsheet does that to 1/4. Write it as 0.25.`)
  }
  // A bare die size goes with a level that counts the dice.
  if (num(fields.hitDice) && num(fields.level)) fields.hitDice = `${fields.level}d${fields.hitDice}`
  fields.kind = joined([fields.kind, people, classes], ' ')
  fields.level ||= String((classes.match(/\d+/g) ?? []).reduce((sum, level) => sum + Number(level), 0) || '')
  draft.unmapped = [...values.rest().toReversed(), { label: 'Max HP', text: most }]

  const printed = list(whole && textEntries(whole)[0]?.read())[0] as Draft | undefined
  if (printed) {
    const given = Object.entries(fields).filter(([field, text]) => text && !(field === 'kind' && printed.fields.kind))
    Object.assign(draft, { fields: { ...printed.fields, ...Object.fromEntries(given) }, edition: printed.edition })
    if (draft.features.length === 0) draft.features = printed.features
  } else draft.notes.push(whole)
  return { ...draft, character: party && !fields.cr, sheet: { ...casting, hitDie, classes: classesIn(classes) } }
}

/** Without a header, only a name and a small number after it can be told for what they are. */
function headerless(text: string): Entry[] {
  const rows = DELIMITERS.map((delimiter) => rowsOf(text, delimiter).rows.filter((row) => row.some(Boolean))).find(
    (all) =>
      all.length > 0 && all.every((row) => /^\p{L}.{0,60}$/u.test(row[0] ?? '') && /^[+−-]?\d\d?$/.test(row[1] ?? '')),
  )
  if (rows?.some((row) => row.filter(Boolean).length > 3 || Number(row[1]) > 12)) {
    refuse('The table has no header, so its columns cannot be told apart. Add a first row such as “name, ac, hp, con”.')
  }
  return (rows ?? []).map(([name = '', initiative, ...others]) => ({
    name,
    format: 'Spreadsheet',
    source: () => joined([name, initiative, ...others]),
    read: () => ({
      ...newDraft(name, { initiative }),
      character: true,
      unmapped: others.map((text, index) => ({ label: `Column ${index + 3}`, text })),
      doubts: [
        { field: 'name', message: 'The table has no header; its second column was taken as an initiative bonus.' },
      ],
    }),
  }))
}

export function spreadsheetEntries(text: string, guess: boolean): Entry[] {
  const start = text.slice(0, 50_000)
  const delimiter = DELIMITERS.find((one) => rowsOf(start, one, HEADER_WITHIN).rows.some(isHeader))
  if (!delimiter) return guess && text.length < 50_000 ? headerless(text) : []
  const { rows, errors } = rowsOf(text, delimiter)
  const top = rows.findIndex(isHeader)
  const header = rows[top] ?? []
  const keys = header.map(keyOf)
  const rated = keys.some((key) => /^(?:cr$|challenge)/.test(key))
  const party =
    keys.some((key) => CHARACTER_KEYS.includes(key) || /^(?:character|pc)/.test(key)) ||
    (!rated && keys.some((key) => /^(?:level|lvl)$/.test(key)))
  const named = header.findIndex(isName)
  return rows.flatMap((row, index): Entry[] => {
    const broken = errors.some((error) => error.row === index && error.type === 'Quotes')
    // Empty rows, a Markdown table's rule, repeated headers, and headings or remarks in a single cell.
    const filled = row.filter((cell) => /[\p{L}\d]/u.test(cell)).length
    if (
      index <= top ||
      (filled < 2 && !broken && (header.length > 3 || !row[named])) ||
      isHeader(row) ||
      /^(?:totals?|sum|average):?$/i.test(row[named] || (row[0] ?? ''))
    )
      return []
    return [
      {
        name: row[named]?.slice(0, 80) || `Row ${index + 1}`,
        format: 'Spreadsheet',
        source: () =>
          joined(
            header.map((name, column) => row[column] && `${name}: ${row[column]}`),
            '\n',
          ),
        read: () =>
          broken
            ? refuse(`A quote in row ${index + 1} is not closed, so the rest of the table cannot be read.`)
            : readRow(header, row, party),
      },
    ]
  })
}
