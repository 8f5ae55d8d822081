import { expect, test } from 'vitest'
import { passiveOf } from '../../core/rolls/d20'
import { ofKind } from '../../core/creatures/effects'
import { script, type TestTable } from '../../script/testing'
import { actionsIn, d20, dcs, due, notes, offers, panel, press, sheet } from '../testing'
import { harmsForGood, KINDS } from './table'

const START = 'rules injuries\npc Jim level 5 hp 40 ac 15 con 14\npc Ann hp 20\ninit 20 @ann\ninit 10 @jim'
const rolled =
  (save: number) =>
  (row: number, ...then: string[]) =>
    script(START).play('injure @jim', `answer ${save} @jim`, `answer ${row} @jim`, ...then)
const [minor, major] = [rolled(10), rolled(3)]

const jim = (t: TestTable) => t.show('@jim')
const does = (t: TestTable, deed: 'dash' | 'move' | 'reaction') =>
  t.run({ type: 'creature.does', creature: t.creature('jim').id, deed })
const edge = (t: TestTable, skill: string, tag = '') =>
  d20(t, 'jim', { roll: 'check', ability: t.world.book.skills[skill], skill, tags: [tag] }).edge
const passive = (t: TestTable) => passiveOf(t.creature('jim'), 'perception', t.world).value
const canReact = (t: TestTable) => ofKind(sheet(t, 'jim').effects, 'noReactions').length === 0

function endsAfter(t: TestTable, minutes: number) {
  expect(jim(t.play(`wait ${minutes - 1}m`)).injuries).toHaveLength(1)
  expect(jim(t.play('wait 1m'))).toMatchObject({ injuries: [], speed: 30, maxHp: 40, ac: 15 })
}
const HOURS = 60
const DAYS = 24 * HOURS

function needsTotal(t: TestTable, dc: number) {
  t.play(`tend ${dc - 1} @jim`, 'wait 2d')
  expect(jim(t).injuries).toHaveLength(1)
  return t.play(`tend ${dc} @jim`)
}

test.each([
  [10, 1],
  [3, 1],
  [3, 10],
  [3, 11],
  [3, 14],
  [3, 17],
  [3, 18],
])('on a save of %i, row %i never ends', (save, row) => {
  expect(jim(rolled(save)(row, 'wait 400d', 'rest long', 'cure greater @jim')).injuries).toHaveLength(1)
})

test.each([
  ['Limp', () => minor(2), 25, 10, 13, 24],
  ['Torn Ligament', () => major(2), 20, 15, 15, 36],
])('%s', (_, start, speed, dash, tend, hours) => {
  const t = start()
  does(t, 'move')
  does(t, 'dash')
  expect([jim(t).speed, dcs(t, 'jim'), due(t, 'jim')]).toEqual([speed, [dash], ['Dex save']])
  expect(jim(t.play(`answer ${dash - 1} @jim`)).conditions).toEqual(['prone'])
  endsAfter(needsTotal(t, tend), hours * HOURS)
})

test('Minor Wound', () => {
  const t = minor(3)
  expect(jim(t)).toMatchObject({ hp: 38, maxHp: 38 })
  endsAfter(needsTotal(t, 13), DAYS)
})

test('Bruised Ribs: each reaction needs a save, and a failure bars them until its turn starts', () => {
  const t = minor(4)
  expect(dcs(t, 'jim')).toEqual([12])
  does(t.play('answer 12 @jim', 'start'), 'reaction')
  expect(dcs(t, 'jim')).toEqual([12])
  expect(does(t.play('answer 11 @jim'), 'reaction').notices[0]).toContain('can take no reaction')
  expect([dcs(t, 'jim'), canReact(t), canReact(t.play('next'))]).toEqual([[], false, true])
  endsAfter(t.play('end'), DAYS)
})

test.each(['wait 1m', 'heal 1 @jim', 'uncond unconscious @jim'])(
  'ruling 8: Bruised Ribs’ knockout ends with “%s”',
  (line) => {
    const t = minor(4, 'answer 11 @jim')
    expect([jim(t).conditions, jim(t.play(line)).conditions]).toEqual([['unconscious'], []])
    endsAfter(t, DAYS)
  },
)

test('Dislocated Shoulder', () => {
  const t = minor(5)
  expect([notes(t, 'jim'), jim(t).ac]).toEqual([expect.stringContaining('two-handed'), 15])
  press(t, panel(t, 'injuries', 'jim'), 'A shield is on that arm')
  expect(jim(t).ac).toBe(14)
  expect(jim(needsTotal(t, 10))).toMatchObject({ injuries: [], ac: 15 })
})

test('Mild Concussion', () => {
  const t = minor(6, 'cond concentrating @jim', 'wait 9r')
  expect([edge(t, 'perception'), passive(t), jim(t).conditions]).toEqual(['disadvantage', 5, ['concentrating']])
  expect(jim(t.play('cond concentrating @jim', 'wait 9r')).conditions).toEqual(['concentrating'])
  expect(jim(t.play('wait 1r')).conditions).toEqual([])
  endsAfter(minor(6), DAYS)
})

test('Horrible Scar', () => {
  const t = major(1)
  expect([edge(t, 'persuasion'), edge(t, 'intimidation'), edge(t, 'deception')]).toEqual([
    'disadvantage',
    'advantage',
    undefined,
  ])
})

test('ruling 4: a Lasting Wound festers 24 h after a natural 1–3', () => {
  endsAfter(needsTotal(major(3, 'tend 4 @jim', 'tend 6 nat 4 @jim'), 15), DAYS)
  const t = major(3, 'tend 15 nat 3 @jim', 'wait 23h')
  expect(jim(t).injuries).toEqual(['Lasting Wound'])
  expect(jim(t.play('wait 1h'))).toMatchObject({ injuries: ['Festering Wound'], maxHp: 36 })
})

const daily = (t: TestTable, ...totals: number[]) =>
  t.play(...totals.flatMap((total) => ['wait 1d', `tend ${total} @jim`]))

test('Festering Wound: three successes, not in a row, one a day', () => {
  const t = daily(major(4), 15, 14).play('tend 1 @jim', 'wait 5d')
  expect(jim(t)).toMatchObject({ injuries: ['Festering Wound'], maxHp: 36 })
  daily(t, 15).play('tend 20 @jim', 'wait 3d')
  endsAfter(daily(t, 15), DAYS)
})

test('Festering Wound: two failures make it Rotting Flesh, whose counts start again', () => {
  const t = daily(major(4), 15, 14, 15, 14)
  expect(jim(t)).toMatchObject({ injuries: ['Rotting Flesh'], maxHp: 30 })
  endsAfter(daily(t, 18, 17, 17, 18, 18), DAYS)
})

test('a healer can tend a wound each day of a skip', () => {
  const t = major(4, 'rolls auto').dice(15, 3, 19, 16)
  expect(jim(t.play('tend daily @jim by @ann', 'wait 21d')).injuries).toEqual([])
  expect(t.log.filter((line) => /^Ann .*Jim’s Festering Wound, \d+ against/.test(line))).toHaveLength(4)
})

test('Rotting Flesh: three failures cost a limb', () => {
  const t = daily(major(12), 17, 17, 17)
  expect(offers(t)).toEqual([['Take the arm', 'Take the leg', 'Cannot amputate']])
  expect(jim(t.play('choose leg'))).toMatchObject({ injuries: ['Severed Foot or Leg (left)'], maxHp: 40, speed: 15 })
})

test.each([
  [14, 3, 5],
  [4, 2, 1],
])('Rotting Flesh with no amputation: Con %i and a d8 of %i leave %i days', (con, die, days) => {
  const t = daily(major(12, `edit con ${con} @jim`), 1, 1, 1).play('choose cannot', `answer ${die} @jim`)
  expect([jim(t.play(`wait ${days * 24 - 1}h`)).dead, jim(t.play('wait 1h')).dead]).toEqual([false, true])
})

test('Broken Ribs', () => {
  const t = major(5, 'start')
  expect([dcs(t, 'jim'), dcs(t.play('next'), 'jim')]).toEqual([[], [15]])
  expect(notes(t.play('answer 14 @jim'), 'jim')).toContain('not both')
  expect(notes(t.play('next'), 'jim')).toBe('')
  expect(notes(t.play('next', 'answer 15 @jim'), 'jim')).toBe('')
  endsAfter(major(5), DAYS)
})

test('ruling 6: a splinted Broken Arm acts as a Dislocated Shoulder until 14 days from the break', () => {
  const t = major(6)
  expect(notes(t, 'jim')).toContain('holds one object')
  expect(notes(needsTotal(t, 15), 'jim')).toContain('attacks with that arm')
  expect(jim(t.play('injury shield @jim')).ac).toBe(14)
  endsAfter(t, 12 * DAYS)
})

test.each([[7], [15], [19]])(
  'row %i stuns on bludgeoning, thunder and necrotic damage, until its turn starts',
  (row) => {
    const t = major(
      row,
      'start',
      'dmg 1 fire @jim',
      'dmg 1 bludgeoning @jim',
      'dmg 1 thunder @jim',
      'dmg 1 necrotic @jim',
    )
    expect(dcs(t, 'jim')).toEqual([15, 15, 15])
    expect(jim(t.play('answer 15 @jim', 'answer 15 @jim')).conditions).toEqual([])
    expect([jim(t.play('answer 14 @jim')).conditions, jim(t.play('next')).conditions]).toEqual([['stunned'], []])
  },
)

test('Severe Concussion', () => {
  const t = major(7, 'cond concentrating @jim', 'wait 1m')
  expect([edge(t, 'perception'), jim(t).conditions]).toEqual(['disadvantage', []])
  endsAfter(major(7), 3 * DAYS)
})

test('Brain Trauma', () => {
  const t = major(15, 'start', 'next', 'cond concentrating @jim', 'next')
  expect([edge(t, 'perception'), jim(t).conditions, jim(t.play('next')).conditions]).toEqual([
    'disadvantage',
    ['concentrating'],
    [],
  ])
  expect(jim(t.play('end', 'cond concentrating @jim', 'wait 1r')).conditions).toEqual([])
  endsAfter(major(15), 7 * DAYS)
})

test('ruling 9: Emotional Trauma lasts 1d10 minutes, and its row can bring a condition', () => {
  const t = major(8, 'answer 7 @jim', 'answer 2 @jim')
  expect(jim(t).conditions).toEqual(['frightened'])
  endsAfter(t, 7)
})

test('ruling 9: Psychological Damage lasts 1d10 × 10 hours, from a table that the GM can edit', () => {
  const t = script(START)
  t.run({
    type: 'homebrew.save',
    contents: { tables: [{ id: 'long-term-madness', name: 'Mine', rows: ['Hums', 'Counts doors'] }] },
  })
  t.play('injure major @jim', 'answer 16 @jim')
  expect(due(t, 'jim')).toEqual(['d10', 'd2'])
  expect(notes(t.play('answer 3 @jim', 'answer 2 @jim'), 'jim')).toBe('Counts doors')
  endsAfter(t, 30 * HOURS)
})

test('Broken Leg', () => {
  const t = major(9)
  does(t, 'move')
  does(t, 'dash')
  expect([jim(t).speed, dcs(t, 'jim')]).toEqual([15, [13, 13]])
  needsTotal(t.play('answer 13 @jim', 'answer 13 @jim'), 15)
  does(t, 'move')
  does(t, 'dash')
  expect([jim(t).speed, dcs(t, 'jim')]).toEqual([20, [15]])
  endsAfter(t.play('answer 15 @jim'), 12 * DAYS)
})

test('Severed Finger: all five count as the hand', () => {
  const t = major(10, ...Array(3).fill('injure severed finger @jim'))
  expect([edge(t, 'sleight of hand'), notes(t, 'jim')]).toEqual([
    'disadvantage',
    expect.not.stringContaining('one object'),
  ])
  expect(notes(t.play('injure severed finger @jim'), 'jim')).toBe('Nothing two-handed; holds one object')
  expect(notes(t.play('injure severed hand @jim'), 'jim')).toBe('Holds nothing; no actions that need hands')
})

test('Severed Foot or Leg', () => {
  const t = major(11)
  does(t, 'dash')
  expect(jim(t)).toMatchObject({ speed: 15, conditions: ['prone'], due: [] })
  does(t.play('uncond prone @jim', 'injury prosthesis @jim'), 'dash')
  expect([jim(t).speed, jim(t).conditions, notes(t, 'jim')]).toEqual([
    25,
    [],
    expect.stringContaining('long jumps −5 ft'),
  ])
  t.play('injury prosthesis off @jim', 'injure severed foot @jim')
  expect([jim(t).speed, notes(t, 'jim')]).toEqual([5, 'Must be carried over rough ground'])
})

test('Internal Hemorrhaging', () => {
  const t = major(13)
  expect(() => t.play('answer 5 @jim')).toThrow('6 to 20')
  t.play('answer 9 @jim', 'dmg 2 bludgeoning @jim', 'dmg 3 thunder @jim', 'dmg 1 fire @jim')
  expect([jim(t).hp, canReact(t)]).toEqual([29, false])
  endsAfter(t, 9 * DAYS)
})

test('Severed Hand or Arm', () => {
  const t = major(14)
  expect(notes(t, 'jim')).toBe('Nothing two-handed; holds one object')
  expect([edge(t.play('injury prosthesis @jim'), 'sleight of hand'), notes(t, 'jim')]).toEqual([
    'disadvantage',
    expect.stringContaining('fine tools'),
  ])
})

test.each([
  [17, 'hearing', 'sight', 'deafened'],
  [18, 'sight', 'hearing', 'blinded'],
])('ruling 7: row %i dulls %s by 5 in all, and the second takes the other side', (row, sense, other, both) => {
  const t = major(row)
  expect([edge(t, 'perception', sense), edge(t, 'perception', other), passive(t)]).toEqual([
    'disadvantage',
    undefined,
    5,
  ])
  t.play('injure major @jim', `answer ${row} @jim`)
  expect(jim(t)).toMatchObject({
    conditions: [both],
    injuries: [expect.stringContaining('left'), expect.stringContaining('right')],
  })
  expect([jim(t.play('injury left @jim')).conditions, passive(t)]).toEqual([[], 5])
})

test('Broken Jaw', () => {
  const t = major(19, 'wait 30d')
  expect(notes(t, 'jim')).toContain('Cannot speak')
  endsAfter(needsTotal(t, 15), 14 * DAYS)
})

test('Sliced in Half', () => {
  expect(notes(major(20, 'answer 4 @jim'), 'jim')).toContain('Holds nothing')
  const t = major(20, 'answer 3 @jim', 'wait 400d')
  expect([jim(t).speed, jim(t.play('injury prosthesis @jim')).speed]).toEqual([5, 25])
})

test('ruling 7: injuries stack, with one save at the highest DC', () => {
  const t = minor(
    2,
    'injure torn ligament @jim',
    'injure broken leg @jim',
    'injure broken jaw @jim',
    'injure brain trauma @jim',
  )
  does(t, 'dash')
  expect([jim(t).speed, dcs(t.play('dmg 1 thunder @jim'), 'jim')]).toEqual([7, [15, 15]])
})

test('every row’s buttons work with the values that their forms start with', () => {
  for (const [start, rows] of [
    [minor, 6],
    [major, 20],
  ] as const) {
    for (let row = 1; row <= rows; row++) {
      const t = start(row, 'rolls auto')
      const own = panel(t, 'injuries', 'jim')
      for (const { label, fields } of actionsIn(own)) {
        const { events } = press(t, own, label, fields?.[0]?.name === 'seconds' ? { seconds: 60 } : {})
        expect(events, `${label} for row ${row}`).not.toEqual([])
        t.play('undo')
      }
    }
  }
})

test('a forecast counts these as lasting harm', () => {
  const lost = ['severed-finger', 'severed-leg', 'severed-arm', 'severed-ear', 'damaged-eye', 'sliced-in-half']
  expect(KINDS.filter(harmsForGood)).toEqual(['horrible-scar', ...lost])
})
