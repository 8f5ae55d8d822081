// Nonlethal damage, negative levels, and what the restoration spells do about weariness.
import { DAY, HOUR, isPhysical } from '../../../shared/basics'
import type { Change, Effect } from '../../../shared/effects'
import { refuse } from '../../../shared/refusal'
import { plural } from '../../../shared/words'
import { bonus, condition, effectsFrom, note } from '../../core/creatures/changes'
import { testAgainstDamage } from '../../core/creatures/concentration'
import { statusesOf } from '../../core/creatures/effects'
import type { Game, World } from '../../core/engine/game'
import { applyDefenses } from '../../core/combat/damage'
import { tally } from '../../core/combat/hits'
import { inFight } from '../../core/creatures/roster'
import { die, setHp } from '../../core/combat/health'
import { setExhaustion } from '../../core/combat/healthCommands'
import { easeToFatigued, isWeariness } from '../../core/time/rests'
import { levelOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { endStatuses } from '../../core/creatures/statuses'
import { leaveToGm } from '../../features/statblocks/running/manual'
import { hasOtherHarm, record, REF, thirdEdition } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

const bruised = thirdEdition.event<{ dealt?: number; total: number; steps?: string[] }>('nonlethal', {
  gm: ({ dealt, total, steps = [] }, { who }) => {
    if (dealt === undefined) return `${who} has ${total} nonlethal damage`
    return `${who} took ${dealt} nonlethal${steps.length > 0 ? ` (${steps.join(', ')})` : ''}, ${total} in all`
  },
  ref: REF,
})

const levelsText = (levels: number, { who }: { who: string }) =>
  `${who} has ${levels > 0 ? plural(levels, 'negative level') : 'no negative levels'}`
const drained = thirdEdition.event<number>('negativeLevels', { gm: levelsText, topic: 'Negative levels', ref: REF })

const mending = thirdEdition.timer('nonlethal', {
  phase: 'expiry',
  run: (game, creature) => {
    if (hasOtherHarm(game)) setNonlethal(game, creature, record.of(creature).nonlethal - levelOf(creature, game))
    else mending.set(game, creature, HOUR, null)
  },
})

function setNonlethal(game: Game, creature: Creature, amount: number): void {
  record.edit(creature).nonlethal = Math.max(0, amount)
  if (amount <= 0) mending.clear(game, creature)
  else if (!mending.find(game, creature)) mending.set(game, creature, HOUR, null)
}

export function mendNonlethal(game: Game, creature: Creature, amount: number): void {
  setNonlethal(game, creature, record.of(creature).nonlethal - amount)
  bruised.emit(game, creature, { total: record.of(creature).nonlethal })
}

function setNegativeLevels(game: Game, creature: Creature, levels: number): void {
  const before = record.of(creature).negativeLevels
  if (levels === before) return
  const { hp } = creature
  record.edit(creature).negativeLevels = levels
  drained.emit(game, creature, levels)
  if (levels >= levelOf(creature, game)) die(game, creature, 'energy drain')
  else if (!creature.dead) setHp(game, creature, hp - 5 * (levels - before), true)
}

/** The unliving feel neither. */
function eachLiving(game: Game, ids: string[], run: (creature: Creature) => void): void {
  if (!hasOtherHarm(game)) refuse('Nonlethal damage and negative levels belong to 3.5e.')
  for (const creature of game.creatures(ids)) {
    if (creature.stats.abilities.con === null) game.notice(`${creature.name} has no Constitution, and is immune.`)
    else run(creature)
  }
}

thirdEdition.command('nonlethal.deal', (game, { creatures, dice, damageType: type, qualities, ...how }) => {
  const amount = game.roll(dice)
  if (amount < 0 && !/d/i.test(dice)) refuse('Damage cannot be less than 0.')
  const hit = { parts: [{ amount, type, nonlethal: true }], weapon: how.weapon ?? isPhysical(type), qualities }
  eachLiving(game, creatures, (creature) => {
    const { nonlethal: dealt = 0, steps } = applyDefenses(hit, creature, game)
    const total = record.of(creature).nonlethal + dealt
    setNonlethal(game, creature, total)
    if (inFight(game)) tally(game.state.fight, creature.id, undefined, dealt)
    bruised.emit(game, creature, { dealt, total, steps })
    testAgainstDamage(game, creature, dealt)
  })
})

/** What a hit added, for taking it back. */
const harmed = thirdEdition.event<{ nonlethal?: number; levels?: number }>('harmed', { gm: () => undefined })

thirdEdition.onCreature('wounded', (game, creature, { taken, nonlethal }) => {
  if (!nonlethal) return
  if (creature.stats.abilities.con === null) return game.notice(`${creature.name} is immune to nonlethal damage.`)
  setNonlethal(game, creature, record.of(creature).nonlethal + nonlethal)
  harmed.emit(game, creature, { nonlethal })
  // A hit that is partly lethal brings one check, for all of it.
  if (taken === 0) testAgainstDamage(game, creature, nonlethal)
})

const levelSave = thirdEdition.roll('levelSave', {
  stands: (creature) => record.of(creature).negativeLevels > 0,
  grave: () => true,
  run: (game, creature, { passed }) => {
    setNegativeLevels(game, creature, record.of(creature).negativeLevels - 1)
    if (!passed) leaveToGm(game, creature, 'Energy drain', 'Loses a level for good.')
  },
})

const nextDay = thirdEdition.timer<{ levels: number; dc: number }>('levelSave', {
  phase: 'save',
  label: (_, creature) => (record.of(creature).negativeLevels > 0 ? 'save against energy drain' : undefined),
  run: (game, creature, { levels, dc }) => {
    const roll = { kind: 'save' as const, ability: 'con' as const, dc, why: 'To shake off a negative level', ref: REF }
    for (let level = 0; level < levels; level++) levelSave.ask(game, creature, roll, null)
  },
})

thirdEdition.command('negativeLevels.add', (game, { creatures, levels, dc }) =>
  eachLiving(game, creatures, (creature) => {
    const event = harmed.emit(game, creature, { levels })
    if (dc !== undefined) nextDay.set(game, creature, DAY, { levels, dc }, String(event))
    setNegativeLevels(game, creature, record.of(creature).negativeLevels + levels)
  }),
)

/** The hit points that negative levels took come back with the hit's own. */
export const takeBackHarm: CreatureHook<'takenBack'> = (game, creature, { caused }) => {
  for (const event of caused.filter(({ who }) => who === creature.id)) {
    const { nonlethal, levels } = harmed.read(event) ?? {}
    if (nonlethal) setNonlethal(game, creature, record.of(creature).nonlethal - nonlethal)
    if (!levels) continue
    record.edit(creature).negativeLevels = Math.max(0, record.of(creature).negativeLevels - levels)
    nextDay.clear(game, creature, String(event.id))
  }
}

thirdEdition.command('harm.set', (game, { creatures, nonlethal, negativeLevels }) =>
  eachLiving(game, creatures, (creature) => {
    if (negativeLevels !== undefined) setNegativeLevels(game, creature, negativeLevels)
    if (nonlethal === undefined || nonlethal === record.of(creature).nonlethal) return
    setNonlethal(game, creature, nonlethal)
    bruised.emit(game, creature, { total: nonlethal })
  }),
)

thirdEdition.onCreature('hpChanging', (game, creature, { reason, by }) => {
  const { nonlethal } = record.of(creature)
  if (reason === 'healing' && nonlethal > 0 && by > 0 && hasOtherHarm(game)) mendNonlethal(game, creature, by)
})

thirdEdition.contribute({ nonlethal: (creature, world) => (hasOtherHarm(world) ? record.of(creature).nonlethal : 0) })

/** Says whether there was anything to lift. Weariness that a rule system holds in place is left to that system. */
export function restore(game: Game, creature: Creature, fully: boolean): boolean {
  if (!hasOtherHarm(game)) return false
  const weary = statusesOf(creature, game).filter(isWeariness)
  const helps = needsRestoring(creature, fully, game)
  const steps = weary.reduce((sum, { name }) => sum + (name === 'exhausted' ? 2 : 1), creature.exhaustion)
  const staysFatigued = !fully && steps > 1
  setExhaustion(game, creature, staysFatigued ? Math.min(1, creature.exhaustion) : 0)
  if (staysFatigued) easeToFatigued(game, creature)
  else endStatuses(game, creature, isWeariness)
  if (fully) setNegativeLevels(game, creature, 0)
  return helps
}

function needsRestoring(creature: Creature, fully: boolean, world: World): boolean {
  const weary = statusesOf(creature, world).some(isWeariness) || creature.exhaustion > 0
  return weary || (fully && record.of(creature).negativeLevels > 0)
}

export const listWeariness: CreatureHook<'cured'> = (game, creature, { cure, curables }) => {
  const fully = cure === 'greater'
  if (cure === 'disease' || !hasOtherHarm(game) || !needsRestoring(creature, fully, game)) return
  curables.push({ id: 'weariness', label: 'Weariness', always: true, end: () => void restore(game, creature, fully) })
}

export function effects(creature: Creature, world: World): Effect[] {
  const { nonlethal, negativeLevels: levels } = record.of(creature)
  if (nonlethal + levels === 0 || !hasOtherHarm(world)) return []
  const overcome = nonlethal > 0 && nonlethal >= creature.hp && !creature.dead
  const reeling = overcome ? [condition(nonlethal === creature.hp ? 'staggered' : 'unconscious')] : []
  const sapped: Change[] = [
    bonus(-levels, 'any'),
    { kind: 'maxHp', by: -5 * levels },
    note(`Counts as ${plural(levels, 'level')} lower, and loses ${plural(levels, 'spell')} of its highest level`),
  ]
  return [
    ...effectsFrom('Nonlethal damage', reeling, { ref: REF }),
    ...effectsFrom('Negative levels', levels > 0 ? sapped : [], { ref: REF }),
  ]
}
