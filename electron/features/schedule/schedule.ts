import type { Id } from '../../../shared/basics'
import type { Calendar } from '../../../shared/calendar'
import { Rule } from '../../core/engine/rule'

export const schedule = new Rule({ id: 'schedule', name: 'Schedule', about: '', always: true })

export interface Monsters {
  block: string
  name: string
  count: number
}

/** What has come about, and stays before the GM until it is put away. Unlike an offer, it belongs to no creature. */
export interface Happening {
  title: string
  lines: string[]
  offers: Record<Id, Monsters | { encounter: Id }>
}

interface Scheduled {
  /** By a key that their cause chooses, so that an event which comes round again replaces its last time. */
  happenings: Record<string, Happening>
  /** Null is the GM's choice of none, where a rule system would give one. */
  calendar?: Calendar | null
}

export const scheduled = schedule.records<Scheduled>(() => ({ happenings: {} }))
