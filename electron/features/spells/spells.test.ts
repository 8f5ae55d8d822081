import { describe, expect, test } from 'vitest'
import { script } from '../../script/testing'

const table = (...lines: string[]) =>
  script('rolls ask').play(
    'pc Cora level 5 hp 38 ac 12 dc 15 attack 7 slots 4 3 2 1',
    'pc Jim level 5 hp 40 ac 15',
    'add orc',
    ...lines,
  )
const inFight = (...lines: string[]) => table('init 20 @cora', 'init 15 @jim', 'init 10 @orc', 'start', ...lines)

test('a caster’s weaker casting leaves its stronger one in force, and outlasts it', () => {
  const t = table('cast aid slot 3 @jim by @cora', 'wait 1h', 'cast aid @jim by @cora')
  expect(t.show('@jim').maxHp).toBe(50)
  expect(t.play('wait 7h30m').show('@jim').maxHp).toBe(45)
})

describe('from its text', () => {
  test('fireball: one roll of the dice, a save each, and a die more for each level', () => {
    const t = table('cast fireball slot 4 @orc @jim by @cora')
    expect(t.show('@cora').due[0].what).toContain('9d6')
    expect(t.show('@jim').due).toMatchObject([{ dc: 15 }])
    t.play('answer 13 @cora', 'answer 15 @jim', 'answer 14 @orc')
    expect([t.show('@jim').hp, t.show('@orc').hp, t.show('@cora').slots]).toEqual([34, 2, [4, 3, 2, 0]])
  })

  test('a cantrip grows with its caster, and spends nothing', () => {
    const t = table('cast fire bolt @orc by @cora', 'answer 13 @cora')
    expect(t.show('@cora').due[0].what).toContain('2d10')
    expect(t.show('@cora').slots).toEqual([4, 3, 2, 1])
  })

  test('a monster has its own DC and slots, and deals the mean', () => {
    const t = table('add mage', 'damage average', 'cast fireball @jim by @mage')
    expect(t.show('@jim').due).toMatchObject([{ dc: 14 }])
    expect(t.play('answer 2 @jim').show('@jim').hp).toBe(12)
    expect(t.show('@mage').slots).toEqual([4, 3, 2, 3, 1])
  })

  test('healing adds the modifier that the DC gives away', () => {
    const t = table('dmg 20 @jim', 'cast cure wounds @jim by @cora')
    expect(t.show('@cora').due[0].what).toContain('d8+4')
    expect(t.play('answer 9 @cora').show('@jim').hp).toBe(29)
  })

  test.each([
    ['cast fireball slot 2 @orc by @cora', 'level 3 or higher'],
    ['cast fireball by @cora', 'Say whom'],
    ['cast frobnicate @orc by @cora', 'no spell called'],
    ['cast protection from energy @jim by @cora', 'choose acid'],
  ])('%s is refused', (line, why) => expect(() => table(line)).toThrow(why))
})

describe('built-in monsters', () => {
  test.each(['geas', 'bestow curse'])('a naga’s %s deals nothing on casting', (spell) => {
    const t = table('add guardian naga', 'damage average', `cast ${spell} @jim by @guardian`, 'answer 1 @jim')
    expect(t.show('@jim').hp).toBe(40)
    expect(Object.values(t.creature('jim').statuses)).toHaveLength(1)
  })

  test('a mephit’s heat metal deals 2d8 whatever the save', () => {
    const t = table('add magma mephit', 'damage average', 'cast heat metal @jim by @magma')
    expect(t.show('@jim').due).toMatchObject([{ dc: 10 }])
    expect(t.play('answer 20 @jim').show('@jim').hp).toBe(31)
  })
})

describe('what lasts', () => {
  test('mage armor is 13 and Dexterity, for 8 hours', () => {
    const t = table('add mage', 'cast mage armor by @mage')
    expect(t.show('@mage').ac).toBe(15)
    expect(t.play('skip 8h').show('@mage').ac).toBe(12)
  })

  test('shield lasts until the caster’s turn, and stops missiles', () => {
    const t = inFight('next', 'cast shield by @cora', 'damage average', 'cast magic missile @cora by @orc')
    expect(t.show('@cora')).toMatchObject({ ac: 17, hp: 38 })
    expect(t.play('next', 'next').show('@cora').ac).toBe(12)
  })

  test('two castings of one spell do not add up, and the higher counts', () => {
    const t = table('cast aid slot 3 @jim by @cora')
    expect(t.show('@jim')).toMatchObject({ hp: 50, maxHp: 50 })
    expect(t.play('cast aid @jim by @orc').show('@jim')).toMatchObject({ hp: 50, maxHp: 50 })
  })

  test('a second spell ends the first, the preview says so, and haste leaves lethargy', () => {
    const t = inFight('cast haste @jim')
    expect(t.show('@jim')).toMatchObject({ ac: 17, speed: 60 })
    expect(t.show('@cora').concentration).toBe('haste')
    const { id } = t.creature('cora')
    const { notices } = t.table.preview([{ type: 'spell.cast', creature: id, spell: 'Bless', targets: [] }])
    expect(notices).toEqual(['Cora concentrates on one thing at a time, so that ends Haste.'])
    expect(t.play('cast bless @cora @jim', 'next').show('@jim')).toMatchObject({ ac: 15, speed: 0 })
    expect(t.play('next').show('@jim').speed).toBe(30)
  })

  test('taking back the hit that broke concentration gives the spell back', () => {
    const t = inFight('cast haste @jim', 'dmg 5 @cora', 'answer 2 @cora', 'takeback @cora')
    expect([t.show('@jim').speed, t.show('@cora').concentration]).toEqual([60, 'haste'])
  })

  test('hold person: humanoids only, a save each turn, and concentration ends with the last', () => {
    const t = inFight('add wolf init 1', 'cast hold person @orc @wolf')
    expect(t.show('@wolf').due).toEqual([])
    expect(t.play('answer 14 @orc').show('@orc').conditions).toEqual(['paralyzed'])
    t.play('next', 'next', 'next', 'answer 15 @orc')
    expect([t.show('@orc').conditions, t.show('@cora').concentration]).toEqual([[], null])
    expect(table('cast hold person @orc by @cora', 'answer 15 @orc').show('@cora').concentration).toBeNull()
  })

  test('concentration ends when the last target dies before its save', () => {
    const t = inFight('cast hold person @orc @jim', 'dmg 99 @orc')
    expect(t.show('@cora').concentration).toBe('hold person')
    expect(t.play('dmg 99 @jim').show('@cora').concentration).toBeNull()
  })

  test('a save that was still due gives nothing once another spell is cast', () => {
    expect(inFight('cast hold person @orc', 'cast bless', 'answer 2 @orc').show('@orc').conditions).toEqual([])
  })

  test('heroism gives temporary hit points each turn, which go with it', () => {
    const t = inFight('cast heroism @jim', 'cond frightened @jim', 'next')
    expect(t.show('@jim')).toMatchObject({ tempHp: 4, conditions: [] })
    expect(t.play('uncond concentrating @cora').show('@jim').tempHp).toBe(0)
  })

  test('invisibility ends with an attack or a spell', () => {
    const t = table('cast invisibility @orc @jim by @cora', 'do greataxe @cora by @orc', 'answer 2 @orc')
    expect([t.show('@orc').conditions, t.show('@jim').conditions]).toEqual([[], ['invisible']])
    expect(t.play('cast @jim').show('@cora').concentration).toBeNull()
  })

  test('sleep takes the weakest first, and damage wakes', () => {
    const t = table('add goblin', 'add zombie', 'cast sleep @orc @goblin @zombie @jim by @cora', 'answer 22 @cora')
    const asleep = () =>
      ['orc', 'goblin', 'zombie', 'jim'].filter((one) => t.show(`@${one}`).conditions.includes('unconscious'))
    expect(asleep()).toEqual(['orc', 'goblin'])
    t.play('dmg 1 @orc')
    expect(asleep()).toEqual(['goblin'])
  })

  test('a mark adds its die to the caster’s hits, and moves', () => {
    const t = table('damage average', 'cast hunters mark @jim by @orc', 'do greataxe @jim by @orc', 'answer 19 @orc')
    expect(t.show('@jim').hp).toBe(40 - 9 - 3)
    t.play('again @cora by @orc', 'do greataxe @jim by @orc', 'answer 19 @orc')
    expect(t.show('@jim').hp).toBe(40 - 12 - 9)
  })

  test('a restoration ends a condition', () => {
    expect(table('cond poisoned @jim', 'cast lesser restoration @jim by @cora').show('@jim').conditions).toEqual([])
  })

  test('each edition has its own', () => {
    expect(table('edition 2024', 'cast barkskin @jim by @cora').show('@jim').ac).toBe(17)
    expect(table('cast barkskin @jim by @cora').show('@jim').ac).toBe(16)
    const t = table('edition 3.5', 'cast haste @jim by @cora')
    expect([t.show('@jim').ac, t.show('@jim').speed, t.show('@cora').concentration]).toEqual([16, 60, null])
    expect(t.play('skip 5r').show('@jim')).toMatchObject({ ac: 15, speed: 30 })
  })
})

describe('zones', () => {
  test('spirit guardians slow whoever is in them, and strike as its turn starts', () => {
    const t = inFight('cast spirit guardians @orc')
    expect(t.show('@orc')).toMatchObject({ speed: 15, zones: ['Spirit Guardians'], due: [] })
    t.play('next', 'next', 'answer 10 @cora', 'answer 15 @orc')
    expect(t.show('@orc').hp).toBe(10)
    t.play('dmg 3 @cora', 'answer 1 @cora')
    expect(t.show('@orc')).toMatchObject({ speed: 30, zones: [] })
    expect(t.play('takeback @cora').show('@orc')).toMatchObject({ speed: 15, zones: ['Spirit Guardians'] })
  })

  test('a web catches once a turn, and outlasts an escape', () => {
    const t = inFight('cast web', 'enter web @orc', 'leave web @orc', 'enter web @orc')
    expect(t.show('@orc').due).toHaveLength(1)
    expect(t.play('answer 3 @orc').show('@orc').conditions).toEqual(['restrained'])
    t.play('escape @orc', 'answer 15 @orc')
    expect([t.show('@orc').conditions, t.show('@cora').concentration]).toEqual([[], 'web'])
  })

  test('an aura spares its bearer, asks who is in it, and goes with it', () => {
    const t = table('rules radiation-5e', 'aura Glow 10 medium @orc')
    const [offer] = Object.values(t.world.state.offers)
    t.run({
      type: 'offer.answer',
      offer: offer.id,
      choice: 'set',
      picked: ['jim', 'orc'].map((one) => t.creature(one).id),
    })
    expect([t.show('@jim').zones, t.show('@jim').due.length, t.show('@orc').zones]).toEqual([['Glow'], 1, []])
    expect(t.play('flee @orc').show('@jim').zones).toEqual([])
    expect(t.play('remove @orc').world.state.zones).toEqual({})
  })
})

describe('summons and shapes', () => {
  test('summoned creatures go at 0 hit points, or with the spell', () => {
    const t = table('cast conjure animals summon dire wolves by @cora')
    expect(t.show().order).toHaveLength(5)
    expect(t.play('dmg 50 @direwolf1').show().order).toHaveLength(4)
    expect(t.play('skip 1h', 'dmg 1 @orc').show().order).toHaveLength(3)
    expect(Object.keys(t.world.state.creatures)).toHaveLength(3)
  })

  test('2014: the form has its own hit points, and the rest carries over', () => {
    const t = table('dmg 5 @jim', 'cast polymorph into wolf @jim by @cora')
    expect(t.show('@jim')).toMatchObject({ hp: 11, maxHp: 11, ac: 13, speed: 40 })
    expect(t.play('dmg 14 @jim').show('@jim')).toMatchObject({ hp: 32, maxHp: 40, ac: 15, conditions: [] })
    expect(t.show('@cora').concentration).toBeNull()
    expect(() => t.play('takeback @jim')).toThrow('changed shape')
  })

  test('2014: damage that is massive only for the form does not kill', () => {
    const t = table('cast polymorph into wolf @jim by @cora', 'dmg 60 @jim')
    expect(t.show('@jim')).toMatchObject({ hp: 0, dead: false })
  })

  test('2024: the form gives temporary hit points, and ends with them', () => {
    const t = table('edition 2024', 'cast polymorph into wolf @orc by @cora', 'answer 1 @orc')
    expect(t.show('@orc')).toMatchObject({ hp: 15, tempHp: 11, speed: 40 })
    expect(t.play('dmg 12 @orc').show('@orc')).toMatchObject({ hp: 14, speed: 30 })
  })

  test('3.5e: the body changes, and the mind and hit points stay', () => {
    const t = table('edition 3.5', 'cast polymorph into wolf @jim by @cora')
    expect(t.show('@jim')).toMatchObject({ maxHp: 40, abilities: { dex: 15, int: 10 } })
    expect(t.play('skip 5m').show('@jim').abilities.dex).toBe(10)
  })
})

test('taking back a hit gives back the concentration that was lost through another’s', () => {
  const t = table('pc Wisp level 5 hp 27').play('edition 2024')
  t.play('cast shield of faith @jim by @cora', 'cast haste @cora by @wisp', 'dmg 12 @wisp', 'answer 3 @wisp')
  const spells = () => ['@cora', '@wisp'].map((name) => t.show(name).concentration)
  expect([spells(), t.show('@jim').ac]).toEqual([[null, null], 15])
  t.play('takeback @wisp')
  expect([spells(), t.show('@jim').ac]).toEqual([['shield of faith', 'haste'], 17])
})

test('a character’s damage and healing may include a bonus, and a monster’s may not', () => {
  const t = table('dmg 30 @jim', 'cast cure wounds @jim by @cora')
  expect(() => t.play('answer 1 @cora')).toThrow('not 1')
  expect(t.play('answer 20 @cora').show('@jim').hp).toBe(30)
  expect(t.play('cast fire bolt @jim by @cora', 'answer 20 @cora', 'answer 24 @cora').show('@jim').hp).toBe(6)
  expect(() => t.play('do greataxe @cora by @orc', 'answer 20 @orc', 'answer 24 @orc')).toThrow('4 to 15, not 24')
})
