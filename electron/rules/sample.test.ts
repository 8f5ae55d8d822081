import { expect, test } from 'vitest'
import { play } from '../core/engine/engine'
import { srdLibrary } from '../script/testing'
import { body } from './big-beasties/rule'
import { rulebookOf } from './registry'
import { sampleCampaign } from './sample'

test('the sample has a party, zones and a many-part boss, and one command starts its fight', () => {
  const state = sampleCampaign(srdLibrary)
  const creatures = Object.values(state.creatures)
  const boss = creatures.find(({ name }) => name === 'Sluice Mother')!
  expect(creatures.filter(({ kind }) => kind === 'pc')).toHaveLength(4)
  expect(boss.publicName).toBe('Thing in the tank')
  expect(body.of(boss).pools.map(({ name, hp }) => `${name} ${hp}`)).toEqual([
    'Body 72',
    'Pincer 32',
    'Tail 36',
    'Gland 28',
  ])
  expect(Object.values(state.zones).map(({ levels }) => levels['radiation-5e'])).toEqual(['low', 'heavy'])
  expect(state.due).toEqual({})

  const deps = { dice: () => 1, library: srdLibrary, rulebook: rulebookOf, events: () => [] }
  const { fight } = play(state, [{ type: 'fight.start' }], deps).state
  expect([fight.round, state.creatures[fight.active!]?.name]).toEqual([1, 'Juno'])
})
