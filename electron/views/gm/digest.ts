// What a skip did to each creature, in a few lines.
import { groupBy, sumBy } from '../../../shared/collections'
import type { Digest } from '../../../shared/views/gm'
import { plural } from '../../../shared/words'
import { atTable } from '../../core/creatures/roster'
import { fightStarted } from '../../core/combat/fights'
import type { World } from '../../core/engine/game'
import { hitLanded } from '../../core/combat/hits'
import { healed, hpSet } from '../../core/combat/health'
import { statusEnded } from '../../core/creatures/statuses'
import { rolled } from '../../core/rolls/rolls'
import { sheetOf } from '../../core/creatures/sheet'
import { skipEnded } from '../../core/time/skips'
import type { Creature, GameEvent } from '../../core/engine/state'
import { badgesOf } from '../../core/creatures/badges'
import { creatureLookup, eventsSince, gmText, kindOf, standingEvents } from '../story'

/** A digest stays up while the GM does a few other things. */
const STAYS_FOR_EVENTS = 30
const MOST_LINES = 6

function happenedIn(events: GameEvent[], world: World): string[] {
  const cast = creatureLookup([], world)
  const counts = new Map<string, number>()
  for (const event of events) {
    const isNews = kindOf(event, world)?.topic ?? statusEnded.read(event)
    const text = isNews && gmText(event, cast, world)
    if (text) counts.set(text, (counts.get(text) ?? 0) + 1)
  }
  const happened = [...counts].map(([text, times]) => (times > 1 ? `${text} (×${times})` : text))
  const left = happened.length - MOST_LINES
  return [...(left > 0 ? [`${plural(left, 'earlier line')} in the log`] : []), ...happened.slice(-MOST_LINES)]
}

function linesFor(creature: Creature, events: GameEvent[], world: World): string[] {
  const tests = events.flatMap((event) => rolled.read(event) ?? []).filter(({ dc }) => dc !== undefined)
  const taken = sumBy(events, (event) => hitLanded.read(event)?.taken ?? 0)
  const totals = [
    tests.length > 0 && `Passed ${tests.filter(({ passed }) => passed).length} of ${plural(tests.length, 'roll')}`,
    taken > 0 && `Took ${taken} damage`,
  ].filter(Boolean)
  const health = creature.dead ? 'dead' : `${creature.hp}/${sheetOf(creature, world).maxHp.value}`
  const marks = badgesOf(creature, world).filter(({ icon }) => icon !== 'star')
  const told = creature.dead ? events.filter((event) => !statusEnded.read(event)) : events
  const news = [...(totals.length > 0 ? [totals.join('. ')] : []), ...happenedIn(told, world)]
  const isMended = events.some((event) => healed.read(event) ?? hpSet.read(event))
  return news.length > 0 || isMended ? [...news, `Now ${[health, ...marks.map(({ label }) => label)].join(', ')}`] : []
}

/** The event that ended the latest skip, while it is still news. */
export function latestSkip(events: readonly GameEvent[]): GameEvent | undefined {
  const last = events.slice(-STAYS_FOR_EVENTS).findLast((event) => skipEnded.read(event) ?? fightStarted.read(event))
  return last && skipEnded.read(last) ? last : undefined
}

export function digestOf(ending: GameEvent, events: readonly GameEvent[], world: World): Digest | null {
  const { began = 0, seconds = 0 } = skipEnded.read(ending) ?? {}
  const during = standingEvents(eventsSince(events, began)).filter(({ id }) => id <= ending.id)
  const byCreature = groupBy(during, ({ who }) => who)
  const creatures = atTable(world).flatMap((creature) => {
    const own = byCreature.get(creature.id)
    const lines = own ? linesFor(creature, own, world) : []
    return lines.length > 0 ? { id: creature.id, name: creature.name, lines } : []
  })
  const shared = happenedIn(byCreature.get(undefined) ?? [], world)
  if (shared.length > 0) creatures.push({ id: 'party', name: 'The party', lines: shared })
  return creatures.length > 0 ? { id: ending.id, seconds, creatures } : null
}
