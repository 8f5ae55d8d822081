// A journey: a skip whose length follows from a distance, with checks for encounters on the way.
import { DAY, LIMITS } from '../../../shared/basics'
import { arrivalOf, hoursOnTheRoad } from '../../../shared/calendar'
import { USUAL_TRAVEL_HOURS, type EncounterCheck } from '../../../shared/commands/schedule'
import { refuse } from '../../../shared/refusal'
import { plural } from '../../../shared/words'
import { readDraft } from '../../core/engine/readDraft'
import { runningSkip } from '../../core/time/clock'
import { beginSkip, morningAfter, stopSkip } from '../../core/time/skips'
import { postHappening, tableResult } from './happenings'
import { schedule } from './schedule'

const setOutText = (miles: number) => `The party set out on a journey of ${plural(miles, 'mile')}`
const setOut = schedule.event<number>('setOut', { gm: setOutText, players: setOutText, topic: 'Journeys' })

const checked = schedule.event<{ die: number; from: number; lines: string[] }>('encounterCheck', {
  gm: ({ die, from, lines }) =>
    [`Encounter check: ${die}, ${die >= from ? 'an encounter' : 'nothing'}`, ...lines].join('. '),
})

/** `skip` is the journey's `began`. */
const checkDue = schedule.timer<EncounterCheck & { skip: number }, null>('encounterCheck', {
  phase: 'save',
  run(game, _, check): void {
    if (!game.state.skips.some(({ began }) => began === check.skip)) return
    checkDue.set(game, null, check.every, readDraft(check), String(check.skip))
    // While the journey is interrupted, the party is not on the road.
    if (runningSkip(game)?.began !== check.skip) return
    const { from } = check
    const die = game.roll('1d20')
    const { lines, offered } = tableResult(game, die >= from ? check.table : undefined)
    checked.emit(game, null, { die, from, lines })
    if (die < from) return
    postHappening(game, 'journey', 'An encounter on the way', lines, offered)
    stopSkip(game)
  },
})

schedule.command('travel', (game, { check, pace = 'ask', ...journey }) => {
  const { clock } = game.state
  const { at, nights } = arrivalOf(journey, clock)
  const seconds = at - clock
  if (seconds > LIMITS.seconds) refuse('That journey is too long: the longest time is 3,660 days.')
  if (check?.table && !game.book.tables.has(check.table)) refuse('That table is no longer in this campaign.')
  const isForced = Math.min(journey.hoursADay, hoursOnTheRoad(journey)) > USUAL_TRAVEL_HOURS
  if (isForced)
    game.notice(
      `On foot, more than ${USUAL_TRAVEL_HOURS} hours a day is a forced march. Its rolls are yours to call for.`,
    )
  setOut.emit(game, null, journey.miles)
  const { began } = beginSkip(game, seconds, {
    pace,
    exertion: isForced,
    // The first night follows the first day's travel, even if that began before dawn.
    wake: nights > 0 ? morningAfter(clock - (clock % DAY) + DAY) : undefined,
    label: `a journey of ${plural(journey.miles, 'mile')}`,
  })
  if (!check || game.deps.unattended) return
  const first = check.every <= seconds ? check.every : Math.ceil(seconds / 2)
  checkDue.set(game, null, first, { ...check, skip: began }, String(began))
})
