import { expect, test } from 'vitest'
import { readChallenge, readWhole } from './numbers'
import { working } from './working'

test('a blank is not zero, and a 9 is not on a d6', () => {
  expect(readWhole(' ')).toEqual({})
  expect(readWhole('0')).toEqual({ value: 0 })
  expect(readWhole('−2')).toEqual({ value: -2 })
  expect(readWhole('9', 1, 6)).toEqual({ error: 'From 1 to 6' })
  expect(readWhole('1,200')).toEqual({ value: 1200 })
  for (const text of ['1.5', '1,5', '1e3', '0x10', '3 4'])
    expect(readWhole(text)).toEqual({ error: 'A whole number is needed' })
})

test('a challenge rating can be a fraction', () => {
  expect(['5', '1/4', '0.5', '1/0', 'x'].map((text) => readChallenge(text).value)).toEqual([
    5,
    0.25,
    0.5,
    undefined,
    undefined,
  ])
})

test('a sum is written as a GM would write it', () => {
  const runs = working([
    { label: '', op: 'base', value: 30 },
    { label: 'Limp', op: 'add', value: -5 },
    { label: 'weakened', op: 'half', value: 0 },
  ])
  expect(runs.map(({ text }) => text).join('')).toBe('(30 − 5 Limp) ÷ 2 weakened')
})
