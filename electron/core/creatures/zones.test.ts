import { expect, test } from 'vitest'
import { script } from '../../script/testing'
import { zonesOf } from './zones'

const inHall = () =>
  script('rules radiation-5e\npc Ann hp 40\npc Bo hp 40\nzone Hall low\nzone Pit heavy\nenter Hall @party')
const where = (t, name) => zonesOf(t.creature(name), t.world).map((zone) => zone.name)
const zoneId = (t, name) => Object.values<any>(t.world.state.zones).find((zone) => zone.name === name).id

test('going to another zone leaves the first, in one step to undo', () => {
  const t = inHall().play('goto Pit @ann')
  expect([where(t, 'ann'), where(t, 'bo')]).toEqual([['Pit'], ['Hall']])
  expect(where(t.play('undo'), 'ann')).toEqual(['Hall'])
})

test('going where one already is asks for no new save', () => {
  expect(inHall().play('answer waive all', 'goto Hall @party').show('@ann').due).toEqual([])
})

test('entering a second zone keeps the first, and says so', () => {
  const t = inHall()
  const { notices } = t.run({ type: 'zone.enter', zone: zoneId(t, 'Pit'), creatures: [t.creature('ann').id] })
  expect(where(t, 'ann')).toEqual(['Hall', 'Pit'])
  expect(notices.join()).toMatch('Still in Hall')
})

test('an encounter that puts the party in a zone takes it out of the last', () => {
  const t = inHall()
  const encounter = 'e'
  const block = t.table.library.monsters()[0]!.id
  t.run({ type: 'encounter.create', encounter, name: 'Vault' }, { type: 'encounter.add', encounter, block })
  t.run({ type: 'encounter.zone', encounter, name: 'hall!', party: true })
  expect(where(t.play('encounter vault'), 'ann')).toEqual(['hall! (Vault)'])
})

test('no two zones share a name, however it is spaced', () => {
  const t = inHall()
  const levels = { 'radiation-5e': 'low' }
  expect(() => t.run({ type: 'zone.save', name: 'h all', levels })).toThrow('already a zone called')
  expect(() => t.run({ type: 'zone.save', zone: zoneId(t, 'Pit'), name: 'Hall', levels })).toThrow('already a zone')
  t.run({ type: 'zone.save', zone: zoneId(t, 'Hall'), name: 'HALL', levels })
  expect(where(t, 'ann')).toEqual(['HALL'])
})
