// Spells against the finer points of their text.
import { describe, expect, test } from 'vitest'
import { d20 } from '../../rules/testing'
import { script } from '../../script/testing'
import { CATALOGS } from './catalog'

const table = (edition: string, ...lines: string[]) =>
  script(`edition ${edition}\nrolls ask`).play(
    'pc Cora level 9 hp 38 ac 10 dc 15 attack 7',
    'pc Jim hp 40 ac 13',
    ...lines,
  )
const onJim = (...spells: string[]) => spells.map((spell) => `cast ${spell} @jim by @cora`)

describe('3.5e', () => {
  test('of morale bonuses only the highest counts, and luck adds to it', () => {
    const t = table('3.5', ...onJim('bless', 'heroism', 'good hope', 'prayer'))
    expect(d20(t, 'jim', { roll: 'save', ability: 'wis', tags: ['frightened'] }).value).toBe(2 + 1)
  })

  test('haste and expeditious retreat are both enhancements, and haste’s AC is a dodge', () => {
    const t = table('3.5', ...onJim('haste', 'expeditious retreat'))
    expect(t.show('@jim')).toMatchObject({ speed: 60, ac: 14 })
    expect(t.play('cond flat-footed @jim').show('@jim').ac).toBe(13)
  })

  test('mage armor takes the place of worse armor, and a shield adds to it', () => {
    const t = table('3.5', 'cast mage armor @cora by @cora', ...onJim('mage armor'))
    expect([t.show('@cora').ac, t.show('@jim').ac]).toEqual([14, 14])
    expect(t.play('edit ac 18 @jim', 'cast shield by @jim').show('@jim').ac).toBe(22)
  })

  test('cures harm the undead, and inflicting heals them', () => {
    const t = table('3.5', 'add zombie', 'dmg 20 @jim', 'cast mass cure light wounds @jim @zombie by @cora')
    expect(t.show('@cora').due[0].what).toContain('d8+9')
    t.play('answer 12 @cora', 'answer 12 @cora', 'answer 2 @zombie')
    expect([t.show('@jim').hp, t.show('@zombie').hp]).toEqual([32, 10])
    expect(t.play('cast inflict light wounds @zombie by @cora', 'answer 7 @cora').show('@zombie').hp).toBe(17)
  })
})

describe('5e', () => {
  test('mage armor does nothing for one in armor', () => {
    const t = table('2014', 'add bandit', 'add wolf', 'cast mage armor @bandit @wolf by @cora')
    expect([t.show('@bandit').ac, t.show('@wolf').ac]).toEqual([12, 15])
  })

  test('death ward leaves 1 hit point, once, even from massive damage', () => {
    const t = table('2014', ...onJim('death ward'), 'dmg 10 @jim', 'dmg 200 @jim')
    expect(t.show('@jim')).toMatchObject({ hp: 1, dead: false, conditions: [] })
    expect(t.play('dmg 1 @jim').show('@jim').hp).toBe(0)
  })

  test('taking back the hit gives back the ward', () => {
    const t = table('2014', ...onJim('death ward'), 'dmg 10 @jim', 'dmg 50 @jim', 'takeback @jim')
    expect(t.show('@jim').hp).toBe(30)
    expect(t.play('dmg 50 @jim').show('@jim').hp).toBe(1)
  })

  test('the GM can give a spell attack advantage', () => {
    const t = table('2014', ...onJim('fire bolt advantage'))
    expect(Object.values(t.world.state.due)).toMatchObject([{ edges: [{ edge: 'advantage' }] }])
  })

  test('too many targets bring a warning', () => {
    const t = table('2014')
    const [cora, jim] = [t.creature('cora').id, t.creature('jim').id]
    const notices = (spell: string, slot?: number) =>
      t.table.preview([
        { type: 'spell.cast', creature: cora, spell, slot, targets: [{ creature: cora }, { creature: jim }] },
      ]).notices
    expect(notices('Hold Person')).toEqual(['This casting of Hold Person is for 1 creature, not 2.'])
    expect(notices('Fire Bolt')).toHaveLength(1)
    expect([notices('Hold Person', 3), notices('Fireball')]).toEqual([[], []])
  })

  test('a web holds only those who are in it', () => {
    const t = table('2014', ...onJim('web'), 'answer 1 @jim')
    expect(t.show('@jim').conditions).toEqual(['restrained'])
    expect(t.play('leave web @jim').show('@jim').conditions).toEqual([])
  })

  test('2014: a conjured elemental outlasts concentration, until its hour is up', () => {
    const t = table('2014', 'cast conjure elemental summon air elemental by @cora', 'dmg 1 @cora', 'answer 1 @cora')
    expect(Object.values(t.creature('air').statuses).map(({ name }) => name)).toEqual(['Summoned', 'Uncontrolled'])
    expect(t.play('skip 1h').show().order).toHaveLength(2)
  })

  test('2014: a shapechanger shrugs off polymorph', () => {
    const t = table('2014', 'add doppelganger', 'cast polymorph into wolf @doppelganger by @cora')
    expect(t.show('@doppelganger')).toMatchObject({ maxHp: 52, due: [] })
  })

  test('2024: sleep spares what is never exhausted, and inflict wounds is a save', () => {
    const t = table('2024', 'add ghoul', 'cast sleep @ghoul by @cora', ...onJim('inflict wounds'))
    expect(t.show('@ghoul').due).toEqual([])
    expect(t.play('answer 11 @cora', 'answer 15 @jim').show('@jim').hp).toBe(35)
  })
})

test.each(['2024', '3.5'] as const)('%s: every limit of targets is for a spell of the catalog', (edition) => {
  const { catalog, targets } = CATALOGS[edition]
  expect(targets.flatMap(([, spells]) => spells.split(/,\s+/)).filter((name) => !(name in catalog))).toEqual([])
})
