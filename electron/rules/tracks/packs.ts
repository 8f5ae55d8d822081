// Reading, gathering and printing packs.
import { z } from 'zod'
import { requirementSchema } from '../../../shared/activity'
import { changeSchema, testSchema, type Change } from '../../../shared/effects'
import { idOf, KINDS, type Kind } from '../../../shared/homebrew/kinds'
import { PACK_FORMAT, PACK_VERSION, packSchema, type Contents, type Pack } from '../../../shared/homebrew/pack'
import { refuse } from '../../../shared/refusal'
import type { Rulebook } from '../../core/engine/game'
import { checkContents } from './check'
import { checkedInPlace } from './faults'
import { resultsIn } from './saving'
import { givenTables, tableOf, writtenIn } from './written'

export function publishedSchema() {
  // What has an id is written out once.
  z.globalRegistry
    .add(changeSchema, { id: 'change' })
    .add(testSchema, { id: 'test' })
    .add(requirementSchema, { id: 'requirement' })
  return z.toJSONSchema(packSchema, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.properties) jsonSchema.additionalProperties = false
    },
  })
}

/** The parser names no position for some faults, so this finds the shortest start of the text that it rejects. */
function breakIn(text: string): number {
  function isBroken(length: number): boolean {
    try {
      JSON.parse(text.slice(0, length))
      return false
    } catch (error) {
      const { message } = error as Error
      return !message.startsWith('Unexpected end') && Number(/at position (\d+)[^"]*$/.exec(message)?.[1] ?? 0) < length
    }
  }
  let [sound, broken] = [0, text.length + 1]
  while (broken - sound > 1) {
    const middle = (sound + broken) >> 1
    if (isBroken(middle)) broken = middle
    else sound = middle
  }
  return sound
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    if (!text.trim()) refuse('It is empty.')
    if (!text.trimStart().startsWith('{')) refuse('It is not a pack, which is JSON and starts with {.')
    const at = breakIn(text)
    if (at === text.length) refuse('It ends too soon: the file is cut short, or a closing bracket is missing.')
    const lines = text.slice(0, at).split('\n')
    const place = `Line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`
    const found = text.charAt(at) < ' ' ? 'a line break or tab' : `“${text.charAt(at)}”`
    return refuse(`${place}: ${found} cannot stand here. Look for a comma or a quotation mark too many or too few.`)
  }
}

export function checkedPack(data: unknown, book: Rulebook): Pack {
  const { format, version } = (data ?? {}) as Record<string, unknown>
  if (format !== PACK_FORMAT) refuse(`It is not a pack, which has "format": "${PACK_FORMAT}". Monsters go to Import.`)
  if (typeof version === 'number' && version > PACK_VERSION)
    refuse(`It needs a newer Leadscreen: its format is version ${version}, and this one reads ${PACK_VERSION}.`)
  const pack = checkedInPlace(packSchema, data)
  checkContents(pack, (id) => givenTables(book).some(({ table }) => table.id === id))
  if ([...KINDS, 'monsters' as const].every((kind) => !pack[kind]?.length)) refuse('The pack holds nothing.')
  // A portrait is a file of its maker's, which does not travel.
  for (const monster of pack.monsters ?? []) delete monster.portrait
  return pack
}

export const readPack = (text: string, book: Rulebook): Pack => checkedPack(parse(text), book)

export const contentsOf = (pack: Pack): Partial<Contents> =>
  Object.fromEntries(KINDS.flatMap((kind) => (pack[kind] ? [[kind, pack[kind]]] : [])))

const conditionsIn = (changes: Change[] = []) => changes.flatMap((one) => (one.kind === 'condition' ? [one.name] : []))

/** The picked entries, with the GM's own tables and conditions that they need. */
export function gather(book: Rulebook, picked: Partial<Record<Kind, string[]>>): Partial<Contents> {
  const { setup } = book
  const pick = <Of extends Kind>(kind: Of, ids: Iterable<string> = picked[kind] ?? []) => {
    const wanted = new Set(ids)
    return writtenIn(setup, kind).filter((entry) => wanted.has(idOf(entry))) as Contents[Of]
  }
  const [tracks, substances, plasmids] = [pick('tracks'), pick('substances'), pick('plasmids')]
  const spells = pick('spells')
  const results = tracks.flatMap(resultsIn)
  const rolledOn = results.flatMap((one) => (one.do === 'table' ? [one.table] : []))
  const names = new Set(
    [
      ...(picked.conditions ?? []),
      ...results.flatMap((one) => (one.do === 'condition' ? [one.name] : [])),
      ...rolledOn.flatMap((id) => tableOf(book, id)?.rows.map((row) => row.split(':')[0]?.trim() ?? '') ?? []),
      ...tracks.flatMap(({ stages }) => stages.flatMap(({ changes }) => conditionsIn(changes))),
      ...spells.flatMap(({ changes }) => conditionsIn(changes)),
      ...plasmids.flatMap(({ save, changes }) => [save?.condition ?? '', ...conditionsIn(changes)]),
    ].map((name) => name.toLowerCase()),
  )
  // A Set's loop also visits what is added on the way: the conditions that these include.
  for (const name of names) for (const more of conditionsIn(setup.conditions[name]?.changes)) names.add(more)
  const tables = pick('tables', [...(picked.tables ?? []), ...rolledOn])
  const all = { tracks, tables, conditions: pick('conditions', names), spells, substances, plasmids }
  return Object.fromEntries(Object.entries(all).filter(([, entries]) => entries.length > 0))
}

/** The pack with the campaign's version of each entry that it has, and whatever those now need. */
export function updated(pack: Pack, book: Rulebook): Pack {
  const newer = gather(book, Object.fromEntries(KINDS.map((kind) => [kind, pack[kind]?.map(idOf)])))
  const merged = KINDS.map((kind) => {
    const byId = new Map([...(pack[kind] ?? []), ...(newer[kind] ?? [])].map((entry) => [idOf(entry), entry]))
    return [kind, byId.size > 0 ? [...byId.values()] : undefined]
  })
  return { ...pack, ...Object.fromEntries(merged) }
}

const WIDTH = 120

/** JSON that keeps on one line whatever fits on one. */
export function printed(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const inner = `${indent}  `
  const [open, close] = Array.isArray(value) ? '[]' : '{}'
  const parts = Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([key, part]) => (open === '[' ? '' : `${JSON.stringify(key)}: `) + printed(part, inner))
  const flat = open === '[' ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`
  const fits = inner.length + flat.length < WIDTH - 12 && !flat.includes('\n')
  return fits ? flat : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`
}
