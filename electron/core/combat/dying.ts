// At 0 hit points and below: death saves in 5e, bleeding in 3.5e.
import { HOUR, ROUND } from '../../../shared/basics'
import { inFight, standingOf } from '../creatures/roster'
import { runningSkip } from '../time/clock'
import { core } from '../engine/core'
import type { Game, World } from '../engine/game'
import { die, heal, resetDying, setHp } from './health'
import type { Creature } from '../engine/state'
import { addStatus } from '../creatures/statuses'
import { vitalStep } from './vitals'
import type { CreatureHook } from '../engine/rule'

const isDying = (creature: Creature, world: World) => standingOf(creature, world) === 'dying'
const isStable = (creature: Creature, world: World) => standingOf(creature, world) === 'stable'
const REF = 'rule:dying'

export const stabilized = core.event('stabilized', {
  gm: (_, { who }) => `${who} is stable`,
  players: (_, { who }) => `${who} is stable`,
  tone: 'good',
})

const stabilizing = vitalStep('stabilize', (game, creature) => {
  if (!isDying(creature, game)) return
  resetDying(creature, true)
  stabilized.emit(game, creature, null)
})

export const stabilize = (game: Game, creature: Creature): void => stabilizing(game, creature, null)

const markDeathSave = vitalStep<{ natural?: number; passed: boolean }>('deathSave', (game, creature, result) => {
  if (!isDying(creature, game)) return
  const { natural, passed } = result
  const saves = creature.deathSaves
  if (natural === 20) heal(game, creature, 1, { source: 'a natural 20' })
  else if (!passed) saves.failed = Math.min(3, saves.failed + (natural === 1 ? 2 : 1))
  else if (++saves.passed >= 3) stabilize(game, creature)
})

const deathSave = core.roll('deathSave', {
  stands: (creature, _, world) => isDying(creature, world),
  grave: (creature, _, __, { natural }) => creature.deathSaves.failed + (natural === 1 ? 2 : 1) >= 3,
  run: (game, creature, { natural, passed }) => markDeathSave(game, creature, { natural, passed }),
})

const bleed = vitalStep('bleed', (game, creature) => {
  if (isDying(creature, game)) setHp(game, creature, creature.hp - 1)
})

const bleeding = core.roll('bleeding', {
  stands: (creature, _, world) => isDying(creature, world),
  run: (game, creature, { total }) => (total <= 10 ? stabilize(game, creature) : bleed(game, creature, null)),
})

export function fightForLife(game: Game, creature: Creature): void {
  if (!isDying(creature, game)) return
  if (game.book.edition.hasDeathSaves) deathSave.ask(game, creature, { kind: 'death', why: 'Dying', ref: REF }, null)
  else bleeding.ask(game, creature, { kind: 'table', dice: '1d100', why: 'Dying: stable on 1–10', ref: REF }, null)
  nextRound.set(game, creature, ROUND, null).byTurn = true
}

/** Out of a fight, the clock brings the roll that its turn would. */
const nextRound = core.timer('dying', { phase: 'save', run: fightForLife })

const recover = vitalStep('recover', (game, creature) => {
  if (isStable(creature, game)) heal(game, creature, 1, { source: 'stable for hours' })
})

const wakes = core.timer('wakes', {
  phase: 'expiry',
  label: () => 'regains 1 hit point',
  run: (game, creature) => recover(game, creature, null),
})

const hoursToWake = core.roll('hoursToWake', {
  stands: (creature, _, world) => isStable(creature, world),
  run: (game, creature, { total }) => void wakes.set(game, creature, (total - 1) * HOUR, null),
})

/** The d4 waits for the first of its hours, so that it does not clutter the fight. */
const firstHour = core.timer('stable', {
  phase: 'save',
  run: (game, creature) =>
    hoursToWake.ask(game, creature, { kind: 'dice', dice: '1d4', why: 'Hours until 1 hit point', ref: REF }, null),
})

const cameTo = core.event('cameTo', {
  gm: (_, { who }) => `${who} wakes, disabled`,
  players: (_, { who }) => `${who} woke`,
  tone: 'good',
})

const liesStable = (creature: Creature, world: World) =>
  !world.book.edition.hasDeathSaves && isStable(creature, world) && !creature.awake

const comeTo = vitalStep('comeTo', (game, creature) => {
  if (!liesStable(creature, game)) return
  creature.awake = true
  cameTo.emit(game, creature, null)
})

const stirring = core.roll('stirring', {
  stands: (creature, _, world) => liesStable(creature, world),
  run: (game, creature, { total }) => {
    if (total <= 10) comeTo(game, creature, null)
  },
})

const nextStirring = core.timer('stirring', {
  phase: 'save',
  label: () => 'may wake',
  run: (game, creature) =>
    stirring.ask(game, creature, { kind: 'table', dice: '1d100', why: 'Stable: wakes on 1–10', ref: REF }, null),
})

export const timeStirring: CreatureHook<'sheetChanged'> = (game, creature) => {
  if (creature.awake && !isStable(creature, game)) delete creature.awake
  if (!liesStable(creature, game)) nextStirring.clear(game, creature)
  else if (!nextStirring.find(game, creature)) nextStirring.set(game, creature, HOUR, null)
}

/** It wakes where it fell, and has stood up by the end of the first turn that it gets, which may be this one. */
function wakeProne(game: Game, creature: Creature): void {
  const { active, ended, round } = game.state.fight
  const actsNow = active === creature.id && (ended[creature.id] ?? 0) < round
  addStatus(
    game,
    creature,
    { name: 'prone' },
    { rounds: actsNow ? 0 : 1, until: { edge: 'end', creature: creature.id } },
  )
}

core.onCreature('hpChanged', (game, creature, { by, reason }) => {
  const woke = reason === 'healing' && creature.hp > 0 && creature.hp - by <= game.book.edition.unconsciousAt
  if (woke && inFight(game) && !creature.dead) wakeProne(game, creature)
})

export const comeRound: CreatureHook<'statusEnded'> = (game, creature, { name, cause, rule }) => {
  // Out of a fight, one that a rule system wakes has the time to get up.
  if (name !== 'unconscious' || creature.dead || runningSkip(game) || (rule && !inFight(game))) return
  const isTakenBack = cause !== undefined && cause === game.cause
  if (!isTakenBack && !game.sheet(creature).has.has('unconscious')) wakeProne(game, creature)
}

export const timeDying: CreatureHook<'sheetChanged'> = (game, creature) => {
  if (!isDying(creature, game)) nextRound.clear(game, creature)
  else if (!nextRound.find(game, creature)) nextRound.set(game, creature, ROUND, null).byTurn = true

  if (!isStable(creature, game) || !game.book.edition.hasDeathSaves) {
    firstHour.clear(game, creature)
    wakes.clear(game, creature)
  } else if (
    !firstHour.find(game, creature) &&
    !wakes.find(game, creature) &&
    hoursToWake.open(game, creature).length === 0
  ) {
    firstHour.set(game, creature, HOUR, null)
  }
}

const massiveDamage = core.switch(
  'massive-damage',
  'A hit of 50 or more calls for a DC 15 Fortitude save against death',
  true,
  '3.5',
)

const shock = core.roll('massiveDamage', {
  grave: () => true,
  run: (game, creature, { passed }) => (passed ? undefined : die(game, creature, 'massive damage')),
})

export const saveAgainstMassiveDamage: CreatureHook<'struck'> = (game, creature, { taken }) => {
  if (taken >= game.book.edition.massiveDamageFrom && massiveDamage(game) && creature.stats.abilities.con !== null) {
    shock.ask(game, creature, { kind: 'save', ability: 'con', dc: 15, why: 'Massive damage', ref: REF }, null)
  }
}
