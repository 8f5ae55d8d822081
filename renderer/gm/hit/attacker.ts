import type { Id } from '../../../shared/basics'
import type { Kind } from '../../../shared/views/gm'

/** Whether a typed hit on these is taken to come from whoever acts, until the GM says otherwise. */
export function isLikelyAttacker(active: Id, targets: Id[], kindOf: (id: Id) => Kind | undefined): boolean {
  // A character may stand in their own fireball. A monster that is hit on its turn was hit by someone else.
  if (targets.includes(active)) return targets.length > 1 && kindOf(active) === 'pc'
  // So was another monster, most likely, as by a readied action.
  return targets.length === 0 || [active, ...targets].some((id) => kindOf(id) !== 'monster')
}
