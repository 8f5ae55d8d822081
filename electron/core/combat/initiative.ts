// Initiative: who rolls it, and the place in the order that it gives.
import { LAIR, type Id } from '../../../shared/basics'
import { groupBy } from '../../../shared/collections'
import { atTable, idsOf, inFight, isCharacter, isPresent, yetToAct } from '../creatures/roster'
import { core } from '../engine/core'
import { INITIATIVE, rollAddedDice, testOf } from '../rolls/d20'
import { rollD20 } from '../rolls/dice'
import type { Game } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { Creature } from '../engine/state'
import { hasHadTurn } from './turns'

export const LAIR_INITIATIVE = 20
const STEP = 'initiative'

/** A newcomer whose place has gone by waits for the next round. */
function seatNewcomers(game: Game, ids: readonly Id[]): void {
  const { fight } = game.state
  const order = readDraft(fight.order)
  const waiting = yetToAct(game)
  const nextUp = waiting.find((id) => !ids.includes(id))
  const reached = Math.min(order.indexOf(fight.active ?? ''), nextUp ? order.indexOf(nextUp) : Infinity)
  fight.done.push(...ids.filter((id) => waiting.includes(id) && order.indexOf(id) < reached))
}

/** Those who missed their turn by coming late get it after all, if they have moved to a place that is still to come. */
export function reconsiderLatecomers(game: Game, moved: readonly Id[]): void {
  const { fight } = game.state
  const done = readDraft(fight.done)
  const late = moved.filter((id) => done.includes(id) && !hasHadTurn(game, id))
  if (late.length === 0) return
  fight.done = done.filter((id) => !late.includes(id))
  seatNewcomers(game, late)
}

/** In 3.5e the higher modifier wins a tie. In 5e ties stay in the order that the GM gave. */
function tieBreaker(game: Game, id: Id): number {
  if (id === LAIR) return -Infinity
  const creature = game.state.creatures[id]
  return creature && game.book.edition.modifierBreaksInitiativeTies ? testOf(creature, INITIATIVE, game).value : 0
}

/** Puts them after everyone with more, and after those who win the tie or draw it. */
export function setInitiative(game: Game, ids: readonly Id[], value: number): void {
  const { fight } = game.state
  const initiative = readDraft(fight.initiative)
  const moving = new Set(ids)
  const newcomers = ids.filter((id) => !(id in initiative))
  const order = readDraft(fight.order).filter((id) => !moving.has(id))
  const own = tieBreaker(game, ids[0] ?? LAIR)
  const isSlower = (id: Id) =>
    initiative[id] === value ? tieBreaker(game, id) < own : (initiative[id] ?? -Infinity) < value
  const place = order.findIndex(isSlower)
  fight.order = order.toSpliced(place < 0 ? order.length : place, 0, ...moving)
  for (const id of ids) fight.initiative[id] = value
  if (!inFight(game)) return
  reconsiderLatecomers(game, ids)
  seatNewcomers(game, newcomers)
}

const rolledFor = core.event<{ total: number }>('initiativeRolled', {
  gm: ({ total }, { who }) => `The app rolled ${total} for ${who}’s initiative`,
})

/** What its player has rolled already, and may still be adding points to. */
const heldInitiative = (game: Game, { id }: Creature): number | undefined =>
  Object.values(readDraft(game.state.due)).find(
    ({ creature, rule, step }) => creature === id && rule === core.id && step === STEP,
  )?.held?.total

/** One roll for each group. */
export function rollInitiative(game: Game, creatures: readonly Creature[]): void {
  for (const members of groupBy(creatures, ({ group, id }) => group ?? id).values()) {
    const test = testOf(members[0], INITIATIVE, game)
    const total =
      heldInitiative(game, members[0]) ?? rollD20(game.deps.dice, test.edge) + test.value + rollAddedDice(game, test)
    setInitiative(game, idsOf(members), total)
    for (const character of members.filter(isCharacter)) rolledFor.emit(game, character, { total })
  }
}

export const withoutInitiative = (game: Game): Creature[] => {
  const initiative = readDraft(game.state.fight.initiative)
  return atTable(game).filter((one) => isPresent(one) && !(one.id in initiative))
}

function answered(game: Game, starts: boolean): void {
  if (starts && !inFight(game) && !withoutInitiative(game).some(isCharacter)) game.fireCampaign('initiativeIn')
}

const playersRoll = core.roll<{ fight: Id; starts: boolean }>(STEP, {
  stands: ({ id }, asked, { state: { fight } }) =>
    fight.id === asked.fight && !(id in fight.initiative) && fight.order.includes(id),
  run: (game, creature, { total }, { starts }) => {
    setInitiative(game, [creature.id], total)
    answered(game, starts)
  },
  waived: (game, creature, { starts }) => {
    rollInitiative(game, [creature])
    answered(game, starts)
  },
})

export const owesInitiative = (game: Game, creature: Creature): boolean =>
  playersRoll.open(game, creature).some(({ fight }) => fight === game.state.fight.id)

/**
 * Asks the players who roll their own dice, and rolls for the rest. Says whether anyone was asked.
 * With `starts`, the last answer starts the fight.
 */
export function callInitiative(game: Game, creatures: readonly Creature[], starts = false): boolean {
  const asked = game.book.setup.rolls === 'auto' ? [] : creatures.filter(isCharacter)
  rollInitiative(
    game,
    creatures.filter((one) => !asked.includes(one)),
  )
  const fight = game.state.fight.id
  const roll = { kind: 'check' as const, ability: 'dex' as const, tags: ['initiative'] }
  const why = starts ? 'To start the fight' : 'To join the fight'
  game.onOwnCard(() => {
    for (const creature of game.creatures(idsOf(asked))) {
      if (!owesInitiative(game, creature)) playersRoll.ask(game, creature, { ...roll, why }, { fight, starts })
    }
  })
  return asked.length > 0
}
