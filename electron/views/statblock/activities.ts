// A feature's read data as the window needs it: where its text can be clicked, and the ways to use it.
import type { Activity, Reading, ResultOf } from '../../../shared/activity'
import { groupBy } from '../../../shared/collections'
import type { Feature, StatBlock } from '../../../shared/statblock'
import type { ChoiceView, Live, WayView } from '../../../shared/views/statblock'
import { plusMinus } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { featureLinked, linkIn } from '../../features/statblocks/features'
import { needsTargets, slotsOf, useOfFeature } from '../../features/statblocks/plan'
import { readingOf, traitsIn } from '../../features/statblocks/reading'
import type { LiveRange } from './spans'

type Damage = ResultOf<'damage'>

const damageIn = ({ results }: Activity) => results.filter((one): one is Damage => one.kind === 'damage')
const rollOf = ({ dice, damageType }: Pick<Damage, 'dice' | 'damageType'>) => ({ dice, damageType })

const rangeAt = (at: [number, number] | undefined, live: Live): LiveRange[] =>
  at ? [{ start: at[0], end: at[1], live }] : []

/** A hit's damage fills in the hit form, for an attack that was rolled at the table. */
function hitRanges(activity: Activity, block: StatBlock): LiveRange[] {
  const { attack } = activity
  const weapon = !attack?.spell && !attack?.touch
  const ofTraits = traitsIn(block).flatMap(({ trait }) => (trait.kind === 'weaponQualities' ? trait.qualities : []))
  const qualities = [...(attack?.qualities ?? []), ...(weapon ? ofTraits : ['magical'])]
  const all = damageIn(activity).filter(({ on }) => on === 'hit')
  return all.flatMap((one, place) => {
    const added = all.slice(place + 1).filter(({ onlyIf }) => !onlyIf)
    return [one, ...(one.instead ?? [])].flatMap(({ at, dice, damageType = one.damageType }) =>
      rangeAt(at, { kind: 'damage', damage: [{ dice, damageType }, ...added.map(rollOf)], weapon, qualities }),
    )
  })
}

export const rangesOf = ({ activities }: Reading, block: StatBlock): LiveRange[] =>
  activities.flatMap((one, activity) => {
    const { attack, save, results } = one
    const use = (dice: string): Live => ({ kind: 'use', activity, dice })
    const amounts = results.flatMap((result) => {
      if (result.kind !== 'damage' && result.kind !== 'heal') return []
      return rangeAt(result.at, attack ? { kind: 'dice', dice: result.dice } : use(result.dice))
    })
    return [
      ...(attack ? rangeAt(attack.at, use(`1d20${plusMinus(attack.bonus)}`)) : rangeAt(save?.at, use(''))),
      ...hitRanges(one, block),
      ...amounts,
    ]
  })

function choiceView(user: Creature, link: ChoiceView['link'], world: World): ChoiceView[] {
  const feature = featureLinked(user, link, world)
  const use = feature && useOfFeature(user, feature, link.activity, world, link.iterative)
  if (!use) return []
  const { activity } = use
  const { attack, save, area, targets, results } = activity
  const others = damageIn(activity).flatMap(({ instead = [] }) => instead)
  const asks = [save, ...results].map((one) => one?.onlyIf?.ask)
  const reach = area && !attack ? 'area' : 'one'
  const view: ChoiceView = {
    link,
    name: attack ? `${use.name} ${plusMinus(attack.bonus)}` : use.name,
    aims: needsTargets(activity) ? reach : 'nobody',
    area,
    isAttack: !!attack,
    targets,
    mayThrow: attack?.mode === 'either',
    mayUseTwoHands: others.some(({ when }) => when === 'twoHanded'),
    asks: [...asks, ...others.map(({ when, label }) => (when === 'ask' ? label : undefined))].filter(
      (ask) => ask !== undefined,
    ),
    damageTypes: damageIn(activity).flatMap(({ damageType, orTypes }) =>
      orTypes ? [damageType ?? [], orTypes].flat() : [],
    ),
  }
  return [view]
}

function labelOf(slots: WayView['slots']): string {
  const alike = groupBy(
    slots.filter(({ optional }) => !optional),
    ({ choices }) => choices[0]?.name,
  )
  return [...alike].map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name)).join(', ')
}

export function waysOf(user: Creature, feature: Feature, block: StatBlock, world: World): WayView[] {
  const { activities, routines } = readingOf(feature, block)
  const whole = routines.map((routine) => ({
    slots: slotsOf(user, routine, world).map(({ choices, optional }) => ({
      choices: choices.flatMap((choice) => choiceView(user, { ...choice, activity: choice.activity ?? 0 }, world)),
      optional,
    })),
  }))
  const single = activities.map(({ attack }, activity) => ({
    activity,
    slots: [0, ...(attack?.iteratives ?? [])].map((_, iterative) => ({
      choices: choiceView(user, { ...linkIn(block, feature), activity, iterative }, world),
    })),
  }))
  return [...whole, ...single]
    .filter(({ slots }) => slots.length > 0)
    .map((way) => ({ ...way, label: labelOf(way.slots) }))
}
