import type { Id } from '../basics'
import type { Calendar } from '../calendar'
import type { EventPlan } from '../commands/schedule'

export interface ScheduledEvent extends EventPlan {
  id: Id
  at: number
}

export interface ScheduleView {
  calendar: Calendar | null
  /** Soonest first. */
  events: ScheduledEvent[]
  /** What an event can roll or offer. */
  tables: { id: string; name: string }[]
  encounters: { id: Id; name: string }[]
}
