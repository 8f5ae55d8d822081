// A stat block does not say which score an attack uses, but its numbers give it away.
import type { Ability } from '../../../../shared/basics'
import { MENTAL } from '../../../../shared/basics'
import { blockOf } from '../../../core/creatures/roster'
import { baseModifier } from '../../../core/creatures/numbers'
import { sheetOf } from '../../../core/creatures/sheet'
import type { World } from '../../../core/engine/game'
import type { Creature } from '../../../core/engine/state'
import { isRanged, isWeapon, type Use } from './use'

const hasFinesse = (user: Creature, world: World): boolean =>
  !!blockOf(user, world)?.details.some(({ text }) => /\bweapon finesse/i.test(text))

/** Undefined for a spell, or for an attack whose bonus only a mental score explains. */
export function attackAbility(use: Use, user: Creature, world: World): Ability | undefined {
  const { attack } = use.activity
  if (!attack || attack.spell || use.spell) return undefined
  if (!world.book.edition.hasProficiency) {
    const isNimble = baseModifier(user, 'dex') > baseModifier(user, 'str') && hasFinesse(user, world)
    return isRanged(use) || isNimble || user.stats.abilities.str === null ? 'dex' : 'str'
  }
  const likeliest: Ability[] = attack.mode === 'ranged' ? ['dex', 'str'] : ['str', 'dex']
  const fits = (ability: Ability) => baseModifier(user, ability) + sheetOf(user, world).proficiency === attack.bonus
  const isMental = MENTAL.some(fits)
  return likeliest.find(fits) ?? (isMental ? undefined : likeliest[0])
}

/** 3.5e adds half of a Strength bonus with an off hand, and half as much again with two. A penalty counts in full. */
function strengthShift(flat: number, printed: number, now: number): number {
  const share = (modifier: number, part: number) => (modifier > 0 ? Math.floor(modifier * part) : modifier)
  const part = [1, 1.5, 0.5].find((one) => share(printed, one) === flat) ?? 1
  return share(now, part) - share(printed, part)
}

/** What a changed score adds to a weapon's own damage, whose printed modifier is `flat`. */
export function damageShift(use: Use, user: Creature, flat: number, world: World): number {
  if (!isWeapon(use)) return 0
  const { modifiers } = sheetOf(user, world)
  if (!world.book.edition.hasProficiency) {
    const printed = baseModifier(user, 'str')
    const addsStrength = !isRanged(use) || (printed !== 0 && flat === printed)
    return addsStrength ? strengthShift(flat, printed, modifiers.str) : 0
  }
  const ability = attackAbility(use, user, world)
  const leavesItOut = !ability || (flat === 0 && baseModifier(user, ability) !== 0)
  return leavesItOut ? 0 : modifiers[ability] - baseModifier(user, ability)
}
