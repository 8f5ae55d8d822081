// The sums that the editors do for the GM.
import { ABILITIES, modifierOf, SKILLS, type Ability } from '../../../shared/basics'
import type { Stats } from '../../../shared/statblock'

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

export const passivePerception = (stats: Stats): number => 10 + (stats.skills.perception ?? modifierIn(stats, 'wis'))

/** A Senses line, with the passive Perception that it prints set to this. */
export const withPassive = (senses: string, passive: number): string =>
  senses.replace(/(?<label>passive (?:Perception|Wisdom \(Perception\)):? *)\d+/i, `$<label>${passive}`)

/** The average and the number of dice in "4d8+4" or "2d8+1d10+6". */
export function readHitDice(text: string): { hp: number; level: number } | undefined {
  const terms = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[−–]/g, '-')
    .split(/(?=[+-])/)
  let [hp, level] = [0, 0]
  for (const term of terms) {
    const [, count, sides] = /^([+-]?\d{1,4})(?:d(\d{1,3}))?$/.exec(term) ?? []
    if (count === undefined) return undefined
    hp += Number(count) * (sides ? (Number(sides) + 1) / 2 : 1)
    if (sides) level += Number(count)
  }
  return level > 0 ? { hp: Math.max(1, Math.floor(hp)), level } : undefined
}
