import type { DiceSource } from '../core/rolls/dice'
import { seededDice } from '../table/dice'

/** Trials come in rounds of this many. */
export const ROUND_OF_TRIALS = 20
const EVEN_DICE = 64

function shuffledFaces(dice: DiceSource): number[] {
  const left = Array.from({ length: ROUND_OF_TRIALS }, (_, face) => face + 1)
  return Array.from({ length: left.length }, () => left.splice(dice(left.length) - 1, 1)[0] as number)
}

/**
 * Gives each trial its dice. Within a round, each of the first d20s shows every face once, so the odds of a plain
 * save are exact from the first round on.
 */
export function* trialDice(seed: number): Generator<DiceSource, never> {
  const dice = seededDice(seed)
  for (;;) {
    const faces = Array.from({ length: EVEN_DICE }, () => shuffledFaces(dice))
    for (let trial = 0; trial < ROUND_OF_TRIALS; trial++) {
      let rolled = 0
      yield (sides) => (sides === 20 ? faces[rolled++]?.[trial] : undefined) ?? dice(sides)
    }
  }
}
