import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EDITIONS } from '../../../shared/basics'
import { difficultyOf } from './difficulty'

const many = (count: number, value: number) => Array<number>(count).fill(value)

test('2014: the Basic Rules’ party of three at level 3 and one at level 2', () => {
  const rated = difficultyOf('2014', [1, 0.5, 0.5, 0.5], [3, 3, 3, 2])
  expect(rated?.marks.map(({ at }) => at)).toEqual([275, 550, 825, 1400])
  expect(rated).toMatchObject({ xp: 500, value: 1000, label: 'Hard' })
})

test.each([
  [1, 4, 1],
  [2, 4, 1.5],
  [3, 4, 2],
  [6, 5, 2],
  [7, 3, 2.5],
  [10, 4, 2.5],
  [11, 4, 3],
  [14, 4, 3],
  [15, 4, 4],
  [1, 2, 1.5],
  [15, 2, 5],
  [1, 6, 0.5],
  [15, 6, 3],
])('2014: %i monsters against %i characters count × %d', (monsters, characters, multiplier) => {
  expect(difficultyOf('2014', many(monsters, 1), many(characters, 5))?.value).toBe(200 * monsters * multiplier)
})

test.each([
  [many(4, 1), [1], 'Low'],
  [many(4, 1), many(6, 0.125), 'Low'],
  [many(4, 1), [1, 0.125], 'Moderate'],
  [many(5, 3), [2, 2, ...many(9, 0.125)], 'Moderate'],
  [many(6, 15), [17, 17, 9, 9], 'High'],
  [many(4, 1), [2], 'Beyond high'],
])('2024: levels %j against CRs %j is %s', (levels, ratings, label) => {
  expect(difficultyOf('2024', ratings, levels)?.label).toBe(label)
})

test.each([
  [[5], 5],
  [[5, 5], 7],
  [many(4, 5), 9],
  [[7, 5], 8],
  [many(3, 1), 3],
  [many(6, 1), 5],
  [many(12, 1), 7],
  [many(3, 1 / 3), 1],
  [many(4, 0.5), 2],
  [[0.25], 0.25],
])('3.5e: CRs %j are Encounter Level %d', (ratings, level) => {
  expect(difficultyOf('3.5', ratings, many(4, 5))?.value).toBe(level)
})

test('3.5e: the level is set against the party’s', () => {
  const labels = [4, 5, 6, 9, 10].map((cr) => difficultyOf('3.5', [cr], many(4, 5))?.label)
  expect(labels).toEqual(['Easy', 'Challenging', 'Very difficult', 'Very difficult', 'Overpowering'])
  expect(difficultyOf('3.5', [7], many(8, 5))?.label).toBe('Challenging')
})

test('another monster never makes a fight easier, and the marks rise', () => {
  const cr = fc.oneof(fc.constantFrom(0, 0.125, 0.25, 0.5), fc.integer({ min: 1, max: 30 }))
  const levels = fc.array(fc.integer({ min: 1, max: 25 }), { minLength: 1, maxLength: 8 })
  const property = fc.property(
    fc.constantFrom(...EDITIONS),
    fc.array(cr, { minLength: 1 }),
    cr,
    levels,
    (edition, ratings, more, levels) => {
      const { value, marks } = difficultyOf(edition, ratings, levels)!
      expect(difficultyOf(edition, [...ratings, more], levels)?.value).toBeGreaterThanOrEqual(value)
      expect(marks.every(({ at }, index) => at > (marks[index - 1]?.at ?? 0))).toBe(true)
    },
  )
  fc.assert(property, { seed: 1 })
})
