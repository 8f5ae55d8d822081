// Cards that ask who is near take their answer from the map.
import { expect, test } from 'vitest'
import { openOffers } from '../../core/rolls/questions'
import { twoRooms } from './testing'

const ticked = (t) => openOffers(t.world).map(({ picked }) => picked?.map((id) => t.world.state.creatures[id].name))

// A magmin bursts over those within 10 feet.
test.each([
  ['10 feet is near, and 15 is not', 'put 7 1 @jim\nput 6 1 @ann', [['Jim']]],
  ['a wall shelters', 'put 10 1 @jim\nput 8 1 @ann', [['Ann']]],
  ['with nobody near there is no card', 'put 1 1 @jim\nput 10 1 @ann', []],
  ['one with no token is left to the GM', 'put 1 1 @jim', [[]]],
])('a death burst: %s', (_, places, cards) => {
  const t = twoRooms(`add magmin\nput 9 1 @magmin\n${places}`).play('dmg 99 cold @magmin')
  expect(ticked(t)).toEqual(cards)
})

test('a monster with no token leaves it to the GM', () => {
  expect(ticked(twoRooms('add magmin\nput 1 1 @jim @ann').play('dmg 99 cold @magmin'))).toEqual([[]])
})

test('a stench is offered only to those who start their turn within its 5 feet', () => {
  const t = twoRooms('add ghast\nput 5 5 @ghast\nput 3 5 @jim\nput 4 5 @ann')
  t.play('init 20 @jim', 'init 15 @ann', 'init 1 @ghast', 'start')
  expect(openOffers(t.world)).toEqual([])
  expect(openOffers(t.play('next').world)).toMatchObject([{ why: 'Stench', creature: t.creature('Ann').id }])
})

test('a mutant’s aura ticks who is near now', () => {
  const t = twoRooms('rules radiation-5e mutations\nmutate nuked @jim\nput 3 5 @jim\nput 5 5 @ann')
  t.play('init 20 @jim', 'init 15 @ann', 'start')
  expect(ticked(t)).toEqual([['Ann']])
  expect(ticked(t.play('next', 'put 6 5 @ann', 'next'))).toEqual([])
})

test('spirit guardians slow and strike a foe, and spare the caster’s friend', () => {
  const t = twoRooms('rolls ask\nadd orc\nput 5 5 @jim\nput 4 5 @ann\nput 6 5 @orc')
  t.play('init 20 @jim', 'init 15 @ann', 'init 1 @orc', 'start', 'cast spirit guardians by @jim', 'next')
  expect(t.show('@ann')).toMatchObject({ speed: 30, due: [] })
  expect(t.play('next').show('@orc')).toMatchObject({ speed: 15, due: [expect.anything()] })
})
