// The sums that the editors do for the GM.
import { modifierIn } from '../../../shared/proficiency'
import type { Stats } from '../../../shared/statblock'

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
