// What a total would come to, while it is being typed.
import type { World } from '../../core/engine/game'
import { dcOf, isDecidedByDie, resultOf, testFor, type DiceResult } from '../../core/rolls/rolls'
import type { DueRoll } from '../../core/engine/state'

export function verdictOf(roll: DueRoll, thrown: DiceResult, world: World): string {
  const [creature, dc] = [world.state.creatures[roll.creature], dcOf(roll)]
  if (!creature || dc === undefined) return ''
  const result = resultOf(roll, creature, thrown, world)
  const { total, natural, passed } = result
  if (roll.kind === 'death' && natural === 1) return 'A natural 1: two failures'
  if (roll.kind === 'death' && natural === 20) return 'A natural 20: 1 hit point'
  if (isDecidedByDie({ ...result, dc })) return `A natural ${natural} ${passed ? 'passes' : 'fails'}`
  const verdict = passed ? 'Meets the DC' : `Short by ${dc - total}`
  if (total === thrown.total) return verdict
  const causes = testFor(roll, creature, world)?.terms.flatMap(({ label, value }) => (value === 0 ? [] : label)) ?? []
  return `${verdict}: ${total} with ${causes.join(', ')}`
}
