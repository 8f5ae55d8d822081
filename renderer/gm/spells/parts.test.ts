import { expect, test } from 'vitest'
import { stanceOf, usualParts } from './parts'

test('whoever acts casts on the picked, but a reaction is cast by the picked', () => {
  const parts = (spell, picked, acting) => usualParts(stanceOf(spell), picked, acting)
  expect(parts({}, ['wisp'], 'mage')).toEqual({ caster: 'mage', ticked: ['wisp'] })
  expect(parts({}, ['mage'], 'mage')).toEqual({ caster: 'mage', ticked: [] })
  expect(parts({}, ['wisp'], undefined)).toEqual({ caster: 'wisp', ticked: [] })
  expect(parts({ isReaction: true }, ['wisp'], 'mage')).toEqual({ caster: 'wisp', ticked: ['mage'] })
  expect(parts({ isReaction: true, self: true }, ['wisp'], 'mage')).toEqual({ caster: 'wisp', ticked: [] })
})
