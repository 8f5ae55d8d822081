// How hard a fight is, by each edition's own method.
import type { EditionId } from '../../../shared/basics'
import { sumOf } from '../../../shared/collections'
import type { Tone } from '../../../shared/views/panel'
import type { Difficulty } from '../../../shared/views/prep'
import { challengeText, figure, plural } from '../../../shared/words'
import { rulesOf } from '../../core/editions'

/** For each character, at levels 1 to 20. From the 2014 Basic Rules. */
const THRESHOLDS_2014 = {
  Easy: [25, 50, 75, 125, 250, 300, 350, 450, 550, 600, 800, 1000, 1100, 1250, 1400, 1600, 2000, 2100, 2400, 2800],
  Medium: [
    50, 100, 150, 250, 500, 600, 750, 900, 1100, 1200, 1600, 2000, 2200, 2500, 2800, 3200, 3900, 4200, 4900, 5700,
  ],
  Hard: [
    75, 150, 225, 375, 750, 900, 1100, 1400, 1600, 1900, 2400, 3000, 3400, 3800, 4300, 4800, 5900, 6300, 7300, 8500,
  ],
  Deadly: [
    100, 200, 400, 500, 1100, 1400, 1700, 2100, 2400, 2800, 3600, 4500, 5100, 5700, 6400, 7200, 8800, 9500, 10_900,
    12_700,
  ],
}

/** For each character, at levels 1 to 20. From SRD 5.2. */
const BUDGETS_2024 = {
  Low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400],
  Moderate: [
    75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10_700,
    13_200,
  ],
  High: [
    100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11_700, 14_200, 17_200,
    22_000,
  ],
}

/** The two ends are only for a very large and a very small party. */
const MULTIPLIERS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5]
/** With this many monsters, the next multiplier applies. */
const CROWDS = [1, 2, 3, 7, 11, 15]

type Rating = Omit<Difficulty, 'xp'>

const marksOf = (table: Record<string, number[]>, levels: readonly number[]) =>
  Object.entries(table).map(([label, byLevel]) => ({
    label,
    at: sumOf(levels.map((level) => byLevel[Math.max(1, Math.min(20, level)) - 1] ?? 0)),
  }))

/** `tones` begins with the one for below the first mark. */
const toneAt = (value: number, marks: Rating['marks'], tones: Tone[]): Tone =>
  tones[marks.findLastIndex(({ at }) => value >= at) + 1] ?? 'plain'

function byThresholds(xp: number, monsters: number, levels: readonly number[]): Rating {
  const [smallParty, largeParty] = [levels.length < 3, levels.length > 5]
  const shift = Number(smallParty) - Number(largeParty)
  const multiplier = MULTIPLIERS[CROWDS.filter((crowd) => monsters >= crowd).length + shift] ?? 1
  const value = Math.floor(xp * multiplier)
  const marks = marksOf(THRESHOLDS_2014, levels)
  const sides = `${plural(monsters, 'monster')} against ${levels.length}`
  return {
    label: marks.findLast(({ at }) => value >= at)?.label ?? 'Trivial',
    tone: toneAt(value, marks, ['plain', 'good', 'plain', 'warn', 'bad']),
    working: multiplier === 1 ? `${figure(xp)} XP` : `${figure(xp)} XP × ${multiplier} for ${sides} = ${figure(value)}`,
    value,
    marks,
  }
}

/** A budget is the most to spend, so an encounter has the difficulty of the lowest that it fits in. */
function byBudget(xp: number, levels: readonly number[]): Rating {
  const marks = marksOf(BUDGETS_2024, levels)
  const fits = marks.find(({ at }) => xp <= at)
  const { at } = fits ?? marks[marks.length - 1] ?? { at: 0 }
  return {
    label: fits?.label ?? 'Beyond high',
    tone: (['good', 'plain', 'warn'] as const)[marks.findIndex((mark) => mark === fits)] ?? 'bad',
    working: `${figure(xp)} XP, ${fits ? `with ${figure(at - xp)} left in that budget` : `${figure(xp - at)} over budget`}`,
    value: xp,
    marks,
  }
}

// Twice the creatures is 2 levels more. Up to 2, ratings simply add: three of CR 1/3 are level 1.
const powerOf = (rating: number) => (rating < 2 ? rating : 2 ** (rating / 2))
const levelOf = (power: number) => (power < 2 ? power : 2 * Math.log2(power))

function byEncounterLevel(ratings: readonly number[], levels: readonly number[]): Rating {
  const exact = levelOf(sumOf(ratings.map(powerOf)))
  const value = exact < 0.75 ? Math.min(exact, 0.5) : Math.round(exact)
  // A party's level is that of four characters who are as strong as it is.
  const party = Math.max(1, Math.round(levelOf(sumOf(levels.map(powerOf)) / 4)))
  const marks = [
    { label: 'Challenging', at: party },
    { label: 'Very difficult', at: party + 1 },
    { label: 'Overpowering', at: party + 5 },
  ]
  return {
    label: marks.findLast(({ at }) => value >= at)?.label ?? 'Easy',
    tone: toneAt(value, marks, ['good', 'plain', 'warn', 'bad']),
    working: `Encounter Level ${challengeText(value)} against party level ${party}`,
    value,
    marks,
  }
}

/** `ratings` has a CR for each foe, and `levels` a level for each character. */
export function difficultyOf(
  edition: EditionId,
  ratings: readonly number[],
  levels: readonly number[],
): Difficulty | undefined {
  if (ratings.length === 0 || levels.length === 0) return undefined
  const level = sumOf(levels) / levels.length
  const xp = sumOf(ratings.map((cr) => rulesOf(edition).xpFor(cr, level)))
  const rating = {
    '2014': () => byThresholds(xp, ratings.length, levels),
    '2024': () => byBudget(xp, levels),
    '3.5': () => byEncounterLevel(ratings, levels),
  }[edition]()
  return { ...rating, xp }
}
