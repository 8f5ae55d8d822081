// Exposure, the cut maximum, repeat saves, and the ways in which they end.
import type { DamageType } from '../../../shared/basics'
import type { Intensity } from '../../../shared/commands/rules/radiation-5e'
import { isImmuneToDamage, applyDefenses } from '../../core/combat/damage'
import { diceOf, rangeOf } from '../../core/rolls/dice'
import type { Game, World } from '../../core/engine/game'
import { strike } from '../../core/combat/hits'
import type { Hit } from '../../core/engine/hooks'
import type { RollSpec } from '../../core/rolls/questions'
import { perCreature, isImmuneTo, sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { rollDrained, takeBackDrain } from './drained'
import { needsGreaterCure, rankOf, sourceOf, TABLE } from './intensities'
import { isNecrotic, lacksMagic, radiation5e, record, REF, type Ionization } from './rule'

export const damageTypeOf = (world: World): DamageType => (isNecrotic(world) ? 'necrotic' : 'poison')

export const isImmune = perCreature(
  (creature, world): boolean =>
    isImmuneTo(creature, 'radiation', world) || isImmuneToDamage(creature, damageTypeOf(world), world),
)

export const cureNames = (world: World) =>
  lacksMagic(world)
    ? { lesser: 'basic treatment', greater: 'advanced treatment' }
    : { lesser: 'lesser restoration', greater: 'greater restoration' }

export const ionizationOf = (creature: Creature) => record.of(creature).ionized

export const ionized = radiation5e.event<Intensity>('ionized', {
  gm: (level, { who }) => `${who} is ionized: ${sourceOf(level)}`,
  players: (_, { who }) => `${who} was irradiated`,
  topic: 'Radiation',
  moment: true,
  tone: 'radiation',
  ref: REF,
})

/** One failed save. `from` is the intensity that it raised, or "none"; any other failure has neither. */
type Failure = { level: Intensity; secret: string; from?: Intensity | 'none' }

const maximumCut = radiation5e.event<Failure & { maxHp: number }>('cut', {
  gm: ({ maxHp }, { who }) => `${who}’s maximum falls to ${maxHp}`,
  tone: 'radiation',
  ref: REF,
})

const cleared = radiation5e.event<string>('cleared', {
  gm: (how, { who }) => `${who} is no longer ionized (${how})`,
  players: (_, { who }) => `${who} is free of radiation`,
  topic: 'Radiation',
  tone: 'good',
  ref: REF,
})

export function ionize(game: Game, creature: Creature, level: Intensity): Ionization {
  const own = record.edit(creature)
  own.ionized ??= { level, cut: 0, secret: game.newId('radiation:') }
  own.ionized.level = level
  nextSave.set(game, creature, TABLE[level].interval, level)
  return own.ionized
}

export function endIonization(game: Game, creature: Creature, how: string): void {
  const { secret } = ionizationOf(creature) ?? {}
  if (!secret) return
  delete record.edit(creature).ionized
  nextSave.clear(game, creature)
  cleared.emit(game, creature, how, { secret })
}

const hitOf = (world: World, level: Intensity, amount: number): Hit => ({
  parts: [{ amount, type: damageTypeOf(world) }],
  source: sourceOf(level),
  rule: radiation5e.id,
})

function drainIfDeadly(game: Game, creature: Creature, { level, from, secret }: Failure): void {
  if (level === 'deadly' && from) rollDrained(game, creature, secret)
}

const damage = radiation5e.roll<Failure>('damage', {
  stands: (creature, { secret }) => ionizationOf(creature)?.secret === secret,
  waived: drainIfDeadly,
  run: (game, creature, { total }, failure) =>
    strike(game, creature, hitOf(game, failure.level, total), ({ taken }) => {
      const bout = record.edit(creature).ionized
      if (bout) bout.cut += taken
      maximumCut.emit(game, creature, { ...failure, maxHp: game.sheet(creature).maxHp.value })
      drainIfDeadly(game, creature, failure)
    }),
})

function rollDamage(game: Game, creature: Creature, failure: Failure): void {
  const { level, secret } = failure
  const why = `${sourceOf(level)} damage`
  damage.ask(game, creature, { kind: 'dice', dice: TABLE[level].damage, why, ref: REF, secret }, failure)
}

const saveAgainst = (level: Intensity, why: string): RollSpec => ({
  kind: 'save',
  ability: 'con',
  dc: TABLE[level].dc,
  why,
  tags: ['radiation', 'poison'],
  ref: REF,
})

function couldDrop(creature: Creature, level: Intensity, world: World): boolean {
  const { taken } = applyDefenses(hitOf(world, level, rangeOf(diceOf(TABLE[level].damage)).max), creature, world)
  return taken >= Math.min(creature.hp + creature.tempHp, sheetOf(creature, world).maxHp.value)
}

export const isStronger = (level: Intensity, creature: Creature) =>
  rankOf(level) > rankOf(ionizationOf(creature)?.level)

const firstSave = radiation5e.roll<Intensity>('exposure', {
  stands: (creature, _, world) => !isImmune(creature, world),
  grave: (creature, level, world) =>
    (level === 'deadly' && isStronger(level, creature)) || couldDrop(creature, level, world),
  run: (game, creature, { passed }, level) => {
    if (passed) return
    const bout = ionizationOf(creature)
    if (bout && !isStronger(level, creature)) return rollDamage(game, creature, { level, secret: bout.secret })
    const from = bout?.level ?? 'none'
    const { secret } = ionize(game, creature, level)
    ionized.emit(game, creature, level, { secret })
    rollDamage(game, creature, { level, secret, from })
  },
})

/** Asks for the save. If none is called for, returns the reason. */
export function expose(game: Game, creature: Creature, level: Intensity, place?: string): string | undefined {
  if (creature.dead) return `${creature.name} is dead.`
  if (isImmune(creature, game)) return `${creature.name} is immune to radiation.`
  firstSave.ask(game, creature, saveAgainst(level, place ? `${sourceOf(level)} in ${place}` : sourceOf(level)), level)
  return undefined
}

const repeatSave = radiation5e.roll<Failure>('repeat', {
  stands: (creature, { level, secret }, world) => {
    const bout = ionizationOf(creature)
    return bout?.secret === secret && bout.level === level && !isImmune(creature, world)
  },
  grave: (creature, { level }, world) => couldDrop(creature, level, world),
  run: (game, creature, { passed }, failure) =>
    passed ? endIonization(game, creature, 'passed the save') : rollDamage(game, creature, failure),
})

export function saveAgain(game: Game, creature: Creature): void {
  const bout = ionizationOf(creature)
  if (!bout) return
  // The immune make no saves, so an immunity that never passes would leave it ionized for good.
  const lasting = creature.stats.defenses.some(({ kind, type }) => kind === 'immune' && type === damageTypeOf(game))
  if (lasting && isImmune(creature, game)) return endIonization(game, creature, 'immune')
  const { level, secret } = bout
  nextSave.set(game, creature, TABLE[level].interval, level)
  if (repeatSave.open(game, creature).some((open) => open.secret === secret && open.level === level)) return
  repeatSave.ask(game, creature, saveAgainst(level, `${sourceOf(level)}, repeat save`), { level, secret })
}

export const nextSave = radiation5e.timer<Intensity>('repeat', {
  phase: 'save',
  label: (level) => `${sourceOf(level)} save, DC ${TABLE[level].dc}`,
  run: saveAgain,
})

radiation5e.onCreature('cured', (game, creature, attempt) => {
  const level = ionizationOf(creature)?.level
  if (!level || attempt.cure === 'disease') return
  const names = cureNames(game)
  if (attempt.cure === 'greater' || !needsGreaterCure(level)) {
    const how = names[attempt.cure]
    const end = () => endIonization(game, creature, how)
    attempt.curables.push({ id: radiation5e.id, label: `Radiation (${TABLE[level].name})`, end })
    return
  }
  const orSlot = lacksMagic(game) ? '' : ', or a cure for poison cast from a slot of 5th level or higher'
  attempt.tooWeak.push(
    `That is too weak for ${creature.name}’s ${sourceOf(level)}. It takes ${names.greater}${orSlot}.`,
  )
})

radiation5e.onCreature('sheetChanged', (game, creature) => {
  if (ionizationOf(creature) && isImmuneTo(creature, 'radiation', game)) endIonization(game, creature, 'immune')
})

radiation5e.onCreature('takenBack', (game, creature, { event, taken, caused }) => {
  takeBackDrain(game, creature, event)
  const failure = caused.map(maximumCut.read).find(Boolean)
  if (!failure || ionizationOf(creature)?.secret !== failure.secret) return
  const bout = record.edit(creature).ionized
  if (!bout) return
  bout.cut = Math.max(0, bout.cut - taken)
  if (!failure.from || bout.level !== failure.level) return
  if (failure.from !== 'none') ionize(game, creature, failure.from)
  else if (bout.cut === 0) endIonization(game, creature, 'taken back')
})
