// Undead Fortitude. The monster lies at 0 hit points, undefeated, while its save is due.
import { revive, setHp } from '../../core/combat/health'
import { vitalStep } from '../../core/combat/vitals'
import type { Game, World } from '../../core/engine/game'
import type { Struck } from '../../core/engine/hooks'
import type { Creature } from '../../core/engine/state'
import { statBlocks } from './rule'
import { traitOf } from './traits'

/** A replay has no due rolls, so there the hit has already defeated it. */
const endure = vitalStep('endure', (game, creature) => {
  if (creature.hp > 0) return
  if (creature.dead) revive(game, creature)
  setHp(game, creature, 1)
})

const fortitude = statBlocks.roll('undeadFortitude', {
  stands: ({ hp }) => hp <= 0,
  run: (game, creature, { passed }) => (passed ? endure(game, creature, null) : undefined),
})

export const awaitsFortitude = (creature: Creature, world: World): boolean =>
  creature.hp <= 0 && fortitude.open(world, creature).length > 0

export function askFortitude(game: Game, creature: Creature, { hit, taken, types, dropped }: Struck): void {
  const trait = dropped ? traitOf(creature, 'undeadFortitude', game) : undefined
  if (!trait || hit.critical || types.some((type) => trait.unless.includes(type))) return
  fortitude.ask(game, creature, { kind: 'save', ability: 'con', dc: trait.dc + taken, why: 'Undead Fortitude' }, null)
}
