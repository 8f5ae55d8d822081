import { arrivalOf } from '../../../shared/calendar'
import type { CommandOf } from '../../../shared/commands'
import type { Outcome } from '../../../shared/views/gm'
import type { ScheduleView } from '../../../shared/views/schedule'
import { durationText } from '../../../shared/words'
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

/** The first event that a typed skip or journey would run into. */
export function stopAhead(skip: CommandOf<'skip.start' | 'travel'>, world: World): Outcome | undefined {
  const { clock } = world.state
  const end = skip.type === 'travel' ? arrivalOf(skip, clock).at : clock + skip.seconds
  const [first] = eventsOf(world)
  if (!first || first.at > end) return undefined
  return {
    lines: [`It stops in ${durationText(first.at - clock)}: ${first.name}`],
    notices: [],
    added: [],
    targets: [],
  }
}
