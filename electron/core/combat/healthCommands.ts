import { refuse } from '../../../shared/refusal'
import { standingOf } from '../creatures/roster'
import { core } from '../engine/core'
import { stabilize } from './dying'
import type { Game } from '../engine/game'
import { correctHp, die, giveTempHp, heal, resetDying, revive, setHp } from './health'
import type { Creature } from '../engine/state'
import { vitalStep } from './vitals'

function amountOf(game: Game, dice: string): number {
  const amount = game.roll(dice)
  return amount < 0 && !/d/i.test(dice) ? refuse('The amount cannot be less than 0.') : Math.max(0, amount)
}

core.command('heal', (game, { creatures, dice, aim, source }) => {
  const amount = amountOf(game, dice)
  for (const creature of game.creatures(creatures)) heal(game, creature, amount, { aim, source })
})

core.command('tempHp', (game, { creatures, dice }) => {
  const amount = amountOf(game, dice)
  for (const creature of game.creatures(creatures)) giveTempHp(game, creature, amount)
})

core.command('hp.set', (game, { creature: id, hp, tempHp }) => {
  const creature = game.creature(id)
  const most = game.sheet(creature).maxHp.value
  if (hp !== undefined && hp > most) game.notice(`${creature.name}’s maximum is ${most}.`)
  correctHp(game, creature, { hp, tempHp })
})

export const revived = core.event('revived', {
  gm: (_, { who }) => `${who} lives again`,
  players: (_, { who }) => `${who} lives again`,
  topic: 'Deaths',
  story: () => true,
  tone: 'good',
})

const raise = vitalStep('raise', (game, creature) => {
  if (!creature.dead) return
  resetDying(creature)
  setHp(game, creature, 1, true)
  revive(game, creature)
})

core.command('life.set', (game, { creatures, to }) => {
  for (const creature of game.creatures(creatures)) {
    if (to === 'dead') die(game, creature)
    else if (to === 'stable') {
      if (standingOf(creature, game) !== 'dying') refuse(`${creature.name} is not dying.`)
      stabilize(game, creature)
    } else if (creature.dead) {
      const sheet = game.sheet(creature)
      if (sheet.maxHp.value === 0) refuse(`${creature.name}’s hit point maximum is 0. End what cut it first.`)
      if (sheet.scores.con.value === 0) refuse(`${creature.name}’s Constitution is 0. Restore it first.`)
      creature.exhaustion = game.book.edition.exhaustionOnRevival(creature.exhaustion)
      raise(game, creature, null)
      revived.emit(game, creature, null)
    }
  }
})

const markSaves = vitalStep<Creature['deathSaves']>('markSaves', (game, creature, saves) => {
  if (standingOf(creature, game) !== 'dying') return
  creature.deathSaves = { ...saves }
  if (saves.passed === 3) stabilize(game, creature)
})

core.command('deathSaves.set', (game, { creature: id, passed, failed }) => {
  const creature = game.creature(id)
  if (standingOf(creature, game) !== 'dying') refuse(`${creature.name} is not dying.`)
  markSaves(game, creature, { passed, failed })
})

const exhaustionSet = core.event<{ level: number }>('exhaustion', {
  gm: ({ level }, { who }) => (level > 0 ? `${who} is at exhaustion ${level}` : `${who}’s exhaustion is gone`),
  players: ({ level }, { who }) => (level > 0 ? `${who} grew more exhausted` : `${who} is rested again`),
})

export function setExhaustion(game: Game, creature: Creature, wanted: number): void {
  const level = Math.max(0, Math.min(6, wanted))
  if (level > creature.exhaustion && creature.stats.conditionImmunities.includes('exhaustion')) {
    return game.notice(`${creature.name} is immune to exhaustion.`)
  }
  if (level === creature.exhaustion) return
  creature.exhaustion = level
  exhaustionSet.emit(game, creature, { level })
}

core.command('exhaustion.add', (game, { creatures }) => {
  for (const creature of game.creatures(creatures)) setExhaustion(game, creature, Math.min(6, creature.exhaustion + 1))
})

core.command('exhaustion.set', (game, { creatures, level }) => {
  for (const creature of game.creatures(creatures)) setExhaustion(game, creature, level)
})
