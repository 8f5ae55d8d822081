import fc from 'fast-check'
import { current, freeze, produce } from 'immer'
import { expect, test } from 'vitest'
import { readDraft } from './readDraft'

const base = () => freeze({ a: { list: [{ n: 1 }], map: { x: { n: 1 } } }, b: { n: 1 } }, true)

const CHANGES = [
  (draft, n) => draft.a.list.push({ n }),
  (draft) => draft.a.list.pop(),
  (draft, n) => (draft.a.map[`k${n}`] = { n }),
  (draft, n) => delete draft.a.map[`k${n}`],
  (draft, n) => Object.values(draft.a.map).forEach((entry) => (entry.n += n)),
  (draft, n) => (draft.a.list = readDraft(draft.a.list).filter((entry) => entry.n !== n)),
  (draft) => (draft.a.held = { inner: draft.b }),
  (draft, n) => (draft.b.n = n),
]

test('it agrees with immer after any changes, and never alters what it gave before', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...CHANGES), fc.nat(3)))
  fc.assert(
    fc.property(steps, (changes) => {
      produce(base(), (draft) => {
        const given = changes.map(([change, n]) => {
          change(draft, n)
          expect(readDraft(draft)).toBe(readDraft(draft))
          return [readDraft(draft), JSON.stringify(current(draft))]
        })
        for (const [snapshot, text] of given) expect(JSON.stringify(snapshot)).toBe(text)
      })
    }),
    { seed: 1 },
  )
})

test('a part that has not changed keeps its identity', () => {
  const start = base()
  produce(start, (draft) => {
    draft.a.map.x.n = 2
    const before = readDraft(draft.a)
    expect(readDraft(draft.b)).toBe(start.b)
    draft.b.n = 2
    expect(readDraft(draft).a).toBe(before)
  })
})
