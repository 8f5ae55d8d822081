// What the panel and the board both say of a drinker.
import type { Field, Tone } from '../../../shared/views/panel'
import { plural } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { REELING } from './antics'
import { lastRound, saveDc } from './drinking'
import { drinker, intoxication, isSober, LAST_STAGE, pointsText, REF, thresholdOf } from './rule'
import { STAGES, STRENGTHS, substancesOf } from './tables'

export const HEAD = { id: intoxication.id, icon: 'drink', ref: REF } as const
export const HUNG_OVER = 'Vulnerable to thunder; disadvantage on saves against being blinded. A long rest ends it.'

export function toneOf(stage: number): Tone {
  if (stage >= REELING) return 'bad'
  return stage > 0 ? 'warn' : 'plain'
}

export const stageName = (stage: number) => STAGES[stage]?.name ?? ''

export function stateOf(creature: Creature): string {
  const { stage, hangover } = drinker.of(creature)
  if (isSober(creature)) return hangover === undefined ? 'Sober' : 'Hung over'
  return `Stage ${stage}, ${stageName(stage).toLowerCase()}`
}

export const tally = (creature: Creature, world: World) =>
  `${pointsText(drinker.of(creature).points)} of ${thresholdOf(creature, world)}`

export function outlookOf(creature: Creature, world: World): string {
  const { stage, points, waiting } = drinker.of(creature)
  const over = points >= thresholdOf(creature, world)
  if (waiting.length > 0) return `${plural(waiting.length, 'more unit')} after this save.`
  if (stage === LAST_STAGE) return 'Points add up with no more saves.'
  return over
    ? 'Any more brings a save.'
    : `Saves at ${thresholdOf(creature, world)}, from DC ${saveDc(creature, world)}.`
}

export function drinkFields(world: World): Field[] {
  const last = lastRound(world)
  const options = substancesOf(world).map(({ id, name, strength }) => ({
    value: id,
    label: `${name}: ${plural(STRENGTHS[strength].points, 'point')}`,
  }))
  return [
    { name: 'substance', label: 'Drink', input: 'choice', options, value: last?.substance.id ?? 'moderate' },
    { name: 'units', label: 'Units', input: 'number', value: 1, min: 1, max: 50 },
    { name: 'diluted', label: 'Diluted, for half the points', input: 'check', value: last?.diluted },
  ]
}
