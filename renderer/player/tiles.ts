// Fitting any number of combatants on one screen.
import { sumOf } from '../../shared/collections'
import { HEALTH_WORDS, type PlayerCreature } from '../../shared/views/player'
import { unnumbered } from '../../shared/words'
import { shareOf } from './health'

export const MOST_TILES = 48
/** Up to this many fit beside the spotlight. */
export const BESIDE = 14
/** The strip always has this many tiles, if there are so many. */
const IN_STRIP = { fight: 3, party: 8 }
// In hundredths of the screen.
const STRIP_WIDTH = 82
const WORDS_WIDTH = { least: 9.5, most: 34 }
const [FACE_WIDTH, SMALL_LETTER] = [4, 0.78]
/** The room that “Dying” and its death saves take. */
const DYING_LETTERS = 20
/** More of a crowd than this with one condition are counted. */
const MOST_NUMBERED = 3

/** One creature, or several of a kind. */
export interface Place {
  id: string
  ids: string[]
  family: string
}

interface Seating {
  places: Place[]
  /** How many creatures have no place. */
  more: number
}

type IsCharacter = (id: string) => boolean

/** Like monsters share a place: those that act one after another, or with `anywhere` all of a kind. */
function gathered(order: string[], isCharacter: IsCharacter, anywhere: boolean): Place[] {
  const places: Place[] = []
  const latest = new Map<string, Place>()
  for (const id of order) {
    const family = isCharacter(id) ? id : unnumbered(id)
    const kin = isCharacter(id) ? undefined : latest.get(family)
    if (kin && (anywhere || kin === places.at(-1))) kin.ids.push(id)
    else {
      const place = { id, ids: [id], family }
      places.push(place)
      if (!isCharacter(id)) latest.set(family, place)
    }
  }
  return places
}

/** The order stays exact for as long as it fits in `room` places. */
function sharing(order: string[], isCharacter: IsCharacter, room: number): Place[] {
  const exact = gathered(order, isCharacter, false)
  return exact.length <= room ? exact : gathered(order, isCharacter, true)
}

/** The strip under a map has as many tiles as can be read whole. If that is not all, it begins with whoever acts. */
export function stripOf(
  order: string[],
  isCharacter: IsCharacter,
  active: string | null,
  widthOf: (place: Place) => number,
): Seating {
  const all = gathered(order, isCharacter, false)
  const at = Math.max(
    0,
    all.findIndex(({ ids }) => ids.includes(active ?? '')),
  )
  // Out of a fight no turn comes round to bring the rest in, so there they squeeze.
  const least = active === null ? IN_STRIP.party : IN_STRIP.fight
  const waiting = [...all.slice(at), ...all.slice(0, at)]
  const places: Place[] = []
  let room = STRIP_WIDTH
  for (const place of waiting) {
    room -= widthOf(place)
    if (room < 0 && places.length >= least) break
    places.push(place)
  }
  if (places.length === all.length) return { places: all, more: 0 }
  return { places, more: order.length - sumOf(places.map(({ ids }) => ids.length)) }
}

/** What a tile needs of the strip: one with more to say is wider. */
export function widthInStrip(creatures: PlayerCreature[], active?: string | null): number {
  const acting = creatures.find(({ id }) => id === active)
  const { name = '', marks = [], standing, portrait } = acting ?? creatures[0] ?? {}
  const isCrowd = creatures.length > 1 && !acting
  const lettersOfMarks = sumOf(marks.map(({ label }) => label.length + 2)) + (standing === 'dying' ? DYING_LETTERS : 0)
  const small = isCrowd ? crowdText(creatures).length / 2 + 4 : lettersOfMarks
  const words = Math.max(WORDS_WIDTH.least, name.length + (creatures.length > 1 ? 2 : 0), small * SMALL_LETTER)
  return Math.min(WORDS_WIDTH.most, words) + (portrait ? FACE_WIDTH : 0) + 2.5
}

/** Past what fits, the characters stay, with those who act soonest. */
export function placesOf(order: string[], isCharacter: IsCharacter, active: () => string | null): Seating {
  const all = sharing(order, isCharacter, BESIDE)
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

function stateOf({ standing, health }: PlayerCreature): string {
  if (standing !== 'up') return 'Defeated'
  if (health.as === 'words') return health.word
  const isWhole = shareOf(health) === 1 || (health.as === 'damage' && health.damage === 0)
  return isWhole ? 'Unhurt' : 'Standing'
}

function figureOf({ health }: PlayerCreature): string | undefined {
  if (health.as === 'numbers') return `${health.hp}/${health.maxHp}`
  if (health.as === 'bar') return `${Math.round(health.share * 100)}%`
  return health.as === 'damage' ? `took ${health.damage}` : undefined
}

/** "12 unhurt · 5 defeated · #2 prone". One with a condition or a figure of its own goes by its number. */
export function crowdText(creatures: PlayerCreature[]): string {
  const hasFigure = (one: PlayerCreature) => stateOf(one) === 'Standing' && figureOf(one) !== undefined
  const numberOf = ({ name }: PlayerCreature) => `#${name.slice(unnumbered(name).length).trim() || 1}`
  const figures = creatures.filter(hasFigure).map((one) => `${numberOf(one)} ${figureOf(one)}`)
  const states = creatures.filter((one) => !hasFigure(one)).map(stateOf)
  const counts = [...HEALTH_WORDS, 'Standing', 'Defeated'].flatMap((word) => {
    const count = states.filter((state) => state === word).length
    return count ? `${count} ${word.toLowerCase()}` : []
  })
  const labels = new Set(creatures.flatMap(({ marks }) => marks.map(({ label }) => label)))
  const marks = [...labels].map((label) => {
    const marked = creatures.filter(({ marks }) => marks.some((mark) => mark.label === label))
    return `${marked.length > MOST_NUMBERED ? marked.length : marked.map(numberOf).join(' ')} ${label.toLowerCase()}`
  })
  return [...figures, ...counts, ...marks].join(' · ')
}
