// A fight keeps whose turn has gone by. Until then it was everyone above whoever acts.
import type { Campaign } from '../../core/engine/state'
import type { Upgrade } from './upgrade'

export const turnsDone: Upgrade = {
  campaign(old) {
    const { fight, paused } = old as Campaign
    for (const one of [fight, ...Object.values(paused)])
      one.done = one.active === null ? [] : one.order.slice(0, one.order.indexOf(one.active))
  },
}
