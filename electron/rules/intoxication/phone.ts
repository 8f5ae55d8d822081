// Drink, on a player's own phone.
import type { PhoneGauge } from '../../../shared/views/phone'
import type { Askable } from '../../core/engine/contributions'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { drinker, LAST_STAGE } from './rule'
import { substancesOf } from './tables'
import { stageName, toneOf } from './wording'

/** The stage alone: points would tell what was in the cup. Only they tell sober from merry, so stage 0 has no word. */
export function phoneGauges(creature: Creature): PhoneGauge[] {
  const { stage } = drinker.of(creature)
  const text = stage > 0 ? stageName(stage) : undefined
  return [{ label: 'Drink', value: stage, max: LAST_STAGE, text, tone: toneOf(stage) }]
}

export const phoneOptions = ({ id: creature }: Creature, world: World): Askable[] =>
  substancesOf(world).map(({ id, name }) => ({
    id: `drink:${id}`,
    group: 'Drinks',
    verb: 'Drink:',
    name,
    secret: id in (world.book.setup.homebrew.substances ?? {}),
    command: () => ({ type: 'drink', creatures: [creature], substance: id }),
  }))
