import fuzzysort, { type SnapshotKey } from 'fuzzysort'
import { LIMITS } from '../../../shared/basics'
import { nameKey } from '../../core/engine/line'

/** Below this, a match is a few letters scattered over a long name. */
const WEAKEST_MATCH = 0.3

/** With this many names that hold every word, looser matches would only be noise, and they cost the most. */
const PLENTY = 12

/** " will o wisp": in lower case and without accents, with a space before each word. */
const spaced = (text: string): string =>
  ` ${text
    .replace(/['’]/g, '')
    .split(/[\s\p{P}]+/u)
    .map(nameKey)
    .filter(Boolean)
    .join(' ')}`

/**
 * Finds by name, in this order: the name itself, names that start with it, names with words that start with its words,
 * names that hold its words, names that are close, and last whatever has every word in its other text.
 */
export function finder<Item>(items: readonly Item[], nameOf: (item: Item) => string, textOf: (item: Item) => string) {
  const entries = items.map((item, place) => {
    const name = spaced(nameOf(item))
    return { item, place, name, exact: name.replaceAll(' ', ''), text: `${name} ${textOf(item).toLowerCase()}` }
  })
  let snapshot: SnapshotKey<(typeof entries)[number]> | undefined

  return (typed: string): readonly Item[] => {
    if (!typed.trim()) return items
    if (typed.length > LIMITS.name) return []
    const query = spaced(typed)
    const exact = query.replaceAll(' ', '')
    if (!exact) return items.filter((item) => nameOf(item).includes(typed.trim()))
    const words = query.trim().split(' ')
    const starts = words.map((word) => ` ${word}`)
    const holds = (text: string, parts: string[]) => parts.every((part) => text.includes(part))
    const ranks: Item[][] = [[], [], [], []]
    const inText: Item[] = []
    for (const { item, name, text, exact: own } of entries) {
      if (own === exact) ranks[0]?.push(item)
      else if (!holds(text, words)) continue
      else if (!holds(name, words)) inText.push(item)
      else if (name.startsWith(query)) ranks[1]?.push(item)
      else ranks[holds(name, starts) ? 2 : 3]?.push(item)
    }
    const named = ([] as Item[]).concat(...ranks)
    if (named.length >= PLENTY) return named.concat(inText)
    snapshot ??= fuzzysort.snapshot(entries, { key: 'name' })
    const close = [...fuzzysort.go(query.trim(), snapshot, { limit: 0, threshold: WEAKEST_MATCH })].sort(
      (a, b) => b.score - a.score || a.obj.place - b.obj.place,
    )
    return [...new Set([...named, ...close.map(({ obj }) => obj.item), ...inText])]
  }
}

export const byName = new Intl.Collator('en', { numeric: true, sensitivity: 'base' }).compare
