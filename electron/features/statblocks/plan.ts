// From a stat block's feature to the steps that using it takes.
import type { Activity, Choice, Routine } from '../../../shared/activity'
import { linkTo } from '../../../shared/links'
import type { Feature } from '../../../shared/statblock'
import { bareName } from '../../../shared/words'
import { blockOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { leftOf } from './counters'
import { featureLinked, struckOutBy } from './features'
import { readingOf } from './reading'
import type { Use } from './running/use'
import { traitsOf } from './traits'
import { limitOf } from './uses'

/** `iterative` counts a 3.5e weapon's further attacks, from 1. */
export function useOfFeature(
  user: Creature,
  feature: Feature,
  place: number,
  world: World,
  iterative = 0,
): Use | undefined {
  const block = blockOf(user, world)
  const printed = block && readingOf(feature, block).activities[place]
  if (!printed) return undefined
  const { attack } = printed
  const bonus = attack?.iteratives?.[iterative - 1]
  const activity = attack && bonus !== undefined ? { ...printed, attack: { ...attack, bonus } } : printed
  const name = activity.name ?? (bareName(feature.name) || 'Lair')
  const qualities = attack ? traitsOf(user, 'weaponQualities', world).flatMap((trait) => trait.qualities) : []
  return {
    user: user.id,
    name,
    title: `${user.name}’s ${name}`,
    key: `${linkTo(feature)}/${place}`,
    activity,
    qualities,
  }
}

/** Otherwise it is all about its user, as a healing touch on itself is. */
export const needsTargets = ({ attack, save, results }: Activity): boolean =>
  !!attack || !!save || results.some((one) => one.kind !== 'manual' && !(one.kind === 'heal' && one.whose === 'user'))

/** One attack of a multiattack, and what could be made in its place. */
export interface Slot {
  choices: (Choice & { iterative?: number })[]
  optional?: boolean
}

/** A feature that is struck out, or has no use left, is no choice. */
export function slotsOf(user: Creature, routine: Routine, world: World): Slot[] {
  const useOf = (choice: Choice) => {
    const feature = featureLinked(user, choice, world)
    const limit = feature && limitOf(feature)
    if (!feature || struckOutBy(user, feature, world) || (limit && leftOf(user, limit) === 0)) return undefined
    return useOfFeature(user, feature, choice.activity ?? 0, world)
  }
  // "Alternatively, it can use Hurl Flame twice" is no extra, once that way is taken.
  const hasCore = routine.some(({ optional }) => !optional)
  return routine.flatMap(({ times, choices: all, optional: mayBeLeft }) => {
    const optional = hasCore && mayBeLeft
    const choices = all.filter(useOf)
    const [first] = choices
    if (!first) return []
    const further = useOf(first)?.activity.attack?.iteratives ?? []
    const once = [
      { choices, optional },
      ...further.map((_, place) => ({ choices: [{ ...first, iterative: place + 1 }] })),
    ]
    return Array.from({ length: times }, () => once).flat()
  })
}
