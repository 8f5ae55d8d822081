// Who casts a spell and on whom, until the GM says otherwise.
import type { Id } from '../../../shared/basics'
import type { SpellOption } from '../../../shared/views/spells'

/** A reaction guards its caster, as shield does, or answers whoever acts, as counterspell does. */
type Stance = 'acts' | 'guards' | 'answers'

export function stanceOf(spell: SpellOption | undefined): Stance {
  if (!spell?.isReaction) return 'acts'
  return spell.self ? 'guards' : 'answers'
}

export function usualParts(stance: Stance, picked: Id[], acting: Id | undefined): { caster: Id; ticked: Id[] } {
  const alone = picked.length === 1 ? picked[0] : undefined
  if (alone && acting && alone !== acting && stance !== 'acts')
    return { caster: alone, ticked: stance === 'answers' ? [acting] : [] }
  const caster = acting ?? alone ?? ''
  // Whoever acts is picked by default, and is seldom its own target.
  return { caster, ticked: alone === caster ? [] : picked }
}
