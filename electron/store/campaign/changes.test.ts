import fc from 'fast-check'
import { produceWithPatches } from 'immer'
import { expect, test } from 'vitest'
import { changed, changesOf } from './changes'

const stored = (value) => JSON.parse(JSON.stringify(value))
const text = fc.string({
  unit: fc.constantFrom('a', 'b', '\n', '🐉', '🐲'),
  minLength: 30,
  maxLength: 120,
  size: 'max',
})
const tree = fc.letrec((tie) => ({
  any: fc.oneof({ maxDepth: 3 }, text, fc.nat(2), tie('list'), tie('record')),
  list: fc.array(tie('any'), { maxLength: 2 }),
  record: fc.dictionary(fc.constantFrom('x', 'y'), tie('any'), { noNullPrototype: true }),
})).any

test('stored changes give what the patches give, keys in order, even where two touch one place', () => {
  const property = fc.property(tree, tree, tree, (first, second, third) => {
    const start = { held: first }
    const [between, early] = produceWithPatches(start, (draft) => void (draft.held = second))
    const [end, late] = produceWithPatches(between, (draft) => void (draft.held = third))
    const changes = stored(changesOf(start, [...early, ...late]))
    expect(JSON.stringify(changed(stored(start), changes))).toBe(JSON.stringify(end))
  })
  fc.assert(property, { seed: 133, numRuns: 600 })
})

test('a splice does not fit another text', () => {
  const long = 'a'.repeat(200)
  const changes = changesOf({ note: long }, [{ op: 'replace', path: ['note'], value: `${long}!` }])
  expect(changed({ note: long }, changes)).toEqual({ note: `${long}!` })
  expect(changed({ note: `b${long}` }, changes)).toBeUndefined()
})

test('any edit is kept as no more than what was typed, among repeated letters too', () => {
  const few = fc.string({ unit: fc.constantFrom('a', 'b', '🐉'), maxLength: 4 })
  const property = fc.property(few, few, few, few, (before, cut, typed, after) => {
    const around = (middle) => ({ note: 'a'.repeat(80) + before + middle + after })
    const changes = stored(changesOf(around(cut), [{ op: 'replace', path: ['note'], value: around(typed).note }]))
    expect(changed(around(cut), changes)).toEqual(around(typed))
    expect(changes[0].text.length).toBeLessThanOrEqual(typed.length)
  })
  fc.assert(property, { seed: 133, numRuns: 600 })
})
