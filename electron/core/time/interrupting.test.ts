import { expect, test } from 'vitest'
import { DAY } from '../../../shared/basics'
import { script } from '../../script/testing'

const road = () => script('rules radiation-5e\npc Jim hp 900\nionize medium @jim')

test('a skip breaks itself off at the planned time, and resumes to the same end as an unbroken one', () => {
  const [broken, whole] = [road().play('rolls auto'), road().play('rolls auto', 'wait 21d sleep')]
  const start = broken.show().clock
  broken.play('wait 21d sleep break 8d')
  expect([broken.show().clock - start, broken.world.state.skips[0]?.brokenOff]).toEqual([8 * DAY, true])
  expect(broken.play('wait resume break 1d').show().clock - start).toBe(9 * DAY)
  broken.play('wait resume')
  expect([broken.show(), broken.show('@jim')]).toEqual([whole.show(), whole.show('@jim')])
})

test('a break can be planned while the skip waits for a roll', () => {
  const t = road()
  const start = t.show().clock
  t.play('wait 21d', 'wait resume break 7d', 'answer 30 @jim')
  expect([t.show().clock - start, t.world.state.skips[0]?.left]).toEqual([8 * DAY, 13 * DAY])
})

test('a break must come before the end', () => {
  expect(() => road().play('wait 2d break 2d')).toThrow('The skip ends in 2 d')
})
