// What the GM should know before accepting a request, as things stand now.
import type { Wish } from '../../../shared/commands/phones'
import { feetWalked } from '../../../shared/map/grid'
import { inFight, standingOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { pointsOf } from '../../core/rolls/boosts'
import { placeOf } from '../map/maps'
import { listingOf, slotLevelsOf } from '../spells/caster'
import { countersOf, leftOf } from '../statblocks/counters'
import { isHitDice, obstacleTo } from './unasked'
import { optionOf } from './wishes'

type Remark = string | false | undefined

function leftIn(counter: string, creature: Creature, world: World): number {
  const found = countersOf(creature, world).get(counter)
  return found ? leftOf(creature, found) : 0
}

function ofSpell({ spell, slot }: Wish & { kind: 'spell' }, creature: Creature, world: World, level?: number): Remark {
  const [listing, levels] = [listingOf(creature, spell, world), slotLevelsOf(creature, world)]
  if (level === undefined) return !listing && 'no book here has it'
  const isInnate = listing && listing.level === undefined
  if (level === 0 || isInnate || levels.length === 0) return undefined
  const needed = slot ?? listing?.level ?? levels.find((one) => one >= level) ?? level
  return leftIn(`slot:${needed}`, creature, world) === 0 && `no level ${needed} slot is left`
}

function ofKind(wish: Wish, creature: Creature, world: World, level?: number): Remark[] {
  switch (wish.kind) {
    case 'damage':
      return [(wish.points ?? 0) > pointsOf(creature, world) && 'the points are gone']
    case 'spell':
      return [ofSpell(wish, creature, world, level)]
    case 'counter': {
      const left = leftIn(wish.counter, creature, world)
      return [
        left < wish.amount && `${left || 'none'} left`,
        isHitDice(wish.counter, creature, world) && inFight(world) && 'in a fight',
      ]
    }
    case 'move': {
      const place = placeOf(world, creature.id)
      return [
        place && `${feetWalked(place.at, [wish.to], world.book.edition)} ft`,
        obstacleTo(wish.to, creature, world),
      ]
    }
    default:
      return []
  }
}

/** " (25 ft; fog is in the way)". `level` is a spell's own. */
export function remarkOn(wish: Wish, creature: Creature, world: World, level?: number): string {
  const warning = wish.kind === 'option' && optionOf(creature, wish.option, world)?.warning
  if (warning) return `. ${warning}`
  const targets = 'targets' in wish ? wish.targets.flatMap((id) => world.state.creatures[id] ?? []) : []
  const fallen = [...new Set([creature, ...targets])].map((one): Remark => {
    const standing = standingOf(one, world)
    return standing !== 'up' && `${one.name} is ${standing}`
  })
  const remarks = [...ofKind(wish, creature, world, level), ...fallen].filter(Boolean)
  return remarks.length > 0 ? ` (${remarks.join('; ')})` : ''
}
