// What the command bar offers while the GM types.
import type { Completion, VerbHelp } from '../../shared/views/gm'
import { atTable, everyone } from '../core/creatures/roster'
import type { Library, World } from '../core/engine/game'
import { nameKey } from '../core/engine/line'
import { segmentsOf } from '../core/creatures/badges'
import { GROUPS } from './mentions'
import { STEP_VERBS, verbsOf } from './read'

const MOST = 8

function allVerbs(world: World) {
  const verbs = [...verbsOf(world), ...STEP_VERBS]
  return verbs.filter((verb) => verb === verbs.find(({ words }) => words[0] === verb.words[0]))
}

export const verbHelp = (world: World): VerbHelp[] =>
  allVerbs(world)
    .map(({ usage, help }) => ({ usage, help }))
    .sort((a, b) => a.usage.localeCompare(b.usage))

/** The exact one, then those that start with it, then those that hold it. */
function ranked<Item>(items: readonly Item[], keyOf: (item: Item) => string, typed: string): Item[] {
  const ranks: [Item[], Item[], Item[]] = [[], [], []]
  for (const item of items) {
    const key = keyOf(item)
    const place = key.indexOf(typed)
    if (key === typed) ranks[0].push(item)
    else if (place >= 0) ranks[place === 0 ? 1 : 2].push(item)
  }
  return ranks.flatMap((rank) => rank.slice(0, MOST)).slice(0, MOST)
}

function creatureCompletions(start: string, typed: string, world: World): Completion[] {
  const [name = '', part] = typed.split('/')
  const creatures = ranked(
    [...new Set([...atTable(world), ...everyone(world)])],
    (one) => nameKey(one.name),
    nameKey(name),
  )
  const [first] = creatures
  if (part !== undefined && first) {
    return ranked(segmentsOf(first, world) ?? [], (one) => nameKey(one.name), nameKey(part)).map((one) => ({
      line: `${start}@${nameKey(first.name)}/${nameKey(one.name)} `,
      label: one.name,
      hint: `${one.hp}/${one.maxHp}`,
    }))
  }
  const groups = [...GROUPS].filter(([word]) => word.startsWith(name.toLowerCase()))
  return [
    ...creatures.map((one) => ({ line: `${start}@${nameKey(one.name)} `, label: one.name, hint: `${one.hp} HP` })),
    ...groups.map(([word, { hint }]) => ({ line: `${start}@${word} `, label: `@${word}`, hint })),
  ].slice(0, MOST)
}

/** A suggestion may be several words, so the longest tail of the line that fits one is completed. */
function wordCompletions(line: string, suggestions: readonly string[]): Completion[] {
  const starts = [...line.matchAll(/\s+/g)].map((gap) => gap.index + gap[0].length).slice(-4)
  for (const start of starts) {
    const typed = line.slice(start).toLowerCase()
    if (suggestions.some((word) => `${word.toLowerCase()} ` === typed)) return []
    const found = ranked(suggestions, (word) => word.toLowerCase(), typed)
    if (found.length > 0) return found.map((word) => ({ line: `${line.slice(0, start)}${word} `, label: word }))
  }
  return []
}

export function complete(typed: string, world: World, library: Library): { usage?: string; completions: Completion[] } {
  const line = typed.trimStart()
  const [name = '', ...rest] = line.toLowerCase().split(/\s+/)
  const verb = verbsOf(world).find(({ words }) => words.includes(name))
  const usage = verb?.usage
  if (rest.length === 0) {
    const verbs = allVerbs(world).filter(({ words }) => words.some((word) => word.startsWith(name)))
    const first = verbs.sort((a, b) => Number(b === verb) - Number(a === verb)).slice(0, MOST)
    return {
      usage,
      completions: first.map(({ words, usage, help }) => ({ line: `${words[0]} `, label: usage, hint: help })),
    }
  }
  const last = rest.at(-1) ?? ''
  if (last.startsWith('@'))
    return { usage, completions: creatureCompletions(line.slice(0, -last.length), last.slice(1), world) }
  return { usage, completions: wordCompletions(line, verb?.suggest?.(world, library) ?? []) }
}
