import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { DiceSource } from '../core/rolls/dice'

/** The same seed gives the same rolls. */
export function seededDice(seed: number): DiceSource {
  const generator = xoroshiro128plus(seed)
  // Neighbouring seeds give patterned first rolls without it.
  generator.jump()
  return (sides) => uniformInt(generator, 1, sides)
}
