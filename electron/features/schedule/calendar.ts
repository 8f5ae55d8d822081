// The year and the era.
import { yearOf, yearText, type Calendar } from '../../../shared/calendar'
import type { World } from '../../core/engine/game'
import { schedule, scheduled } from './schedule'

export function calendarOf(world: World): Calendar | null {
  const { calendar } = scheduled.of(world)
  return calendar === undefined ? (world.book.contributionsFor('calendar', null)[0] ?? null) : calendar
}

const yearSet = schedule.event<string>('year', {
  gm: (year) => (year ? `The year is ${year}` : 'The date has no year'),
})

schedule.command('calendar.set', (game, { year, era = '' }) => {
  const { clock } = game.state
  const calendar = year === undefined ? null : { firstYear: year - yearOf(clock, { firstYear: 0, era }), era }
  scheduled.edit(game).calendar = calendar
  yearSet.emit(game, null, calendar ? yearText(clock, calendar) : '')
})

schedule.verb({
  words: ['year'],
  usage: 'year 1492 DR',
  help: 'Sets the present year, and its era. “year none” only counts days.',
  parse(line) {
    if (line.flag('none')) return { type: 'calendar.set' }
    const year = line.number() ?? line.lacks('a year, such as 1492')
    return { type: 'calendar.set', year, era: line.rest() || calendarOf(line.world)?.era }
  },
})
