// Events as one reader may know them. All that players are told of the past comes through here.
import type { Id } from '../../../shared/basics'
import { groupBy } from '../../../shared/collections'
import type { Audience } from '../../../shared/views/summary'
import { fightEnded, fightPaused, fightStarted } from '../../core/combat/fights'
import type { World } from '../../core/engine/game'
import { knownBefore } from '../../features/display/publicNames'
import type { GameEvent } from '../../core/engine/state'
import { creatureLookup, gmText, kindOf, namesIn, standingEvents, type CreatureLookup } from '../story'

export interface Story {
  world: World
  gm: boolean
  cast: CreatureLookup
  /** Those that stand and that the reader saw, without any other creature that the reader did not. */
  events: GameEvent[]
  /** The number of the fight that an event was part of, counted from 0. */
  fightOf: Map<GameEvent, number>
  /** Whether the reader knows the creature, or that secret of it. */
  knows(id: Id, secret?: string): boolean
  name(id: Id): string
  text(event: GameEvent): string | undefined
  /** With each creature under the name, and on the side, that the reader knew at that event. */
  asOf(event: GameEvent): Story
}

const endsFight = (event: GameEvent): boolean => !!(fightEnded.read(event) ?? fightPaused.read(event))

/** That a game session began in mid-fight shows only in how the fight ends. */
export function beginsInFight(events: readonly GameEvent[], fightingAtEnd: boolean): boolean {
  const edge = events.find((event) => fightStarted.read(event) ?? endsFight(event))
  return edge ? endsFight(edge) : fightingAtEnd
}

/** A pause in which no game time passed was the table's, and is no break in the story. */
const goesStraightOn = (opening: GameEvent, closing: GameEvent | undefined): boolean =>
  closing?.at === opening.at && fightPaused.read(closing)?.fight === fightStarted.read(opening)?.fight

function fightsIn(events: readonly GameEvent[], fightingAtEnd: boolean): Map<GameEvent, number> {
  let fighting = beginsInFight(events, fightingAtEnd)
  let count = Number(fighting)
  const fightOf = new Map<GameEvent, number>()
  let closing: GameEvent | undefined
  for (const event of events) {
    if (fightStarted.read(event)) [fighting, count] = [true, goesStraightOn(event, closing) ? count : count + 1]
    if (fighting) fightOf.set(event, count - 1)
    if (endsFight(event)) [fighting, closing] = [false, event]
  }
  return fightOf
}

/** The cast as players knew it at any one event. */
function castThrough(events: readonly GameEvent[], cast: CreatureLookup): (at: GameEvent) => CreatureLookup {
  const changes = groupBy(events.filter(knownBefore.read), ({ who }) => who)
  return (at) => (id) => {
    const [last, next] = [cast(id), changes.get(id)?.find((change) => change.id > at.id)]
    return last && next ? { ...last, ...knownBefore.read(next) } : last
  }
}

export function eventsForAudience(
  world: World,
  all: readonly GameEvent[],
  audience: Audience,
  fightingAtEnd: boolean,
): Story {
  const cast = creatureLookup(all, world)
  const events = standingEvents(all)
  const fightOf = fightsIn(events, fightingAtEnd)
  const common = { world, cast, fightOf }
  if (audience === 'gm') {
    const name = (id: Id) => cast(id)?.name ?? 'Someone'
    const text = (event: GameEvent) =>
      kindOf(event, world)?.brief?.(event.data, namesIn(event, name)) ?? gmText(event, cast, world)
    const story: Story = {
      ...common,
      gm: true,
      events: [...events],
      knows: () => true,
      name,
      text,
      asOf: () => story,
    }
    return story
  }

  const castAt = castThrough(all, cast)
  const knows = (id: Id, secret?: string) =>
    !!cast(id)?.publicName && (!secret || !!(cast(id)?.revealed[secret] ?? world.state.creatures[id]?.revealed[secret]))
  // Players are shown monsters only in a fight: what the GM does to one beforehand is preparation.
  const inSight = (id: Id, event: GameEvent) => fightOf.has(event) || castAt(event)(id)?.kind !== 'monster'
  const seen = events.flatMap((event) => {
    const { who, by, secret, unseen, byUnseen } = event
    if (who ? unseen || !knows(who, secret) || !inSight(who, event) : secret) return []
    if (!by || (!byUnseen && knows(by) && inSight(by, event))) return event
    const alone = { ...event, by: undefined }
    if (fightOf.has(event)) fightOf.set(alone, fightOf.get(event) ?? 0)
    return alone
  })
  function toldWith(known: CreatureLookup): Story {
    const name = (id: Id) => known(id)?.publicName || 'Someone'
    const text = (event: GameEvent) => kindOf(event, world)?.players?.(event.data, namesIn(event, name))
    return { ...common, cast: known, gm: false, events: seen, knows, name, text, asOf: (at) => toldWith(castAt(at)) }
  }
  return toldWith(cast)
}
