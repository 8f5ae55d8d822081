import { Rule } from '../../core/engine/rule'

export const plasmids = new Rule({
  id: 'plasmids',
  name: 'Plasmids',
  about: 'Powers for any class, two readied at a time, paid for in strain.',
})

export const REF = 'rule:plasmids'

/** Plasmids are named by id. */
interface Spliced {
  known: string[]
  /** The one that was readied first comes first. */
  readied: string[]
  /** Those whose duration is running. */
  active: string[]
  strain: number
  /** Strain is over tolerance. Kept because effects are worked out before the Constitution score that it needs. */
  over?: boolean
  /** Exhausted by a failed save. */
  spent?: boolean
  /** Something would blind or deafen it, were it not for Failsafe Senses. Kept for the same reason as `over`. */
  impaired?: boolean
  /** A swap in this turn, which a hit can still spoil: what was readied before it. */
  swappedFrom?: string[]
}

export const record = plasmids.data<Spliced>(() => ({ known: [], readied: [], active: [], strain: 0 }))
