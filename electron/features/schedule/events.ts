// Scheduled events. Each is a timer of the campaign's, whose data is all that it does.
import type { Id } from '../../../shared/basics'
import type { EventPlan } from '../../../shared/commands/schedule'
import { refuse } from '../../../shared/refusal'
import type { ScheduledEvent } from '../../../shared/views/schedule'
import { durationText } from '../../../shared/words'
import { zoneOf } from '../../core/creatures/zones'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { stopSkip } from '../../core/time/skips'
import { encounterOf, prepared } from '../prep/prep'
import { postHappening, tableResult } from './happenings'
import { schedule } from './schedule'
import { changeZone } from './zoneChange'

const MOST_EVENTS = 200
const STEP = 'event'

type Planned = EventPlan & { id: Id }

const happened = schedule.event<{ name: string; lines: string[]; shown?: boolean }>('happened', {
  gm: ({ name, lines }) => [name, ...lines].join('. '),
  players: ({ name, shown }) => (shown ? name : undefined),
  topic: 'Events',
  moment: true,
})

function happen(game: Game, event: Planned): void {
  const { id, name, every, shown, encounter } = event
  const zone = event.zone && changeZone(game, event.zone)
  if (game.deps.unattended) {
    // Only a zone's level bears on the odds, and a year of torches would take minutes.
    if (every && zone?.changed) due.set(game, null, every, event, id)
    return
  }
  if (every) due.set(game, null, every, event, id)
  const { lines, offered } = tableResult(game, event.table)
  if (zone) lines.push(zone.line)
  if (encounter && encounter in prepared.of(game).encounters) offered.push({ encounter })
  else if (encounter) lines.push('Its encounter no longer exists')
  happened.emit(game, null, { name, lines, shown })
  postHappening(game, id, name, lines, offered)
  stopSkip(game)
}

const due = schedule.timer<Planned, null>(STEP, {
  // A zone's new level is in place before that moment's saves.
  phase: 'expiry',
  run: (game, _, event): void => happen(game, readDraft(event)),
})

/** Soonest first. */
export const eventsOf = (world: World): ScheduledEvent[] =>
  Object.values(readDraft(world.state.timers))
    .filter(({ rule, step }) => rule === schedule.id && step === STEP)
    .sort((a, b) => a.at - b.at || a.order - b.order)
    .map(({ at, data }) => ({ ...(data as Planned), at }))

const eventOf = (world: World, id: Id): ScheduledEvent =>
  eventsOf(world).find((event) => event.id === id) ?? refuse('That event is no longer scheduled.')

const edited = schedule.event<string>('edited', { gm: (what) => what, unlogged: true })
const planned = schedule.event<{ name: string; seconds: number; every?: number }>('planned', {
  gm: ({ name, seconds, every }) =>
    `Scheduled: ${name}, in ${durationText(seconds)}${every ? `, and then every ${durationText(every)}` : ''}`,
})

schedule.command('event.save', (game, { event, seconds: given, name, every, shown, table, encounter, zone }) => {
  const old = event === undefined ? undefined : eventOf(game, event)
  const seconds = given ?? (old ? old.at - game.state.clock : every) ?? refuse('Say when it happens.')
  if (!old && eventsOf(game).length >= MOST_EVENTS) refuse(`At most ${MOST_EVENTS} events can be scheduled at once.`)
  if (table && !game.book.tables.has(table)) refuse('That table is no longer in this campaign.')
  if (encounter) encounterOf(game, encounter)
  if (zone) zoneOf(game, zone.id)
  const id = old?.id ?? game.newId('v')
  due.set(game, null, seconds, { id, name, every, shown, table, encounter, zone }, id)
  planned.emit(game, null, { name, seconds, every })
})

schedule.command('event.show', (game, { event, shown }) => {
  const { at, ...plan } = eventOf(game, event)
  due.set(game, null, at - game.state.clock, { ...plan, shown }, event)
  edited.emit(game, null, `Players ${shown ? 'see' : 'no longer see'} the countdown to “${plan.name}”`)
})

schedule.command('event.remove', (game, { event }) => {
  edited.emit(game, null, `Cancelled “${eventOf(game, event).name}”`)
  due.clear(game, null, event)
})

schedule.contribute({
  campaignSecrets: (world) =>
    eventsOf(world)
      .filter(({ shown }) => !shown)
      .map(({ id, name }) => ({
        who: name,
        label: 'Its countdown',
        reveal: { type: 'event.show', event: id, shown: true },
      })),
})
