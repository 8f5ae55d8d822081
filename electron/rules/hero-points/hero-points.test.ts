import { expect, test } from 'vitest'
import { openRolls } from '../../core/rolls/questions'
import { script, type TestTable } from '../../script/testing'
import { dueRollView } from '../../views/gm/cards'
import { due, panel, press, takeBack } from '../testing'

const table = (points = 6, more = '') => script(`rules hero-points ${more}\npc Jim level 5 hp 40\nhero +${points} @jim`)
const points = (t: TestTable) => t.show('@jim').heroPoints
const open = (t: TestTable) => dueRollView(openRolls(t.world)[0]!, t.world)

test('a character starts with none', () => {
  expect(points(script('rules hero-points\npc Jim hp 9'))).toBe(0)
})

test('ruling 1: a failed roll stays open and shows how many would turn it', () => {
  const t = table().play('save con 15 @jim')
  t.run({ type: 'roll.answer', roll: open(t).id, total: 12 })
  expect(open(t).boost).toMatchObject({ payers: [{ has: 6 }], prices: [{ cost: 3, buys: 'a pass' }] })
  t.play('answer 12 hero 3 @jim')
  expect(points(t)).toBe(3)
  expect(t.log.join('\n')).toMatch(/passed a Con save, 12 \+ 3 = 15.*\nJim turned a roll with 3 hero points/)
})

test('a roll that its points cannot turn is settled at once', () => {
  const t = table(2).play('save con 15 @jim')
  t.run({ type: 'roll.answer', roll: open(t).id, total: 12 })
  expect([due(t, 'jim'), points(t)]).toEqual([[], 2])
})

test('a failure does not wait for a friend’s points', () => {
  const t = table().play('pc Ann hp 9', 'save con 15 @ann')
  t.run({ type: 'roll.answer', roll: open(t).id, total: 12 })
  expect([due(t, 'ann'), points(t)]).toEqual([[], 6])
})

test('ruling 2: they never change the natural roll', () => {
  const t = script(
    'edition 3.5\nrules hero-points\npc Jim hp 9\nhero +20 @jim\nsave con 10 @jim\nanswer 1 nat 1 hero 19 @jim',
  )
  expect(t.log.join()).toContain('Jim failed')
})

test('ruling 3: the injury save takes them; its tables and death saves do not', () => {
  const t = table(9, 'injuries').play('injure @jim')
  t.run({ type: 'roll.answer', roll: open(t).id, total: 5 })
  expect(open(t).boost?.prices.map(({ cost }) => cost)).toEqual([2, 8])
  t.play('answer 5 hero 2 @jim')
  expect(due(t, 'jim')).toEqual(['d6'])
  expect(() => t.play('answer 2 hero 1 @jim')).toThrow('No points can be added')
  t.play('answer 1 @jim', 'hp 0 @jim', 'wait 1r')
  expect(() => t.play('answer 9 hero 1 @jim')).toThrow('No points can be added')
  expect(points(t)).toBe(7)
})

test('ruling 3: nobody spends more than they have', () => {
  const t = table().play('pc Ann hp 9', 'save con 15 @ann')
  expect(() => t.play('answer 12 hero 3 @ann')).toThrow('Ann has 0 hero points, not 3')
  expect(() => t.play('hero -7 @jim')).toThrow('Jim has 6 hero points, not 7')
  expect(points(t.play('hero -2 a long shot @jim'))).toBe(4)
})

test('ruling 4: an award keeps its reason, and what passes the cap is lost with a notice', () => {
  const t = table(18)
  const { notices } = press(t, panel(t, 'hero-points', 'jim'), 'Award', { points: 5, reason: 'held the door' })
  expect(notices).toEqual(['Jim holds 20 at most, so 3 are lost.'])
  expect(t.log.at(-1)).toBe('Jim earned 5 hero points (3 lost to the cap): held the door')
  expect(points(t)).toBe(20)
  expect(points(t.play('hero cap 25 @jim', 'hero +9 @jim'))).toBe(25)
  expect(points(t.play('hero cap 10 @jim'))).toBe(10)
})

test('a reason may hold numbers and the verb’s own words', () => {
  expect(table().play('hero +1 set 3 traps, and ran @jim').log.at(-1)).toBe(
    'Jim earned 1 hero point: set 3 traps, and ran',
  )
})

test('ruling 5: taking back a hit returns the points spent on its rolls', () => {
  const t = table(6, 'injuries').play('dmg 25 @jim', 'answer 9 hero 4 @jim')
  takeBack(t)
  expect(points(t)).toBe(6)
})

test('ruling 5: points on damage come back with the last of its hits', () => {
  const t = table().play('add 2 ogre', 'dmg 8 hero 2 @ogres by @jim', 'takeback @ogre1')
  expect(points(t)).toBe(4)
  expect(points(t.play('takeback @ogre2'))).toBe(6)
  expect(t.log.join()).not.toContain('spent')
})

test('the board awards to the whole party', () => {
  const t = table().play('pc Ann hp 9')
  press(t, panel(t, 'hero-points'), 'Award to several', { points: 2 })
  expect([points(t), t.show('@ann').heroPoints]).toEqual([8, 2])
})

test('turning the system off hides them, and loses none', () => {
  const t = table().play('rules none')
  expect(points(t)).toBe(0)
  expect(points(t.play('rules hero-points'))).toBe(6)
})
