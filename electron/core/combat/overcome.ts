// Which monsters a fight has overcome, and what they are worth.
import type { Id } from '../../../shared/basics'
import { sumBy } from '../../../shared/collections'
import { atTable, everyone, inFight, nonlethalOf, standingOf } from '../creatures/roster'
import { core } from '../engine/core'
import type { Game } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { CreatureHook } from '../engine/rule'
import type { Creature } from '../engine/state'

/** The CRs of monsters that were beaten and then cleared away, by fight. */
const beaten = core.records<Record<Id, number[]>>(() => ({}))

/** A troll that is down when the fight ends, or is cleared away, is beaten too. */
export const isBeaten = (game: Game, creature: Creature): boolean =>
  standingOf(creature, game) === 'defeated' ||
  (creature.kind === 'monster' && creature.hp <= 0 && game.sheet(creature).has.has('unconscious'))

/** Unlike a beaten one, it stays at the table when the fight ends. */
const isKnockedOut = (game: Game, creature: Creature) =>
  creature.kind === 'monster' && nonlethalOf(creature, game) > Math.max(0, creature.hp)

const isOvercome = (game: Game, creature: Creature) => isBeaten(game, creature) || isKnockedOut(game, creature)

const ratingsOf = (creatures: Creature[]) =>
  creatures.flatMap(({ captive, stats }) => (captive ? [] : (stats.cr ?? [])))

export const noteBeaten: CreatureHook<'removing'> = (game, creature) => {
  if (!inFight(game) || !isOvercome(game, creature)) return
  const { id } = game.state.fight
  beaten.edit(game)[id] = [...(beaten.of(game)[id] ?? []), ...ratingsOf([creature])]
}

/** A captive that is on its feet as a fight begins is a foe again. */
export function freeCaptives(game: Game): void {
  for (const one of atTable(game)) if (one.captive && !isOvercome(game, one)) delete game.creature(one.id).captive
}

/** The XP of the fight that is ending. Whoever is counted in it and stays becomes a captive. */
export function settleXp(game: Game, heroes: Creature[]): number {
  const { id, tally, order } = readDraft(game.state.fight)
  const overcome = atTable(game).filter((one) => isOvercome(game, one))
  const routed = everyone(game).filter(
    (one) => one.kind === 'monster' && one.id in tally && !one.waiting && !order.includes(one.id),
  )
  const ratings = [...(beaten.of(game)[id] ?? []), ...ratingsOf([...overcome, ...routed])]
  if (id in beaten.of(game)) delete beaten.edit(game)[id]
  for (const one of overcome) if (!isBeaten(game, one)) game.creature(one.id).captive = true
  const level = sumBy(heroes, ({ stats }) => stats.level) / Math.max(1, heroes.length)
  return sumBy(ratings, (cr) => game.book.edition.xpFor(cr, level))
}
