import { expect, test } from 'vitest'
import { DAMAGE_TYPES } from '../../../shared/basics'
import { script, type TestTable } from '../../script/testing'
import { d20, due, panel, press } from '../testing'

const table = (...lines: string[]) =>
  script('rules element-133\npc Jim hp 60 ac 15 dex 14\nnpc Orc hp 60').play(...lines)
const jim = (t: TestTable) => t.show('@jim')

test('a critical hit deals the dice’s maximum, a roll and the modifiers, for both sides', () => {
  const t = table().dice(3, 4).play('dmg 2d6+3 crit @orc by @jim')
  expect(t.show('@orc').hp).toBe(60 - 22)
  expect(t.log.at(-1)).toBe('Jim critically hit Orc for 12 + 7 + 3 = 22')
  t.run({
    type: 'damage',
    targets: [{ creature: t.creature('jim').id }],
    damage: [{ dice: '2d8+5', rolled: 9 }],
    critical: true,
  })
  expect(jim(t).hp).toBe(60 - 30)
})

test('a 19 is a critical hit only for a creature with that range', () => {
  const strike = (t: TestTable) => {
    return t.dice(19).play('cast fire bolt @jim by @orc').log.join()
  }
  expect(strike(table('critical 19 @orc'))).toContain('critically')
  expect(strike(table())).not.toContain('critically')
})

test.each([
  ['quarter', 1],
  ['half', 2],
  ['three quarters', 3],
  ['3/4', 3],
  ['total', 0],
  ['none', 0],
])('%s cover adds %i to AC and Dex saves', (cover, by) => {
  const t = table('cover half @jim', `cover ${cover} @jim`)
  const bonuses = [
    d20(t, 'jim', { roll: 'save', ability: 'dex' }).value,
    d20(t, 'jim', { roll: 'check', ability: 'dex' }).value,
  ]
  expect([jim(t).ac, ...bonuses]).toEqual([15 + by, 2 + by, 2])
})

test('ruling 2: cover ends with the fight', () => {
  expect(jim(table('start', 'cover half @jim', 'end')).ac).toBe(15)
})

test('Hide calls for a Stealth check', () => {
  const t = table()
  press(t, panel(t, 'element-133', 'jim'), 'Stealth check')
  expect(due(t, 'jim')).toEqual(['Stealth check'])
})

test.each([
  ['minor', '3d4+4', 7, 16],
  ['major', '6d4+6', 12, 30],
  ['surgeon’s', '9d4+9', 18, 45],
])('the %s kit heals %s', (kit, dice, least, most) => {
  const t = table('hp 1 @jim', `medkit ${kit} @jim`)
  expect(due(t, 'jim')).toEqual([dice])
  expect(jim(t.play(`answer ${least} @jim`)).hp).toBe(1 + least)
  expect(() => t.play(`medkit ${kit} ${most + 1} @jim`)).toThrow(`${least} to ${most}`)
  expect(jim(t.play('hp 1 @jim', `medkit ${kit} ${most} @jim`)).hp).toBe(1 + most)
})

test('the GM’s drugs heal or give temporary hit points', () => {
  const t = table('hp 1 @jim', 'drug Red Rush 2d6 temp', 'drug Salve 5', 'medkit red rush 9 @jim', 'medkit salve @jim')
  expect(jim(t)).toMatchObject({ hp: 6, tempHp: 9 })
  expect(() => t.play('drug remove salve', 'medkit salve @jim')).toThrow('not “salve”')
})

test('there is no Arcana, and three skills are new', () => {
  const { skills } = table().world.book
  expect([skills.arcana, skills.circuitry, skills.mechanics, skills.navigation]).toEqual([
    undefined,
    'int',
    'int',
    'dex',
  ])
})

test.each([
  [undefined, 'medium water', 2],
  [4, 'medium water', 4],
  [undefined, 'heavy land', 4],
  [4, 'heavy land', 6],
  [6, 'heavy land', 6],
])('with Dex +2 and Navigation %s, a Heavy Land driver steers %s at +%i', (navigation, vehicle, bonus) => {
  const t = table('vehicle heavy land @jim')
  if (navigation) t.run({ type: 'creature.edit', creature: t.creature('jim').id, stats: { skills: { navigation } } })
  expect(jim(t.play(`steer ${vehicle} 12 @jim`)).due).toMatchObject([{ dc: 12, bonus }])
})

test('every damage type says where it comes from', () => {
  const [hints = {}] = table().world.book.contributionsFor('damageHints', null)
  expect([Object.keys(hints), hints.piercing]).toEqual([DAMAGE_TYPES, 'guns, bites'])
})
