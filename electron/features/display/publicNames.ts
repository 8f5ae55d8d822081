// What players call each creature. They number creatures apart from the GM, as they meet them.
import { groupBy } from '../../../shared/collections'
import { unnumbered } from '../../../shared/words'
import { numberInName, publicFamily } from '../../core/creatures/naming'
import { atTable, everyone, inFight, isCharacter, isHidden } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { display, displayState } from './display'

/** Players know it by its public name, which from then on changes only before their eyes. */
export const isKnownToPlayers = (world: World, { id, kind, publicName }: Creature): boolean =>
  publicName !== '' && (kind !== 'monster' || id in readDraft(displayState.of(world).met))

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

function namesWithin({ base, inSight, away, coming, shrank }: Namesakes, world: World): Map<Creature, string> {
  const held = ({ publicName }: Creature) => numberInName(publicName, base)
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
  const shown = new Set(atTable(game).flatMap((one) => (isHidden(one) || one.absent ? [] : one.id)))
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

display.onCampaign('commandRan', nameForPlayers)

display.onCreature('changingSide', (game, creature) => {
  keepAsKnown(game, creature)
  if (isKnownToPlayers(game, creature)) displayState.edit(game).met[creature.id] = true
  else creature.publicName = ''
})
