import { expect, test } from 'vitest'
import { purposeOf, usualRoles } from './roles'

test('whoever acts casts on the picked, but a reaction is cast by the picked', () => {
  const roles = (spell, picked, acting) => usualRoles(purposeOf(spell), picked, acting)
  expect(roles({}, ['wisp'], 'mage')).toEqual({ caster: 'mage', ticked: ['wisp'] })
  expect(roles({}, ['mage'], 'mage')).toEqual({ caster: 'mage', ticked: [] })
  expect(roles({}, ['wisp'], undefined)).toEqual({ caster: 'wisp', ticked: [] })
  expect(roles({ isReaction: true }, ['wisp'], 'mage')).toEqual({ caster: 'wisp', ticked: ['mage'] })
  expect(roles({ isReaction: true, self: true }, ['wisp'], 'mage')).toEqual({ caster: 'wisp', ticked: [] })
})
