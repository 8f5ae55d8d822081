// What a script's `show` prints.
import { byAbility, LAIR } from '../../shared/basics'
import { oncePer } from '../../shared/collections'
import { refuse } from '../../shared/refusal'
import { isCharacter, standingOf, takesTurns } from '../core/creatures/roster'
import type { World } from '../core/engine/game'
import { openRolls } from '../core/rolls/questions'
import { sheetOf } from '../core/creatures/sheet'
import type { Creature } from '../core/engine/state'
import type { Table } from '../table/table'
import { dueRollView } from '../views/gm/cards'
import { viewOnJoining } from '../views/phone'
import { playerView } from '../views/player'
import { mentioned } from './mentions'
import type { Word } from './words'

const factsIn = oncePer(({ rules }: World['book']) =>
  rules.flatMap(({ contributions: gives }) => gives.flatMap(({ facts }) => facts ?? [])),
)

const factsOf = (creature: Creature | undefined, world: World): object =>
  Object.assign({}, ...factsIn(world.book).map((facts) => facts(creature, world)))

function showCreature(creature: Creature, world: World): object {
  const { maxHp, ac, speed, scores, conditions, exhaustion } = sheetOf(creature, world)
  const { name, hp, tempHp, dead, deathSaves } = creature
  const due = openRolls(world)
    .filter((roll) => roll.creature === creature.id)
    .map((roll) => dueRollView(roll, world))
  return {
    name,
    hp,
    maxHp: maxHp.value,
    tempHp,
    ac: ac.value,
    speed: speed.value,
    abilities: byAbility((ability) => (creature.stats.abilities[ability] === null ? null : scores[ability].value)),
    conditions: [...conditions.keys()],
    exhaustion,
    dead,
    standing: standingOf(creature, world),
    deathSaves,
    ...factsOf(creature, world),
    due: due.map(({ what, why, dc, test }) => ({ what, why, dc, bonus: test?.value, edge: test?.edge })),
  }
}

function showTable(world: World): object {
  const { fight, creatures, session, clock } = world.state
  const nameOf = (id: string) => (id === LAIR ? 'Lair' : creatures[id]?.name)
  return {
    round: fight.round,
    active: fight.active && nameOf(fight.active),
    order: fight.order.filter((id) => takesTurns(id, world)).map(nameOf),
    session,
    clock,
    ...factsOf(undefined, world),
  }
}

const showPhone = (creature: Creature, table: Table): object =>
  isCharacter(creature)
    ? viewOnJoining(table, creature.id)
    : refuse(`${creature.name} is no player’s character, and has no phone.`)

/** One object for each creature that is named. */
export function show(words: Word[], table: Table): object[] {
  const { world } = table
  if (words.length === 0) return [showTable(world)]
  const [first, ...players] = words
  if (
    first?.text.toLowerCase() === 'players' &&
    !first.mention &&
    players.length > 0 &&
    players.every((word) => word.mention)
  )
    return players.flatMap(({ text }) => mentioned(text, world).map(({ creature }) => showPhone(creature, table)))
  return words.flatMap(({ text, mention }) => {
    if (mention) return mentioned(text, world).map(({ creature }) => showCreature(creature, world))
    return text.toLowerCase() === 'players'
      ? playerView(table)
      : refuse('Write “show”, “show @name”, “show players” or “show players @name”.')
  })
}
