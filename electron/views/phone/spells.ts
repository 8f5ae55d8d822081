// The spells that a phone suggests. The GM's own are left out, since a villain's may be among them.
import { oncePer } from '../../../shared/collections'
import { SPELL_LEVELS } from '../../../shared/character'
import type { PhoneSpell } from '../../../shared/views/phone'
import type { Library, World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { slotLevelsOf } from '../../features/spells/caster'
import { spellsPrinted, type KnownSpell } from '../../features/spells/known'

const NONE: PhoneSpell[] = []

/** For each level, all up to it: the same list from step to step, so that it is not compared. */
const upToLevel = oncePer((printed: Map<string, KnownSpell>) => {
  const all = [...printed.values()].map(({ name, level, choices }) => ({ name, level, choices }))
  all.sort((a, b) => a.level - b.level || a.name.localeCompare(b.name))
  return Array.from({ length: SPELL_LEVELS + 1 }, (_, highest) => all.filter(({ level }) => level <= highest))
})

export function spellsFor(creature: Creature, world: World, library: Library): PhoneSpell[] {
  const casts = (creature.stats.spellDc ?? creature.stats.spellAttack) !== undefined
  const highest = slotLevelsOf(creature, world).at(-1) ?? (casts ? SPELL_LEVELS : undefined)
  return highest === undefined ? NONE : (upToLevel(spellsPrinted(world, library))[highest] ?? NONE)
}
