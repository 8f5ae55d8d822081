// Numbering creatures of a kind, for the GM and, apart from that, for players.
import { groupBy } from '../../../shared/collections'
import { unnumbered } from '../../../shared/words'
import { atTable, everyone, inFight, isCharacter } from './roster'
import { display, displayState } from '../../features/display/display'
import type { Game, World } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { Creature } from '../engine/state'

/** 0 for the base alone, and undefined for a name of another kind. */
function numberIn(name: string, base: string): number | undefined {
  if (name === base) return 0
  const rest = name.startsWith(`${base} `) ? name.slice(base.length + 1) : ''
  return /^\d+$/.test(rest) ? Number(rest) : undefined
}

/** One alone has no number. It becomes 1 when a second comes. */
export function nameForGm(game: Game, newcomers: Creature[]): void {
  const base = newcomers[0]?.family ?? ''
  const own = new Set(newcomers.map(({ id }) => id))
  let highest = 0
  let alone: Creature | undefined
  for (const other of everyone(game)) {
    const taken = own.has(other.id) ? undefined : numberIn(other.name, base)
    if (taken === 0) alone = other
    else if (taken) highest = Math.max(highest, taken)
  }
  if (alone?.kind === 'pc') highest = Math.max(1, highest)
  else if (alone) game.creature(alone.id).name = `${base} ${++highest}`
  for (const creature of newcomers)
    creature.name = highest === 0 && newcomers.length === 1 ? base : `${base} ${++highest}`
}

/** What players call it, without a number. */
export const publicFamily = ({ alias, knownAs, family }: Creature): string => alias ?? knownAs ?? family

/** Players name their own characters. Any other creature's new name is the GM's secret. */
export function rename(creature: Creature, name: string): void {
  const known = creature.knownAs ?? creature.family
  creature.name = name
  creature.family = isCharacter(creature) ? name : unnumbered(name)
  if (isCharacter(creature) || known === creature.family) delete creature.knownAs
  else creature.knownAs = known
}

/** Players know it by its public name, which from then on changes only before their eyes. */
export const isKnownToPlayers = (world: World, { id, kind, publicName }: Creature): boolean =>
  publicName !== '' && (kind !== 'monster' || id in readDraft(displayState.of(world).met))

/** How players knew a creature until now, so that a fight that is over is still told as they saw it. */
export const knownBefore = display.event<Pick<Creature, 'publicName' | 'kind'>>('knownBefore', { gm: () => undefined })

export function keepAsKnown(game: Game, creature: Creature): void {
  if (isKnownToPlayers(game, creature))
    knownBefore.emit(game, creature, { publicName: creature.publicName, kind: creature.kind })
}

/** The creatures that share a public name. */
interface Namesakes {
  base: string
  inSight: Creature[]
  /** Met, and now hidden or gone from the table. They keep their names and numbers. */
  away: Creature[]
  /** Monsters set up for a fight that has not begun. They take the numbers that are left, and move nobody's. */
  coming: Creature[]
  /** One that players had not met has just given its number back. */
  shrank: boolean
}

function namesWithin({ base, inSight, away, coming, shrank }: Namesakes, world: World): Map<Creature, string> {
  const held = ({ publicName }: Creature) => numberIn(publicName, base)
  const met = [...away, ...inSight].filter((one) => isKnownToPlayers(world, one) && held(one) !== undefined)
  const settled = Math.max(0, ...met.map((one) => held(one) || 1))
  // Numbers above those that players know close up. Newcomers go last.
  const place = (one: Creature) => held(one) ?? Number.MAX_SAFE_INTEGER
  const inOrder = (creatures: Creature[]) => creatures.toSorted((a, b) => place(a) - place(b))
  const names = new Map<Creature, string>()
  let highest = settled

  const alone = inSight.length + away.length === 1
  for (const one of inOrder(inSight)) {
    const number = place(one) <= settled ? place(one) || 1 : ++highest
    const hadNumber = isKnownToPlayers(world, one) && !!held(one) && !shrank
    const plainName = number === 1 && (isCharacter(one) ? !hadNumber : alone && !hadNumber)
    names.set(one, plainName ? base : `${base} ${number}`)
  }
  for (const one of coming) names.set(one, highest === 0 && coming.length === 1 ? base : `${base} ${++highest}`)
  return names
}

/** Brings public names up to date. What players have not seen takes up no number, so it leaves no gap. */
export function nameForPlayers(game: Game): void {
  const fighting = inFight(game)
  const shown = new Set(atTable(game).flatMap(({ id, hidden, absent }) => (hidden || absent ? [] : id)))
  const roleOf = (one: Creature) => {
    const met = isKnownToPlayers(game, one)
    // A character whose player is away is still named in summaries.
    if (isCharacter(one) && !one.hidden) return 'inSight'
    if (!shown.has(one.id)) return met ? 'away' : 'unknown'
    if (fighting || one.kind !== 'monster') return 'inSight'
    return met ? 'away' : 'coming'
  }
  const all = everyone(game).map((one) => ({ one, role: roleOf(one) }))
  const baseOf = ({ one, role }: (typeof all)[number]) =>
    role === 'away' || role === 'unknown' ? unnumbered(one.publicName) : publicFamily(one)

  for (const [base, members] of groupBy(all, baseOf)) {
    const those = (wanted: string) => members.flatMap(({ one, role }) => (role === wanted ? one : []))
    const unknown = those('unknown').filter(({ publicName }) => publicName)
    const shrank = fighting && unknown.length > 0
    const names = namesWithin(
      { base, inSight: those('inSight'), away: those('away'), coming: those('coming'), shrank },
      game,
    )
    for (const one of unknown) names.set(one, '')
    for (const [one, name] of names) {
      if (name === one.publicName) continue
      if (!isCharacter(one)) keepAsKnown(game, one)
      game.creature(one.id).publicName = name
    }
  }
}
