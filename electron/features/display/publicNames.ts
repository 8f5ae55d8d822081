// What players call each creature. They number creatures apart from the GM, as they meet them.
import { groupBy } from '../../../shared/collections'
import { unnumbered } from '../../../shared/words'
import { numberInName, publicFamily } from '../../core/creatures/naming'
import { everyone, inFight, isCharacter, isHidden, seatedIds } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { display, displayState, type DisplayState } from './display'

type Met = DisplayState['met']
type Role = 'inSight' | 'away' | 'coming' | 'unknown'

const metIn = (world: World): Met => readDraft(displayState.of(world).met)
const isKnown = ({ id, kind, publicName }: Creature, met: Met) => publicName !== '' && (kind !== 'monster' || id in met)

/** Players know it by its public name, which from then on changes only before their eyes. */
export const isKnownToPlayers = (world: World, creature: Creature): boolean =>
  isKnown(creature, displayState.of(world).met)

/** How players knew a creature until now, so that a fight that is over is still told as they saw it. */
export const knownBefore = display.event<Pick<Creature, 'publicName' | 'kind'>>('knownBefore', { gm: () => undefined })

function keepAsKnown(game: Game, creature: Creature): void {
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

function namesWithin({ base, inSight, away, coming, shrank }: Namesakes, met: Met): Map<Creature, string> {
  const held = ({ publicName }: Creature) => numberInName(publicName, base)
  const known = [...away, ...inSight].filter((one) => isKnown(one, met) && held(one) !== undefined)
  const settled = Math.max(0, ...known.map((one) => held(one) || 1))
  // Numbers above those that players know close up. Newcomers go last.
  const place = (one: Creature) => held(one) ?? Number.MAX_SAFE_INTEGER
  const inOrder = (creatures: Creature[]) => creatures.toSorted((a, b) => place(a) - place(b))
  const names = new Map<Creature, string>()
  let highest = settled

  const alone = inSight.length + away.length === 1
  for (const one of inOrder(inSight)) {
    const number = place(one) <= settled ? place(one) || 1 : ++highest
    const hadNumber = isKnown(one, met) && !!held(one) && !shrank
    const plainName = number === 1 && (isCharacter(one) ? !hadNumber : alone && !hadNumber)
    names.set(one, plainName ? base : `${base} ${number}`)
  }
  for (const one of coming) names.set(one, highest === 0 && coming.length === 1 ? base : `${base} ${++highest}`)
  return names
}

/** Brings these creatures' public names up to date. All who share a name must be among them. */
function nameAmong(game: Game, creatures: readonly Creature[], wanted: (base: string) => boolean): void {
  const fighting = inFight(game)
  const met = metIn(game)
  const seated = seatedIds(game)
  const roleOf = (one: Creature): Role => {
    // A character whose player is away is still named in summaries.
    if (isCharacter(one) && !one.hidden) return 'inSight'
    if (!seated.has(one.id) || isHidden(one) || one.absent) return isKnown(one, met) ? 'away' : 'unknown'
    if (fighting || one.kind !== 'monster') return 'inSight'
    return isKnown(one, met) ? 'away' : 'coming'
  }
  const all = creatures.map((one) => ({ one, role: roleOf(one) }))
  const baseOf = ({ one, role }: (typeof all)[number]) =>
    role === 'away' || role === 'unknown' ? unnumbered(one.publicName) : publicFamily(one)

  for (const [base, members] of groupBy(all, baseOf)) {
    // One that is alone of its kind, and called so, has nothing to work out.
    const [first] = members
    if (!wanted(base) || (members.length === 1 && first?.role !== 'unknown' && first?.one.publicName === base)) continue
    const by: Record<Role, Creature[]> = { inSight: [], away: [], coming: [], unknown: [] }
    for (const { one, role } of members) by[role].push(one)
    const unknown = by.unknown.filter(({ publicName }) => publicName)
    const names = namesWithin({ ...by, base, shrank: fighting && unknown.length > 0 }, met)
    for (const one of unknown) names.set(one, '')
    for (const [one, name] of names) {
      if (name === one.publicName) continue
      if (!isCharacter(one)) keepAsKnown(game, one)
      game.creature(one.id).publicName = name
    }
  }
}

/** Names these, who are in sight, with their namesakes alone: a blast on fifty comes here fifty times. */
export function nameNow(game: Game, creatures: Creature[]): void {
  const bases = [...new Set(creatures.map(publicFamily))]
  const mayShare = (one: Creature) =>
    bases.some((base) => publicFamily(one) === base || one.publicName.startsWith(base))
  nameAmong(game, everyone(game).filter(mayShare), (base) => bases.includes(base))
}

// What players have not seen takes up no number, so it leaves no gap.
display.onCampaign('commandRan', (game) => nameAmong(game, everyone(game), () => true))

display.onCreature('changingSide', (game, creature) => {
  keepAsKnown(game, creature)
  if (isKnownToPlayers(game, creature)) displayState.edit(game).met[creature.id] = true
  else creature.publicName = ''
})
