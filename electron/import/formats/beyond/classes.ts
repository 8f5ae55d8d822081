// A D&D Beyond character's classes, and what they count.
import { pactSlotsAt } from '../../../features/characters/casters'
import { recoveryOf } from '../../build/sheet'
import { at, data, list, num, str } from '../../data'
import type { DraftSheet } from '../../draft'
import { abilityWithId, modOf, type Sheet } from './sheet'

/** By `resetType`. */
const RESET = { short: 1, long: 2, dawn: 3 }

function countersOf(sheet: Sheet): DraftSheet['counters'] {
  const actions = ['race', 'class', 'feat'].flatMap((origin) => list(at(sheet.stored.actions, origin)).map(data))
  return actions.map(({ name, limitedUse }) => {
    const { maxUses, statModifierUsesId, useProficiencyBonus, resetType } = data(limitedUse)
    const ability = abilityWithId(statModifierUsesId)
    const max = (num(maxUses) ?? 0) + modOf(sheet, ability) + (useProficiencyBonus === true ? sheet.proficiency : 0)
    const recovery = recoveryOf(resetType === RESET.short, resetType === RESET.long || resetType === RESET.dawn)
    return { name: str(name), max: ability ? Math.max(1, max) : max, recovery }
  })
}

export function classesOf(sheet: Sheet): DraftSheet {
  const { stored, classes } = sheet
  const warlock = classes.find(({ name }) => name === 'Warlock')
  const others = [...list(at(stored.race, 'racialTraits')), ...list(stored.feats)]
  return {
    classes: classes.map(({ name, level, definition }) => ({ name, level, die: num(definition.hitDice) })),
    pactSlots: warlock && pactSlotsAt(warlock.level),
    features: [
      ...classes.flatMap(({ features, level }) =>
        features
          .filter((one) => (num(one.requiredLevel) ?? 0) <= level)
          .map(({ name }) => ({ name: str(name), level })),
      ),
      ...others.map((one) => ({ name: str(at(one, 'definition.name')) })),
    ],
    counters: countersOf(sheet),
  }
}
