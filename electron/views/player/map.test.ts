import { expect, test } from 'vitest'
import { zoneCalled } from '../../features/map/testing'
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

const areasOf = (t) => playerView(t.table).map.areas
const CASTERS = `${ROOM}\npc Cora hp 20 dc 13\nadd mage\nput 0 0 @cora\nput 0 9 @mage`
const web = (t, caster, origin) =>
  t.run({
    type: 'spell.cast',
    creature: t.creature(caster).id,
    spell: 'Web',
    targets: [],
    template: { shape: 'cube', size: 20, origin },
  })

test('a web shows where it lies on revealed ground, with its name if a character cast it', () => {
  const t = script(CASTERS)
  web(t, 'mage', [6, 8])
  web(t, 'cora', [10, 2])
  expect(areasOf(t)).toEqual([{ shape: '*48;32,64*32' }, { shape: '64,80*32', name: 'Web' }])
  expect(areasOf(t.play('dmg 500 @cora @mage'))).toEqual([])
})

test('a hidden caster’s area shows once the caster does, and stays when it hides again', () => {
  const t = script(`${CASTERS}\nhide @mage`)
  web(t, 'mage', [6, 8])
  expect(areasOf(t)).toEqual([])
  expect(areasOf(t.play('reveal @mage'))).toHaveLength(1)
  web(t, 'mage', [6, 4])
  expect(areasOf(t.play('hide @mage'))).toHaveLength(1)
})

test('a spell’s aura shows, and the GM’s zones, auras and areas do not until the GM says', () => {
  const t = script(`${CASTERS}\narea Pit 3 3 4 4\naura Glow 10 @mage`)
  t.run({ type: 'map.lay', name: 'Oil', template: { shape: 'cube', size: 5, origin: [5.5, 0.5] } })
  expect(areasOf(t)).toEqual([])
  t.run({ type: 'map.key', zone: zoneCalled(t, 'Oil'), shown: true })
  expect(areasOf(t.play('cast spirit guardians by @cora'))).toEqual([
    { shape: '0,32*32', name: 'Spirit Guardians' },
    { shape: '40,48*8' },
  ])
})

test('a token’s figure follows from the name that players know', () => {
  const t = script(`${ROOM}\nadd vampire\nput 4 4 @vampire`)
  const figure = () => playerView(t.table).creatures.at(-1).figure
  const as = (alias) => t.run({ type: 'creature.edit', creature: t.creature('vampire').id, alias })
  expect(figure()).toBe('undead')
  as('Wolf')
  expect(figure()).toBe('beast')
  as('Old man')
  expect(figure()).toBeUndefined()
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

test('a typed area lies where it would without its hidden target', () => {
  const cast = (lurker, named) =>
    areasOf(script(`${CASTERS}\nput 2 7 @mage\n${lurker}\ncast web @mage ${named} by @cora`))
  expect(cast('add goblin\nhide @goblin\nput 9 1 @goblin', '@goblin')).toEqual(cast('', ''))
})
