import { expect, test } from 'vitest'
import type { Row } from '../../../shared/views/gm'
import { layOut, sharing, shifted } from './entries'

type Given = Partial<Row> & { id: string; initiative?: number }

function lines(given: Given[], active: string | null = null) {
  const rows = given
    .filter(({ id }) => id !== 'lair')
    .map((row) => ({ kind: 'monster', standing: 'up', ...row }) as Row)
  const order = given.map(({ id, initiative = 10 }) => ({ id, initiative }))
  return layOut(order, (id) => rows.find((row) => row.id === id), active)
}
const ids = (given: Given[], active?: string) => lines(given, active).entries.map((entry) => entry.ids.join(''))

test('neighbours fold when they share a group and an initiative', () => {
  const group = 'g'
  expect(
    ids([
      { id: 'a', group },
      { id: 'b', group },
      { id: 'c', group, initiative: 9 },
    ]),
  ).toEqual(['ab', 'c'])
  expect(ids([{ id: 'a', group }, { id: 'lair' }, { id: 'b', group }])).toEqual(['a', 'lair', 'b'])
  expect(ids([{ id: 'a' }, { id: 'b' }])).toEqual(['a', 'b'])
})

test('creatures with parts keep a line each', () => {
  const parted = { group: 'g', segments: [{ id: 'p', name: 'Claw', hp: 1, maxHp: 1 }] }
  expect(
    ids([
      { id: 'a', ...parted },
      { id: 'b', ...parted },
    ]),
  ).toEqual(['a', 'b'])
})

test('a defeated monster leaves once its turn is over, and a dead character stays', () => {
  const given: Given[] = [
    { id: 'a', standing: 'defeated' },
    { id: 'b', kind: 'pc', standing: 'dead' },
  ]
  expect(ids(given, 'a')).toEqual(['a', 'b'])
  expect(lines(given, 'b')).toMatchObject({ entries: [{ key: 'b' }], defeated: ['a'] })
})

test('a move steps over a whole group, and stops at the ends', () => {
  const { entries } = lines([{ id: 'a' }, { id: 'b', group: 'g' }, { id: 'c', group: 'g' }, { id: 'd' }])
  expect(shifted(entries, ['a'], 1)).toBe('d')
  expect(shifted(entries, ['d'], -1)).toBe('b')
  expect(shifted(entries, ['b', 'c'], 1)).toBeNull()
  expect(shifted(entries, ['a'], -1)).toBeUndefined()
  expect(shifted(entries, ['d'], 1)).toBeUndefined()
})

test('a new layout keeps the objects of the lines that have not changed', () => {
  const old = lines([{ id: 'a' }, { id: 'b' }, { id: 'c' }])
  expect(sharing(old, lines([{ id: 'a' }, { id: 'b' }, { id: 'c' }]))).toBe(old)
  const next = lines([{ id: 'a' }, { id: 'b', standing: 'defeated' }, { id: 'c', initiative: 9 }])
  expect(sharing(old, next)).toEqual(next)
  expect(sharing(old, next).entries[0]).toBe(old.entries[0])
})
