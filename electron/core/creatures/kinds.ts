import type { World } from '../engine/game'
import type { Creature } from '../engine/state'
import { blockOf } from './creatures'

/** By its type and tags: "humanoid", "elf". */
export function isOneOf(creature: Creature, kinds: readonly string[], world: World): boolean {
  const words = `${creature.stats.type} ${blockOf(creature, world)?.tags ?? ''}`.toLowerCase().split(/[^\p{L}-]+/u)
  return words.some((kind) => kinds.includes(kind))
}
