// A phone's answer, crossed with what the GM does meanwhile.
import { expect, test } from 'vitest'
import { DAY } from '../../../shared/basics'
import { openWithPhones } from './testing'

const PARTY = ['pc Ann hp 30 level 9 dc 15 slots 4 3 3 3', 'pc Bo hp 30']
const GONE = 'That roll is no longer due.'
const conditions = (phone) => phone.view.character.conditions.map(({ label }) => label)
const change = (t, values) => t.play({ ...t.cards().at(-1).offers[0].actions[0].command, ...values })
const callForSave = (t) => t.play({ type: 'roll.call', creatures: [t.creature('Bo').id], roll: 'save', ability: 'dex' })

test('the GM names the form of a player’s polymorph, which lasts until the caster’s phone fails its save', async () => {
  const t = await openWithPhones(...PARTY)
  const [ann, bo] = [t.phoneOf('Ann'), t.phoneOf('Bo')]
  await callForSave(t)
  const [{ ticket }] = bo.view.rolls
  await ann.ask('ask.spell', { spell: 'Polymorph', targets: ['Bo'] })
  const targets = [t.creature('Bo').id]
  await expect(change(t, { targets, choice: 'wlof' })).rejects.toThrow('The bestiary has no “wlof”.')
  await change(t, { targets, choice: 'wolf' })
  expect(bo.view.character).toMatchObject({ hp: 11, maxHp: 11 })
  expect(await bo.ask('roll.type', { ticket, total: 13 })).toEqual({ total: 13 })

  await t.run('dmg 5 @ann')
  await ann.ask('roll.type', { ...ann.view.rolls[0], total: 9 })
  expect(bo.view.character).toMatchObject({ hp: 30, maxHp: 30, conditions: [] })
})

test('so too a summons, but no other spell takes a monster', async () => {
  const t = await openWithPhones(...PARTY)
  await t.phoneOf('Ann').ask('ask.spell', { spell: 'Bless', choice: 'wolf', targets: ['Bo'] })
  await change(t, { targets: [t.creature('Bo').id], choice: 'wolf' })
  expect(Object.keys(t.state.creatures)).toHaveLength(2)
  await t.phoneOf('Ann').ask('ask.spell', { spell: 'Conjure Animals', targets: [] })
  await change(t, { choice: 'Wolf' })
  expect(Object.keys(t.state.creatures)).toHaveLength(2 + 8)
})

test('a take-back drops the hit’s save before its answer, and undoes the save and its points after', async () => {
  const t = await openWithPhones('rules hero-points', ...PARTY, 'hero +3 @ann', 'cast bless @bo by @ann', 'dmg 9 @ann')
  const [ann, bo] = [t.phoneOf('Ann'), t.phoneOf('Bo')]
  const [{ ticket }] = ann.view.rolls
  const gm = t.run('takeback @ann', 'dmg 4 @ann')
  await expect(ann.ask('roll.type', { ticket, total: 5 })).rejects.toThrow(GONE)
  await gm

  await ann.ask('roll.type', { ...ann.view.rolls[0], total: 5, points: 2 })
  expect(conditions(bo)).toEqual([])
  await t.run('takeback @ann')
  expect(ann.view.character).toMatchObject({ hp: 30, boost: { points: 3 } })
  expect(conditions(bo)).toEqual(['Bless'])
})

test('an answer waits behind a skip: too late if that has rolled for it, and in time if it is stopped', async () => {
  const t = await openWithPhones(...PARTY)
  const [bo, { clock }] = [t.phoneOf('Bo'), t.state]
  await callForSave(t)
  const stopped = expect(t.run('wait 300d auto')).rejects.toThrow('The skip was stopped')
  const answer = bo.ask('roll.type', { ...bo.view.rolls[0], total: 13 })
  await t.ask('play.stop')
  await stopped
  expect([await answer, t.state.clock]).toEqual([{ total: 13 }, clock])

  await callForSave(t)
  const [{ ticket }] = bo.view.rolls
  const skip = t.run('wait 300d auto')
  await expect(bo.ask('roll.type', { ticket, total: 13 })).rejects.toThrow(GONE)
  await skip
  expect(t.state.clock).toBe(clock + 300 * DAY)
})

test('a skip that has paused for two phones goes on with the second answer, and an undo asks for that again', async () => {
  const t = await openWithPhones(
    'rules radiation-5e',
    ...PARTY,
    'zone Pit low',
    'enter Pit @party',
    'answer 30 @ann',
    'answer 30 @bo',
  )
  const [ann, bo] = [t.phoneOf('Ann'), t.phoneOf('Bo')]
  await t.run('wait 1d')
  const paused = t.state.clock
  await ann.ask('roll.type', { ...ann.view.rolls[0], total: 25 })
  expect(t.state.clock).toBe(paused)
  const [{ ticket }] = bo.view.rolls
  expect(await bo.ask('roll.type', { ticket, total: 24 })).toEqual({ total: 24 })
  expect(t.state.clock).toBeGreaterThan(paused)
  await expect(bo.ask('roll.type', { ticket, total: 1 })).rejects.toThrow(GONE)
  await t.ask('play.undo')
  expect([t.state.clock, ann.view.rolls.length, bo.view.rolls.length]).toEqual([paused, 0, 1])
})
