// 5e's proficiency bonus, in the totals of a sheet.
import { ABILITIES, modifierOf, SKILLS, type Ability } from './basics'
import type { Stats } from './statblock'

export type Basis = Pick<Stats, 'abilities' | 'level' | 'cr'>

export const basisOf = ({ abilities, level, cr }: Stats): Basis => ({ abilities: { ...abilities }, level, cr })

export const modifierIn = ({ abilities }: Basis, ability: Ability): number => modifierOf(abilities[ability] ?? 10)

/** By CR, or by level for a creature that has none. */
const proficiencyOf = ({ cr, level }: Basis): number => Math.max(2, Math.ceil((cr ?? level) / 4) + 1)

/** A 5e bonus with the proficiency bonus counted that many times: 2 is expertise. */
export const trained = (basis: Basis, ability: Ability, times = 1): number =>
  modifierIn(basis, ability) + times * proficiencyOf(basis)

/** Saves and skills that were exactly proficient or expert stay so. Any other total is the GM's own, and stays put. */
export function followProficiency(stats: Stats, before: Basis): void {
  const followed = (total: number, ability: Ability) => {
    const times = [1, 2].find((times) => total === trained(before, ability, times))
    return times ? trained(stats, ability, times) : total
  }
  for (const ability of ABILITIES) {
    const total = stats.saves[ability]
    if (total !== undefined) stats.saves[ability] = followed(total, ability)
  }
  for (const [skill, ability] of Object.entries(SKILLS)) {
    const total = stats.skills[skill]
    if (total !== undefined) stats.skills[skill] = followed(total, ability)
  }
}
