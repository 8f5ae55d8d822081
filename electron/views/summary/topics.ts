// What befell the party: a section for each topic that the rules name, then the time that passed.
import { dayText } from '../../../shared/calendar'
import { DAY, HOUR, MINUTE } from '../../../shared/basics'
import { groupBy, sumBy } from '../../../shared/collections'
import type { Edition } from '../../../shared/editions'
import type { Beat, Section } from '../../../shared/views/summary'
import { capital, listed, plural } from '../../../shared/words'
import { died, dropped } from '../../core/combat/health'
import { hitLanded } from '../../core/combat/hits'
import { skipEnded } from '../../core/time/skips'
import type { GameEvent } from '../../core/engine/state'
import { calendarOf } from '../../features/schedule/calendar'
import type { Story } from '../player/eventsForAudience'
import { kindOf } from '../story'
import { mergeLines, eventLines } from './lines'

/** Deeds, harm, lasting changes and discoveries move the story on. Drinks, cures and points are its bookkeeping. */
function beatOf(event: GameEvent, { world }: Story): Beat | undefined {
  const { tone, moment, lasting, story } = kindOf(event, world) ?? {}
  const matters = story?.(event.data) || tone === 'bad' || lasting?.(event.data) || (moment && tone !== 'good')
  return matters ? { order: event.id, at: event.at, major: !!died.read(event) } : undefined
}

export function topicSections(story: Story): Section[] {
  // What befell a monster in a fight is told with that fight.
  const ours = story.events.filter(
    (event) => !story.fightOf.has(event) || story.asOf(event).cast(event.who ?? '')?.kind !== 'monster',
  )
  const topicOf = (event: GameEvent) => kindOf(event, story.world)?.topic ?? ''
  const worded = ours.filter(topicOf).flatMap((event) =>
    eventLines(event, dayText(event.at, calendarOf(story.world)), story).map((line) => ({
      event,
      line: { ...line, beat: beatOf(event, story) },
    })),
  )
  return [...groupBy(worded, ({ event }) => topicOf(event))].map(([title, all]) => ({
    key: `topic:${title}`.slice(0, 200),
    kind: 'topic',
    title,
    blocks: [{ type: 'lines', lines: mergeLines(all.map(({ line }) => line)) }],
  }))
}

function spanText(seconds: number): string {
  const [days, hours, minutes] = [seconds / DAY, (seconds % DAY) / HOUR, (seconds % HOUR) / MINUTE].map(Math.floor)
  const parts = [
    days && plural(days, 'day'),
    hours && plural(hours, 'hour'),
    !days && minutes && plural(minutes, 'minute'),
  ]
  return listed(parts.filter((part) => typeof part === 'string'))
}

export function timeSection(story: Story, seconds: number, { restNouns }: Edition): Section {
  const rests = (['short', 'long'] as const).flatMap((kind) => {
    const count = story.events.filter((event) => skipEnded.read(event)?.rest === kind).length
    if (count === 0) return []
    return count === 1 ? `a ${restNouns[kind]}` : plural(count, restNouns[kind])
  })
  const between = story.events.filter(
    (event) => !story.fightOf.has(event) && story.cast(event.who ?? '')?.kind === 'pc',
  )
  const hurts = groupBy(
    between.filter((event) => hitLanded.read(event)?.taken),
    ({ who }) => who ?? '',
  )
  const lines = [...hurts].map(([who, hits]) => {
    const total = sumBy(hits, (event) => hitLanded.read(event)?.taken ?? 0)
    const sources = new Set(story.gm ? hits.flatMap((event) => hitLanded.read(event)?.source ?? []) : [])
    const from = sources.size > 0 ? ` (${[...sources].join(', ')})` : ''
    const fell = between.some((event) => event.who === who && dropped.read(event) !== undefined)
    return {
      key: `hurt:${who}`,
      text: `${story.name(who)} took ${total} damage outside a fight${from}${fell ? ', and went down' : ''}`,
    }
  })
  const span = spanText(seconds)
  return {
    key: 'time',
    kind: 'time',
    title: 'Along the way',
    lead: span ? `${capital(span)} passed${rests.length > 0 ? `, with ${listed(rests)}` : ''}.` : undefined,
    blocks: [{ type: 'lines', lines }],
  }
}
