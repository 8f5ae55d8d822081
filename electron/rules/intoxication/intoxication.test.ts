import { expect, test } from 'vitest'
import { script, type TestTable } from '../../script/testing'
import { actionsIn, d20, dcs, due, notes, offers, panel, press, told } from '../testing'

const table = (con: number, ...lines: string[]) =>
  script(`rules intoxication\npc Jim level 5 hp 40 ac 15 con ${con} dex 16 wis 14 int 4`).play(...lines)
const jim = (t: TestTable) => t.show('@jim')
const state = (t: TestTable) => jim(t).intoxication
const level = (t: TestTable) => [state(t).stage, state(t).points]
const edge = (t: TestTable, roll: any, ability?: any, more = {}) => d20(t, 'jim', { roll, ability, ...more }).edge
const cast = (t: TestTable, ...answers: number[]) => {
  t.run({ type: 'creature.does', creature: t.creature('jim').id, deed: 'cast' })
  return t.play(...answers.map((total) => `answer ${total} @jim`))
}
/** Stage 2 with no points, this boon and this total on the feat's check. */
const bold = (boon: number, check: number, ...first: string[]) =>
  table(
    4,
    ...first,
    'drink very strong @jim',
    'answer 1 @jim',
    'answer 1 @jim',
    `answer ${boon} @jim`,
    `answer ${check} @jim`,
  )

test('the first example: Con 13', () => {
  const t = table(13, 'drink strong @jim')
  expect(dcs(t, 'jim')).toEqual([])
  expect([dcs(t.play('drink strong @jim'), 'jim'), level(t.play('answer 10 @jim'))]).toEqual([[10], [0, 6]])
  expect([dcs(t.play('drink moderate @jim'), 'jim'), level(t.play('answer 11 @jim'))]).toEqual([[12], [1, 2]])
  expect(level(t.play('wait 1h'))).toEqual([1, 0])
})

test('the second example: Con 4', () => {
  const t = table(4, 'drink very strong @jim')
  expect([dcs(t, 'jim'), level(t.play('answer 11 @jim')), dcs(t, 'jim')]).toEqual([[12], [1, 2], [11]])
  expect(state(t.play('answer 10 @jim'))).toMatchObject({ stage: 2, points: 0, feat: 'Liquid Courage' })
  expect(jim(t).due).toMatchObject([{ what: 'd4' }, { what: 'Con check', dc: 14 }])
})

test('the third example: stage 3 with 4 points, concentrating', () => {
  const t = table(14, 'drunk stage 3 points 4 @jim', 'cond concentrating @jim', 'start')
  expect(jim(t).due).toMatchObject([{ dc: 17, edge: 'disadvantage' }])
  expect(dcs(t.play('answer 17 @jim', 'next'), 'jim')).toEqual([17])
  expect(jim(t.play('answer 16 @jim')).conditions).toEqual([])
})

test.each([
  ['weak', 1],
  ['moderate', 2],
  ['strong', 3],
  ['very strong', 4],
  ['deadly', 5],
  ['diluted strong', 1.5],
  ['3 diluted weak', 1.5],
])('%s adds %f', (unit, points) => {
  expect(level(table(20, `drink ${unit} @jim`))).toEqual([0, points])
})

test('ruling 1: the threshold and the DC round down, and follow Constitution', () => {
  expect([state(table(1)).threshold, state(table(14, 'set con 12 @jim')).threshold]).toEqual([1, 6])
  expect(dcs(table(5, 'drink diluted strong @jim', 'drink moderate @jim'), 'jim')).toEqual([11])
})

test('ruling 2: units are taken one by one, each after the last one’s save', () => {
  const t = table(8, 'drink 2 very strong @jim', 'drink weak @jim')
  expect([level(t), dcs(t, 'jim')]).toEqual([[0, 4], [10]])
  expect([level(t.play('answer 2 @jim')), dcs(t, 'jim')]).toEqual([[1, 4], [11]])
  expect([level(t.play('answer waive @jim')), dcs(t, 'jim')]).toEqual([[1, 5], [12]])
})

test('ruling 2: at stage 5 points add up without saves', () => {
  const t = table(4, 'drunk stage 5 @jim', 'drink 3 strong @jim')
  expect([level(t), dcs(t, 'jim')]).toEqual([[5, 9], []])
})

test('ruling 2: Deadly’s own save comes first, and a diluted unit has none', () => {
  expect(dcs(table(6, 'drink deadly @jim'), 'jim')).toEqual([10, 12])
  expect(dcs(table(20, 'drink diluted deadly @jim'), 'jim')).toEqual([])
  const t = table(20, 'drink deadly @jim', 'answer 9 @jim', 'answer 3 @jim', 'wait 29m')
  expect([jim(t).conditions, jim(t.play('wait 1m')).conditions]).toEqual([['unconscious'], []])
})

test('ruling 3: stages are cumulative, and time never lowers them', () => {
  const t = table(14, 'drunk stage 3 points 5 @jim', 'wait 5d')
  expect(level(t)).toEqual([3, 0])
  const edges = [
    edge(t, 'attack'),
    edge(t, 'save', 'dex'),
    edge(t, 'check', 'dex'),
    edge(t, 'save', 'con', { tags: ['concentration'] }),
  ]
  expect([edges, edge(t, 'save', 'con')]).toEqual([Array(4).fill('disadvantage'), undefined])
})

test('ruling 4: the hour runs from the last unit that brought its intake to 1', () => {
  const half = ['wait 20m', 'drink diluted weak @jim']
  expect(level(table(20, 'drink strong @jim', ...half, 'wait 40m'))).toEqual([0, 1.5])
  const t = table(20, 'drink strong @jim', ...half, ...half, 'wait 59m')
  expect([level(t), level(t.play('wait 1m')), level(t.play('wait 1h'))]).toEqual([
    [0, 4],
    [0, 2],
    [0, 0],
  ])
})

test('ruling 5: stage 4 caps four scores while it lasts; its save is a button; the d8 runs clockwise', () => {
  const t = table(14, 'drunk stage 4 @jim', 'start', 'next', 'end', 'wait 1h')
  expect(jim(t)).toMatchObject({ abilities: { str: 10, dex: 5, con: 14, int: 4, wis: 5, cha: 5 }, ac: 9, due: [] })
  expect([dcs(t.play('drunk stumble @jim'), 'jim'), jim(t.play('answer 13 @jim')).conditions]).toEqual([
    [14],
    ['prone'],
  ])
  expect(t.play('drunk stagger @jim', 'answer 3 @jim').log.at(-1)).toBe('Jim staggered east')
  expect(jim(t.play('rest short')).abilities.dex).toBe(16)
})

test('stage 5 takes control until sober, but for 1d4 minutes of clarity', () => {
  const t = table(14, 'drunk stage 5 @jim')
  press(t, panel(t, 'intoxication', 'jim'), 'Carouse')
  expect(t.play('answer 8 @jim').log.at(-1)).toContain('Acquires an animal')
  press(t, panel(t, 'intoxication', 'jim'), 'Clarity')
  expect(jim(t).due).toMatchObject([{ what: 'Wis check', dc: 15 }])
  const lost = (...lines: string[]) => notes(t.play(...lines), 'jim').includes('The GM decides')
  expect([
    lost('answer 15 @jim', 'answer 2 @jim', 'wait 1m'),
    lost('wait 1m'),
    lost('rest short'),
    lost('rest long'),
  ]).toEqual([false, true, true, false])
})

test.each([
  [1, 'failed', []],
  [2, 'failed', ['d8']],
  [3, 'failed', ['d8']],
  [4, 'worked', ['d100']],
  [5, 'worked', ['d100']],
  [6, 'worked', []],
])('casting drunk on a %i: the spell %s', (die, result, next) => {
  const t = cast(table(14, 'drunk stage 3 @jim'), die)
  expect([t.log.at(-1), due(t, 'jim')]).toEqual([`Jim’s spell ${result}`, next])
})

test('ruling 6: wild magic chances add up', () => {
  const caster = (chance: number) => table(14, `drunk stage 3 wild ${chance} @jim`)
  expect([due(cast(caster(0), 4, 50), 'jim'), due(cast(caster(0), 4, 51), 'jim')]).toEqual([['d8'], []])
  expect(due(cast(caster(60), 5), 'jim')).toEqual(['d8', 'd100'])
  expect(due(cast(caster(60), 1), 'jim')).toEqual([])
  const t = cast(caster(100), 2)
  expect(offers(t)).toEqual([['2 minor events', '1 major event']])
  expect([due(t.play('choose minor'), 'jim'), due(t.play('undo', 'choose major'), 'jim')]).toEqual([
    ['d8', 'd8'],
    ['d6'],
  ])
})

test('Liquid Courage has four boons, always its price, and one hour', () => {
  const [fear, charm] = [{ tags: ['frightened'] }, { skill: 'persuasion' }]
  const gains = (t: TestTable) => [
    jim(t).tempHp,
    edge(t, 'check', 'cha', charm),
    edge(t, 'save', 'cha', fear),
    edge(t, 'check', 'cha'),
  ]
  const [no, yes] = [undefined, 'advantage']
  expect([1, 2, 3, 4].map((boon) => gains(bold(boon, 14)))).toEqual([
    [5, no, no, no],
    [0, yes, no, no],
    [0, no, yes, no],
    [0, yes, no, yes],
  ])
  const t = bold(1, 14).play('wait 59m')
  const price = () => [edge(t, 'save', 'wis'), edge(t, 'save', 'dex'), edge(t, 'check', 'int'), edge(t, 'check', 'wis')]
  expect(price()).toEqual(Array(4).fill('disadvantage'))
  t.play('wait 1m')
  expect([price(), jim(t).tempHp, jim(t).exhaustion]).toEqual([Array(4).fill(no), 0, 0])
})

test('failing the feat’s check exhausts, and in place of the fifth level it passes out for 8 hours', () => {
  expect(jim(bold(2, 13)).exhaustion).toBe(1)
  const t = table(4)
  t.run({ type: 'exhaustion.set', creatures: [t.creature('jim').id], level: 4 })
  t.play('drunk stage 2 @jim', 'answer 2 @jim', 'answer 13 @jim', 'wait 479m')
  expect(jim(t)).toMatchObject({ exhaustion: 4, conditions: expect.arrayContaining(['unconscious']) })
  expect(jim(t.play('wait 1m')).conditions).not.toContain('unconscious')
})

test('ruling 7: the feat comes each time the stage rises to 2, and not on the way down', () => {
  const t = bold(2, 20).play('rest short', 'drink very strong @jim', 'answer 1 @jim', 'answer 1 @jim')
  expect(due(t, 'jim')).toEqual(['d4', 'Con check'])
  expect(state(table(14, 'drunk stage 4 @jim', 'rest short'))).toMatchObject({ stage: 2 })
  expect(due(table(14, 'drunk stage 4 @jim', 'rest short'), 'jim')).toEqual([])
})

test('ruling 7: the GM’s own substance brings its effects and its feat', () => {
  const t = table(4)
  const feat = { name: 'Iron Gut', seconds: 600, changes: [{ kind: 'ac', by: 2 }], boons: [] }
  const entry = {
    id: 'coolant',
    name: 'Coolant Gin',
    strength: 'very-strong',
    changes: [{ kind: 'speed', by: 10 }],
    feat,
  }
  t.run({ type: 'homebrew.save', contents: { substances: [entry] } } as never)
  t.play('drink coolant gin @jim', 'answer 1 @jim', 'answer 1 @jim')
  expect(jim(t)).toMatchObject({ speed: 40, ac: 17, due: [{ dc: 14 }] })
  expect(told(t)).not.toContain('Coolant')
  expect(jim(t.play('answer 14 @jim', 'wait 10m'))).toMatchObject({ speed: 40, ac: 15 })
  expect(jim(t.play('rest short')).speed).toBe(30)
})

test('a short rest clears points and 2 stages, and a long rest both', () => {
  const drunk = 'drunk stage 5 points 30 @jim'
  expect([level(table(14, drunk, 'rest short')), level(table(14, drunk, 'rest long'))]).toEqual([
    [3, 0],
    [0, 0],
  ])
})

test('ruling 8: it wakes hung over, and the next long rest ends that for good', () => {
  const t = bold(2, 1).play('drunk stage 1 @jim', 'drunk stage 2 @jim', 'answer 2 @jim', 'answer 1 @jim', 'rest long')
  expect(jim(t)).toMatchObject({ exhaustion: 2, intoxication: { stage: 0, hangover: true } })
  expect([jim(t.play('dmg 5 thunder @jim')).hp, edge(t, 'save', 'con', { tags: ['blinded'] })]).toEqual([
    30,
    'disadvantage',
  ])
  t.play('rest long', 'drink weak @jim', 'wait 2h')
  expect(jim(t)).toMatchObject({ exhaustion: 1, intoxication: { hangover: false } })
})

test('no exhaustion, no hangover', () => {
  expect(state(bold(2, 14).play('rest long')).hangover).toBe(false)
})

test('rulings 8 and 9: lesser restoration leaves the points, and the hangover does not wait for them', () => {
  expect(level(table(14, 'drunk stage 5 points 3 @jim', 'cure lesser @jim'))).toEqual([1, 3])
  const lesser = () => bold(2, 1).play('drink weak @jim', 'cure lesser @jim')
  const t = lesser()
  expect([level(t), state(t).hangover, state(t.play('wait 1h')).hangover]).toEqual([[0, 1], true, true])
  expect(jim(lesser().play('rest long'))).toMatchObject({ exhaustion: 0, intoxication: { hangover: false } })
})

test('greater restoration ends a hangover once the exhaustion is gone', () => {
  const t = bold(2, 1).play('rest short', 'cure greater @jim')
  expect(jim(t)).toMatchObject({ exhaustion: 0, intoxication: { hangover: true } })
  expect(state(t.play('cure greater @jim')).hangover).toBe(false)
})

test('ruling 10: the GM can edit the tables', () => {
  const t = table(14)
  t.run({
    type: 'homebrew.save',
    contents: { tables: [{ id: 'carousing', name: 'Nights out', rows: ['Sings', 'Weeps'] }] },
  })
  expect(t.play('drunk carouse @jim', 'answer 2 @jim').log.at(-1)).toBe('Jim, nights out: Weeps')
})

test('ruling 11: immunity to poison is immunity, and advantage against poison applies', () => {
  expect(level(table(4, 'immune poison @jim', 'drink deadly @jim'))).toEqual([0, 0])
  const t = table(4)
  const changes = [{ kind: 'advantage' as const, on: { roll: 'save' as const, tag: 'poison' } }]
  t.run({ type: 'status.add', creatures: [t.creature('jim').id], name: 'Stout', changes })
  expect(jim(t.play('drink deadly @jim')).due).toMatchObject([{ edge: 'advantage' }, { edge: 'advantage' }])
})

test('one key repeats the round, on one card, for those who are here and awake', () => {
  const t = table(8, 'pc Ann hp 9 con 8', 'pc Bo hp 9', 'pc Cy hp 9')
  press(t, panel(t, 'intoxication'), 'Serve a round', { substance: 'strong' })
  t.play('cond unconscious @bo', 'remove @cy')
  expect(actionsIn(panel(t, 'intoxication')).find(({ key }) => key)).toMatchObject({ label: 'Same again', key: 'd' })
  press(t, panel(t, 'intoxication'), 'Same again')
  expect(['jim', 'ann', 'bo'].map((name) => t.show(`@${name}`).intoxication.points)).toEqual([6, 6, 3])
  expect(new Set(Object.values(t.world.state.due).map(({ card }) => card)).size).toBe(1)
  expect(() => table(8, 'drink again')).toThrow('no round to repeat')
})
