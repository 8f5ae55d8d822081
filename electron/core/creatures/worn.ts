// The app keeps no equipment, so what a creature wears is told by its stat block's AC line, or else by its numbers.
import { modifierOf } from '../../../shared/basics'
import { sumBy } from '../../../shared/collections'
import type { Effect } from '../../../shared/effects'
import type { World } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { Creature } from '../engine/state'

const SHIELD = /shield|buckler/i
const ARMOR = /(?<!natural |mage )armor|mail|plate|chain shirt|leather|splint|hide|padded|barding/i

const acNoteOf = ({ block }: Creature, { state }: World): string => readDraft(state.blocks)[block ?? '']?.acNote ?? ''

export const wearsArmor = (creature: Creature, world: World): boolean =>
  creature.stats.maxDex !== undefined || ARMOR.test(acNoteOf(creature, world))

function bonusesWorn(creature: Creature, world: World): { armor: number; shield: number } {
  const terms = acNoteOf(creature, world)
    .split(',')
    .flatMap((term) => /^\s*\+(\d+) (.*)/.exec(term)?.slice(1, 3).join(' ') ?? [])
  const sumOf = (pattern: RegExp) => sumBy(terms, (term) => (pattern.test(term) ? parseInt(term) : 0))
  if (terms.length > 0) return { armor: sumOf(ARMOR) + sumOf(/mage armor/i), shield: sumOf(SHIELD) }
  // With no line to read, all that touch attacks ignore is taken for armor.
  const { ac, touchAc, maxDex = Infinity, abilities } = creature.stats
  const touch = touchAc ?? 10 + Math.min(maxDex, modifierOf(abilities.dex ?? 10))
  return { armor: Math.max(0, ac - touch), shield: 0 }
}

/** An armor or shield bonus counts only for as much as it betters the one that is already in the creature's AC. */
export function beyondWorn(effects: Effect[], creature: Creature, world: World): Effect[] {
  return effects.map((effect) => {
    const { change } = effect
    if (change.kind !== 'ac' || change.by <= 0) return effect
    if (change.bonusType !== 'armor' && change.bonusType !== 'shield') return effect
    const putOn = sumBy(effects, ({ change: one }) =>
      one.kind === 'ac' && one.armor && one.maxDex !== undefined ? one.by : 0,
    )
    const worn = bonusesWorn(creature, world)[change.bonusType] + (change.bonusType === 'armor' ? putOn : 0)
    return { ...effect, change: { ...change, by: Math.max(0, change.by - worn) } }
  })
}
