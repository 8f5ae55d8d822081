import type { ScheduleView } from '../../../shared/views/schedule'
import type { World } from '../../core/engine/game'
import { prepared } from '../../features/prep/prep'
import { calendarOf } from '../../features/schedule/calendar'
import { eventsOf } from '../../features/schedule/events'
import { byName } from '../reference/finder'

const listOf = (things: { id: string; name: string }[]) =>
  things.map(({ id, name }) => ({ id, name })).sort((a, b) => byName(a.name, b.name))

export const scheduleOf = (world: World): ScheduleView => ({
  calendar: calendarOf(world),
  events: eventsOf(world),
  tables: listOf([...world.book.tables.values()]),
  encounters: listOf(Object.values(prepared.of(world).encounters)),
})
