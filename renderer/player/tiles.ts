// Fitting any number of combatants on one screen.
import { sumOf } from '../../shared/collections'
import { HEALTH_WORDS, type PlayerCreature } from '../../shared/views/player'
import { unnumbered } from '../../shared/words'

export const MOST_TILES = 48
/** Up to this many fit beside the spotlight. */
export const BESIDE = 14

/** One creature, or several of a kind. */
export interface Place {
  id: string
  ids: string[]
  family: string
}

/** Past what fits, numbered monsters share a tile. Past that, the characters stay, with those who act soonest. */
export function placesOf(
  order: string[],
  isCharacter: (id: string) => boolean,
  active: () => string | null,
): { places: Place[]; more: number } {
  const places = new Map<string, Place>()
  for (const id of order) {
    const family = order.length > MOST_TILES && !isCharacter(id) ? unnumbered(id) : id
    const key = isCharacter(id) ? `character ${id}` : `monster ${family}`
    const place = places.get(key) ?? { id: key, ids: [], family }
    place.ids.push(id)
    places.set(key, place)
  }
  const all = [...places.values()]
  if (all.length <= MOST_TILES) return { places: all, more: 0 }

  const acting = active() ?? ''
  const at = all.findIndex(({ ids }) => ids.includes(acting))
  // A crowd of characters leaves little room, and whoever acts must always be in it.
  const room = MOST_TILES - 1 - all.filter(({ family }) => isCharacter(family)).length
  const page = Math.max(1, Math.floor(room / 3))
  // By pages, or every turn would move every tile.
  const from = Math.max(0, at - (at % page))
  const rank = (place: Place, index: number) =>
    isCharacter(place.family) ? -1 : (index - from + all.length) % all.length
  const ranked = all.map((place, index) => ({ place, rank: rank(place, index) })).sort((a, b) => a.rank - b.rank)
  const kept = new Set(ranked.slice(0, MOST_TILES - 1).map(({ place }) => place))
  const shown = all.filter((place) => kept.has(place))
  return { places: shown, more: order.length - shown.flatMap(({ ids }) => ids).length }
}

function columnsFor(tiles: number, height: number): number {
  if (tiles <= BESIDE) return height <= 7 ? 1 : 2
  if (height <= 30) return 3
  return height <= 52 ? 4 : 5
}

/** The fewest rows that hold tiles of these heights, filled a column at a time. */
export function gridOf(heights: number[]): { columns: number; rows: number } {
  const total = sumOf(heights)
  const columns = columnsFor(heights.length, total)
  for (let rows = Math.max(1, ...heights, Math.ceil(total / columns)); ; rows++) {
    // A tall tile never straddles two columns.
    const end = heights.reduce((at, height) => at + height + ((at % rows) + height > rows ? 1 : 0), 0)
    if (end <= rows * columns) return { columns, rows }
  }
}

/** "12 unhurt · 3 bloodied · 5 defeated" */
export function crowdText(creatures: PlayerCreature[]): string {
  const states = creatures.map(({ standing, health }) => {
    if (standing !== 'up') return 'Defeated'
    return health.as === 'words' ? health.word : 'Standing'
  })
  return [...HEALTH_WORDS, 'Standing', 'Defeated']
    .map((word) => [states.filter((state) => state === word).length, word.toLowerCase()])
    .filter(([count]) => count)
    .map((pair) => pair.join(' '))
    .join(' · ')
}
