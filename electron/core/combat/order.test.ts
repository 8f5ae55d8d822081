import { expect, test } from 'vitest'
import { script } from '../../script/testing'

test('all who come to the table in one step arrive in the players’ sight', () => {
  const t = script('pc Jim hp 9\nadd ogre\nflee @ogre')
  const { events } = t.run(
    { type: 'creature.create', kind: 'monster', name: 'Rat', stats: { hp: 1 } },
    { type: 'creature.create', kind: 'monster', name: 'Bat', stats: { hp: 1 } },
    { type: 'creature.stage', creatures: [t.creature('ogre').id], on: true },
  )
  const arrivals = events.filter(({ type }) => type === 'arrived' || type === 'staged')
  expect(arrivals.map(({ unseen }) => !!unseen)).toEqual([false, false, false])
})
