// A game session's summary: a fold over the events that its reader may know.
import type { Json } from '../../../shared/basics'
import type { Audience, Chapter, Section, Summary } from '../../../shared/views/summary'
import { clockText, dayOf, timeOfDay } from '../../../shared/words'
import { core } from '../../core/engine/core'
import { parted, partingOf } from '../../features/display/carryOver'
import { checkSession, editsOf } from '../../features/display/summaries'
import { noteOn } from '../../features/prep/notes'
import type { GameEvent } from '../../core/engine/state'
import type { Played } from '../player'
import { beginsInFight, tellingOf } from '../player/eventsForAudience'
import { carriedSection, charactersIn } from './carryOver'
import { marked } from './edits'
import { fightSections } from './fights'
import { timeSection, topicSections } from './topics'

export { published } from './edits'

function datesOf(from: number, to: number): string {
  if (clockText(from) === clockText(to)) return clockText(from)
  return `${clockText(from)} to ${dayOf(from) === dayOf(to) ? timeOfDay(to) : clockText(to)}`
}

/** The fight that these events ended in, as an event that takes it up again. */
function fightLeftRunning(events: readonly GameEvent[]): GameEvent[] {
  const last = events.findLast(parted.read)
  const fight = last && parted.read(last)?.fight
  return fight ? [{ ...last, rule: core.id, type: 'fightStarted', data: fight as unknown as Json }] : []
}

/**
 * A draft: every line has a key, and those to leave out are only marked.
 * With `more` chapters to come, what carries over is left to those.
 */
export function chapterOf(
  { world, history }: Played,
  session: number,
  audience: Audience,
  { more = false } = {},
): Chapter {
  checkSession(world, session)
  const events = history.events(session)
  const present = session === world.state.session
  const parting = present
    ? partingOf(world)
    : (events.map(parted.read).findLast(Boolean) ?? { round: null, creatures: [], boards: [] })
  const fighting = parting.round !== null
  const opening = session > 1 && beginsInFight(events, fighting) ? fightLeftRunning(history.events(session - 1)) : []
  const telling = tellingOf(world, [...opening, ...events], audience, fighting)
  const to = (present ? undefined : events.at(-1)?.at) ?? world.state.clock
  const from = events[0]?.at ?? to
  const edits = editsOf(world, session)
  const own = (on: 'recap' | 'session') => ({ type: 'prose' as const, text: noteOn(world, { on, session }) })

  const sections: Section[] = [
    { kind: 'story', title: '', blocks: [own('recap')] },
    ...fightSections(telling),
    timeSection(telling, to - from),
    ...topicSections(telling),
    {
      key: 'notes',
      kind: 'notes',
      title: 'The GM’s notes',
      blocks: telling.gm ? [own('session')] : [],
    },
    ...world.book.given('summary').flatMap(([, sections]) => sections(world, { session, gm: telling.gm, more })),
    ...(more ? [] : [carriedSection(parting, telling)]),
  ]
  return {
    session,
    title: edits.title,
    dates: datesOf(from, to),
    cast: charactersIn(parting, telling).flatMap(({ id, absent }) => (absent ? [] : telling.name(id))),
    sections: marked(sections, edits[audience]),
  }
}

export const summaryOf = (table: Played, session: number, audience: Audience): Summary => ({
  campaign: table.world.state.name,
  audience,
  chronicle: false,
  chapters: [chapterOf(table, session, audience)],
})
