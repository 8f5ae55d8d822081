// The spells that the window offers, and how one of the GM's own is read.
import { readingLines, type ReadingLine } from '../../shared/activityWords'
import { isSameJson, oncePer } from '../../shared/collections'
import type { OwnSpell } from '../../shared/commands/spells'
import type { SpellList, SpellOption } from '../../shared/views/spells'
import { monstersFor } from '../core/creatures/namesakes'
import type { Library, World } from '../core/engine/game'
import { fromOwn, spellsKnown, type KnownSpell } from '../features/spells/known'
import type { Plan } from '../features/spells/plan'
import { printedArea } from '../features/spells/printedArea'
import { secondsOf } from '../features/spells/reading/duration'

/** For a 1st-level caster with no modifiers, at the spell's own level. */
const plainPlan = ({ name, level, duration, choices, plan }: KnownSpell, dc = 10): Plan =>
  plan({
    name,
    dc,
    attack: 0,
    modifier: 0,
    casterLevel: 1,
    slot: level,
    steps: 0,
    seconds: secondsOf(duration, 1),
    choice: choices?.[0] ?? '',
  })

/** A save may lie deep in a plan, as one against the undead does. A text that is only read is taken at its word. */
function usesDc(spell: KnownSpell): boolean {
  if (spell.isPlanned) return !isSameJson(plainPlan(spell, 10), plainPlan(spell, 11))
  return /Fortitude|Reflex|Will\b|see text|saving throw|save DC/.test(spell.save ?? spell.text)
}

function optionOf(spell: KnownSpell): SpellOption {
  const { name, level, duration, concentration, choices, usual, school, isPlanned } = spell
  // Reading a whole book would hold up the form, and no text is read as a shape or a summons.
  const { shape, summons, self, activity, lingers }: Partial<Plan> = isPlanned ? plainPlan(spell) : {}
  const about = [level === 0 ? 'Cantrip' : `Level ${level}`, duration, concentration && 'Concentration']
  return {
    name,
    level,
    about: about.filter(Boolean).join(' · '),
    ref: school ? `spell:${name.toLowerCase()}` : undefined,
    choices,
    usual,
    monster: (shape && 'shape') ?? (summons && 'summons'),
    self,
    attacks: activity ? !!activity.attack : /spell attack/i.test(spell.text),
    usesDc: usesDc(spell),
    isReaction: /reaction/i.test(spell.castingTime),
    area: lingers?.radius ? undefined : (activity?.area ?? printedArea(spell)),
  }
}

const optionsOf = oncePer((known: Map<string, KnownSpell>) =>
  [...known.values()].map(optionOf).sort((a, b) => a.name.localeCompare(b.name)),
)

export const spellList = (world: World, library: Library): SpellList => ({
  spells: optionsOf(spellsKnown(world, library)),
  monsters: monstersFor(world, library).map(({ id, name }) => ({ id, name })),
})

export function ownSpellLines(spell: OwnSpell, { book }: World): ReadingLine[] {
  const reading = { activities: [plainPlan(fromOwn(spell)).activity], routines: [], traits: [], unread: [] }
  return readingLines(reading, { edition: book.edition, nameOf: ({ feature }) => feature })
}
