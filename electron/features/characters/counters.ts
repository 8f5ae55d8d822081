// The counters that a sheet gives: spell slots, and those of the character's own.
import { SPELL_LEVELS, type Counter, type Recovery } from '../../../shared/character'
import type { Stats } from '../../../shared/statblock'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { countersOf, leftOf } from '../statblocks/counters'
import { slotCounter } from '../statblocks/uses'

export const refillOf = (recovery: Recovery): Pick<Counter, 'refill' | 'shortRestGives'> =>
  recovery === 'shortOne' ? { refill: 'long', shortRestGives: 1 } : { refill: recovery }

export const slotsIn = ({ slots = [], pactSlots }: Stats): Counter[] =>
  slots.flatMap((max, place) => {
    const level = place + 1
    const shortRestGives = pactSlots?.level === level ? pactSlots.count : undefined
    return max > 0 ? { ...slotCounter(level, max), shortRestGives } : []
  })

export const ownCountersIn = ({ counters = [] }: Stats): Counter[] =>
  counters.map(({ id, name, max, recovery }) => ({ id: `own:${id}`, label: name, max, ...refillOf(recovery) }))

/** From the 1st level to the highest that it has slots of. */
export function slotsLeft(creature: Creature, world: World): number[] {
  const counters = countersOf(creature, world)
  const slots = Array.from({ length: SPELL_LEVELS }, (_, place) => counters.get(slotCounter(place + 1, 0).id))
  return slots.slice(0, slots.findLastIndex(Boolean) + 1).map((slot) => (slot ? leftOf(creature, slot) : 0))
}
