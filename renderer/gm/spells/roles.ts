// Who casts a spell and on whom, until the GM says otherwise.
import type { Id } from '../../../shared/basics'
import type { SpellOption } from '../../../shared/views/spells'

/** A reaction guards its caster, as shield does, or answers whoever acts, as counterspell does. */
type Purpose = 'acts' | 'guards' | 'answers'

export function purposeOf(spell: SpellOption | undefined): Purpose {
  if (!spell?.isReaction) return 'acts'
  return spell.self ? 'guards' : 'answers'
}

export function usualRoles(purpose: Purpose, picked: Id[], acting: Id | undefined): { caster: Id; ticked: Id[] } {
  const alone = picked.length === 1 ? picked[0] : undefined
  if (alone && acting && alone !== acting && purpose !== 'acts')
    return { caster: alone, ticked: purpose === 'answers' ? [acting] : [] }
  const caster = acting ?? alone ?? ''
  // Whoever acts is picked by default, and is seldom its own target.
  return { caster, ticked: alone === caster ? [] : picked }
}
