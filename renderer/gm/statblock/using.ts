import type { Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import type { FeatureView } from '../../../shared/views/statblock'
import { bareName } from '../../../shared/words'

/** A feature or a spell, as a creature is about to use it. */
export interface Using {
  /** Undefined in the bestiary, where dice are only rolled. */
  creature?: Id
  name: string
  /** What it costs: counters, and concentration. */
  costs: Command[]
  qualities: string[]
}

export const costsOf = (
  creature: Id | undefined,
  { link, name, spends }: FeatureView,
  declared?: boolean,
): Command[] =>
  creature
    ? spends.map(({ counter, cost }) => ({
        type: 'counter.spend',
        creature,
        counter: counter.id,
        cost,
        label: bareName(name),
        feature: link,
        declared,
      }))
    : []
