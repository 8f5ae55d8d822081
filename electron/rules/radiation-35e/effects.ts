import type { Change, Effect } from '../../../shared/effects'
import { bonus, condition, effectsFrom } from '../../core/creatures/changes'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { diseaseName, SICKNESS } from './diseases'
import { record, REF } from './rule'
import { SUIT, suitChanges } from './suit'

const from = (source: string, ...changes: Change[]) => effectsFrom(source, changes, { ref: REF })

export function effects(creature: Creature, world: World): Effect[] {
  const { suit, sick, caught, scarredBy } = record.of(creature)
  const all: Effect[] = []
  const add = (source: string, ...changes: Change[]) => all.push(...from(source, ...changes))
  if (suit) add(SUIT, ...suitChanges(creature, suit.replaces, world))
  if (sick) add(SICKNESS, condition('exhausted'))
  if (scarredBy) add(diseaseName('skin'), bonus(-2, 'attack'), bonus(-2, 'check'))
  if (caught.some(({ disease, further }) => further && disease === 'muscle'))
    add(diseaseName('muscle'), { kind: 'speedHalved', walking: true })
  for (const { disease, suffers } of caught) if (suffers) add(diseaseName(disease), condition(suffers))
  return all
}
