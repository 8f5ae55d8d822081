import fc from 'fast-check'
import { expect, test } from 'vitest'
import { faultIn } from '../../../shared/homebrew/formula'
import { placesOf } from '../../../shared/homebrew/places'
import { readDice } from '../../core/rolls/dice'
import { amountOf, explained, holds, valueOf } from './evaluate'

const known = { con: 14, 'con mod': 2, 'wis mod': -1, level: 5, max: 100, meter: 3, 'max hp': 40 }
const values = (name) => known[name] ?? 0
const places = placesOf('characters')

test.each([
  ['10 + level / 2', 12],
  ['level/2 + level/2', 4],
  ['(level/2 + level/2)', 5],
  ['10 - level / 2', 8],
  ['3/4 * max', 75],
  ['29%', 29],
  ['2 x Con Mod − Wis_mod', 5],
  ['Constitution modifier × 3', 6],
  ['conmod * -2', -4],
  ['max(1, wis mod) + min(max, 7, 9)', 8],
  ['ceil(level / 2) + abs(wis mod)', 4],
  ['max hp / 4', 10],
  ['5 / 0', 0],
  ['1000000 * 1000000', 1_000_000],
])('%s is %i', (formula, value) => expect(valueOf(formula, values)).toBe(value))

test.each([
  ['meter > 3', false],
  ['meter >= 3', true],
  ['meter ≤ 2', false],
  ['meter == 3 and level != 4', true],
  ['meter > level / 2', true],
  ['meter = 0 or meter > 1 and level < 5', false],
  ['meter = 3 or meter > 1 and level < 5', true],
])('%s is %s', (formula, value) => expect(holds(formula, values)).toBe(value))

test('dice keep the rest as their modifier, and a number keeps its terms', () => {
  expect(amountOf('level + D6 - 2d4', values)).toBe('1d6-2d4+5')
  expect(amountOf('1d4 + wis mod', values)).toBe('1d4-1')
  expect(explained('8 + con mod - level / 2', values).terms.map(({ label, value }) => [label, value])).toEqual([
    ['', 8],
    ['con mod', 2],
    ['level / 2', -2],
  ])
})

test.each([
  ['10 +', 'amount', 'ends too soon'],
  ['(1 + 2', 'amount', 'closing bracket'],
  ['2 level', 'amount', 'before “level”'],
  ['wisdon', 'amount', '“wisdon” is not a word'],
  ['process.exit(1)', 'amount', '“process” is not a word'],
  ['constructor', 'amount', '“constructor” is not a word'],
  ['1d6 * 2', 'amount', 'only be added'],
  ['1d6', 'dc', 'Dice cannot'],
  ['meter + 1', 'limit', '“meter” cannot'],
  ['damage', 'amount', 'only when damage'],
  ['meter', 'test', 'Compare two'],
  ['('.repeat(5000), 'amount', '200 characters'],
])('%s is refused', (formula, place, cause) => expect(faultIn(formula, places[place])).toContain(cause))

test('any text is either refused in a sentence or worth a whole number', () => {
  const atom = fc.constantFrom('con', 'wis mod', 'max', 'meter', '0', '7', '0.1', '999999', '50%', '2d6', 'd1000')
  const sound = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 5 },
      atom,
      fc.tuple(tie('sum'), fc.constantFrom(...'+-*/'), tie('sum')).map((parts) => parts.join(' ')),
      fc.tuple(fc.constantFrom('', 'max', 'ceil', '-'), tie('sum')).map(([call, of]) => `${call}(${of})`),
    ),
  })).sum as fc.Arbitrary<string>
  const soup = fc.array(
    fc.oneof(atom, fc.constantFrom(...'+-*/(),%<=d. '), fc.string({ unit: 'binary', maxLength: 2 })),
  )
  let read = 0
  fc.assert(
    fc.property(
      fc.oneof(
        sound,
        soup.map((parts) => parts.join('')),
      ),
      (text) => {
        const fault = faultIn(text, places.amount)
        if (fault) return void expect(fault).toMatch(/\.$/)
        read++
        const amount = amountOf(text, values)
        expect(typeof amount === 'number' ? Number.isInteger(amount) : !!readDice(amount)).toBe(true)
      },
    ),
    { seed: 133, numRuns: 5000 },
  )
  expect(read).toBeGreaterThan(1000)
})
