import { expect, test } from 'vitest'
import { script, type TestTable } from '../../script/testing'
import { actionsIn, dcs, due, itemsIn, panel, press, takeBack, told } from '../testing'

const table = (...lines: string[]) => script('rules injuries\npc Jim level 5 hp 40').play(...lines)
const jim = (t: TestTable) => t.show('@jim')
const own = (t: TestTable) => panel(t, 'injuries', 'jim')

test('the example: 20 asks for nothing, 21 for the save, and a tended Lasting Wound heals in 24 hours', () => {
  expect(due(table('dmg 20 @jim'), 'jim')).toEqual([])
  const t = table('dmg 21 @jim')
  expect(due(t, 'jim')).toEqual(['Con save'])
  expect(jim(t.play('answer 6 @jim', 'answer 3 @jim')).maxHp).toBe(36)
  expect(jim(t.play('tend 15 @jim', 'wait 1439m')).maxHp).toBe(36)
  expect(jim(t.play('wait 1m'))).toMatchObject({ hp: 19, maxHp: 40 })
})

test.each([
  [-1, ['d20']],
  [6, ['d20']],
  [7, ['d6']],
  [12, ['d6']],
  [13, []],
])('a save of %i leads to %j', (total, next) => {
  expect(due(table('injure @jim', `answer ${total} @jim`), 'jim')).toEqual(next)
})

test('ruling 1: one hit brings one roll, the gravest', () => {
  expect(due(table('hp 25 @jim', 'dmg 30 @jim'), 'jim')).toEqual(['Con save'])
  expect(due(table('hp 3 @jim', 'dmg 3 @jim'), 'jim')).toEqual(['Con save'])
  expect(due(table('dmg 40 @jim'), 'jim')).toEqual(['d20'])
})

test('ruling 1: damage counts after resistance, with temporary hit points', () => {
  expect(due(table('resist fire @jim', 'dmg 41 fire @jim'), 'jim')).toEqual([])
  expect(due(table('temp 30 @jim', 'dmg 21 @jim'), 'jim')).toEqual(['Con save'])
})

test('ruling 1: more damage at 0 is no new drop, and the dead roll nothing', () => {
  expect(due(table('hp 3 @jim', 'dmg 3 @jim', 'answer 15 @jim', 'dmg 2 @jim'), 'jim')).toEqual([])
  expect(due(table('dmg 80 @jim', 'injure @jim'), 'jim')).toEqual([])
})

test('the injury comes before concentration, and outlasts a knockout', () => {
  expect(dcs(table('cond concentrating @jim', 'dmg 24 @jim'), 'jim')).toEqual([undefined, 12])
  const t = table('injure severe concussion @jim', 'cond concentrating @jim', 'hp 9 @jim', 'dmg 9 thunder @jim')
  expect(dcs(t, 'jim')).toEqual([undefined])
})

test('one hit asks in order: injury, concentration, concussion, Berserker', () => {
  const t = table('rules injuries mutations', 'mutate berserker @jim', 'injure severe concussion @jim')
  t.play('cond concentrating @jim', 'dmg 24 thunder @jim')
  expect(due(t, 'jim')).toEqual(['Con save', 'Con save', 'Con save', 'Wis save'])
  expect(dcs(t, 'jim')).toEqual([undefined, 12, 15, 15])
})

test('ruling 2: other monsters roll when the GM calls for it, or by the switch', () => {
  const t = table('rolls ask', 'npc Orc hp 30', 'dmg 16 @orc')
  expect(due(t, 'orc')).toEqual([])
  t.play('injure @orc', 'heal 30 @orc').run({ type: 'switch.set', switch: 'injuries/everyone', on: true })
  expect(due(t.play('dmg 16 @orc'), 'orc')).toHaveLength(2)
})

test.each([
  [4, 1],
  [5, 2],
  [10, 2],
  [11, 3],
  [16, 3],
  [17, 4],
])('ruling 3: level or CR %i is tier %i', (level, tier) => {
  const t = script(
    `rules injuries\npc Jim level ${level} hp 99\nnpc Orc cr ${level} hp 99\ninjure minor wound @jim @orc`,
  )
  expect([jim(t).maxHp, t.show('@orc').maxHp]).toEqual([99 - tier, 99 - tier])
})

test('wounds alone stop at a maximum of 1', () => {
  expect(jim(script('rules injuries\npc Jim level 9 hp 10\ninjure rotting flesh @jim'))).toMatchObject({
    maxHp: 1,
    dead: false,
  })
})

test('ruling 5: a knockout restarts quiet time from when it comes to, and sleep does not', () => {
  const t = table('injure mild concussion @jim', 'wait 20h', 'cond unconscious 2h @jim')
  expect(t.log.at(-1)).toBe('Knocked out: the timer of Jim’s Mild Concussion restarts')
  expect(jim(t.play('wait 2h', 'rest long', 'wait 15h')).injuries).toHaveLength(1)
  expect(jim(t.play('wait 1h')).injuries).toEqual([])
})

test('a quiet injury taken while down waits until it comes to', () => {
  const t = table('cond unconscious 5h @jim', 'injure broken ribs @jim', 'wait 28h')
  expect([jim(t).injuries.length, jim(t.play('wait 1h')).injuries.length]).toEqual([1, 0])
})

test('taking back a hit takes its injury and knockout, and quiet time goes on as it was', () => {
  const t = table(
    'injure mild concussion @jim',
    'wait 20h',
    'dmg 30 @jim',
    'answer 9 @jim',
    'answer 4 @jim',
    'answer 5 @jim',
  )
  expect(jim(t).conditions).toEqual(['unconscious'])
  takeBack(t)
  expect(jim(t)).toMatchObject({ hp: 40, conditions: [], injuries: ['Mild Concussion'] })
  expect(jim(t.play('wait 4h')).injuries).toEqual([])
})

test('taking back a drop to 0 lets quiet time go on too', () => {
  const t = table('injure mild concussion @jim', 'wait 20h', 'hp 5 @jim', 'dmg 6 @jim')
  takeBack(t)
  expect(jim(t.play('wait 4h')).injuries).toEqual([])
})

test('ruling 10: a result is rerolled, picked, waived or ended in place', () => {
  const t = table('injure rotting flesh @jim')
  press(t, own(t), 'Reroll')
  expect(jim(t)).toMatchObject({ hp: 40, maxHp: 40, injuries: [], due: [{ what: 'd20' }] })
  t.play('answer 19 @jim', 'injury pick bruised ribs @jim', 'answer 2 @jim')
  expect(jim(t)).toMatchObject({ injuries: ['Bruised Ribs'], conditions: ['unconscious'] })
  expect(jim(t.play('injury waive @jim'))).toMatchObject({ injuries: [], conditions: [] })
  t.play(
    'injure limp @jim',
    'injure damaged eye @jim',
    'injury end limp @jim',
    'injury right @jim',
    'injury lasts 2h @jim',
  )
  expect(jim(t).injuries).toEqual(['Damaged Eye (right)'])
  expect(jim(t.play('wait 2h')).injuries).toEqual([])
})

test('a rerolled injury still goes with the hit that brought it', () => {
  const t = table('dmg 25 @jim', 'answer 9 @jim', 'answer 1 @jim', 'injury reroll @jim', 'answer 2 @jim')
  takeBack(t)
  expect(jim(t).injuries).toEqual([])
})

test('turning injuries off suspends effects and timers', () => {
  const t = table('injure broken leg @jim', 'wait 13d', 'rules none', 'wait 9d')
  expect(jim(t).speed).toBe(30)
  expect(jim(t.play('rules injuries', 'wait 23h')).speed).toBe(15)
  expect(jim(t.play('wait 1h')).speed).toBe(30)
})

test('one list has all that the party can treat, with DCs and who tried today', () => {
  const t = table(
    'pc Ann hp 20 wis 16',
    'pc Bo hp 20',
    'injure festering wound @jim',
    'injure limp @bo',
    'injure minor scar @bo',
  )
  const board = () => panel(t, 'injuries')
  expect([board()?.status, actionsIn(board()).map(({ label }) => label)]).toEqual([
    '2',
    ['Tend, DC 15…', 'Tend, DC 13…'],
  ])
  press(t, board(), 'Tend, DC 15', { total: 16 })
  expect(board()?.status).toBe('1')
  expect(itemsIn(board())[1]).toMatchObject({
    title: 'Jim: Festering Wound',
    text: '1 of 3 successes, 0 of 2 failures. Tried today by Ann.',
  })
  t.play('wait 16h')
  expect(board()?.status).toBe('2')
})

test('tending is the healer’s own roll, so hero points can turn it', () => {
  const t = table(
    'rules injuries hero-points',
    'pc Ann hp 20',
    'hero +2 @ann',
    'injure dislocated shoulder @jim',
    'tend 9 @jim by @ann',
  )
  expect(dcs(t, 'ann')).toEqual([10])
  expect(jim(t.play('answer 9 hero 1 @ann')).injuries).toEqual([])
})

test('tending takes the oldest treatable injury, and says when there is none', () => {
  expect(() => table('injure minor scar @jim', 'tend 20 @jim')).toThrow('Jim has no injury that tending would help')
  const t = table('injure minor scar @jim', 'injure limp @jim', 'injure dislocated shoulder @jim', 'tend 13 @jim')
  expect(jim(t).injuries).toHaveLength(3)
  expect(jim(t.play('tend 10 @jim', 'wait 1d')).injuries).toEqual(['Minor Scar'])
})

test('a skip that rolls for everyone pauses at a save that would bring a major injury', () => {
  const skip = (face: number) => {
    const t = table('injure @jim').dice(face, 1)
    t.run({ type: 'skip.start', seconds: 60, pace: 'auto' })
    return t.world.state.skips.length
  }
  expect([skip(6), skip(7)]).toEqual([1, 0])
})

test('players see a character’s injury, but not the days left to live', () => {
  const t = table('injure rotting flesh @jim')
  const before = told(t)
  expect(before).toContain('Rotting Flesh')
  expect(told(t.play('amputate none @jim'))).toBe(before)
  expect(told(t.play('answer 4 @jim'))).toBe(before)
})

test.each([
  [20, []],
  [21, ['Con save']],
])('a hit of %i that no longer drops anyone, once an earlier one is taken back, leaves %j due', (amount, left) => {
  expect(due(table('dmg 20 @jim', `dmg ${amount} @jim`, 'takeback 2 @jim'), 'jim')).toEqual(left)
})
