// Hit points, and what follows when they or their maximum change.
import { nonlethalOf, standingOf } from '../creatures/roster'
import { core } from '../engine/core'
import type { Game } from '../engine/game'
import type { HpChange } from '../engine/hooks'
import type { Sheet } from '../creatures/sheet'
import type { Creature } from '../engine/state'
import { syncTimers } from '../time/timers'
import { partAimedAt, vitalStep } from './vitals'

export const died = core.event<{ of?: string; monster: boolean }>('died', {
  gm: ({ of, monster }, { who }) => `${who} ${monster ? 'is defeated' : 'died'}${of ? ` (${of})` : ''}`,
  players: ({ monster }, { who }) => `${who} ${monster ? 'is defeated' : 'died'}`,
  topic: 'Deaths',
  tone: 'bad',
})

export const dropped = core.event('dropped', {
  gm: (_, { who }) => `${who} is down`,
  players: (_, { who }) => `${who} went down`,
  tone: 'bad',
})

export const healed = core.event<{ amount: number; hp: number; maxHp: number; source?: string }>('healed', {
  gm: ({ amount, hp, maxHp, source }, { who }) =>
    `${who} healed ${amount}${source ? ` (${source})` : ''}, to ${hp}/${maxHp}`,
  tone: 'good',
})

/** Hit points or their maximum moved with neither damage nor healing. */
export const hpSet = core.event<{ hp: number; maxHp: number; quiet?: boolean }>('hpSet', {
  gm: ({ hp, maxHp, quiet }, { who }) => (quiet ? undefined : `${who} is at ${hp}/${maxHp}`),
})

const tempGained = core.event<{ amount: number }>('tempHp', {
  gm: ({ amount }, { who }) => `${who} has ${amount} temporary hit points`,
})

/** The one place where hit points change. Returns by how much they did. */
export function changeHp(game: Game, creature: Creature, change: HpChange): number {
  game.fireCreature('hpChanging', creature, change)
  const hp = Math.max(game.book.edition.lowestHp, Math.min(game.sheet(creature).maxHp.value, creature.hp + change.by))
  change.by = hp - creature.hp
  if (change.by === 0) return 0
  creature.hp = hp
  delete creature.spareHp
  if (hp > 0) resetDying(creature)
  game.fireCreature('hpChanged', creature, change)
  return change.by
}

export function resetDying(creature: Creature, stable = false): void {
  creature.stable = stable
  creature.deathSaves.passed = 0
  creature.deathSaves.failed = 0
}

function moveHp(game: Game, creature: Creature, by: number, quiet?: boolean): void {
  if (changeHp(game, creature, { by, reason: 'set' }) === 0) return
  hpSet.emit(game, creature, { hp: creature.hp, maxHp: game.sheet(creature).maxHp.value, quiet })
}

const moving = vitalStep<{ by: number; quiet?: boolean }>('move', (game, creature, { by, quiet }) =>
  moveHp(game, creature, by, quiet),
)

/** For a rule that moves hit points. Were an earlier hit taken back, they would move by as much. */
export const setHp = (game: Game, creature: Creature, hp: number, quiet?: boolean): void =>
  moving(game, creature, { by: hp - creature.hp, quiet })

/** The GM says what they are, and that holds whatever came before. */
export const correctHp = vitalStep<{ hp?: number; tempHp?: number }>('correct', (game, creature, { hp, tempHp }) => {
  if (tempHp !== undefined) creature.tempHp = tempHp
  if (hp === undefined) return
  moveHp(game, creature, hp - creature.hp)
  if (creature.dead && creature.hp > 0) revive(game, creature)
})

interface Healing {
  aim?: string
  source?: string
}

const healing = vitalStep<Healing & { amount: number }>('heal', (game, creature, { amount, aim, source }) => {
  const gained = changeHp(game, creature, { by: Math.max(0, amount), reason: 'healing', aim })
  if (gained > 0 && creature.hp < 0) creature.stable = true
  healed.emit(game, creature, { amount: gained, hp: creature.hp, maxHp: game.sheet(creature).maxHp.value, source })
  if (creature.dead && creature.hp > 0) revive(game, creature)
})

export function heal(game: Game, creature: Creature, amount: number, how: Healing = {}): void {
  if (creature.dead && creature.kind !== 'monster')
    return game.notice(`${creature.name} is dead, and must be revived first.`)
  partAimedAt(creature, how.aim, game)
  healing(game, creature, { amount, ...how })
}

const gainingTempHp = vitalStep<number>('temp', (_, creature, amount) => {
  creature.tempHp = Math.max(creature.tempHp, amount)
})

export function giveTempHp(game: Game, creature: Creature, amount: number): void {
  if (amount < creature.tempHp) {
    return game.notice(`${creature.name} keeps ${creature.tempHp} temporary hit points: they do not add up.`)
  }
  gainingTempHp(game, creature, amount)
  tempGained.emit(game, creature, { amount })
}

/** A death that follows from hit points, and so does not come about once they are back. */
export function perish(game: Game, creature: Creature, of?: string): void {
  if (creature.dead) return
  creature.dead = true
  if (creature.hp > 0) changeHp(game, creature, { by: -creature.hp, reason: 'set' })
  syncTimers(game, creature)
  died.emit(game, creature, { of, monster: creature.kind === 'monster' })
  game.fireCreature('died', creature)
}

const killing = vitalStep<{ of?: string }>('die', (game, creature, { of }) => perish(game, creature, of))

/** Whatever its hit points. */
export function die(game: Game, creature: Creature, of?: string): void {
  if (!creature.dead) killing(game, creature, { of })
}

export function revive(game: Game, creature: Creature): void {
  creature.dead = false
  syncTimers(game, creature)
  game.fireCreature('revived', creature)
}

/** What kills it whatever its hit points. */
function fatalIn(sheet: Sheet, game: Game): string | undefined {
  if (sheet.maxHp.value === 0) return 'a hit point maximum of 0'
  if (sheet.scores.con.value === 0) return 'Constitution 0'
  return game.book.edition.hasExhaustionLevels && sheet.exhaustion >= 6 ? 'exhaustion' : undefined
}

export function dieOfWounds(game: Game, creature: Creature): void {
  if (creature.hp > 0) return
  if (!game.book.edition.hasDeathSaves) {
    const destroyed = ['undead', 'construct'].includes(creature.stats.type)
    if (destroyed || creature.hp <= game.book.edition.lowestHp) perish(game, creature)
  } else if (creature.deathSaves.failed >= 3) perish(game, creature, 'three failed death saves')
  else if (standingOf(creature, game) === 'defeated') perish(game, creature)
}

/** Follows up what has changed on the creature's sheet since it was last looked at. */
export function reconcile(game: Game, creature: Creature): void {
  let after = game.sheet(creature)
  const before = game.touched.get(creature.id) ?? after
  const moved = game.book.edition.hpFollowsConstitution && !creature.dead ? after.fromCon - before.fromCon : 0
  if (moved !== 0 || creature.hp > after.maxHp.value) {
    setHp(game, creature, creature.hp + moved, true)
    after = game.sheet(creature)
  } else if (after.maxHp.value !== before.maxHp.value) {
    // A replay learns the maximum from each step.
    setHp(game, creature, creature.hp, true)
    hpSet.emit(game, creature, { hp: creature.hp, maxHp: after.maxHp.value, quiet: true })
  }
  game.touched.set(creature.id, after)
  if (after !== before) game.fireCreature('sheetChanged', creature, before, after)
  if (creature.dead) return
  const fatal = fatalIn(after, game)
  if (fatal) die(game, creature, fatal)
  else dieOfWounds(game, creature)
}

export const isHurt = (creature: Creature, game: Game): boolean =>
  creature.hp < game.sheet(creature).maxHp.value || nonlethalOf(creature, game) > 0
