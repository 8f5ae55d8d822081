// What is changed or deleted while a map uses it.
import { expect, test } from 'vitest'
import { script } from '../../script/testing'
import { playerView } from '../../views/player'
import { encounterOf } from '../prep/prep'
import { atlas, mapInUse } from './maps'
import { zoneCalled } from './testing'

function keyedRoom() {
  const t = script('pc Jim hp 40 dc 13\nmap blank 20 10 Crypt\narea Hall 10 0 19 9\nput 2 2 @jim\nfog reveal all')
  t.run(
    { type: 'page.create', page: 'p', title: 'Hall' },
    { type: 'encounter.create', encounter: 'e', name: 'Guards' },
    { type: 'encounter.add', encounter: 'e', block: 'srd:goblin', count: 2 },
    { type: 'map.planAll', encounter: 'e', at: [15, 5] },
    { type: 'map.key', zone: zoneCalled(t, 'Hall'), page: 'p', encounter: 'e' },
  )
  return t
}

const CHANGES = {
  'the map is deleted': (t) => ({ type: 'map.remove', map: mapInUse(t.world).id }),
  'the zone is deleted': (t) => ({ type: 'zone.remove', zone: zoneCalled(t, 'Hall') }),
  'the page is deleted': () => ({ type: 'page.remove', page: 'p' }),
  'the encounter is deleted': () => ({ type: 'encounter.remove', encounter: 'e' }),
  'another map is brought out': () => ({ type: 'map.blank', columns: 5, rows: 5 }),
}

test.each(Object.entries(CHANGES))('in a fight with a web, %s: play goes on, and undo puts all back', (_, change) => {
  const t = keyedRoom().play('walk 11 2 @jim')
  t.run({ type: 'encounter.start', encounter: 'e', fight: true })
  t.play('cast web @goblin1 by @jim')
  const [state, seen] = [t.world.state, playerView(t.table)]
  t.run(change(t))
  expect(playerView(t.table).creatures).toHaveLength(3)
  t.play('next', 'dmg 1 @goblin1', 'undo', 'undo', 'undo')
  expect(t.world.state).toEqual(state)
  expect(playerView(t.table)).toEqual(seen)
})

test('a room whose page and encounter are deleted is still entered, and offers nothing', () => {
  const t = keyedRoom()
  t.run({ type: 'page.remove', page: 'p' }, { type: 'encounter.remove', encounter: 'e' })
  expect(t.play('walk 11 2 @jim').show('@jim').zones).toEqual(['Hall'])
  expect(t.world.state.offers).toEqual({})
})

test('an encounter whose map is deleted, or whose places are forgotten, starts with no tokens', () => {
  for (const forget of [CHANGES['the map is deleted'], () => ({ type: 'map.unplan', encounter: 'e' })]) {
    const t = keyedRoom()
    t.run({ type: 'map.key', zone: zoneCalled(t, 'Hall'), encounter: null }, forget(t))
    t.run({ type: 'encounter.start', encounter: 'e', fight: true })
    expect(t.creature('goblin1').id in atlas.of(t.world).places).toBe(false)
    expect(encounterOf(t.world, 'e').rows).toHaveLength(1)
  }
})

test('a zone lies on one map, so shaping it on a second says so, and takes it off the first', () => {
  const t = keyedRoom().play('walk 11 2 @jim', 'map blank 8 8 Cellar')
  const { notices } = t.table.run([
    { type: 'map.shape', zone: zoneCalled(t, 'Hall'), region: { kind: 'rectangle', from: [0, 0], to: [2, 2] } },
  ])
  expect(notices).toEqual(['A zone lies on one map, so Hall is no longer on Crypt.'])
  expect(t.show('@jim').zones).toEqual([])
})
