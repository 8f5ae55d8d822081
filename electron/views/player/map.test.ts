import { expect, test } from 'vitest'
import { script } from '../../script/testing'
import { playerView } from '.'

const ROOM = 'pc Ann hp 20\nmap blank 30 20\nput 1 1 @ann\nfog reveal 0 0 9 9'
const tokensOf = (t) =>
  Object.fromEntries(playerView(t.table).creatures.flatMap(({ id, space }) => (space ? [[id, space.at]] : [])))

test('players know of a map once some of it is revealed, and a fight leaves it up', () => {
  const t = script('pc Ann hp 20\nmap blank 30 20\nput 1 1 @ann')
  expect(playerView(t.table).map).toBeUndefined()
  expect(tokensOf(t)).toEqual({})
  t.play('fog reveal 0 0 1 0\nadd ogre\nstart')
  expect(playerView(t.table)).toMatchObject({ scene: { name: 'fight' }, map: { revealed: '0,16*8', blank: true } })
  t.play('scene card')
  expect(playerView(t.table).map).toBeUndefined()
})

test('a monster that they have met keeps its place in the order under fog, and loses its token', () => {
  const t = script(`${ROOM}\nadd ogre\nput 4 4 @ogre\nstart\ndmg 1 @ogre`)
  expect(tokensOf(t)).toEqual({ Ann: [1, 1], Ogre: [4, 4] })
  t.play('put 20 4 @ogre')
  expect(tokensOf(t)).toEqual({ Ann: [1, 1] })
  expect(playerView(t.table).creatures.map(({ name }) => name)).toContain('Ogre')
})

test('before a fight, a monster on the map has no number that would tell of others', () => {
  const t = script(`${ROOM}\nadd 3 goblin\nput 4 4 @goblin3`)
  expect(playerView(t.table).creatures.map(({ name }) => name)).toEqual(['Ann', 'Goblin'])
})

test('the party is set down with no gap where a hidden monster stands', () => {
  const setDown = (lurker) => tokensOf(script(`pc Bo hp 9\n${ROOM}\n${lurker}\nput 5 5 @ann @bo`))
  expect(setDown('add goblin\nhide @goblin\nput 6 5 @goblin')).toEqual(setDown(''))
})

test('the Geiger counter tells only of where the party stands', () => {
  const t = script(`rules radiation-5e\n${ROOM}\ngeiger on`)
  const quiet = JSON.stringify(playerView(t.table))
  const level = t.world.book
    .contributions('geiger')
    .flatMap(([, strengths]) => Object.keys(strengths))
    .at(-1)
  t.run({ type: 'zone.save', name: 'Core', levels: { 'radiation-5e': level } })
  t.play('area Core 5 0 9 9')
  expect(JSON.stringify(playerView(t.table))).toBe(quiet)
  t.play('put 6 1 @ann')
  expect(playerView(t.table).geiger?.strength).toBeGreaterThan(0)
  t.play('geiger off')
  expect(playerView(t.table).geiger).toBeUndefined()
})
