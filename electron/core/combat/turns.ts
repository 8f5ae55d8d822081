// Whose turn it is.
import { LAIR, ROUND, type Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { inFight, takesTurns, yetToAct, isHidden } from '../creatures/roster'
import { passTurnPoint } from '../creatures/turnPoints'
import { passTime } from '../time/clock'
import { core } from '../engine/core'
import { note } from '../creatures/changes'
import type { Game } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import { carryOut } from '../engine/engine'
import { openOffers } from '../rolls/questions'
import { settle } from '../engine/settle'
import { addStatus, endStatuses } from '../creatures/statuses'
import type { CreatureHook } from '../engine/rule'

export const roundBegan = core.event<{ round: number }>('round', { gm: ({ round }) => `Round ${round}`, heading: true })

const turnBegan = core.event('turn', { gm: (_, { who }) => `${who || 'The lair'}’s turn`, unlogged: true })

/** Lets players see the turn, unless it belongs to something that they do not know of. */
export function showTurn(game: Game): void {
  const { fight, creatures } = game.state
  const { active, round, shown } = fight
  const acting = creatures[active ?? '']
  if (active === LAIR || (acting && isHidden(acting))) return
  shown.active = active
  shown.round = round
}

/** In this round. One that came too late, or lay defeated, is done without having had it. */
export const hasHadTurn = ({ state: { fight } }: Game, id: Id): boolean =>
  id === LAIR || (fight.began[id] ?? 0) >= fight.round

function passEdge(game: Game, id: Id, edge: 'start' | 'end'): void {
  const { fight } = game.state
  const record = edge === 'start' ? fight.began : fight.ended
  const acts = id !== LAIR && takesTurns(id, game) && (record[id] ?? 0) < fight.round
  if (acts) record[id] = fight.round
  if (edge === 'start') passTurnPoint(game, id, edge)
  if (acts) game.onOwnCard(() => game.fireCreature(edge === 'start' ? 'turnStart' : 'turnEnd', game.creature(id)))
  if (edge === 'end') passTurnPoint(game, id, edge)
}

export function beginRound(game: Game): void {
  const { fight } = game.state
  fight.done = []
  fight.active = null
  if (++fight.round <= fight.reached) return
  fight.reached = fight.round
  if (fight.round > 1) passTime(game, ROUND)
  roundBegan.emit(game, null, { round: fight.round })
}

function giveTurn(game: Game, id: Id | null, last = game.state.fight.active): void {
  const { fight, offers } = game.state
  for (const offer of Object.values(readDraft(offers))) if (offer.thisTurn) delete offers[offer.id]
  fight.active = id
  showTurn(game)
  if (!id) return
  turnBegan.emit(game, readDraft(game.state.creatures[id]) ?? null, null)
  passEdge(game, id, 'start')
  game.onOwnCard(() => game.fireCampaign('turnPassed', last))
}

/** Gives the turn to the first who has not had one this round, and after the last of them begins the next. */
export function passTurn(game: Game): void {
  const { fight } = game.state
  const last = fight.active
  if (last !== null) fight.done.push(last)
  const anyoneActs = () => readDraft(fight.order).some((id) => takesTurns(id, game))
  while (anyoneActs()) {
    for (const id of yetToAct(game)) {
      if (takesTurns(id, game)) return giveTurn(game, id, last)
      fight.done.push(id)
      // What was to end on a fallen creature's turn still ends there.
      passTurnPoint(game, id, 'start')
      passTurnPoint(game, id, 'end')
    }
    beginRound(game)
  }
  giveTurn(game, yetToAct(game)[0] ?? fight.order[0] ?? null, last)
}

function activeIn(game: Game): Id {
  if (!inFight(game)) refuse('No fight is running. Start one first.')
  return game.state.fight.active ?? refuse('Nobody is left in the fight. Add someone, or end it.')
}

function endTurn(game: Game, id: Id): void {
  for (const { id: offer, creature, unlessDismissed, choices } of openOffers(game))
    if (unlessDismissed && creature === id) carryOut(game, { type: 'offer.answer', offer, choice: choices[0]?.id })
  passEdge(game, id, 'end')
  settle(game)
}

function nextTurn(game: Game, { ends } = { ends: true }): void {
  const active = activeIn(game)
  const order = readDraft(game.state.fight.order)
  if (!order.some((id) => takesTurns(id, game))) refuse('Nobody is left to take a turn. End the fight.')
  if (ends) endTurn(game, active)
  passTurn(game)
}

core.command('turn.next', (game) => nextTurn(game))

core.command('turn.previous', (game) => {
  const { fight } = game.state
  const active = activeIn(game)
  const order = readDraft(fight.order)
  const acts = (id: Id) => order.includes(id) && takesTurns(id, game)
  const earlier = readDraft(fight.done).findLast((id) => id !== active && acts(id) && hasHadTurn(game, id))
  const previous = earlier ?? (fight.round > 1 ? order.findLast(acts) : undefined)
  if (!previous) return refuse('This is the fight’s first turn.')
  if (!earlier) fight.round--
  fight.done = (earlier ? readDraft(fight.done) : order).filter((id) => id !== previous)
  fight.active = previous
  showTurn(game)
})

function actor(game: Game) {
  const active = activeIn(game)
  return active === LAIR ? refuse('The lair cannot wait.') : game.creature(active)
}

core.command('turn.delay', (game) => {
  const creature = actor(game)
  addStatus(game, creature, { name: 'delaying' }, { until: { edge: 'start', creature: creature.id } })
  nextTurn(game, { ends: false })
})

core.command('turn.ready', (game, { trigger }) => {
  const creature = actor(game)
  const changes = trigger ? [note(`Readied: ${trigger}`)] : undefined
  addStatus(game, creature, { name: 'readied', changes }, { until: { edge: 'start', creature: creature.id } })
  nextTurn(game)
})

core.command('turn.actNow', (game, { creature: id }) => {
  const { fight } = game.state
  const active = activeIn(game)
  const creature = game.creature(id)
  if (id === active || !fight.order.includes(id)) refuse(`${creature.name} is not waiting to act.`)
  const readied = game.sheet(creature).has.has('readied')
  endStatuses(game, creature, ({ name }) => name === 'delaying' || name === 'readied')
  if (readied && game.book.edition.readiedActionIsReaction) return game.fireCreature('does', creature, 'reaction')
  const order = readDraft(fight.order).filter((other) => other !== id)
  fight.order = order.toSpliced(order.indexOf(active), 0, id)
  fight.initiative[id] = fight.initiative[active] ?? 0
  fight.began[id] = fight.round
  fight.done = readDraft(fight.done).filter((other) => other !== id)
  giveTurn(game, id)
})

export const endSurprise: CreatureHook<'turnEnd'> = (game, creature) =>
  endStatuses(game, creature, ({ name }) => name === 'surprised')
export const endSurpriseAtStart: CreatureHook<'turnStart'> = (game, creature) => {
  if (!game.book.edition.surpriseCostsTurn) endStatuses(game, creature, ({ name }) => name === 'surprised')
}
