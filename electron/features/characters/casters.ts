// 5e's table of spell slots.

/** For each spell level, the caster levels at which a slot of it is gained. */
const GAINED_AT = [[1, 1, 2, 3], [3, 3, 4], [5, 5, 6], [7, 8, 9], [9, 10, 18], [11, 19], [13, 20], [15], [17]]

export const withoutTrailingZeros = (slots: readonly number[]): number[] =>
  slots.slice(0, slots.findLastIndex((count) => count > 0) + 1)

/** A full caster's, by spell level from the 1st. */
export const slotsAt = (casterLevel: number): number[] =>
  withoutTrailingZeros(GAINED_AT.map((levels) => levels.filter((from) => from <= casterLevel).length))

export function pactSlotsAt(level: number): { level: number; count: number } {
  return { level: Math.min(5, Math.ceil(level / 2)), count: [1, 2, 11, 17].filter((from) => from <= level).length }
}

export const withPactSlots = (slots: readonly number[], pact: { level: number; count: number }): number[] =>
  Array.from(
    { length: Math.max(slots.length, pact.level) },
    (_, place) => (slots[place] ?? 0) + (place + 1 === pact.level ? pact.count : 0),
  )

/** Of a full, a half and a third caster, and a warlock. */
const PROGRESSIONS = [
  ...[1, 2, 3].map((share) => (level: number) => slotsAt(Math.ceil(level / share))),
  (level: number) => withPactSlots([], pactSlotsAt(level)),
]

/** Those of the next level, if only one kind of caster has these at this level. Otherwise they stay. */
export function nextSlots(slots: readonly number[], level: number, isWarlock: boolean): number[] {
  const kinds = isWarlock ? PROGRESSIONS.slice(-1) : PROGRESSIONS.slice(0, -1)
  const fitting = kinds.filter((at) => at(level).join() === withoutTrailingZeros(slots).join())
  return fitting.length === 1 && fitting[0] ? fitting[0](level + 1) : [...slots]
}
