// Which of its stat block's features a creature still has.
import type { Reading } from '../../../shared/activity'
import { linkTo } from '../../../shared/links'
import { refuse } from '../../../shared/refusal'
import type { Feature, StatBlock } from '../../../shared/statblock'
import { bareName } from '../../../shared/words'
import { blockOf } from '../../core/creatures/roster'
import { struckOutIn } from '../../core/creatures/effects'
import type { World } from '../../core/engine/game'
import { sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { readingOf } from './reading'
import { limitOf } from './uses'

type Named = Pick<Feature, 'id' | 'name'>

/** What took the feature away, such as "Broken Wings". */
export const struckOutBy = (creature: Creature, feature: Named, world: World): string | undefined =>
  struckOutIn(sheetOf(creature, world).effects, feature)

export function readingFor(creature: Creature, feature: Feature, world: World): Reading {
  return readingOf(feature, blockOf(creature, world) ?? refuse(`${creature.name} has no stat block.`))
}

export interface FeatureLink {
  feature: string
  index?: number
}

export const linkIn = (block: StatBlock | undefined, feature: Feature): FeatureLink => ({
  feature: linkTo(feature),
  index: block?.features.indexOf(feature),
})

/** Without an `index`, an action comes before a legendary action or a trait of the same name. */
export function featureLinked(creature: Creature, { feature, index }: FeatureLink, world: World): Feature | undefined {
  const all = blockOf(creature, world)?.features ?? []
  const linked = all.filter((one) => linkTo(one) === feature)
  return (
    linked.find((one) => one === all[index ?? -1]) ?? linked.find(({ section }) => section === 'action') ?? linked[0]
  )
}

export function refuseIfStruckOut(creature: Creature, feature: Named | undefined, world: World): void {
  const cause = feature && struckOutBy(creature, feature, world)
  if (cause) refuse(`${creature.name} has lost ${bareName(feature.name)}: ${cause}.`)
}

/** The feature whose uses or recharge the counter counts. */
export const featureCounted = (creature: Creature, counter: string, world: World): Feature | undefined =>
  blockOf(creature, world)?.features.find((feature) => limitOf(feature)?.id === counter)

export function hasLostCounter(creature: Creature, counter: string, world: World): boolean {
  const feature = featureCounted(creature, counter, world)
  return !!feature && !!struckOutBy(creature, feature, world)
}
