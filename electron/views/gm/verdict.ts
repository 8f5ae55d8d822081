// What a total would come to, while it is being typed.
import type { Verdict } from '../../../shared/views/gm'
import type { World } from '../../core/engine/game'
import { pricesOf } from '../../core/rolls/boosts'
import { dcOf, isDecidedByDie, resultOf, testFor, type DiceResult } from '../../core/rolls/rolls'
import type { Creature, DueRoll } from '../../core/engine/state'

function verdictText(roll: DueRoll, creature: Creature, thrown: DiceResult, world: World): string {
  const dc = dcOf(roll)
  if (dc === undefined) return ''
  const result = resultOf(roll, creature, thrown, world)
  const { total, natural, passed } = result
  if (roll.kind === 'death' && natural === 1) return 'A natural 1: two failures'
  if (roll.kind === 'death' && natural === 20) return 'A natural 20: 1 hit point'
  if (roll.kind === 'attack' && isDecidedByDie({ ...result, dc }))
    return `A natural ${natural} ${passed ? 'hits' : 'misses'}`
  if (isDecidedByDie({ ...result, dc })) return `A natural ${natural} ${passed ? 'passes' : 'fails'}`
  if (roll.kind === 'attack') return passed ? 'Hits' : `Misses by ${dc - total}`
  const verdict = passed ? 'Meets the DC' : `Short by ${dc - total}`
  if (total === thrown.total) return verdict
  const causes = testFor(roll, creature, world)?.terms.flatMap(({ label, value }) => (value === 0 ? [] : label)) ?? []
  return `${verdict}: ${total} with ${causes.join(', ')}`
}

export const NO_VERDICT: Verdict = { text: '', prices: [] }

export function verdictOf(roll: DueRoll, thrown: DiceResult, world: World): Verdict {
  const creature = world.state.creatures[roll.creature]
  if (!creature) return NO_VERDICT
  return { text: verdictText(roll, creature, thrown, world), prices: pricesOf(roll, creature, thrown, world) }
}
