// A game session's summary: a fold over the events that its reader may know.
import { dateText, YEAR, yearText, type Calendar } from '../../../shared/calendar'
import type { Json } from '../../../shared/basics'
import { withoutLinks } from '../../../shared/noteLinks'
import type { Audience, Chapter, Section, Summary } from '../../../shared/views/summary'
import { dayOf, timeOfDay } from '../../../shared/words'
import { core } from '../../core/engine/core'
import { carriedOver, carryOverOf } from '../../features/display/carryOver'
import { checkSession, editsOf } from '../../features/display/summaries'
import { noteOn } from '../../features/prep/notes'
import type { GameEvent } from '../../core/engine/state'
import type { WorldWithHistory } from '../story'
import { beginsInFight, eventsForAudience } from '../player/eventsForAudience'
import { carryOverSection, charactersIn } from './carryOver'
import { markLeftOut } from './edits'
import { fightSections } from './fights'
import { timeSection, topicSections } from './topics'
import { calendarOf } from '../../features/schedule/calendar'

export { published } from './edits'

function datesOf(from: number, to: number, calendar: Calendar | null): string {
  const [first, last] = [dateText(from, calendar), dateText(to, calendar)]
  const span = first === last ? first : `${first} to ${dayOf(from) === dayOf(to) ? timeOfDay(to) : last}`
  // Later dates name their year themselves.
  return calendar && from < YEAR ? `${yearText(from, calendar)}, ${span}` : span
}

/** The fight that these events ended in, as an event that takes it up again. */
function fightLeftRunning(events: readonly GameEvent[]): GameEvent[] {
  const last = events.findLast(carriedOver.read)
  const fight = last && carriedOver.read(last)?.fight
  return fight ? [{ ...last, rule: core.id, type: 'fightStarted', data: fight as unknown as Json }] : []
}

/**
 * A draft: every line has a key, and those to leave out are only marked.
 * With `more` chapters to come, what carries over is left to those.
 */
export function chapterOf(
  { world, history }: WorldWithHistory,
  session: number,
  audience: Audience,
  { more = false } = {},
): Chapter {
  checkSession(world, session)
  const events = history.events(session)
  const present = session === world.state.session
  const parting = present
    ? carryOverOf(world)
    : (events.map(carriedOver.read).findLast(Boolean) ?? { round: null, creatures: [], boards: [] })
  const fighting = parting.round !== null
  const opening = session > 1 && beginsInFight(events, fighting) ? fightLeftRunning(history.events(session - 1)) : []
  const story = eventsForAudience(world, [...opening, ...events], audience, fighting)
  const to = (present ? undefined : events.at(-1)?.at) ?? world.state.clock
  const from = events[0]?.at ?? to
  const edits = editsOf(world, session)
  const own = (on: 'recap' | 'session') => ({
    type: 'prose' as const,
    text: withoutLinks(noteOn(world, { on, session })),
  })

  const sections: Section[] = [
    { kind: 'story', title: '', blocks: [own('recap')] },
    ...fightSections(story),
    timeSection(story, to - from, world.book.edition),
    ...topicSections(story),
    {
      key: 'notes',
      kind: 'notes',
      title: 'The GM’s notes',
      blocks: story.gm ? [own('session')] : [],
    },
    ...world.book.contributions('summary').flatMap(([, sections]) => sections(world, { session, gm: story.gm, more })),
    ...(more ? [] : [carryOverSection(parting, story)]),
  ]
  return {
    session,
    title: edits.title,
    dates: datesOf(from, to, calendarOf(world)),
    cast: charactersIn(parting, story).flatMap(({ id, absent }) => (absent ? [] : story.name(id))),
    sections: markLeftOut(sections, edits[audience]),
  }
}

export const summaryOf = (table: WorldWithHistory, session: number, audience: Audience): Summary => ({
  campaign: table.world.state.name,
  audience,
  chronicle: false,
  chapters: [chapterOf(table, session, audience)],
})
