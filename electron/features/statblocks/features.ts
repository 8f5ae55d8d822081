// Which of its stat block's features a creature still has.
import { refuse } from '../../../shared/refusal'
import type { Feature } from '../../../shared/statblock'
import { bareName } from '../../../shared/words'
import { blockOf } from '../../core/creatures/creatures'
import { ofKind } from '../../core/creatures/effects'
import type { World } from '../../core/engine/game'
import { sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { limitOf } from './uses'

type Named = Pick<Feature, 'name'>

const wordsOf = (name: string) => bareName(name).toLowerCase()

/** What took the feature away, such as "Broken Wings". */
export const struckOutBy = (creature: Creature, { name }: Named, world: World): string | undefined =>
  ofKind(sheetOf(creature, world).effects, 'strikeOut').find(({ change }) => wordsOf(change.feature) === wordsOf(name))
    ?.source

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
