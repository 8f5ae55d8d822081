import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '../../../shared/refusal'
import { seededDice } from '../../table/dice'
import { diceOf, rangeOf, readDice, rollDice } from './dice'

test.each([
  ['12', 12, 12],
  ['1D20', 1, 20],
  ['d%', 1, 100],
  ['2d6 + 3', 5, 15],
  ['1d8−1d4', -3, 7],
  ['4d6kh3', 3, 18],
])('%s gives %i to %i', (text, min, max) => {
  expect(rangeOf(diceOf(text))).toEqual({ min, max })
})

test('keeps the highest or the lowest', () => {
  const roll = (text: string, faces: number[]) => rollDice(diceOf(text), () => faces.shift()!).total
  expect([roll('2d20kh', [4, 17]), roll('2d20kl1', [4, 17])]).toEqual([17, 4])
})

test.each([
  ['999999999d6', 'too many dice'],
  ['1d0', '1 to 1000 sides'],
  ['0d6', 'rolls no dice'],
  ['2d', 'neither a number nor dice'],
])('refuses %s', (text, cause) => {
  expect(() => diceOf(text)).toThrow(cause)
})

test('any text is refused, is no dice, or rolls within its range', () => {
  const dice = seededDice(1)
  const text = fc
    .array(fc.constantFrom(...'0123469dD%kKhl+- −x', '99999999999'), { maxLength: 12 })
    .map((parts) => parts.join(''))
  const property = fc.property(text, (typed) => {
    try {
      const read = readDice(typed)
      if (!read) return true
      const { total } = rollDice(read, dice)
      return Number.isInteger(total) && total >= rangeOf(read).min && total <= rangeOf(read).max
    } catch (error) {
      return error instanceof Refusal
    }
  })
  fc.assert(property, { seed: 1, numRuns: 5000 })
})
