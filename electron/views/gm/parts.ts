// The GM's view, part by part, each with what it is made from.
import type { GmView } from '../../../shared/views/gm'
import type { Library, World } from '../../core/engine/game'
import type { Creature, GameEvent } from '../../core/engine/state'
import { boardsOf } from '../../features/display/display'
import { liveBlockOf } from '../statblock'
import { cardsOf } from './cards'
import { digestOf, latestSkip } from './digest'
import { focusOf } from './focus'
import { mapParts } from './map'
import { comingOf, offstageOf, pausedOf, skipOf, turnOf, zonesOf } from './scene'
import { scheduleOf } from './schedule'
import { setupOf } from './setup'

/** It is not worked out again while its sources are the same objects. */
export type ViewPart<Value = unknown> = [sources: unknown[], make: () => Value]
type ViewParts = { [Key in keyof GmView]?: ViewPart<GmView[Key]> }

export function creatureParts(creature: Creature | undefined, world: World, library: Library): ViewParts {
  const { state, book } = world
  return {
    focus: [[creature, state], () => (creature ? focusOf(creature, world) : null)],
    block: [
      [creature, book, state.systems, state.blocks, state.fight.order],
      () => (creature ? liveBlockOf(creature, world, library) : null),
    ],
  }
}

export function campaignParts(world: World, events: readonly GameEvent[]): ViewParts {
  const { state, book } = world
  const { order, initiative } = state.fight
  const skipped = latestSkip(events)
  return {
    ...mapParts(world),
    setup: [[state.name, book], () => setupOf(world)],
    session: [[state.session], () => state.session],
    clock: [[state.clock], () => state.clock],
    turn: [[state], () => turnOf(world)],
    order: [[order, initiative], () => order.map((id) => ({ id, initiative: initiative[id] ?? null }))],
    offstage: [[order, state.creatures], () => offstageOf(world)],
    paused: [[state], () => pausedOf(world)],
    cards: [[state], () => cardsOf(world, events)],
    coming: [[state.creatures, state.timers, book], () => comingOf(world)],
    schedule: [[state.timers, state.records, book], () => scheduleOf(world)],
    boards: [[state], () => boardsOf(world)],
    remedies: [[state.records, book], () => book.contributionsFor('remedies', null).map((of) => of(world))],
    zones: [[state.zones, state.creatures, book], () => zonesOf(world)],
    skip: [[state.skips], () => skipOf(world)],
    digest: [[skipped], () => (skipped ? digestOf(skipped, events, world) : null)],
  }
}
