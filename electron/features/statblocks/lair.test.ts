import { expect, test } from 'vitest'
import { blankStatBlock } from '../../../shared/blank'
import { script } from '../../script/testing'
import { countersOf, leftOf } from './counters'

test('uses “in Lair” count while the lair is on, and what is spent stays spent', () => {
  const t = script('pc Jim hp 9 init 5')
  const block = {
    ...blankStatBlock('drake', 'Drake'),
    legendaryActions: 3,
    details: [{ label: 'Legendary Action Uses', text: '3 (4 in Lair)' }],
    features: [{ section: 'trait', name: 'Legendary Resistance (2/Day, or 3/Day in Lair)', text: 'It succeeds.' }],
  }
  t.run({ type: 'creature.add', block, initiative: 1 })
  t.play('start')
  const counters = () => [...countersOf(t.creature('drake'), t.world).values()].slice(1)
  const left = () => counters().map((counter) => leftOf(t.creature('drake'), counter))
  t.run({ type: 'counter.spend', creature: t.creature('drake').id, counter: counters()[1].id })
  expect(left()).toEqual([3, 1])
  t.run({ type: 'fight.lair', on: true })
  expect(left()).toEqual([4, 2])
  t.run({ type: 'fight.lair', on: false })
  expect(left()).toEqual([3, 1])
})
