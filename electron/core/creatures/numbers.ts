// How effects fold into each of a creature's numbers.
import { ABILITY_NAMES, MOVEMENTS, modifierOf, type Ability, type Movement } from '../../../shared/basics'
import type { Effect } from '../../../shared/effects'
import type { Derived } from '../../../shared/views/panel'
import { ofKind } from './effects'
import type { Creature } from '../engine/state'
import { byOf, unstacked } from './stacking'
import { Sum } from './sum'

const RULING = { source: 'GM’s override' }

export const baseModifier = ({ stats }: Creature, ability: Ability): number =>
  modifierOf(stats.abilities[ability] ?? 10)

/** Oldest first, so that a limit holds back its own change and no later one. Of undated ones, the limited go first. */
function inOrder<One extends Effect>(effects: One[], isLimited: (effect: One) => boolean): One[] {
  if (!effects.some(isLimited)) return effects
  const dateOf = (effect: One) => effect.since ?? (isLimited(effect) ? 0 : Number.MAX_SAFE_INTEGER)
  return effects.toSorted((a, b) => dateOf(a) - dateOf(b))
}

export function scoreOf(creature: Creature, effects: Effect[], ability: Ability): Derived {
  const base = creature.stats.abilities[ability]
  if (base === null) return new Sum('no score', 10).derived
  const sum = new Sum('base', base)
  const changes = ofKind(effects, 'score').filter(({ change }) => change.ability === ability)
  for (const effect of inOrder(unstacked(changes, byOf), ({ change }) => change.upTo !== undefined)) {
    const { by, upTo = Infinity } = effect.change
    sum.add(by > 0 ? Math.max(0, Math.min(by, upTo - sum.value)) : by, effect)
  }
  sum.add(creature.overrides[ability] ?? 0, RULING)
  for (const effect of ofKind(effects, 'scoreCap')) {
    if (effect.change.ability === ability) sum.set(Math.min(sum.value, effect.change.at), effect)
  }
  return sum.atLeast(0).derived
}

export function maxHpOf(creature: Creature, effects: Effect[], fromCon: number): { maxHp: Derived; cut: number } {
  const sum = new Sum('base', creature.stats.hp).add(fromCon, { source: ABILITY_NAMES.con })
  const cuts = ofKind(effects, 'maxHp')
  for (const effect of cuts) if (!effect.change.lethal) sum.add(effect.change.by, effect)
  const whole = sum
    .atLeast(1)
    .add(creature.overrides.maxHp ?? 0, RULING)
    .atLeast(1).value
  for (const effect of cuts) if (effect.change.lethal) sum.add(effect.change.by, effect)
  const cut = Math.max(0, whole - Math.max(0, sum.value))
  for (const effect of ofKind(effects, 'maxHpHalved')) if (sum.value > 1) sum.halve(effect)
  const least = cut > 0 ? 0 : 1
  return { maxHp: sum.atLeast(least).derived, cut }
}

/** What slows a creature slows every way that it moves, unless it says otherwise. What quickens it is for walking. */
export function speedOf(creature: Creature, effects: Effect[], mode?: Movement): Derived {
  const sum = new Sum('base', mode ? (creature.stats.movement[mode] ?? 0) : creature.stats.speed)
  const changes = ofKind(effects, 'speed').filter(
    ({ change }) => !mode || (!change.walking && (change.by <= 0 || change.upToDouble)),
  )
  const counted = unstacked(changes, ({ change }) => Math.min(change.by, change.upToDouble ? sum.value : Infinity))
  for (const effect of inOrder(counted, ({ change }) => change.downTo !== undefined)) {
    const { downTo = 0, upToDouble } = effect.change
    const by = upToDouble ? Math.min(effect.change.by, sum.value) : effect.change.by
    sum.add(by < 0 ? Math.min(0, Math.max(by, downTo - sum.value)) : by, effect)
  }
  if (!mode) sum.add(creature.overrides.speed ?? 0, RULING)
  for (const effect of ofKind(effects, 'speedMultiplied'))
    if (!mode || !effect.change.walking) sum.add(sum.value * (effect.change.times - 1), effect)
  for (const effect of ofKind(effects, 'speedHalved')) if (!mode || !effect.change.walking) sum.halve(effect)
  for (const effect of ofKind(effects, 'speedCap'))
    if (!mode || effect.change.at === 0) sum.set(Math.min(sum.value, effect.change.at), effect)
  return sum.atLeast(0).derived
}

export function movementOf(creature: Creature, effects: Effect[], walk: number): Partial<Record<Movement, Derived>> {
  const movement: Partial<Record<Movement, Derived>> = {}
  for (const mode of MOVEMENTS) {
    const changes = ofKind(effects, 'movement').filter(({ change }) => change.mode === mode)
    const base = creature.stats.movement[mode]
    if (!base && changes.length === 0) continue
    const sum = Sum.from(speedOf(creature, effects, mode))
    for (const effect of changes)
      sum.set(effect.change.at === 'walk' ? Math.max(walk, sum.value) : effect.change.at, effect)
    for (const effect of ofKind(effects, 'speedCap')) if (effect.change.at === 0) sum.set(0, effect)
    movement[mode] = sum.derived
  }
  return movement
}

export function armorOf(creature: Creature, effects: Effect[], dex: number, against?: 'touch' | 'flatFooted'): Derived {
  const { ac, touchAc, flatFootedAc, maxDex = Infinity } = creature.stats
  const counted = (modifier: number) => (maxDex === 0 ? 0 : Math.min(modifier, maxDex))
  const caps = ofKind(effects, 'ac').map(({ change }) => change.maxDex ?? Infinity)
  const [before, now] = [counted(baseModifier(creature, 'dex')), Math.min(counted(dex), ...caps)]
  const dexterity = { source: ABILITY_NAMES.dex }
  let sum: Sum
  if (against === 'flatFooted') {
    // A penalty from Dexterity stays when the bonus goes.
    sum = new Sum('base', flatFootedAc ?? ac - Math.max(0, before)).add(
      Math.min(0, now) - Math.min(0, before),
      dexterity,
    )
  } else {
    sum = new Sum('base', against === 'touch' ? (touchAc ?? 10 + before) : ac).add(now - before, dexterity)
  }
  // Body armor, unlike a shield, limits what Dexterity adds.
  const armored = ofKind(effects, 'ac').some(({ change }) => change.armor && change.maxDex !== undefined)
  if (against !== 'touch' && !armored) {
    for (const effect of ofKind(effects, 'naturalArmor')) {
      sum.set(Math.max(sum.value, effect.change.base + (against ? Math.min(0, dex) : dex)), effect)
    }
  }
  const [denied] = ofKind(effects, 'noDexToAc')
  if (denied && against !== 'flatFooted') sum.add(-Math.max(0, now), denied)
  const canDodge = !denied && against !== 'flatFooted'
  const bonuses = ofKind(effects, 'ac').filter(
    ({ change }) => (against !== 'touch' || !change.armor) && (canDodge || change.bonusType !== 'dodge'),
  )
  for (const effect of unstacked(bonuses, byOf)) sum.add(effect.change.by, effect)
  if (against !== 'touch')
    for (const effect of ofKind(effects, 'acAtLeast')) sum.set(Math.max(sum.value, effect.change.at), effect)
  return sum.add(creature.overrides.ac ?? 0, RULING).derived
}
