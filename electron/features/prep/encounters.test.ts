import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { LAIR } from '../../../shared/basics'
import { script, srdLibrary, type TestTable } from '../../script/testing'
import { MemoryHistory } from '../../table/memory'
import { Table } from '../../table/table'
import { encounterList, encounterView } from '../../views/prep'
import { everyone } from '../../core/creatures/roster'
import { toStatBlock } from './toStatBlock'
import { encounterOf } from './prep'

const encounter = 'ambush'
const PARTY = 'pc Jim level 3 hp 24\npc Mara level 3 hp 20'
const rowOf = (t: TestTable, place: number) => ({ encounter, row: encounterOf(t.world, encounter).rows[place]!.id })
const start = (t: TestTable) => t.run({ type: 'encounter.start', encounter, fight: true })
const monsters = (t: TestTable) => everyone(t.world).filter(({ kind }) => kind !== 'pc')

function ambush(lines = PARTY) {
  const t = script(lines)
  t.run(
    { type: 'encounter.create', encounter, name: 'Goblin ambush' },
    { type: 'encounter.add', encounter, block: 'srd:goblin', count: 3 },
    { type: 'encounter.add', encounter, block: 'srd:vampire' },
  )
  return t
}

function withWave() {
  const t = ambush()
  t.run({ type: 'encounter.wave', encounter, name: 'Wolves', round: 2 })
  const wave = encounterOf(t.world, encounter).waves[1]!.id
  t.run({ type: 'encounter.add', encounter, block: 'srd:wolf', count: 2, wave })
  return t
}

describe('a saved encounter', () => {
  test('keeps hidden flags, public names and each monster’s own rolled hit points', () => {
    const t = ambush()
    t.dice(1, 2, 6, 6, 3, 5).run({ type: 'encounter.row', ...rowOf(t, 0), hp: 'rolled', hidden: true })
    t.run({ type: 'encounter.row', ...rowOf(t, 1), alias: 'Old man' })
    const stored = JSON.parse(JSON.stringify(t.world.state))

    // On another machine, whose bestiary has neither monster.
    const table = new Table(new MemoryHistory(stored), {
      dice: () => 1,
      library: { ...srdLibrary, block: () => undefined },
    })
    table.run([{ type: 'encounter.start', encounter, fight: true }])
    const arrived = everyone(table.world).filter(({ kind }) => kind === 'monster')
    expect(arrived.map(({ name, hp, hidden, publicName }) => [name, hp, hidden, publicName])).toEqual([
      ['Goblin 1', 3, true, ''],
      ['Goblin 2', 12, true, ''],
      ['Goblin 3', 8, true, ''],
      ['Vampire', 144, false, 'Old man'],
    ])
    expect(table.world.state.fight).toMatchObject({ name: 'Goblin ambush', round: 1 })
  })

  test('starts in one step, which one undo takes back', () => {
    const t = ambush()
    const before = t.world.state
    start(t)
    t.play('undo')
    expect(t.world.state).toEqual(before)
  })

  test('is not changed by the fight, and can be run again', () => {
    const t = ambush()
    const { rows } = encounterOf(t.world, encounter)
    start(t)
    t.play('dmg 5 @goblin1', 'remove @goblin1 @goblin2 @goblin3 @vampire', 'end')
    expect(encounterOf(t.world, encounter).rows).toEqual(rows)
    t.play('encounter ambush')
    expect(monsters(t).map(({ hp }) => hp)).toEqual([7, 7, 7, 144])
  })

  test('is put at the table only once', () => {
    const t = ambush()
    t.run({ type: 'encounter.start', encounter, fight: false })
    t.play('init 30 @jim')
    start(t)
    expect(monsters(t)).toHaveLength(4)
    expect(t.show().active).toBe('Jim')
    expect(() => start(t)).toThrow('Goblin ambush is already at the table.')
  })

  test('tells of monsters that are left from before', () => {
    expect(start(ambush(`${PARTY}\nadd 2 ogre`)).notices).toEqual([
      'Already at the table, and so in this fight too: Ogre.',
    ])
  })

  test('pauses a fight that is running', () => {
    const t = ambush(`${PARTY}\nadd ogre\nstart`)
    start(t)
    expect(Object.values(t.world.state.paused).map(({ name }) => name)).toEqual(['Ogre'])
    expect(t.show().order).not.toContain('Ogre')
  })

  test('takes the bestiary’s present version of a monster', () => {
    const stored = ambush().world.state
    const block = (id: string) => ({ ...srdLibrary.block(id)!, hp: 99 })
    const table = new Table(new MemoryHistory(stored), { dice: () => 1, library: { ...srdLibrary, block } })
    table.run([{ type: 'encounter.start', encounter, fight: false }])
    expect(everyone(table.world).at(-1)?.hp).toBe(99)
  })

  test('brings its lair and zones, with the party and monsters in them', () => {
    const t = ambush()
    t.run(
      { type: 'encounter.edit', encounter, lair: true },
      { type: 'encounter.zone', encounter, name: 'Pit', party: true },
    )
    t.run({ type: 'encounter.row', ...rowOf(t, 1), zone: encounterOf(t.world, encounter).zones[0]!.id })
    start(t)
    expect(t.world.state.fight.order).toContain(LAIR)
    expect(Object.values(t.world.state.zones).map(({ name }) => name)).toEqual(['Pit'])
    const inside = everyone(t.world).filter(({ zones }) => zones.length > 0)
    expect(inside.map(({ name }) => name)).toEqual(['Jim', 'Mara', 'Vampire'])
  })

  test('can be made from the table, without the wounds', () => {
    const t = script(`${PARTY}\nadd 2 goblin\nnpc Hulk cr 2 hp 50\ndmg 5 @hulk\nhide @goblin2`)
    t.run({ type: 'encounter.create', encounter, name: 'Again', fromTable: true })
    expect(start(t).added).toEqual([])
    t.play('remove @goblin1 @goblin2 @hulk', 'end')
    start(t)
    expect(monsters(t).map(({ name, hp, hidden }) => [name, hp, hidden])).toEqual([
      ['Goblin 1', 7, false],
      ['Goblin 2', 7, true],
      ['Hulk', 50, false],
    ])
  })

  test('is rated for those who are here, and without allies', () => {
    const t = ambush()
    t.run({ type: 'encounter.row', ...rowOf(t, 1), ally: true })
    // 150 XP × 2.5 against two of level 3 (300 medium, 450 hard), or against one (225 hard, 400 deadly).
    expect(encounterView(t.world, srdLibrary, encounter).difficulty).toMatchObject({ value: 375, label: 'Medium' })
    t.run({ type: 'creature.absent', creatures: [t.creature('jim').id], absent: true })
    expect(encounterList(t.world, srdLibrary)[0]?.difficulty?.label).toBe('Hard')
  })

  test('keeps the hit points that a row has when its count changes', () => {
    const counts = fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 5 })
    const property = fc.property(counts, (counts) => {
      const t = ambush()
      const points = () => encounterOf(t.world, encounter).rows[0]!.hp
      t.run({ type: 'encounter.row', ...rowOf(t, 0), hp: 'rolled' })
      for (const count of counts) {
        const kept = points().slice(0, count)
        t.run({ type: 'encounter.row', ...rowOf(t, 0), count })
        expect(points().slice(0, kept.length)).toEqual(kept)
        expect(points().filter((hp) => hp! >= 2 && hp! <= 12)).toHaveLength(count)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 20 })
  })

  test('stays out of the log while it is built', () => {
    expect(ambush('').log).toEqual([])
  })
})

describe('the builder', () => {
  const place = (t: TestTable) => t.run({ type: 'encounter.start', encounter, fight: false })
  const onTv = (t: TestTable) =>
    t
      .show('players')
      .creatures.map(({ name }) => name)
      .sort()

  test('adds to an ordinary row only', () => {
    const t = ambush()
    t.run(
      { type: 'encounter.row', ...rowOf(t, 1), ally: true },
      { type: 'encounter.add', encounter, block: 'srd:vampire', count: 3 },
      { type: 'encounter.add', encounter, block: 'srd:goblin' },
    )
    expect(encounterOf(t.world, encounter).rows.map(({ ally, hp }) => [ally, hp.length])).toEqual([
      [false, 4],
      [true, 1],
      [false, 3],
    ])
  })

  test('keeps your own name from players', () => {
    const t = ambush('')
    t.run({ type: 'encounter.row', ...rowOf(t, 1), name: 'The mayor' })
    start(t)
    expect(onTv(t)).toEqual(['Goblin 1', 'Goblin 2', 'Goblin 3', 'Vampire'])
  })

  test.each([
    [
      'put at the table',
      () => {
        const t = ambush('')
        place(t)
        return t
      },
    ],
    [
      'saved from the table',
      () => {
        const t = script('add 3 goblin\nadd vampire')
        t.run({ type: 'encounter.create', encounter, name: 'Here', fromTable: true })
        return t
      },
    ],
  ])('changes monsters that were %s, which keep their initiative and wounds', (_, prepare) => {
    const t = prepare().play('init 17 @vampire', 'dmg 4 fire @vampire')
    t.run({ type: 'encounter.row', ...rowOf(t, 0), hidden: true, count: 2 })
    t.run({ type: 'encounter.row', ...rowOf(t, 1), alias: 'Old man' })
    t.run({ type: 'encounter.add', encounter, block: 'srd:wolf', count: 2 })
    start(t)
    expect(onTv(t)).toEqual(['Old man', 'Wolf 1', 'Wolf 2'])
    expect(monsters(t).map(({ name }) => name)).toEqual(['Goblin 1', 'Goblin 2', 'Vampire', 'Wolf 1', 'Wolf 2'])
    const { id, hp } = t.creature('vampire')
    expect([hp, t.world.state.fight.initiative[id]]).toEqual([140, 17])
  })

  test('gives the same fight whether it is used before or after the monsters are put down', () => {
    const changes = fc.oneof(
      fc.record({ count: fc.integer({ min: 1, max: 4 }) }),
      fc.record({ hp: fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 3 }) }),
      fc.record({ name: fc.constantFrom('Snik', null) }),
      fc.record({ alias: fc.constantFrom('Old man', null) }),
      fc.record({ hidden: fc.boolean() }),
      fc.constantFrom('encounter.splitRow', 'encounter.add'),
    )
    const property = fc.property(fc.array(fc.tuple(fc.nat(9), changes), { maxLength: 8 }), (edits) => {
      const [before, after] = [false, true].map((placed) => {
        const t = ambush('')
        if (placed) place(t)
        for (const [index, change] of edits) {
          const { rows } = encounterOf(t.world, encounter)
          const row = rows[index % rows.length]
          if (change === 'encounter.add') t.run({ type: change, encounter, block: row.block })
          else if (change !== 'encounter.splitRow') t.run({ type: 'encounter.row', encounter, row: row.id, ...change })
          else if (row.hp.length > 1) t.run({ type: change, encounter, row: row.id })
        }
        start(t)
        return [
          onTv(t),
          monsters(t)
            .map(({ family, hp, hidden }) => `${family} ${hp} ${hidden}`)
            .sort(),
        ]
      })
      expect(after).toEqual(before)
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })

  test('runs its own zone at its own level, whatever another is called', () => {
    const t = ambush(`rules radiation-5e\n${PARTY}\nzone "Zone 1" low`)
    const levels = () => Object.values(t.world.state.zones).map(({ name, levels }) => [name, levels['radiation-5e']])
    t.run({ type: 'encounter.zone', encounter, levels: { 'radiation-5e': 'heavy' } })
    start(t)
    expect(levels()).toEqual([
      ['Zone 1', 'low'],
      ['Zone 1 (Goblin ambush)', 'heavy'],
    ])
    t.play('remove @goblin1 @goblin2 @goblin3 @vampire', 'end')
    const zone = encounterOf(t.world, encounter).zones[0].id
    t.run({ type: 'encounter.zone', encounter, zone, levels: { 'radiation-5e': 'medium' } })
    start(t)
    expect(levels()).toEqual([
      ['Zone 1', 'low'],
      ['Zone 1 (Goblin ambush)', 'medium'],
    ])
  })

  describe('with a zone of the campaign’s', () => {
    const zonesIn = (t) => Object.values(t.world.state.zones)
    const inside = (t) => everyone(t.world).flatMap(({ name, zones }) => (zones.length > 0 ? name : []))
    function inHall() {
      const t = ambush(`rules radiation-5e\n${PARTY}\nzone Hall low`)
      const zone = zonesIn(t)[0].id
      t.run({ type: 'encounter.borrowZone', encounter, zone }, { type: 'encounter.row', ...rowOf(t, 1), zone })
      return { t, zone }
    }

    test('shows and runs it as it now stands, and so does its copy', () => {
      const { t, zone } = inHall()
      const now = { name: 'Great hall', levels: { 'radiation-5e': 'heavy' } }
      t.run(
        { type: 'zone.save', zone, ...now },
        { type: 'encounter.create', encounter: 'copy', name: 'Copy', copyOf: encounter },
      )
      expect(encounterView(t.world, srdLibrary, 'copy').zones).toMatchObject([now])
      t.run({ type: 'encounter.start', encounter: 'copy', fight: true })
      expect([zonesIn(t), inside(t)]).toEqual([[{ id: zone, ...now }], ['Vampire']])
    })

    test('leaves it, and those who walked in, when it is taken out of the waiting encounter', () => {
      const { t, zone } = inHall()
      t.play('enter Hall @jim').run({ type: 'encounter.start', encounter, fight: false })
      t.run({ type: 'encounter.removeZone', encounter, zone })
      expect(inside(t)).toEqual(['Jim'])
    })

    test('brings it back if it has been removed', () => {
      const { t, zone } = inHall()
      t.run({ type: 'zone.remove', zone })
      start(t)
      expect(zonesIn(t)).toMatchObject([{ name: 'Hall', levels: { 'radiation-5e': 'low' } }])
    })
  })
})

describe('a later wave', () => {
  test('waits, and comes once, without moving the turn', () => {
    const t = withWave()
    start(t)
    const { active, order } = t.show()
    expect(order).not.toContain('Wolf 1')
    t.play('wave')
    expect(t.show()).toMatchObject({ active, order: expect.arrayContaining(['Wolf 1', 'Wolf 2']) })
    expect(() => t.play('wave')).toThrow('There is no waiting wave.')
  })

  test('waits with its paused fight', () => {
    const t = withWave()
    start(t)
    const fight = t.world.state.fight.id
    t.run({ type: 'fight.pause' })
    expect(() => t.play('wave')).toThrow('There is no waiting wave.')
    t.play('add ogre', 'start', 'end').run({ type: 'fight.resume', fight })
    expect(t.play('wave wolves').show().order).toContain('Wolf 2')
  })

  test('is never hinted at to players', () => {
    const t = withWave()
    t.run({ type: 'note.write', subject: { on: 'encounter', encounter }, text: 'Treasure' })
    start(t)
    expect(JSON.stringify(t.show('players'))).not.toMatch(/wol[fv]|ambush|treasure/i)
  })
})

describe('the bestiary', () => {
  test('is not changed by damaging, renaming or removing a combatant', () => {
    const before = structuredClone(srdLibrary.block('srd:goblin'))
    const t = script('add 2 goblin\ndmg 3 @goblin1\nresist fire @goblin1\nimmune prone @goblin1')
    t.run({
      type: 'creature.edit',
      creature: t.creature('goblin1').id,
      name: 'Snik',
      stats: { ac: 3, abilities: { str: 20 } },
    })
    t.play('remove @snik', 'remove @goblin2', 'add goblin')
    expect(srdLibrary.block('srd:goblin')).toEqual(before)
    expect(t.show('@goblin')).toMatchObject({ hp: 7, ac: 15, abilities: { str: 8 } })
  })

  test('keeps a saved creature’s pools and mutations for the next one', () => {
    const t = script('rules big-beasties mutations\nadd ogre\nsplit Body, Arm, Legs @ogre')
    t.run({
      type: 'mutation.gain',
      creatures: [t.creature('ogre').id],
      mutation: 'minor-psionics',
      choice: 'mage hand',
    })
    const block = toStatBlock(t.creature('ogre'), t.world, 'own')
    t.play('remove @ogre').run({ type: 'creature.add', block })
    expect(t.show('@ogre').pools.map(({ name }: { name: string }) => name)).toEqual(['Body', 'Arm', 'Legs'])
    expect(t.creature('ogre').systems.mutations).toMatchObject({
      gained: [{ mutation: 'minor-psionics', choice: 'mage hand' }],
    })
  })

  test('gets a saved creature’s numbers and notes, and none of its wounds', () => {
    const t = script('add 2 goblin\ndmg 3 @goblin1\nresist fire @goblin1\ncond prone @goblin1')
    t.run({
      type: 'creature.edit',
      creature: t.creature('goblin1').id,
      name: 'Snik',
      stats: { hp: 20 },
      notes: 'Lisps',
    })
    const block = toStatBlock(t.creature('snik'), t.world, 'own')
    expect(block).toMatchObject({ name: 'Snik', hp: 20, notes: 'Lisps', defenses: [{ kind: 'resist', type: 'fire' }] })
    expect(block.features).toEqual(srdLibrary.block('srd:goblin')?.features)
  })
})
