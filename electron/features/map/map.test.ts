import { describe, expect, test } from 'vitest'
import { boundsOf, cellsOf } from '../../../shared/map/cells'
import { zoneCrossed } from '../../core/creatures/zones'
import { rulebookOf } from '../../rules/registry'
import { readLine } from '../../script/read'
import { script, srdLibrary } from '../../script/testing'
import { GmFeed } from '../../views/gm/feed'
import { oddsOf } from '../../views/gm/odds'
import { exportsOf, VIEWERS } from '../../views/player/testing/viewers'
import { written } from '../prep/notebook/notebook'
import { encounterOf } from '../prep/prep'
import { geigerOf } from './geiger'
import { mapInUse, wallsOf } from './maps'
import { plannedOn } from './plans'
import { atlas } from './maps'
import { isRevealed, twoRooms, zoneCalled } from './testing'

const hall = (lines = '') =>
  script(`rules radiation-5e\npc Jim hp 40\npc Ann hp 40\nmap blank 30 20
    zone Pump hall low\narea Pump hall 10 0 14 5\n${lines}`)
const offers = (t) => Object.values(t.world.state.offers)

describe('zones', () => {
  test('both corners are in a zone, and standing in it makes the save due and lifts its fog', () => {
    const t = hall('put 9 0 @jim\nput 15 5 @ann')
    expect([t.show('@jim'), t.show('@ann')]).toMatchObject([{ at: [9, 0], zones: [], due: [] }, { zones: [] }])
    expect(isRevealed(t, 12, 3)).toBe(false)
    t.play('put 10 0 @jim', 'put 14 5 @ann')
    for (const who of ['@jim', '@ann']) expect(t.show(who)).toMatchObject({ zones: ['Pump hall'], due: [{ dc: 13 }] })
    expect([isRevealed(t, 12, 3), isRevealed(t, 15, 3)]).toEqual([true, false])
    expect(t.play('undo').show('@ann')).toMatchObject({ at: [15, 5], zones: [], due: [] })
  })

  test('a walk through one is an entry, and being set down beyond it is not', () => {
    const t = hall('put 8 2 @jim\nput 8 3 @ann\nwalk 16 2 @jim\nput 16 3 @ann')
    expect(t.show('@jim')).toMatchObject({ at: [16, 2], zones: [], due: [{ dc: 13 }] })
    expect(t.show('@ann').due).toEqual([])
  })

  test('a large creature is in it by any of its squares', () => {
    expect(hall('add ogre\nput 9 0 @ogre').show('@ogre').zones).toEqual(['Pump hall'])
  })

  test('a name may end in a number, and a new shape takes in and lets out', () => {
    const t = hall('put 10 0 @jim\nput 1 1 @ann\narea Room 2 0 0 1 1\narea Pump hall 1 1 3 3')
    expect([t.show('@jim').zones, t.show('@ann').zones]).toEqual([[], ['Room 2', 'Pump hall']])
  })

  test('“goto” and “leave” move the tokens, and a creature without one is left to the GM', () => {
    const t = hall('put 0 0 @jim\ngoto Pump hall @party')
    expect(t.show('@jim')).toMatchObject({ at: [12, 3], zones: ['Pump hall'], due: [{ dc: 13 }] })
    expect(t.show('@ann')).toMatchObject({ at: null, zones: ['Pump hall'] })
    expect(isRevealed(t, 10, 0)).toBe(true)
    expect(t.play('leave Pump hall @jim').show('@jim')).toMatchObject({ at: [15, 3], zones: [] })
  })

  test('another map moves nobody, until they are set down on it', () => {
    const t = hall('put 10 0 @jim\nmap blank 30 20')
    expect(t.show('@jim')).toMatchObject({ at: null, zones: ['Pump hall'] })
    expect(t.play('put 10 0 @jim').show('@jim')).toMatchObject({ at: [10, 0], zones: [] })
  })

  test('an aura follows its bearer, by the edition’s distance', () => {
    for (const [edition, zones] of [
      ['2014', ['Glow']],
      ['3.5', []],
    ] as const) {
      const t = script(`edition ${edition}\npc Jim hp 40\npc Ann hp 40\nmap blank 20 20\nput 0 0 @jim\nput 9 9 @ann`)
      const bearer = t.creature('ann').id
      t.run({ type: 'aura.save', bearer, name: 'Glow', radius: 10 })
      expect(offers(t)).toEqual([])
      expect(t.play('put 2 2 @ann').show('@jim').zones).toEqual(zones)
      expect(t.play('put 2 1 @ann').show('@jim').zones).toEqual(['Glow'])
      expect(t.show('@ann').zones).toEqual([])
      expect(t.play('put 3 0 @ann').show('@jim').zones).toEqual([])
    }
  })

  test('a laid area is a zone until its time is up', () => {
    const t = script('pc Jim hp 40\nmap blank 20 20\nput 5 5 @jim')
    t.run({ type: 'map.lay', name: 'Oil', seconds: 60, template: { shape: 'cube', size: 20, origin: [5, 5] } })
    expect(t.show('@jim').zones).toEqual(['Oil'])
    expect(t.play('skip 1m').world.state.zones).toEqual({})
  })

  test('a cast web stays where it was laid, catches who walks in, and goes with the concentration', () => {
    const t = script('pc Jim hp 40\npc Cora hp 40 dc 15\nmap blank 20 20\nput 0 5 @jim\nput 0 0 @cora')
    const template = { shape: 'cube', size: 20, origin: [8, 5] }
    t.run({ ...readLine('cast web by @cora', t.world, srdLibrary).commands[0], template })
    expect(offers(t)).toEqual([])
    expect(t.play('walk 6 5 @jim').show('@jim')).toMatchObject({ zones: ['Web'], due: [{ dc: 15 }] })
    expect(t.play('dmg 500 @cora').show('@jim').zones).toEqual([])
  })

  const CASTING = 'pc Jim hp 40\npc Ann hp 40\npc Cora hp 40 dc 15\nmap blank 30 20\nput 0 0 @cora\nput 8 5 @jim'
  const inWeb = (t, ...names) => names.map((name) => t.show(`@${name}`).zones.includes('Web'))

  test('a typed web is a 20-foot cube around its targets, and is left by walking', () => {
    const t = script(`${CASTING}\nput 11 8 @ann\ncast web @jim @ann by @cora`)
    expect(atlas.of(t.world).shapes[zoneCalled(t, 'Web')].shape).toBe('*40;64,96*32')
    expect(inWeb(t.play('walk 7 5 @jim'), 'jim', 'ann', 'cora')).toEqual([false, true, false])
  })

  test('a typed web misses a bystander if it can, and holds all who are named', () => {
    expect(inWeb(script(`${CASTING}\nput 9 5 @ann\ncast web @jim by @cora`), 'jim', 'ann')).toEqual([true, false])
    expect(inWeb(script(`${CASTING}\nput 25 5 @ann\ncast web @jim @ann by @cora`), 'jim', 'ann')).toEqual([true, true])
  })

  test('a large creature that squeezes along a wall does not enter the room beyond it', () => {
    const t = script('add ogre\nmap blank 20 10\narea Vault 0 5 19 9\nput 2 3 @ogre')
    t.run({ type: 'map.addWalls', walls: [{ from: [0, 5], to: [15, 5] }] })
    expect(t.play('walk 8 4 @ogre').show('@ogre').zones).toEqual([])
    expect(t.play('walk 16 4 @ogre').show('@ogre').zones).toEqual(['Vault'])
  })
})

describe('walls', () => {
  test('characters reveal what they see, and a door opens the view', () => {
    const t = twoRooms('add ogre')
    expect(isRevealed(t.play('put 15 2 @ogre'), 15, 2)).toBe(false)
    t.play('put 9 4 @jim')
    expect([isRevealed(t, 0, 9), isRevealed(t, 10, 4)]).toEqual([true, false])
    t.play('door open 10 4')
    expect([isRevealed(t, 19, 4), isRevealed(t, 10, 9)]).toEqual([true, false])
    expect(isRevealed(t.play('door close 10 4'), 19, 4)).toBe(true)
    expect(isRevealed(t.play('undo', 'undo'), 19, 4)).toBe(false)
  })

  test('the blind see nothing, and nobody does with sight turned off', () => {
    const t = twoRooms().play('cond blinded @jim', 'put 1 1 @jim')
    t.run({ type: 'map.edit', map: mapInUse(t.world).id, sight: 0 })
    expect(mapInUse(t.play('put 2 2 @ann').world).revealed).toBe('')
  })

  test('a zone that is drawn across a wall lifts the fog on this side only', () => {
    const t = twoRooms('area Hall 5 0 15 9').play('put 6 6 @jim')
    expect(isRevealed(t, 12, 6)).toBe(false)
  })

  test('a drag across a wall enters nothing on the far side but where it ends', () => {
    const t = twoRooms('zone Leak low\narea Leak 12 0 13 9').play('put 8 1 @jim', 'walk 17 1 @jim')
    expect(t.show('@jim')).toMatchObject({ at: [17, 1], due: [] })
  })

  test.each(['jim', 'ogre'])('a drag of %s through a closed door enters the zones beyond it', (who) => {
    const t = twoRooms('add ogre\nrolls ask\nzone Leak low\narea Leak 12 0 13 9')
    t.play(`put 7 4 @${who}`, `walk 17 4 @${who}`)
    const crossings = t.table.events().flatMap((event) => zoneCrossed.read(event)?.entered ?? [])
    expect([t.show(`@${who}`).at, crossings]).toEqual([
      [17, 4],
      [true, false],
    ])
  })

  test('leaving a room that has no way out takes the token off, and not through a wall', () => {
    const t = twoRooms('area West 0 0 9 9').play('put 9 4 @jim', 'leave West @jim')
    expect([t.show('@jim').at, t.show('@jim').zones, isRevealed(t, 10, 4)]).toEqual([null, [], false])
  })

  test('the party is set down on one side of a wall, a square each', () => {
    const t = twoRooms().play('put 9 0 @party')
    expect([t.show('@jim').at, t.show('@ann').at]).toEqual([
      [9, 0],
      [9, 1],
    ])
  })

  test('aligning the grid leaves all where it is on the picture', () => {
    const t = script('pc Jim hp 40')
    const picture = { image: `${'a'.repeat(32)}.png`, width: 1000, height: 1000, grid: { size: 100, x: 0, y: 0 } }
    t.run({ type: 'map.add', name: 'Crypt', columns: 10, rows: 10, picture, walls: [{ from: [1, 0], to: [1, 9] }] })
    t.play('area Nave 4 4 4 4', 'put 4 4 @jim', 'fog hide all', 'fog reveal 0 0 0 0')
    t.run({ type: 'map.align', grid: { size: 50, x: 300, y: 300 } })
    expect(mapInUse(t.world)).toMatchObject({ columns: 20, rows: 20 })
    expect(wallsOf(mapInUse(t.world))).toMatchObject([{ from: [2, 0], to: [2, 18] }])
    expect(t.show('@jim')).toMatchObject({ at: [9, 9], zones: ['Nave'] })
    expect([isRevealed(t, 1, 1), isRevealed(t, 2, 1)]).toEqual([true, false])
  })

  test.each([37, 64, 90, 130, 333])('aligning the grid to %i pixels uncovers no hidden pixel', (size) => {
    const t = script('pc Jim hp 40')
    const picture = { image: `${'a'.repeat(32)}.png`, width: 1000, height: 1000, grid: { size: 100, x: 0, y: 0 } }
    t.run({ type: 'map.add', name: 'Crypt', columns: 10, rows: 10, picture, walls: [] })
    t.play('fog reveal 2 2 6 6')
    t.run({ type: 'map.align', grid: { size, x: 0, y: 0 } })
    const { x, width } = boundsOf(cellsOf(mapInUse(t.world).revealed))
    const lost = [x * size - 200, 700 - (x + width) * size]
    expect(lost.filter((pixels) => pixels < 0 || pixels > size / 8)).toEqual([])
  })
})

describe('a monster under fog', () => {
  test('is like one that waits on another map, though all of that is revealed', () => {
    const t = fight('put 1 1 @party\nmap blank 9 9 Lair\nfog reveal all\nadd ogre\nput 4 4 @ogre\nmap Map\nstart')
    const names = () => t.show('players').creatures.map(({ name }) => name)
    expect(names()).not.toContain('Ogre')
    t.play('map Lair')
    expect(names()).toContain('Ogre')
  })

  test.each([
    ['the map that is out is put away', 'map off'],
    ['a character who is away was left there', 'map Lair\npc Ann hp 9\nput 1 1 @ann\nabsent @ann\nmap Map'],
    ['a dead character was left there', 'map Lair\npc Ann hp 9\nput 1 1 @ann\nkill @ann\nmap Map'],
  ])('stays so on another map when %s', (_, lines) => {
    const t = fight(`put 1 1 @party\nmap blank 9 9 Lair\nfog reveal all\nadd ogre\nput 4 4 @ogre\nmap Map\n${lines}`)
    expect(JSON.stringify(t.play('start').show('players'))).not.toContain('Ogre')
  })

  test('on revealed ground, stays in sight when its own map is put away', () => {
    expect(JSON.stringify(fight('add ogre\nput 4 4 @ogre\nmap off\nstart').show('players'))).toContain('Ogre')
  })

  test('leaves no gap in a party that is set down around it', () => {
    const setDown = (lines) =>
      script(`pc Jim hp 9\npc Ann hp 9\nmap blank 20 20\nfog reveal 0 0 5 5\n${lines}\nput 5 5 @party`).show('players')
    expect(setDown('add goblin\nput 6 5 @goblin')).toEqual(setDown(''))
  })

  const fight = (lines: string) =>
    script(`pc Jim hp 40 init 1\nmap blank 20 20\nfog reveal 0 0 9 9\nadd goblin init 20\nadd goblin init 10\n${lines}`)

  test('is to players as a hidden one is', () => {
    const fogged = fight('put 15 15 @goblin1\nput 1 1 @goblin2\nstart')
    const hidden = fight('put 5 5 @goblin1\nhide @goblin1\nput 1 1 @goblin2\nstart')
    expect(fogged.show('players')).toEqual(hidden.show('players'))
    expect(fogged.show('players').creatures.map(({ name }) => name)).toEqual(['Goblin', 'Jim'])
  })

  test('is in nothing that players see or read, whatever befalls it', () => {
    const play = (lines) =>
      script(`pc Jim hp 40 init 1\nmap blank 20 20\nfog reveal 0 0 9 9\n${lines}\nadd goblin init 10\nput 1 1 @goblin
        start\nnext\nnext\ndmg 9 @goblin\n${lines && 'dmg 99 @ogre'}\nend`)
    const [alone, watched] = [play(''), play('add ogre init 0\nput 15 15 @ogre')]
    const seen = ({ table }) => [
      JSON.stringify(Object.values(VIEWERS).map((viewer) => viewer()(table))),
      ...exportsOf(table),
    ]
    expect(seen(watched).join()).not.toMatch(/ogre/i)
    expect(seen(watched).join()).toMatch(/Goblin/)
    expect(watched.show('players')).toEqual(alone.show('players'))
  })

  test('appears when the fog lifts, and once met stays in the order', () => {
    const t = fight('put 15 15 @goblin1\nstart\nfog reveal 15 15 15 15')
    expect(t.show('players').creatures).toHaveLength(3)
    expect(t.play('dmg 1 @goblin1', 'put 19 19 @goblin1').show('players').creatures).toHaveLength(3)
  })

  test('is not shown by taking its token or its map away', () => {
    const t = fight('put 15 15 @goblin1\nput 16 16 @goblin2\nstart\nput off @goblin1')
    t.run({ type: 'map.remove', map: mapInUse(t.world).id })
    expect(t.show('players').creatures).toHaveLength(1)
  })
})

describe('a keyed room', () => {
  function keyed() {
    const t = hall('put 0 0 @party')
    const goblin = srdLibrary.monsters().find(({ name }) => name === 'Goblin')
    t.run(
      { type: 'page.create', page: 'p', title: 'Pumps' },
      { type: 'encounter.create', encounter: 'e', name: 'Ambush' },
      { type: 'encounter.add', encounter: 'e', block: goblin.id, count: 2 },
      { type: 'map.key', zone: zoneCalled(t, 'Pump hall'), page: 'p', encounter: 'e' },
    )
    return t
  }

  test('opens its page and offers its encounter once, whose monsters stand in it', () => {
    const t = keyed().play('put 10 1 @party')
    expect(written.of(t.world).opened?.page).toBe('p')
    expect(offers(t)).toMatchObject([{ text: 'Ambush: 2 × Goblin' }])
    t.run({ type: 'offer.answer', offer: offers(t)[0].id, choice: 'table' })
    expect(t.show('@goblin2').zones).toEqual(['Pump hall'])
    t.play('remove @goblins', 'put 0 0 @party', 'put 10 1 @party')
    expect(offers(t)).toEqual([])
  })

  test('an encounter, and its copy, remember their map and places', () => {
    const t = keyed()
    const map = mapInUse(t.world).id
    t.run({ type: 'encounter.start', encounter: 'e', fight: false })
    t.play('put 20 10 @goblin1', 'put 22 12 @goblin2', 'start', 'put 1 5 @goblin1', 'end', 'remove @goblins')
    t.run({ type: 'encounter.create', encounter: 'copy', name: 'Again', copyOf: 'e' })
    expect(plannedOn(t.world, map).map(({ at }) => at.join())).toEqual(['20,10', '22,12', '20,10', '22,12'])
    t.play('map blank 5 5')
    const { added, events } = t.run({ type: 'encounter.start', encounter: 'copy', fight: true })
    expect([mapInUse(t.world).id, encounterOf(t.world, 'copy').map]).toEqual([map, map])
    expect(t.show('@goblin2').at).toEqual([22, 12])
    expect(t.show('players').creatures).toHaveLength(2)
    expect(events.filter(({ who, unseen }) => added.includes(who) && !unseen)).toEqual([])
  })

  test('an encounter’s own zone leaves the party’s tokens where they are', () => {
    const t = keyed().play('put 12 3 @jim')
    t.run(
      { type: 'encounter.zone', encounter: 'e', name: 'Smoke', party: true },
      { type: 'encounter.start', encounter: 'e', fight: false },
    )
    expect(t.show('@jim')).toMatchObject({ at: [12, 3], zones: ['Pump hall', 'Smoke'] })
  })
})

test('the odds of going in are those of the save', () => {
  const t = hall('edit @ann con 18\nadd ogre\nimmune radiation @ogre\nput 0 0 @jim\nrolls auto')
  const ids = ['jim', 'ann', 'ogre'].map((name) => t.creature(name).id)
  const deps = { dice: () => 1, library: srdLibrary, events: () => [], rulebook: rulebookOf }
  const odds = oddsOf(t.world, zoneCalled(t, 'Pump hall'), ids, deps).map(({ lines }) => lines)
  expect(odds.slice(0, 2)).toEqual([['Con save DC 13: 60% to fail'], ['Con save DC 13: 40% to fail']])
  expect(odds[2].join()).not.toContain('save')
})

test('the Geiger counter reads only where characters are, and only once it is handed out', () => {
  const t = hall('zone Tank heavy\narea Tank 20 0 25 5\nadd ogre\nput 21 1 @ogre\nput 19 1 @jim')
  expect(geigerOf(t.world)).toBeUndefined()
  expect(geigerOf(t.play('geiger on').world)).toEqual({ strength: 0, word: 'Quiet' })
  expect(geigerOf(t.play('put 10 0 @ann').world)?.strength).toBe(1)
  expect(geigerOf(t.play('put 20 1 @jim').world)?.strength).toBe(2)
})

test('a move is a small step, and sends the GM neither walls, fog nor rows', () => {
  const t = twoRooms('add 50 goblin').play('put 15 5 @goblins', 'put 1 1 @jim')
  const feed = new GmFeed(t.table)
  feed.update()
  const { patches } = t.run({ type: 'map.move', moves: [{ creature: t.creature('goblin1').id, path: [[19, 9]] }] })
  expect(JSON.stringify(patches).length).toBeLessThan(250)
  const { view, rows } = JSON.parse(feed.update())
  expect([Object.keys(view), rows]).toEqual([['mapTokens'], []])
})

test('a table without a map stores nothing of one', () => {
  const t = script(
    'rules radiation-5e\npc Jim hp 40\nadd goblin\nzone Pit low\nenter Pit @jim\nstart\nremove @goblin\nend\nsession end',
  )
  expect(t.world.state.records).not.toHaveProperty('map')
  expect(t.show('@jim')).toMatchObject({ at: null, zones: ['Pit'] })
})

test.each([
  ['put 30 0 @jim', '30, 0 is off the map, whose squares run from 0, 0 to 29, 19.'],
  ['put 3 @jim', 'Give a row after the column.'],
  ['fog reveal 0 0 9', 'Give two corners'],
  ['area Pump hall 40 0 50 5', 'off the map'],
  ['door open 1 1', 'This map has no doors.'],
  ['map blank 0 5', 'at least 1 square'],
  ['map blank 5000 5', 'at most 400 squares'],
  ['map Crypt', 'There is no map called “Crypt”.'],
])('“%s” is refused', (line, sentence) => expect(() => hall(line)).toThrow(sentence))
