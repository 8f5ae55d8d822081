// What strain and running plasmids do to a creature's numbers.
import type { Effect } from '../../../shared/effects'
import { bonus, effectsFrom, note } from '../../core/creatures/changes'
import { ofKind } from '../../core/creatures/effects'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { existing, FAILSAFE } from './catalog'
import { record, REF } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

export const noteImpairment: CreatureHook<'sheetChanged'> = (_, creature, __, { effects }) => {
  const { active, impaired = false } = record.of(creature)
  if (!active.includes(FAILSAFE.id)) return
  const now = ofKind(effects, 'condition').some(({ change }) => change.name === 'blinded' || change.name === 'deafened')
  if (now !== impaired) record.edit(creature).impaired = now
}

export function effects(creature: Creature, world: World): Effect[] {
  const { over, spent, active, impaired } = record.of(creature)
  const names = [...(over ? ['fatigued'] : []), ...(spent ? ['exhausted'] : [])]
  const strained = names.map((name) => ({ kind: 'condition', name, despiteImmunity: true }) as const)
  const senses = world.book.edition.skillFor.noticing
  const failsafe = impaired
    ? [note('No darkvision or low-light vision while blinded')]
    : senses.map((skill) => bonus(2, 'check', { skill }))
  return [
    ...effectsFrom('Strain', strained, { ref: REF }),
    ...existing(active, world).flatMap(({ id, name, changes = [] }) =>
      effectsFrom(name, id === FAILSAFE.id ? [...changes, ...failsafe] : changes, { ref: REF }),
    ),
  ]
}
