// Short ways to write the commonest changes in a rule's tables.
import type { Change, Effect, Test } from '../../../shared/effects'

type Detail = Omit<Test, 'roll'>

export const advantage = (roll: Test['roll'], detail?: Detail): Change => ({
  kind: 'advantage',
  on: { roll, ...detail },
})
export const disadvantage = (roll: Test['roll'], detail?: Detail): Change => ({
  kind: 'disadvantage',
  on: { roll, ...detail },
})
export const autoFail = (roll: Test['roll'], detail?: Detail): Change => ({ kind: 'autoFail', on: { roll, ...detail } })
export const bonus = (by: number, roll: Test['roll'], detail?: Detail): Change => ({
  kind: 'bonus',
  on: { roll, ...detail },
  by,
})
export const condition = (name: string): Change => ({ kind: 'condition', name })
export const note = (text: string): Change => ({ kind: 'note', text })

/** For an effect's `since`: every id ends in the count at which it was made. */
export const numberIn = (id: string): number => Number(/\d+$/.exec(id)?.[0] ?? 0)

export const effectsFrom = (
  source: string,
  changes: readonly Change[],
  more?: Pick<Effect, 'ref' | 'secret' | 'since' | 'by'>,
): Effect[] => changes.map((change) => ({ source, change, ...more }))
