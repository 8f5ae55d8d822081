// What the table cheers at, each once, as players learn of it.
import type { Moment } from '../../../shared/views/player'
import { badgesOf } from '../../core/creatures/badges'
import { inFight } from '../../core/creatures/roster'
import { revealed } from '../../core/creatures/creatureCommands'
import type { GameEvent } from '../../core/engine/state'
import { eventsSince, kindOf, type WorldWithHistory } from '../story'
import { eventsForAudience } from './eventsForAudience'

/** Three weeks on the road can bring dozens at once. */
const MOST_AT_ONCE = 3

function momentsIn({ world }: WorldWithHistory, all: readonly GameEvent[], fresh: readonly GameEvent[]): Moment[] {
  if (!fresh.some((event) => revealed.read(event) ?? kindOf(event, world)?.moment)) return []
  const story = eventsForAudience(world, all, 'players', inFight(world))
  const momentOf = (event: GameEvent | undefined): Moment | undefined => {
    const { moment, topic, tone } = (event && kindOf(event, world)) ?? {}
    const text = event && moment && story.text(event)
    return text ? { text, topic, tone } : undefined
  }

  /** The moment that was held back; or, if that was in another game session, the mark that it left. */
  function uncovered(who: string, secret: string): Moment | undefined {
    const held = story.events.findLast((event) => event.who === who && event.secret === secret && momentOf(event))
    const creature = world.state.creatures[who]
    const badge = creature && badgesOf(creature, world).find((one) => one.secret === secret && one.players)
    return momentOf(held) ?? (badge && { text: `${creature.publicName}: ${badge.players}`, topic: 'Revealed' })
  }

  const moments = eventsSince(story.events, fresh[0]?.id ?? 0).flatMap((event) => {
    const secret = revealed.read(event)?.secret
    return (secret && event.who ? uncovered(event.who, secret) : momentOf(event)) ?? []
  })
  return [...new Map(moments.map((moment) => [moment.text, moment])).values()].slice(-MOST_AT_ONCE)
}

export class Moments {
  private read?: { session: number; last: number }

  /** Those since the last call. The first call only finds its place. */
  next(table: WorldWithHistory): Moment[] {
    const { session } = table.world.state
    const events = table.history.events(session)
    const before = this.read
    this.read = { session, last: events.at(-1)?.id ?? 0 }
    return before?.session === session ? momentsIn(table, events, eventsSince(events, before.last + 1)) : []
  }
}
