import { expect, test } from 'vitest'
import { readDamage, writeDamage } from './damage'

test.each([
  ['14', [{ dice: '14' }]],
  ['8d6 fire', [{ dice: '8d6', damageType: 'fire' }]],
  ['8D6FIRE', [{ dice: '8d6', damageType: 'fire' }]],
  ['d6', [{ dice: 'd6' }]],
  ['2d20kh1', [{ dice: '2d20kh1' }]],
  ['12 elec', [{ dice: '12', damageType: 'lightning' }]],
  [
    '2d6+3 sl + 1d6 poi',
    [
      { dice: '2d6+3', damageType: 'slashing' },
      { dice: '1d6', damageType: 'poison' },
    ],
  ],
  ['', []],
])('reads %j', (text, parts) => {
  expect(readDamage(text)).toEqual({ parts, critical: false, qualities: [] })
})

test('reads a critical and what gets past defenses', () => {
  expect(readDamage('9 pi crit mag')).toEqual({
    parts: [{ dice: '9', damageType: 'piercing' }],
    critical: true,
    qualities: ['magical'],
  })
})

test.each([
  ['9 banana', '“banana” is not a damage type'],
  ['9 f', '“f” could be fire or force'],
  ['fire', 'Type a number before “fire”'],
  ['9 fire cold', 'Type a number before “cold”'],
])('refuses %j', (text, error) => {
  expect(readDamage(text).error).toBe(error)
})

test('reads back what a stat block fills in', () => {
  const parts = [
    { dice: '2d10+8', damageType: 'piercing' },
    { dice: '2d6', damageType: 'fire' },
  ] as const
  expect(readDamage(writeDamage(parts)).parts).toEqual(parts)
})

test('reads 3.5e’s materials and alignments, and tells cold iron from cold', () => {
  expect(readDamage('9 l cold iron good + 2 cold weapon')).toEqual({
    parts: [
      { dice: '9', damageType: 'lightning' },
      { dice: '2', damageType: 'cold' },
    ],
    critical: false,
    weapon: true,
    qualities: ['cold iron', 'good'],
  })
})

test.each(['12 fire 3 cold', '12 fire, 3 cold', '12 fire and 3 cold', 'fire 12 plus cold 3', '12 3 fire cold'])(
  '%j is 12 fire and 3 cold',
  (text) =>
    expect(readDamage(text)).toMatchObject({
      parts: [
        { dice: '12', damageType: 'fire' },
        { dice: '3', damageType: 'cold' },
      ],
    }),
)

test('a second amount needs a type or a plus', () => {
  expect(readDamage('5 6').error).toMatch('“6” has no place here')
  expect(readDamage('5 fire 6').error).toMatch('“6” has no place here')
  expect(readDamage('5 fire + 6').error).toBeUndefined()
  expect(readDamage('2d6 + 3').parts).toEqual([{ dice: '2d6+3' }])
  expect(readDamage('2d20kh fire').parts).toEqual([{ dice: '2d20kh', damageType: 'fire' }])
})
