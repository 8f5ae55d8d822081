// 3.5e's bonus types: of two bonuses of one type only the higher counts.
import type { Effect } from '../../../shared/effects'

/** Penalties, dodge bonuses and those of no type all add up. */
export function unstacked<One extends Effect>(effects: One[], amountOf: (effect: One) => number): One[] {
  const typeOf = (effect: One) => ('bonusType' in effect.change ? effect.change.bonusType : undefined)
  return effects.filter((effect, place) => {
    const type = typeOf(effect)
    if (!type || type === 'dodge' || amountOf(effect) <= 0) return true
    const outdoes = (other: One, at: number) =>
      amountOf(other) > amountOf(effect) || (amountOf(other) === amountOf(effect) && at < place)
    return !effects.some((other, at) => typeOf(other) === type && outdoes(other, at))
  })
}

export const byOf = ({ change }: { change: { by: number } }): number => change.by
