import { ownCountersIn, slotsIn, slotsLeft } from './counters'
import { characters } from './rule'

export { characters }

characters.contribute({
  counters: ({ stats }) => [...slotsIn(stats), ...ownCountersIn(stats)],
  facts: (creature, world) => (creature ? { slots: slotsLeft(creature, world) } : {}),
})
