// What each creature carries out of a game session. It is kept as an event, so a past summary can still say.
import type { Id } from '../../../shared/basics'
import type { Badge } from '../../../shared/views/panel'
import { badgesOf } from '../../core/creatures/badges'
import { everyone, inFight, standingOf } from '../../core/creatures/roster'
import { openingOf, type FightOpening } from '../../core/combat/fights'
import type { World } from '../../core/engine/game'
import { sheetOf } from '../../core/creatures/sheet'
import { slotsLeft } from '../characters/counters'
import { boardsShown, display } from './display'
import { markSeen } from './seenMonsters'
import type { CampaignHook } from '../../core/engine/rule'

export interface CreatureCarryOver {
  id: Id
  hp: number
  maxHp: number
  dead: boolean
  absent: boolean
  points?: { name: string; has: number }
  /** Those left, by level from the 1st. Only when some are spent. */
  slots?: number[]
  badges: Pick<Badge, 'label' | 'players' | 'secret' | 'until' | 'playersKnowWhen'>[]
}

export interface CarryOver {
  /** The round of a fight that is not over. */
  round: number | null
  /** That fight, as the next game session takes it up. */
  fight?: FightOpening
  creatures: CreatureCarryOver[]
  boards: string[]
}

/** The party, and any monster that got away hurt. */
export function carryOverOf(world: World): CarryOver {
  const creatures = everyone(world).flatMap((creature): CreatureCarryOver[] => {
    const { id, kind, hp, dead, absent, waiting } = creature
    const maxHp = sheetOf(creature, world).maxHp.value
    const here = world.state.fight.order.includes(id)
    const gotAway = !here && !waiting && hp < maxHp && standingOf(creature, world) === 'up'
    if (kind === 'monster' ? !gotAway : !here) return []
    const [boost] = world.book.contributionsFor('boost', creature)
    const badges = badgesOf(creature, world)
      .filter(({ isCount }) => !isCount)
      .map(({ label, inFull, players, secret, until, playersKnowWhen }) => ({
        label: inFull ?? label,
        players,
        secret,
        until,
        playersKnowWhen,
      }))
    const points = boost && { name: boost.name, has: boost.has(creature) }
    const left = slotsLeft(creature, world)
    const slots = creature.stats.slots?.some((most, place) => (left[place] ?? 0) < most) ? left : undefined
    return [{ id, hp, maxHp, dead, absent, points, slots, badges }]
  })
  const fight = inFight(world) ? openingOf(world, true) : undefined
  return { round: fight?.round ?? null, fight, creatures, boards: boardsShown(world) }
}

export const carriedOver = display.event<CarryOver>('parted', { gm: () => undefined })

export const recordCarryOver: CampaignHook<'sessionEnding'> = (game) => {
  markSeen(game, [...game.state.fight.order])
  carriedOver.emit(game, null, carryOverOf(game))
}
