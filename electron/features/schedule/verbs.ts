import { dateText, readMoment } from '../../../shared/calendar'
import type { Command } from '../../../shared/commands'
import { PACE_NAMES, PACES, USUAL_CHECK, USUAL_TRAVEL_HOURS } from '../../../shared/commands/schedule'
import { refuse } from '../../../shared/refusal'
import { readDuration } from '../../../shared/words'
import { named, nameKey, type Line } from '../../core/engine/line'
import { calendarOf } from './calendar'
import { eventsOf } from './events'
import { schedule } from './schedule'

/** The time that stands at that place. `line.duration` would take a time out of the event's name as well. */
function timeAt(line: Line, place: number, read: (text: string) => number | undefined, spare = 0): number | undefined {
  for (let length = Math.min(6, line.words.length - place - spare); length > 0; length--) {
    const seconds = read(line.words.slice(place, place + length).join(' '))
    if (seconds === undefined) continue
    line.words.splice(place, length)
    return seconds
  }
  return undefined
}

function everyIn(line: Line): number | undefined {
  const place = line.words.findLastIndex((word) => word.toLowerCase() === 'every')
  const every = place < 0 ? undefined : timeAt(line, place + 1, readDuration, place === 0 ? 1 : 0)
  if (every !== undefined) line.words.splice(place, 1)
  return every
}

function secondsUntil(text: string, { world }: Line): number | undefined {
  const { clock } = world.state
  const at = readMoment(text, clock, calendarOf(world))
  if (at === undefined) return readDuration(text)
  return at > clock ? at - clock : refuse(`${dateText(at, calendarOf(world))} is not in the future.`)
}

function parseEvent(line: Line): Command {
  const first = line.words[0]?.toLowerCase()
  if (first === 'cancel' || first === 'show' || first === 'hide') {
    line.words.shift()
    // Of several with one name, the soonest is meant.
    const events = eventsOf(line.world).filter(
      ({ name }, place, all) => all.findIndex((one) => nameKey(one.name) === nameKey(name)) === place,
    )
    const event = named(line, events, ({ name }) => name, 'scheduled event').id
    return first === 'cancel' ? { type: 'event.remove', event } : { type: 'event.show', event, shown: first === 'show' }
  }
  const every = everyIn(line)
  const spare = line.words.length > 1 ? 1 : 0
  const seconds = timeAt(line, 0, (text) => secondsUntil(text, line), spare) ?? every
  if (seconds === undefined) return line.lacks('a time first, such as 2h, 18:00 or day 3')
  if (seconds === 0) refuse('An event must be in the future.')
  return { type: 'event.save', seconds, every, name: line.rest() || line.lacks('a name, such as "The ritual ends"') }
}

schedule.verb({
  words: ['event'],
  usage: 'event 2h "The ritual ends"',
  help: 'Schedules it, and a skip stops there. Also: day 3 18:00, every 6h; or show, hide or cancel, and its name.',
  suggest: () => ['every', 'day', 'show', 'hide', 'cancel'],
  parse: parseEvent,
})

function decimalField(line: Line, name: string): number | undefined {
  const typed = line.field(name)
  return typed === undefined ? undefined : Number(typed) || refuse(`“${name}” needs a number, not “${typed}”.`)
}

schedule.verb({
  words: ['travel'],
  usage: 'travel 40 miles',
  help: 'Skips a journey. Also: slow, fast, mph 30, hours 10 (a day), auto, check 18 (on a d20), every 4h, table and its name.',
  suggest: () => ['miles', 'slow', 'fast', 'mph', 'hours', 'auto', 'check', 'every', 'table'],
  parse(line) {
    const tableAt = line.words.findIndex((word) => word.toLowerCase() === 'table')
    const tableName = tableAt < 0 ? [] : line.words.splice(tableAt).slice(1)
    const [every, from] = [everyIn(line), line.numberField('check')]
    const hoursADay = decimalField(line, 'hours') ?? USUAL_TRAVEL_HOURS
    const milesAnHour = decimalField(line, 'mph')
    const onFoot = (name: keyof typeof PACES) => ({
      milesAnHour: PACES[name],
      milesADay: line.world.book.edition.milesADay[name],
    })
    const speed = milesAnHour === undefined ? onFoot(line.choice(PACE_NAMES) ?? 'normal') : { milesAnHour }
    const pace = line.choice(['ask', 'auto'] as const)
    const miles = line.take((word) => Number(word) || undefined) ?? line.lacks('a distance in miles')
    line.flag('miles', 'mile')
    line.words.push(...tableName)
    const table =
      tableAt < 0 ? undefined : named(line, [...line.world.book.tables.values()], ({ name }) => name, 'table').id
    const isChecked = (every ?? from ?? table) !== undefined
    const check = isChecked ? { every: every ?? USUAL_CHECK.every, from: from ?? USUAL_CHECK.from, table } : undefined
    return { type: 'travel', miles, ...speed, hoursADay, pace, check }
  },
})
