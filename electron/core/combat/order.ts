// Who is at the table, and in what order.
import { LAIR, type Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { idsOf, inFight, isCharacter } from '../creatures/roster'
import { passTurnPoint } from '../creatures/turnPoints'
import { core } from '../engine/core'
import type { Game } from '../engine/game'
import {
  callInitiative,
  LAIR_INITIATIVE,
  owesInitiative,
  reconsiderLatecomers,
  rollInitiative,
  setInitiative,
  withoutInitiative,
} from './initiative'
import { readDraft } from '../engine/readDraft'
import type { Creature } from '../engine/state'
import { eachStatus } from '../creatures/statuses'
import { passTurn } from './turns'

/** Puts them last in the order. It is replaced and never added to, since `roster.ts` remembers each list's members. */
export function seat({ state: { fight } }: Game, ids: readonly Id[]): void {
  fight.order = [...new Set([...readDraft(fight.order), ...ids])]
}

/** In a running fight they take their place at once, and the turn stays put. */
export function joinTable(game: Game, creatures: readonly Creature[], initiative?: number): void {
  const ids = idsOf(creatures)
  seat(game, ids)
  if (initiative !== undefined) setInitiative(game, ids, initiative)
  if (!inFight(game)) return
  const joining = new Set(ids)
  callInitiative(
    game,
    withoutInitiative(game).filter(({ id }) => joining.has(id)),
  )
  for (const creature of game.creatures(ids)) game.fireCreature('rolledInitiative', creature)
  if (!game.state.fight.active) passTurn(game)
}

/** One that was dead as the fight began has no place in it yet. */
export function joinIfLeftOut(game: Game, creature: Creature): void {
  const { order, initiative } = readDraft(game.state.fight)
  const isLeftOut = order.includes(creature.id) && !(creature.id in initiative) && !owesInitiative(game, creature)
  if (inFight(game) && isLeftOut) joinTable(game, [creature])
}

export function leaveTable(game: Game, ids: readonly Id[]): void {
  const { fight } = game.state
  const leaving = new Set(ids)
  const before = readDraft(fight.order)
  const order = before.filter((id) => !leaving.has(id))
  const placeAfter = (id: Id) => before.slice(0, before.indexOf(id)).filter((other) => !leaving.has(other)).length
  const { active } = fight
  const acting = active !== null && leaving.has(active)
  if (acting) passTurnPoint(game, active, 'end')
  // What was to end on a leaver's turn now ends where that turn would have been.
  eachStatus(
    game,
    ({ ends }) => !!ends && leaving.has(ends.creature),
    ({ waiting }, status) => {
      if (!status.ends || waiting) return
      const place = placeAfter(status.ends.creature)
      const heir = order[place] ?? order[0]
      if (heir)
        status.ends = { creature: heir, edge: 'start', round: status.ends.round + (place === order.length ? 1 : 0) }
    },
  )
  fight.order = order
  // Its turns stay on record, so that leaving and coming back gives it no second one.
  for (const id of ids) delete fight.initiative[id]
  if (acting) passTurn(game)
}

function atTableOnly(game: Game, ids: readonly Id[]): Id[] {
  const order = readDraft(game.state.fight.order)
  for (const id of ids) if (!order.includes(id)) refuse(`${game.creature(id).name} is not at the table.`)
  return order.filter((id) => ids.includes(id))
}

core.command('initiative.set', (game, { creatures, value }) => {
  atTableOnly(game, creatures)
  setInitiative(game, creatures, value)
})

core.command('initiative.roll', (game, { creatures, monstersOnly }) => {
  const rolling = creatures ? game.creatures(atTableOnly(game, creatures)) : withoutInitiative(game)
  rollInitiative(game, monstersOnly ? rolling.filter((one) => !isCharacter(one)) : rolling)
})

core.command('order.move', (game, { creatures, before }) => {
  const { fight } = game.state
  const moving = atTableOnly(game, creatures)
  const order = readDraft(fight.order).filter((id) => !moving.includes(id))
  const place = before === null ? order.length : order.indexOf(before)
  if (place < 0) refuse('There is no such place in the order.')
  const [above, below] = [order[place - 1], order[place]].map((id) => (id ? fight.initiative[id] : undefined))
  fight.order = order.toSpliced(place, 0, ...moving)
  reconsiderLatecomers(game, moving)
  // Its number follows, so that later arrivals still find their place.
  for (const id of moving) {
    const own = fight.initiative[id]
    if (own !== undefined) fight.initiative[id] = Math.min(above ?? Infinity, Math.max(below ?? -Infinity, own))
  }
})

core.command('group.set', (game, { creatures, together }) => {
  const members = atTableOnly(game, creatures)
  const group = together ? game.newId('g') : undefined
  for (const creature of game.creatures(members)) creature.group = group
  const value = game.state.fight.initiative[members[0] ?? '']
  if (together && value !== undefined) setInitiative(game, members, value)
})

core.command('fight.lair', (game, { on }) => {
  if (on === game.state.fight.order.includes(LAIR)) return
  if (on) setInitiative(game, [LAIR], LAIR_INITIATIVE)
  else leaveTable(game, [LAIR])
})
