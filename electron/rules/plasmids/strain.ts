// Strain against tolerance, and how rest takes it off.
import { HOUR } from '../../../shared/basics'
import type { Derived } from '../../../shared/views/panel'
import { everyone, isPresent } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { Sum } from '../../core/creatures/sum'
import { plasmids, record, REF } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

export function toleranceOf(creature: Creature, world: World): Derived {
  const { scores, level } = sheetOf(creature, world)
  return new Sum('Constitution', scores.con.value).add(level, { source: 'level', ref: REF }).derived
}

export const excessOf = (creature: Creature, world: World): number =>
  Math.max(0, record.of(creature).strain - toleranceOf(creature, world).value)

export function recoveryOf(creature: Creature, world: World): Derived {
  const { modifiers, level } = sheetOf(creature, world)
  const sum = new Sum('level', level).halve({ source: 'half' })
  return sum.set(Math.min(sum.value, modifiers.con), { source: 'Constitution modifier', ref: REF }).atLeast(0).derived
}

/** From any source. In 5e, exhaustion 3 is what the condition stands for. */
export function isExhausted(creature: Creature, world: World): boolean {
  const { has, exhaustion } = sheetOf(creature, world)
  return has.has('exhausted') || (world.book.edition.hasExhaustionLevels && exhaustion >= 3)
}

const fatigueText = (over: boolean, { who }: { who: string }) =>
  over ? `${who} is fatigued by strain` : `${who}’s strain is back within tolerance`
const fatigued = plasmids.event<boolean>('fatigued', { gm: fatigueText, players: fatigueText, ref: REF })

const spentText = (spent: boolean, { who }: { who: string }) =>
  `${who} is ${spent ? '' : 'no longer '}exhausted by strain`
const exhausted = plasmids.event<boolean>('exhausted', {
  gm: spentText,
  players: spentText,
  topic: 'Plasmids',
  ref: REF,
})

const strainSet = plasmids.event<number>('strain', {
  gm: (strain, { who }) => (strain > 0 ? `${who}’s strain is ${strain}` : `${who}’s strain is gone`),
})

export function setSpent(game: Game, creature: Creature, spent: boolean): void {
  if (spent === !!record.of(creature).spent) return
  record.edit(creature).spent = spent
  exhausted.emit(game, creature, spent)
}

function setStrain(game: Game, creature: Creature, strain: number): void {
  if (strain === record.of(creature).strain) return
  record.edit(creature).strain = strain
  strainSet.emit(game, creature, strain)
}

export const restfulHour = plasmids.timer('recovery', {
  phase: 'expiry',
  label: (_, creature) => (record.of(creature).spent ? 'strain exhaustion ends' : undefined),
  run: (game, creature) => {
    const { spent, strain } = record.of(creature)
    if (spent) setSpent(game, creature, false)
    else {
      const left = Math.max(0, strain - recoveryOf(creature, game).value)
      if (left === 0) setStrain(game, creature, 0)
      else record.edit(creature).strain = left
    }
    if (canRecover(creature, game)) restfulHour.set(game, creature, HOUR, null)
  },
})

function canRecover(creature: Creature, world: World): boolean {
  const { spent, strain } = record.of(creature)
  return !!spent || (strain > 0 && !isExhausted(creature, world))
}

/** Spoils the hour, so that rest is counted from now. */
export function exert(game: Game, creature: Creature): void {
  if (canRecover(creature, game)) restfulHour.set(game, creature, HOUR, null)
}

function exertAll(game: Game): void {
  for (const one of everyone(game)) {
    if (isPresent(one) && restfulHour.find(game, one)) restfulHour.set(game, game.creature(one.id), HOUR, null)
  }
}

plasmids.onCampaign('fightStarted', exertAll)
plasmids.onCampaign('elapsed', (game, { restful }) => (restful ? undefined : exertAll(game)))
plasmids.onCreature('does', (game, creature, deed) =>
  deed === 'cast' || deed === 'dash' ? exert(game, creature) : undefined,
)

export const followStrain: CreatureHook<'sheetChanged'> = (game, creature) => {
  const { strain, over = false, spent } = record.of(creature)
  if (strain === 0 && !over && !spent) return restfulHour.clear(game, creature)
  const seen = readDraft(creature)
  if (over !== (strain > 0 && excessOf(seen, game) > 0)) {
    record.edit(creature).over = !over
    fatigued.emit(game, creature, !over)
  }
  const recovers = canRecover(seen, game)
  if (recovers === !!restfulHour.find(game, seen)) return
  if (recovers) exert(game, creature)
  else restfulHour.clear(game, creature)
}

// Only a night's rest clears it all. That holds even in a skip whose days are exertion.
plasmids.onCreature('rested', (game, creature, { kind }) => {
  if (kind !== 'long') return
  setSpent(game, creature, false)
  if (canRecover(creature, game)) setStrain(game, creature, 0)
})

plasmids.command('plasmid.strain', (game, { creatures, strain, exhausted: spent }) => {
  for (const creature of game.creatures(creatures)) {
    if (strain !== undefined) setStrain(game, creature, strain)
    if (spent === undefined || spent === !!record.of(creature).spent) continue
    setSpent(game, creature, spent)
    exert(game, creature)
  }
})
