import { expect, test } from 'vitest'
import { script } from '../../script/testing'

const PARTY = 'pc Ann hp 9\npc Bo hp 9\npc Cy hp 9\npc Di hp 9'

test.each([
  [['12', '12', '11', '1'], 'passed its Stealth check: 2 of 4'],
  [['12', '11', '11', '1'], 'failed its Stealth check: 1 of 4'],
  [['12', '11', '11', 'waive'], 'failed its Stealth check: 1 of 3'],
])('a group check needs half: %s', (answers, verdict) => {
  const t = script(`${PARTY}\ncheck stealth 12 together @party`).play(...answers.map((one) => `answer ${one}`))
  expect(t.log.filter((line) => line.startsWith('The group'))).toEqual([`The group ${verdict} made it`])
})

test('a group check needs a DC', () => {
  expect(() => script(`${PARTY}\ncheck stealth together @party`)).toThrow('needs a DC')
})

test('a secret check waits for nobody, even with hero points, and players see no change', () => {
  const t = script(`rules hero-points\n${PARTY}\nhero 5 @party`)
  const before = t.show('players')
  t.dice(11, 11, 11, 12).play('check insight 12 secretly together @party')
  expect([t.show('players'), t.world.state.due]).toEqual([before, {}])
  expect(t.log.at(-1)).toBe('The group failed its Insight check: 1 of 4 made it')
})

test('“secret door” is still a reason', () => {
  const { due } = script('pc Ann hp 9\ncheck perception 15 secret door @ann').world.state
  expect(Object.values(due)).toMatchObject([{ why: 'secret door' }])
})
