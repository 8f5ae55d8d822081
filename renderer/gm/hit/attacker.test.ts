import { expect, test } from 'vitest'
import { isLikelyAttacker } from './attacker'

const KINDS = { jim: 'pc', ann: 'pc', orc: 'monster', ogre: 'monster' }

test.each([
  ['jim', ['orc'], true],
  ['jim', ['ann'], true],
  ['jim', ['jim'], false],
  ['jim', ['jim', 'orc'], true],
  ['orc', [], true],
  ['orc', ['jim', 'ogre'], true],
  ['orc', ['orc', 'jim'], false],
  ['orc', ['ogre'], false],
])('on the turn of %s, a typed hit on %j is its own: %s', (active, targets, isOwn) => {
  expect(isLikelyAttacker(active, targets, (id) => KINDS[id])).toBe(isOwn)
})
