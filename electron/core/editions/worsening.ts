// In 3.5e fear and fatigue add up: shaken twice is frightened, for as long as both causes last.
import { sumBy } from '../../../shared/collections'
import type { Effect } from '../../../shared/effects'
import { listed } from '../../../shared/words'
import { condition } from '../creatures/changes'
import type { World } from '../engine/game'
import type { Creature } from '../engine/state'

/** Each origin counts once, at its worst, so that the stages of one track do not add to each other. */
export function worsened(byOrigin: Effect[][], { stats }: Creature, { book }: World): Effect[] {
  return book.edition.ladders.flatMap((ladder) => {
    const stepsOf = ({ change }: Effect) =>
      change.kind === 'condition' && !stats.conditionImmunities.includes(change.name)
        ? ladder.indexOf(change.name) + 1
        : 0
    const worstOf = (effects: Effect[]) => effects.filter(stepsOf).sort((a, b) => stepsOf(b) - stepsOf(a))[0]
    const causes = byOrigin.flatMap((effects) => worstOf(effects) ?? [])
    const steps = Math.min(
      ladder.length,
      sumBy(causes, (cause) => stepsOf(cause)),
    )
    const name = ladder[steps - 1]
    if (!name || causes.some((cause) => stepsOf(cause) === steps)) return []
    const secret = causes.find((cause) => cause.secret)?.secret
    return { source: listed(causes.map(({ source }) => source)), change: condition(name), secret }
  })
}
