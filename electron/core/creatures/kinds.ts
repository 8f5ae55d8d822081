import type { World } from '../engine/game'
import type { Creature } from '../engine/state'
import { blockOf } from './roster'

/** By its type and tags: "humanoid", "elf". One that was given no type, as most characters are not, is a humanoid. */
export function isOneOf(creature: Creature, kinds: readonly string[], world: World): boolean {
  const words = `${creature.stats.type || 'humanoid'} ${blockOf(creature, world)?.tags ?? ''}`
    .toLowerCase()
    .split(/[^\p{L}-]+/u)
  return words.some((kind) => kinds.includes(kind))
}
