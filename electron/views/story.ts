// Reading events: which of them stand, whom they name, and how they are worded.
import { LAIR, type Id } from '../../shared/basics'
import { left, type CreatureRecord } from '../core/creatures/creatures'
import type { World } from '../core/engine/game'
import type { EventKind, Names } from '../core/engine/events'
import { sessionEnded } from '../core/engine/setup'
import type { GameEvent } from '../core/engine/state'
import { takenBack } from '../core/combat/takeBack'

/** A campaign with the events of each game session. */
export interface WorldWithHistory {
  world: World
  history: { events(session: number): readonly GameEvent[] }
}

/** Who an id stood for, even if it has since gone. */
export type CreatureLookup = (id: Id) => CreatureRecord | undefined

/** A game session that has ended keeps the names that it ended with. */
export function creatureLookup(events: readonly GameEvent[], world: World): CreatureLookup {
  const gone = new Map<Id, CreatureRecord>()
  for (const event of events) {
    const leaver = left.read(event)
    for (const one of leaver ? [leaver] : (sessionEnded.read(event)?.cast ?? [])) gone.set(one.id, one)
  }
  return (id) => gone.get(id) ?? world.state.creatures[id]
}

/** The hit that the event takes back, or the result that it retracts. */
export const retractedBy = (event: GameEvent): number | Id | undefined => event.retracts ?? takenBack.read(event)?.event

/**
 * Less retracted results, and hits that were taken back with all that followed. The correction itself stays, and
 * later hits and healing have the figures that they would have had.
 */
export function standingEvents(events: readonly GameEvent[]): readonly GameEvent[] {
  const struck = new Set<unknown>(
    events.flatMap((event) => [retractedBy(event) ?? [], takenBack.read(event)?.untrue ?? []].flat()),
  )
  if (struck.size === 0) return events
  const amended = new Map(events.flatMap((event) => Object.entries(takenBack.read(event)?.amended ?? {})))
  return events
    .filter(({ id, cause, result }) => !struck.has(id) && !struck.has(cause) && !struck.has(result))
    .map((event) => {
      const figures = amended.get(String(event.id))
      return figures ? { ...event, data: Object.assign({}, event.data, figures) } : event
    })
}

export const kindOf = (event: GameEvent, world: World): EventKind | undefined =>
  world.book.rule(event.rule)?.events.get(event.type)

export const namesIn = (event: GameEvent, name: (id: Id) => string): Names => ({
  who: event.who ? name(event.who) : '',
  by: event.by ? name(event.by) : undefined,
  name,
})

/** Undefined for an event that the log leaves out. */
export function gmText(event: GameEvent, cast: CreatureLookup, world: World): string | undefined {
  const name = (id: Id) => (id === LAIR ? 'The lair' : (cast(id)?.name ?? 'Someone'))
  return kindOf(event, world)?.gm(event.data, namesIn(event, name))
}

/** Those from this id on. Ids only go up, so this costs as much as it gives. */
export const eventsSince = (events: readonly GameEvent[], id: number): readonly GameEvent[] =>
  events.slice(events.findLastIndex((event) => event.id < id) + 1)
