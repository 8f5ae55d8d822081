import { ROUND } from './basics'
import type { Badge } from './views/panel'
import { durationText, plural } from './words'

/** Past this, minutes are easier to read. */
const MOST_ROUNDS = 20

/** "save in 23 h", "2 rounds" */
export function countdown({ at, label, inRounds }: NonNullable<Badge['until']>, clock: number): string {
  const left = at - clock
  if (left <= 0) return [label, inRounds ? 'this round' : 'now'].filter(Boolean).join(' ')
  const time = inRounds && left <= MOST_ROUNDS * ROUND ? plural(Math.ceil(left / ROUND), 'round') : durationText(left)
  return label ? `${label} in ${time}` : time
}
