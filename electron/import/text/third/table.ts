// The rows of a 3.5e stat block: the SRD's table, which may hold several creatures side by side, or the later layout.
import { NOTHING } from '../../build/numbers'
import { asciiSigns, SIZE_WORDS } from '../../build/values'
import { joined } from '../../data'
import { newDraft, type Draft } from '../../draft'
import { labelReader, type Label, type LabelRule } from '../labels'
import { cellsOf, unwrap, type Line } from '../lines'
import { readScores } from '../scores'
import { SPECIAL } from './prose'
import { readQualities } from './qualities'

const detail = (label: string, spellings = label): LabelRule => [spellings, { detail: label }]

export const labels = labelReader([
  ['size/type|size and type', 'kind'],
  ['hit dice|hd', 'hitDice'],
  ['hit points|hp', 'hp'],
  ['initiative|init', 'initiative'],
  ['speed|spd', 'speed'],
  ['armou?r class|ac', 'ac'],
  detail('Base Attack/Grapple', 'base (?:attack|atk)(?: bonus)?(?: / grapple)?|bab(?:/grapple)?'),
  detail('Attack Options', 'atk options'),
  detail('Full Attack', 'full (?:attacks?|atk)'),
  detail('Attack', 'attacks?|atk'),
  detail('Space/Reach', '(?:space|face)(?: / reach)?'),
  detail('Special Attacks', 'special attacks?|sa'),
  detail('Special Qualities', 'special qualit(?:ies|i?y)|sq'),
  ['saves|saving throws|sv|(?=fort [+−–-])', 'saves'],
  detail('Abilities', 'abilities|(?=str (?:\\d|—))'),
  ['skills', 'skills'],
  ['challenge ratings?|cr', 'cr'],
  ['alignment|al', 'alignment'],
  ['senses', 'senses'],
  ['languages', 'languages'],
  ['damage reduction|dr', 'reduction'],
  ['immune', 'immune'],
  ['resist', 'resist'],
  detail('Environment', 'environment|climate/terrain'),
  ...['Damage', 'Melee', 'Ranged', 'Feats', 'Organization', 'Treasure', 'Advancement', 'Level Adjustment'].map(
    (label) => detail(label),
  ),
  ...['Special Actions', 'Possessions', 'Combat Gear', 'Aura', 'Weakness', 'SR'].map((label) => detail(label)),
])

const KIND = new RegExp(`^(?:((?:always|usually|often|any) .{2,30}?|[LNC][GNE]|N) )?((?:${SIZE_WORDS})\\b.*)`, 'i')

/** Slips of the typesetter: a row run on to the one above it, and Full Attack labelled as Attack. */
function mendRows(lines: Line[]): Line[] {
  const parted = lines.flatMap((line) =>
    line.text.split(/(?<=^Base Attack.*\d) (?=Attack:)/).map((text) => ({ ...line, text })),
  )
  const isAttack = (line?: Line) => line?.text.startsWith('Attack:')
  return parted.map((line, at) =>
    isAttack(line) && isAttack(parted[at - 1]) ? { ...line, text: `Full ${line.text}` } : line,
  )
}

/** Puts an attack line into the one wording: "Bite +5 melee (1d6+2)". */
function attackText(printed: string, range = 'melee'): string {
  const text = asciiSigns(printed)
    .replace(/([a-z]) ?([+-]) ?(?=\d+(?:\/[+-]\d+)* ?(?:melee|ranged))/gi, '$1 $2')
    .replace(/(\d)(?=melee|ranged)/g, '$1 ')
    .replace(/(melee|ranged), \(/g, '$1 (')
    .replace(/([ /][+-]\d+)( touch)? \((?=\d)/g, `$1 ${range}$2 (`)
  return /\([^()]*$/.test(text) ? `${text})` : text
}

/** An attack that is printed without its damage has the damage that the same weapon has in the full attack. */
function fillDamage({ features }: Draft): void {
  const single = features.find(({ name }) => name === 'Attack')
  const full = features.find(({ name }) => name === 'Full Attack')?.text.toLowerCase() ?? ''
  if (!single) return
  single.text = single.text.replace(/([a-z]+) [+-]\d+ melee(?=$| or )/gi, (attack, weapon: string) => {
    const damage = new RegExp(`${weapon}s? [-+\\d/]+ melee( \\([^()]*\\))`, 'i').exec(full)?.[1]
    return attack + (damage ?? '')
  })
}

/** The table's rows, and the prose under it. */
function readRows(lines: Line[]) {
  const rows = new Map<string, Label>()
  // In the SRD's table every label has a colon, and no line holds two.
  const table = lines.slice(0, 6).filter(({ text }) => /^[\w /]{2,24}:/.test(text) && labels.leading(text)).length > 1
  const startsRow = (line?: Line) => {
    const label = line && !SPECIAL.test(line.text) && labels.leading(line.text)
    return label && !rows.has(label.key) && (!table || /^[\w /]{2,24}(?::|\t|$)/.test(line.text)) ? label : undefined
  }
  let open: Label | undefined
  let taken = 0
  for (const line of lines) {
    const label = startsRow(line)
    if (label) {
      for (const piece of table ? [line.text] : labels.split(line.text)) {
        const next = labels.leading(piece)
        if (next && !rows.has(next.key)) rows.set(next.key, (open = next))
      }
    } else if (
      open &&
      !SPECIAL.test(line.text) &&
      (!open.value || (open.key !== 'Level Adjustment' && lines.slice(taken + 1, taken + 7).some(startsRow)))
    ) {
      const nextCells = open.value && line.text.includes('\t') && !open.value.includes('\t')
      if (nextCells) open.value += `\t${line.text}`
      else if (!/^(?:defense|offense|statistics|ecology)$/i.test(line.text)) open.value = unwrap(open.value, line.text)
    } else if (open && !line.gap && /^[a-z\d(]/.test(line.text)) open.value = unwrap(open.value, line.text)
    else if (open) break
    taken++
  }
  return { rows: [...rows.values()], prose: lines.slice(taken) }
}

/** The “2” of “2 slams”, left at the end of the cell before its own. */
const EARLY_COUNT = /(?<=\)) (\d) ?\t ?(?=[a-z])/g

/** A cell that stops at a comma has wrapped, and its end has come out after the row's last cell. */
function mendScores(row: string[]): string[] {
  const [, last, tail] = /^(.*?\bCha \S+) (\w{3} .*)$/.exec(row.at(-1) ?? '') ?? []
  if (!last || !row.some((cell) => cell.endsWith(','))) return row
  return row.with(-1, last).map((cell) => (cell.endsWith(',') ? `${cell} ${tail}` : cell))
}

function readColumn(name: string, kind: string, rows: Label[], column: number, columns: number): Draft {
  const [, alignment, sizeAndType = kind] = KIND.exec(kind) ?? []
  const draft: Draft = { ...newDraft(name, { kind: sizeAndType.replace(/-size/i, ''), alignment }), edition: '3.5' }
  for (const { key, field, value } of rows) {
    const row = key === 'Abilities' ? mendScores(cellsOf(value)) : cellsOf(value.replace(EARLY_COUNT, '\t$1 '))
    const text = columns > 1 ? (row[column] ?? (row.length === 1 ? value : '')) : joined(row, ' ')
    if (field) draft.fields[field] = text
    else if (key === 'Abilities') readScores(draft, text.replace(/\([^()]*\)/g, ''))
    else if (NOTHING.test(text)) continue
    else if (['Attack', 'Full Attack', 'Melee', 'Ranged'].includes(key))
      draft.features.push({
        section: 'action',
        name: key,
        text: attackText(text, key === 'Ranged' ? 'ranged' : 'melee'),
      })
    else draft.details.push({ label: key, text })
  }
  fillDamage(draft)
  draft.fields.hp ??= draft.fields.hitDice
  const saves = rows.find(({ field }) => field === 'saves')
  if (saves && /^\W*[+-]/.test(draft.fields.saves ?? '')) draft.fields.saves = `Fort ${draft.fields.saves}`
  if ((draft.fields.hp?.match(/hp\)/g)?.length ?? 0) > 1) {
    const message = 'Several creatures stand side by side with no tabs between them; only the first was read.'
    draft.doubts.push({ field: 'name', message })
  }
  readQualities(draft, draft.details.find(({ label }) => label === 'Special Qualities')?.text ?? '')
  return draft
}

/** One draft for each column, and the prose under them. `above` is the lines over the table: a title, the columns' names, size and type. */
export function readTable(above: Line[], lines: Line[]): { drafts: Draft[]; prose: Line[] } {
  const { rows, prose } = readRows(mendRows(lines))
  const columns = Math.min(
    20,
    cellsOf(rows.find(({ field }) => field === 'hitDice')?.value ?? '').filter(Boolean).length || 1,
  )
  const last = above.at(-1)?.text ?? ''
  const labelled = labels.leading(last)?.field === 'kind' ? labels.leading(last)?.value : undefined
  const kindAt = labelled || (above.length > 1 && KIND.test(last)) ? above.length - 1 : above.length
  const kinds = cellsOf(labelled ?? above[kindAt]?.text ?? '')
  const [, title = '', cr] = /^(.*?)(?:\s+CR:? (\S+))?$/.exec(above[kindAt - 1]?.text ?? '') ?? []
  const heading = above[kindAt - 2]?.text
  const titles = cellsOf(title).slice(-columns)
  // "Goblin" over "Goblin, 1st-Level Warrior": the heading is the name that a GM looks for.
  if (columns === 1 && heading && title.toLowerCase().startsWith(`${heading.toLowerCase()}, 1st`)) titles[0] = heading
  const names = Array.from({ length: columns }, (_, column) => titles[column] ?? `${titles[0]} ${column + 1}`)
  const drafts = names.map((name, column) => {
    const draft = readColumn(name, kinds[column] ?? '', rows, column, columns)
    draft.fields.cr ??= cr
    return draft
  })
  return { drafts, prose }
}
