import { expect, test } from 'vitest'
import { crowdText, gridOf, MOST_TILES, placesOf, stripOf, widthInStrip } from './tiles'

const many = (count: number, name: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => name(index + 1))
const places = (order: string[], active: string) =>
  placesOf(
    order,
    (id) => id === 'Ann',
    () => active,
  )

test('forty of different kinds have a tile each', () => {
  expect(
    places(
      many(40, (n) => `Kind${n}`),
      'Ann',
    ).places,
  ).toHaveLength(40)
})

test('a crowd of one kind shares a tile', () => {
  const { places: all, more } = places(['Ann', ...many(199, (n) => `Ghoul ${n}`)], 'Ann')
  expect([all.map(({ family, ids }) => [family, ids.length]), more]).toEqual([
    [
      ['Ann', 1],
      ['Ghoul', 199],
    ],
    0,
  ])
})

test('of too many kinds, the characters stay, with those who act soonest', () => {
  const { places: all, more } = places(['Ann', ...many(199, (n) => `Kind${n}`)], 'Kind100')
  expect(all).toHaveLength(MOST_TILES - 1)
  expect(all.map(({ family }) => family)).toEqual(expect.arrayContaining(['Ann', ...many(30, (n) => `Kind${99 + n}`)]))
  expect(more).toBe(200 - all.length)
})

test('in such a crowd whoever acts is always shown, and the tiles move at most once in ten turns', () => {
  const order = ['Ann', ...many(199, (n) => `Kind${n}`)]
  const shown = order.map((active) => places(order, active).places.map(({ family }) => family))
  order.forEach((active, turn) => expect(shown[turn]).toContain(active))
  expect(new Set(shown.map(String)).size).toBeLessThanOrEqual(20)
})

test('a crowd is counted by health', () => {
  const one = (word) => ({
    marks: [],
    standing: word ? 'up' : 'defeated',
    health: word ? { as: 'words', word } : { as: 'none' },
  })
  expect(crowdText([one('Bloodied'), one(null), one('Unhurt'), one('Unhurt')])).toBe(
    '2 unhurt · 1 bloodied · 1 defeated',
  )
})

test('like monsters share a tile, unless that would misstate a short order', () => {
  const idsOf = (order) => places(order, 'Ann').places.map(({ ids }) => ids)
  expect(idsOf(['Orc 1', 'Orc 2', 'Ann', 'Orc 3'])).toEqual([['Orc 1', 'Orc 2'], ['Ann'], ['Orc 3']])
  expect(idsOf(many(8, (n) => [`Orc ${n}`, `Rat ${n}`]).flat())).toEqual([
    many(8, (n) => `Orc ${n}`),
    many(8, (n) => `Rat ${n}`),
  ])
})

test('a strip has fewer tiles rather than cut their conditions short', () => {
  const marks = ['Frightened', 'Poisoned', 'Restrained'].map((label) => ({ label }))
  const tiles = (marks) =>
    stripOf(
      many(6, (n) => `Kind${n}`),
      () => false,
      'Kind1',
      ({ id }) => widthInStrip([{ id, name: id, marks }]),
    ).places.length
  expect([tiles([]), tiles(marks)]).toEqual([6, 3])
})

test('a strip too short for the order begins with whoever acts, and goes round', () => {
  const { places, more } = stripOf(
    many(9, (n) => `Kind${n}`),
    () => false,
    'Kind7',
    () => 13,
  )
  expect([places.map(({ family }) => family.at(-1)).join(''), more]).toEqual(['789123', 3])
})

test('a shared tile still tells the figures and conditions that players are given', () => {
  const orc = (n, hp, ...marks) => ({
    name: `Orc ${n}`,
    standing: 'up',
    health: { as: 'numbers', hp, maxHp: 15 },
    marks,
  })
  expect(crowdText([orc(1, 15), orc(2, 4), orc(3, 15, { label: 'Prone' })])).toBe('#2 4/15 · 2 unhurt · #3 prone')
})

test('a tall tile at the foot of a column moves on, and the grid grows to hold it', () => {
  expect(gridOf([...Array(5).fill(1), 2, ...Array(11).fill(1)])).toEqual({ columns: 3, rows: 7 })
  expect(gridOf([2, ...Array(16).fill(1)])).toEqual({ columns: 3, rows: 6 })
})
