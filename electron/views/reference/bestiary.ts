// Searching the bestiary. Its index lasts as long as the library gives the same array of monsters.
import { SIZES, type EditionId } from '../../../shared/basics'
import { oncePer } from '../../../shared/collections'
import type { BestiaryHit, BestiarySearch, Facets } from '../../../shared/requests/prep'
import type { StatBlock } from '../../../shared/statblock'
import { byName, finder } from './finder'

const findersOf = oncePer<readonly StatBlock[], Map<EditionId, (typed: string) => readonly StatBlock[]>>(
  () => new Map(),
)

/** Of two monsters with one name, that of the campaign's edition comes first. */
export function monsterFinder(monsters: readonly StatBlock[], edition: EditionId) {
  const finders = findersOf(monsters)
  const foreign = (block: StatBlock) => Number(block.edition !== edition)
  const find =
    finders.get(edition) ??
    finder(
      monsters.toSorted((a, b) => byName(a.name, b.name) || foreign(a) - foreign(b)),
      ({ name }) => name,
      ({ type, tags }) => `${type} ${tags}`,
    )
  finders.set(edition, find)
  return find
}

export interface Shelves {
  monsters: readonly StatBlock[]
  isOwn: (id: string) => boolean
  edition: EditionId
}

export function findMonsters(
  { monsters, isOwn, edition }: Shelves,
  { query, minCr, maxCr, type, size, source, own, sort }: BestiarySearch,
): StatBlock[] {
  const found = monsterFinder(
    monsters,
    edition,
  )(query).filter(
    (block) =>
      (minCr === undefined || (block.cr !== null && block.cr >= minCr)) &&
      (maxCr === undefined || (block.cr !== null && block.cr <= maxCr)) &&
      (!type || block.type === type) &&
      (!size || block.size === size) &&
      (!source || block.source === source) &&
      (!own || isOwn(block.id)),
  )
  return sort === 'cr' && !query.trim() ? found.sort((a, b) => (a.cr ?? -1) - (b.cr ?? -1)) : found
}

export function searchBestiary(
  shelves: Shelves,
  search: BestiarySearch,
): { hits: BestiaryHit[]; total: number; offset: number } {
  const { limit = 50, offset = 0 } = search
  const found = findMonsters(shelves, search)
  const hits = found.slice(offset, offset + limit).map((block) => {
    const { id, name, cr, type, size, hp, ac, source, edition, character = false } = block
    return { id, name, cr, type, size, hp, ac, source, edition, character, own: shelves.isOwn(id) }
  })
  return { hits, total: found.length, offset }
}

export const facetsOf = oncePer((monsters: readonly StatBlock[]): Facets => {
  const words = (field: 'type' | 'source') =>
    [...new Set(monsters.map((block) => block[field]))].filter(Boolean).sort(byName)
  return {
    crs: [...new Set(monsters.flatMap(({ cr }) => cr ?? []))].sort((a, b) => a - b),
    types: words('type'),
    sizes: SIZES.filter((size) => monsters.some((block) => block.size === size)),
    sources: words('source'),
  }
})
