import { expect, test } from 'vitest'
import { sheetOf } from '../../core/creatures/sheet'
import { script } from '../../script/testing'
import { abilityLoss } from './abilityLoss'

test('the ability damage that radiation kept in format 1 still lowers the score', () => {
  const t = script('rules radiation-35e\npc Jim hp 20 con 14')
  const { id } = t.creature('jim')
  const state = structuredClone(t.world.state)
  const losses = [{ ability: 'con', kind: 'damage', points: 3, source: 'Radiation sickness' }]
  state.creatures[id].systems['radiation-35e'] = { addition: 0, caught: [], losses }
  abilityLoss.campaign(state)
  expect(sheetOf(state.creatures[id], { state, book: t.world.book }).scores.con.value).toBe(11)
})
