/** For CR 1 to 30. */
const XP_5E = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000,
  22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
]

export function xpOf5e(cr: number): number {
  if (cr < 1) return cr === 0 ? 10 : Math.round(cr * 200)
  return XP_5E[Math.min(30, Math.floor(cr)) - 1] ?? 0
}

/** 300 a level for an even match, doubling with every two CR. Levels 1 to 3 count as 3, and CR 1 gives 300 up to level 6. */
export function xpOf35(cr: number, partyLevel: number): number {
  if (cr < 1) return Math.round(xpOf35(1, partyLevel) * cr)
  const level = Math.max(3, Math.round(partyLevel))
  const gap = Math.min(7, Math.floor(cr) - level)
  if (gap < -7) return 0
  if (cr === 1 && level <= 6) return 300
  const halfStep = gap > 0 ? 1.5 : 2 / 3
  return Math.round(300 * level * 2 ** Math.trunc(gap / 2) * (gap % 2 === 0 ? 1 : halfStep))
}

/** For levels 1 to 20. */
const LEVELS_5E = [
  0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000, 165_000, 195_000,
  225_000, 265_000, 305_000, 355_000,
]

export const xpToReach5e = (level: number): number | undefined => LEVELS_5E[level - 1]
