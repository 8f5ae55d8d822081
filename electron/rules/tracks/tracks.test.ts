import { describe, expect, test } from 'vitest'
import { DAY, HOUR } from '../../../shared/basics'
import { badgesOf } from '../../core/creatures/badges'
import { sheetOf } from '../../core/creatures/sheet'
import { script } from '../../script/testing'
import { dread, saving } from './testing'

const PARTY = 'rolls ask\npc Jim level 5 hp 40 con 14 wis 12\npc Mara level 3 hp 20 wis 16'
const raise = (amount: string | number) => [{ do: 'raise' as const, amount }]
const slow = { kind: 'speed' as const, by: -10 }

function playing(more: Parameters<typeof dread>[0]) {
  const t = script(PARTY)
  t.run(dread(more))
  return Object.assign(t, { meter: (who = '@jim') => t.show(who)['track-dread'] })
}
const moved = (when, more = {}, track = {}) =>
  playing({ movers: [{ name: 'Omen', when, results: raise(2), ...more }], ...track })

describe('the meter', () => {
  test('has each creature’s own limits, and undoes', () => {
    const t = playing({ max: 'wis + level' }).play('dread +99 @party')
    expect([t.meter(), t.meter('@mara')]).toEqual([17, 19])
    expect(t.play('dread -2 @jim').meter()).toBe(15)
    expect(t.play('track dread set 4 @jim', 'dread 1 @jim', 'undo').meter()).toBe(4)
  })

  test('keeps each value through an edit, even one that makes the meter too short for it', () => {
    const t = playing({}).play('dread 8 @jim')
    t.run(dread({ name: 'Terror', max: 5, stages: [{ name: 'Doomed', at: 3, results: [{ do: 'death' }] }] }))
    expect(t.show('@jim')).toMatchObject({ 'track-dread': 5, dead: false })
    t.run(dread({ max: 20 }))
    expect(t.meter()).toBe(8)
  })

  test('a track never takes the word of another command', () => {
    const t = playing({ name: 'Heal' }).play('dmg 9 @jim', 'heal 4 @jim', 'track heal 2 @jim')
    expect(t.show('@jim')).toMatchObject({ hp: 35, 'track-dread': 2 })
  })

  test('deleting a track clears it away, and leaves the log readable', () => {
    const t = moved({ on: 'time', every: DAY }).play('dread 3 @jim')
    t.run({ type: 'homebrew.remove', kind: 'tracks', id: 'dread' })
    expect(t.creature('jim')).toMatchObject({ timers: {} })
    expect(t.log).toContain('Jim’s Dread rose from 0 to 3')
    t.run(dread())
    expect(t.meter()).toBe(0)
    expect(t.play('undo', 'undo').meter()).toBe(3)
  })
})

describe('movers', () => {
  test('a button asks for its save, then for its dice, and takes hero points', () => {
    const save = { ability: 'wis', dc: '10 + meter', passed: raise(1) }
    const t = moved({ on: 'button' }, { save, results: raise('1d4 + 1') })
    t.run({ type: 'system.turn', system: 'hero-points', on: true })
    t.play('dread omen @jim')
    expect(t.show('@jim').due).toMatchObject([{ dc: 10, why: 'Dread: Omen' }])
    expect(t.play('answer 9 @jim', 'answer 5 @jim').meter()).toBe(5)
    expect(t.play('hero +3 @jim', 'dread omen @jim', 'answer 12 hero 3 @jim').meter()).toBe(6)
  })

  test('damage of a type moves it by what got through, and taking the hit back reverses that', () => {
    const t = moved({ on: 'damage', type: 'psychic' }, { results: raise('damage / 2') })
    t.play('resist psychic @jim', 'dmg 9 fire @jim', 'dmg 13 psychic @jim')
    expect(t.meter()).toBe(3)
    t.run({ type: 'hit.takeBack', event: t.table.events().findLast(({ type }) => type === 'hit')!.id })
    expect(t.show('@jim')).toMatchObject({ hp: 31, 'track-dread': 0 })
  })

  test('a failed save of that ability moves it', () => {
    const t = moved({ on: 'save', result: 'failed', ability: 'wis' })
    for (const [roll, ability, total] of [
      ['save', 'wis', 12],
      ['save', 'con', 1],
      ['check', 'wis', 1],
      ['save', 'wis', 11],
    ] as const) {
      expect(t.meter()).toBe(0)
      t.run({ type: 'roll.call', creatures: [t.creature('jim').id], roll, ability, dc: 12 })
      t.play(`answer ${total} @jim`)
    }
    expect(t.meter()).toBe(2)
  })

  test.each([
    [{ on: 'dropped' }, ['dmg 40 @jim', 'dmg 1 @jim'], 2, 0],
    [{ on: 'allyDropped' }, ['npc Rat hp 1', 'dmg 1 @rat', 'dmg 40 @jim'], 0, 2],
    [{ on: 'turn' }, ['init 9 @jim', 'init 5 @mara', 'start', 'next', 'next'], 4, 2],
    [{ on: 'rest', kind: 'long' }, ['rest short', 'rest long'], 2, 2],
    [{ on: 'time', every: DAY }, ['wait 71h', 'pc Late hp 5'], 4, 4],
    [{ on: 'fight', edge: 'start' }, ['start'], 2, 2],
    [{ on: 'fight', edge: 'end' }, ['start', 'end', 'start'], 2, 2],
    [{ on: 'session' }, ['session end'], 2, 2],
    [{ on: 'cure', cure: 'greater' }, ['cure lesser @mara', 'cure greater @jim'], 2, 0],
  ])('%o', (when, lines, jim, mara) => {
    const t = moved(when).play(...lines)
    expect([t.meter(), t.meter('@mara')]).toEqual([jim, mara])
  })

  test('a zone moves it on entering and while there, and follows a renamed mover', () => {
    const t = moved({ on: 'zone', every: HOUR })
    t.run({ type: 'zone.save', name: 'Crypt', levels: { 'track-dread': 'Omen' } })
    const inside = { zone: Object.keys(t.world.state.zones)[0]!, creatures: [t.creature('jim').id] }
    t.run({ type: 'zone.enter', ...inside })
    t.run(dread({ movers: [{ name: 'Whispers', when: { on: 'zone', every: HOUR }, results: raise(1) }] }))
    t.play('wait 150m').run({ type: 'zone.leave', ...inside })
    expect([t.play('wait 1d').meter(), t.meter('@mara')]).toEqual([4, 0])
  })

  test('turning the track off and on is no new entry into its zone', () => {
    const t = moved({ on: 'zone', every: HOUR })
    t.run({ type: 'zone.save', name: 'Crypt', levels: { 'track-dread': 'Omen' } })
    t.play('enter Crypt @jim', 'wait 30m')
    for (const on of [false, true]) t.run({ type: 'system.turn', system: 'track-dread', on })
    expect([t.meter(), t.play('wait 30m').meter()]).toEqual([2, 4])
  })

  test('a clock starts when its “only if” comes true, and stands still while the track is off', () => {
    const t = moved({ on: 'time', every: DAY }, { onlyIf: 'meter > 0' }).play('wait 20h', 'dread 1 @jim', 'wait 23h')
    for (const on of [false, true]) t.play(on ? 'wait 9d' : '').run({ type: 'system.turn', system: 'track-dread', on })
    expect(t.meter()).toBe(1)
    expect([t.play('wait 1h').meter(), t.meter('@mara')]).toEqual([3, 0])
  })

  test('the immune are passed over, and monsters unless the track is everyone’s', () => {
    const t = moved({ on: 'damage' }, {}, { scope: 'everyone' }).play(
      'npc Rat hp 9',
      'immune dread @jim',
      'dmg 1 @jim @rat',
    )
    expect([t.meter(), t.meter('@rat')]).toEqual([0, 2])
    expect(moved({ on: 'damage' }).play('npc Rat hp 9', 'dmg 1 @rat').meter('@rat')).toBeUndefined()
  })

  test('a skip pauses for an asked save, and equals the same time in small steps', () => {
    const [when, more] = [
      { on: 'time', every: 8 * HOUR },
      { save: { ability: 'con', dc: 14 }, results: raise('1d4') },
    ]
    expect(moved(when, more).play('wait 3d').show().clock).toBe(16 * HOUR)
    const [whole, parts] = [1, 2].map(() => moved(when, more, { max: 99 }).play('rolls auto'))
    whole!.play('wait 5d')
    parts!.play(...Array(24).fill('wait 5h'))
    expect(whole!.meter()).toBeGreaterThan(0)
    expect([parts!.meter(), parts!.meter('@mara')]).toEqual([whole!.meter(), whole!.meter('@mara')])
  })
})

describe('stages', () => {
  const stages = [
    { name: 'Shaken', at: '50%', changes: [slow] },
    { name: 'Broken', at: 'max', changes: [{ kind: 'condition' as const, name: 'Frightened' }] },
  ]

  test('add up or replace each other, and explain themselves', () => {
    const t = playing({ stages }).play('dread 10 @jim')
    expect(t.show('@jim')).toMatchObject({ speed: 20, conditions: ['frightened'] })
    expect(sheetOf(t.creature('jim'), t.world).speed.terms[1]).toMatchObject({ label: 'Shaken (Dread)', value: -10 })
    t.run(dread({ stages, stacks: false }))
    expect(t.show('@jim')).toMatchObject({ speed: 30, conditions: ['frightened'] })
    expect(t.play('dread -1 @jim').show('@jim')).toMatchObject({ speed: 20, conditions: [] })
  })

  test('can lie at the low end', () => {
    const t = playing({ worse: 'low', start: 'max', stages: [{ name: 'Drained', at: 2, changes: [slow] }] })
    expect([t.play('dread -7 @jim').show('@jim').speed, t.play('dread -1 @jim').show('@jim').speed]).toEqual([30, 20])
  })

  test('limits follow a score that something else lowers, but not one that a stage does', () => {
    const drain = { kind: 'score' as const, ability: 'wis' as const, by: -4 }
    const t = playing({ max: 'wis', stages: [{ name: 'Shaken', at: 1, changes: [drain] }] }).play('dread 99 @jim')
    expect(t.show('@jim')).toMatchObject({ 'track-dread': 12, abilities: { wis: 8 } })
    t.run({ type: 'status.add', creatures: [t.creature('jim').id], name: 'Cursed', changes: [drain] })
    expect(t.meter()).toBe(8)
  })

  test('one that is passed in a leap still rolls on its table, and the row’s condition stays for its time', () => {
    const t = playing({})
    t.run(saving({ tables: [{ id: 'fits', name: 'Fits', rows: ['Weeps', 'Blinded: by tears'] }] }))
    t.run(
      dread({
        stages: [{ name: 'Shaken', at: 2, results: [{ do: 'table', table: 'fits', lasts: HOUR }] }, stages[1]!],
      }),
    )
    expect(t.play('dread 10 @jim', 'answer 2 @jim').show('@jim').conditions).toEqual(['blinded', 'frightened'])
    expect(t.play('wait 1h').show('@jim').conditions).toEqual(['frightened'])
    expect(() => t.run({ type: 'homebrew.remove', kind: 'tables', id: 'fits' })).toThrow('Dread rolls on this table')
  })

  test('a skip that rolls for everyone stops before a failed save brings a deadly stage', () => {
    const deadly = {
      stages: [
        { name: 'Ill', at: 1 },
        { name: 'Gone', at: 2, results: [{ do: 'death' }] },
      ],
    }
    const t = moved({ on: 'time', every: DAY }, { save: { ability: 'con', dc: 99 } }, deadly)
    t.run({ type: 'skip.start', seconds: 9 * DAY, pace: 'auto' })
    expect(t.show('@jim')).toMatchObject({ dead: false, due: [{ dc: 99 }] })
  })
})

test('the party’s meter moves once for a rest, follows its members, and binds them all', () => {
  const shared = { scope: 'party', max: 'level * party', stages: [{ name: 'Low', at: 2, changes: [slow] }] }
  const t = moved({ on: 'rest' }, {}, shared).play('npc Rat hp 9', 'rest long')
  expect([t.meter(''), ...['@jim', '@mara', '@rat'].map((who) => t.show(who).speed)]).toEqual([2, 20, 20, 30])
  expect(t.play('dread 99').meter('')).toBe(8)
  expect(t.play('remove @mara').meter('')).toBe(5)
})

test.each([
  ['nothing', undefined, undefined],
  ['stage', 'Shaken', 'Shaken'],
  ['meter', 'Shaken · Dread 6/10', 'Shaken'],
] as const)('players who see %s', (players, character, monster) => {
  const t = playing({ players, scope: 'everyone', stages: [{ name: 'Shaken', at: 5 }] }).play(
    'npc Rat hp 9',
    'dread 6 @jim @rat',
  )
  expect(['jim', 'rat'].map((who) => badgesOf(t.creature(who), t.world)[0]?.players)).toEqual([character, monster])
})

test('the party’s meter moves for each one who falls, and for the first into a zone and the last out', () => {
  const fallen = moved({ on: 'allyDropped' }, {}, { scope: 'party' }).play(
    'pc Tuck hp 9',
    'dmg 40 @jim',
    'dmg 20 @mara',
  )
  expect(fallen.meter('')).toBe(4)
  const t = playing({
    scope: 'party',
    movers: [
      { name: 'In', when: { on: 'zone' }, results: raise(1) },
      { name: 'Out', when: { on: 'zoneLeft' }, results: raise(5) },
    ],
  })
  t.run({ type: 'zone.save', name: 'Crypt', levels: { 'track-dread': 'In' } })
  const cross = (type, who) => {
    t.play('wait 1m').run({ type, zone: Object.keys(t.world.state.zones)[0], creatures: [t.creature(who).id] })
    return t.meter('')
  }
  const steps = ['zone.enter', 'zone.leave'].flatMap((type) => ['jim', 'mara'].map((who) => cross(type, who)))
  expect(steps).toEqual([1, 1, 1, 6])
})

test('a save vanishes with its cause', () => {
  const save = { ability: 'con', dc: 12 }
  const t = moved({ on: 'button' }, { save, onlyIf: 'meter > 0' }, { stages: [{ name: 'Ill', at: 5, save }] })
  const due = (...lines: string[]) => t.play(...lines).show('@jim').due.length
  expect([due('dread 5 @jim', 'dread omen @jim'), due('dread -1 @jim'), due('dread set 0 @jim')]).toEqual([2, 1, 0])
})

test('a renamed track keeps who is immune, and answers to its name as it is written', () => {
  const movers = [{ name: 'Hurt', when: { on: 'damage' as const }, results: raise(1) }]
  const t = playing({ movers }).play('immune dread @jim')
  t.run(dread({ name: 'Cold sweat', movers }))
  expect(t.play('dmg 1 @jim', 'cold sweat +2 @jim', 'cold 2 @jim', 'coldsweat 2 @jim').meter()).toBe(6)
})

test('a second bout of a secret track is secret again', () => {
  const t = playing({ players: 'stage', secret: true, stages: [{ name: 'Ill', at: 1 }] }).play('dread 1 @jim')
  const secret = () => badgesOf(t.creature('jim'), t.world)[0]!.secret!
  t.run({ type: 'secret.reveal', creatures: [t.creature('jim').id], secret: secret() })
  expect(t.play('dread 1 @jim').creature('jim').revealed[secret()]).toBe(true)
  expect(t.play('dread set 0 @jim', 'dread 1 @jim').creature('jim').revealed[secret()]).toBeUndefined()
})

test('a table can be rolled by itself', () => {
  const t = script()
  t.run(saving({ tables: [{ id: 'omens', name: 'Bad omens', rows: ['A crow.', 'Two crows.'] }] }))
  expect(t.dice(2).play('table omens').log.at(-1)).toBe('Bad omens, 2: Two crows')
})

describe('loops', () => {
  const again = [{ do: 'set' as const, amount: 0 }, ...raise('1d4 + 5')]

  test.each([
    [{ results: [again[0], ...raise(5), again[0], ...raise(5)] }],
    [{ results: again }],
    [{ save: { ability: 'con', dc: 99 }, results: [again[0], ...raise(5), again[0], ...raise(5)] }],
  ])('a stage that reaches itself is stopped, and nothing changes', (stage) => {
    const t = playing({ stages: [{ name: 'Spiral', at: 5, ...(stage as object) }] }).play('rolls auto')
    expect(() => t.play('dread 5 @jim')).toThrow('Dread loops: “Spiral”')
    expect(t.meter()).toBe(0)
  })

  test('a track’s own damage does not set it off, and two that feed each other are stopped', () => {
    const movers = [{ name: 'Echo', when: { on: 'damage' as const }, results: [{ do: 'damage' as const, amount: 1 }] }]
    const t = playing({ movers }).play('temp 9000 @jim', 'dmg 1 @jim')
    expect(t.show('@jim').tempHp).toBe(8998)
    t.run(dread({ id: 'other', name: 'Other', movers }))
    expect(() => t.play('dmg 1 @jim')).toThrow('loops')
  })

  test('a fast clock stops at the meter’s end, and one that never would is refused', () => {
    const when = { on: 'time', every: 6 }
    expect(moved(when).play('wait 3000d').meter()).toBe(10)
    expect(() => moved(when, { results: [again[0]] }).play('wait 3000d')).toThrow('Skip a shorter time')
  })
})
