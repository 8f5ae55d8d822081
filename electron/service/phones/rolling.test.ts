import { describe, expect, test } from 'vitest'
import { rolled } from '../../core/rolls/rolls'
import { seededDice } from '../../table/dice'
import { openWithPhones, withPhones } from './testing'

const PARTY = ['rules hero-points', 'pc Ann hp 30', 'pc Bo hp 30']
const GONE = 'That roll is no longer due.'

const call = (t, name, more = {}) =>
  t.play({
    type: 'roll.call',
    creatures: [t.creature(name).id],
    roll: 'save',
    ability: 'con',
    dc: 15,
    why: 'Spores',
    ...more,
  })
const results = (t) => t.service.table.events().flatMap((event) => rolled.read(event) ?? [])

test('a player answers their own roll, and the log, Undo and a restart say who did', async () => {
  const t = await openWithPhones(...PARTY)
  const [ann, bo] = [t.phoneOf('Ann'), t.phoneOf('Bo')]
  await call(t, 'Ann')
  await call(t, 'Bo', { secret: true })
  expect(ann.view.rolls).toEqual([{ ticket: expect.any(String), what: 'Con save' }])
  expect(bo.view.rolls).toEqual([])
  const [{ ticket }] = ann.view.rolls

  await expect(bo.ask('roll.type', { ticket, total: 1 })).rejects.toThrow(GONE)
  expect(await ann.ask('roll.type', { ticket, total: 16 })).toEqual({ total: 16 })
  await expect(ann.ask('roll.type', { ticket, total: 2 })).rejects.toThrow(GONE)

  const again = withPhones(await t.restart())
  const log = await again.ask('log.session', { session: 1, count: 2, dice: false })
  expect(log.map(({ actor }) => actor)).toEqual([undefined, 'Ann'])
  const history = () => again.ask('view.open').then(() => JSON.parse(again.news('view').at(-1) as string).view.history)
  expect((await history()).actor).toBe('Ann')
  await again.run('dmg 1 @bo')
  expect((await history()).actor).toBeUndefined()
  await again.ask('play.undo')
  expect((await history()).actor).toBe('Ann')
  expect((await again.ask('play.undo')).lines).toEqual([
    'Undone, from Ann’s phone: Ann passed a Con save, 16 against DC 15 (Spores)',
  ])
  await expect(again.phoneOf('Ann').ask('roll.type', { ticket, total: 2 })).rejects.toThrow(GONE)
})

test('an answer that waits in the queue behind an undo does not land on the roll that takes its id', async () => {
  const t = await openWithPhones(...PARTY)
  const ann = t.phoneOf('Ann')
  await call(t, 'Ann')
  const [[id], [{ ticket }]] = [Object.keys(t.state.due), ann.view.rolls]
  const gm = [t.ask('play.undo'), call(t, 'Ann', { ability: 'wis' })]
  await expect(ann.ask('roll.type', { ticket, total: 3 })).rejects.toThrow(GONE)
  await Promise.all(gm)
  expect(Object.keys(t.state.due)).toEqual([id])
})

describe('points', () => {
  test('a roll by the app is held whether it passes or fails, and cannot be made again', async () => {
    const t = await openWithPhones(...PARTY, 'hero +3 @ann')
    const ann = t.phoneOf('Ann')
    for (const dc of [0, 60]) {
      await call(t, 'Ann', { dc })
      const { total } = (await ann.ask('roll.roll', ann.view.rolls[0])) as any
      const [held] = ann.view.rolls
      expect(held).toEqual({ ticket: expect.any(String), what: 'Con save', takesPoints: true, held: total })
      await expect(ann.ask('roll.roll', held)).rejects.toThrow('rolled already')
      await expect(ann.ask('roll.type', { ...held, total: 20 })).rejects.toThrow('rolled already')
      await expect(ann.ask('roll.keep', { ...held, points: 4 })).rejects.toThrow('that many points')
      expect(await ann.ask('roll.keep', { ...held, points: 1 })).toEqual({ total })
      expect(results(t).at(-1)).toMatchObject({ total: total + 1, passed: dc === 0 })
    }
    expect(ann.view.character.boost.points).toBe(1)
  })

  test('a near miss is held, with its price, only once the GM has shared the roll', async () => {
    const t = await openWithPhones(...PARTY, 'hero +3 @ann')
    const ann = t.phoneOf('Ann')
    await call(t, 'Ann')
    await ann.ask('roll.type', { ...ann.view.rolls[0], total: 13 })
    expect([ann.view.rolls, results(t).at(-1).passed]).toEqual([[], false])

    await call(t, 'Ann')
    const [{ ticket }] = ann.view.rolls
    await t.play({ type: 'phone.share', rolls: Object.keys(t.state.due), shared: true })
    await ann.ask('roll.type', { ticket, total: 13 })
    const [held] = ann.view.rolls
    expect(held).toMatchObject({ why: 'Spores', dc: 15, modifier: '+0', prices: [{ points: 2, buys: 'a pass' }] })
    await ann.ask('roll.keep', { ...held, points: 2 })
    expect(results(t).at(-1)).toMatchObject({ total: 15, passed: true })
  })
})

test('a near miss that the GM typed shows nowhere until it is shared, and then in the names that players know', async () => {
  const t = await openWithPhones(...PARTY, 'hero +3 @ann', 'add ogre', 'add wolf', 'hide @wolf')
  const ann = t.phoneOf('Ann')
  await t.play({ type: 'creature.edit', creature: t.creature('Ogre').id, alias: 'Stranger' })
  await call(t, 'Ann', { why: 'Ogre’s Gaze, and Wolf’s Wolfsbane' })
  await t.play({ type: 'roll.answer', roll: Object.keys(t.state.due)[0], total: 13 })
  expect(Object.values(t.state.due)).toMatchObject([{ held: { total: 13 } }])
  expect([ann.view.rolls, ann.view.table.asked]).toEqual([[], []])
  await t.play({ type: 'phone.share', rolls: Object.keys(t.state.due), shared: true })
  expect(ann.view.rolls).toMatchObject([{ held: 13, why: 'Stranger’s Gaze, and Something’s Wolfsbane' }])
})

test('a spell’s damage may include a bonus, of which the GM hears, and Hit Dice may not', async () => {
  const t = await openWithPhones(
    'pc Ann hp 30 slots 2 level 3 hitdie 8',
    'add ogre',
    'cast magic missile @ogre by @ann',
  )
  const [ann, full] = [t.phoneOf('Ann'), t.creature('Ogre').hp]
  await ann.ask('roll.type', { ...ann.view.rolls[0], total: 18 })
  expect(t.creature('Ogre').hp).toBe(full - 18)
  expect(t.news('notice')).toEqual([expect.stringContaining('include a bonus')])
  await t.run('hitdice 1 @ann')
  await expect(ann.ask('roll.type', { ...ann.view.rolls[0], total: 9 })).rejects.toThrow('gives 1 to 8')
})

test('the secret dice that follow a phone’s failed save are rolled by the app', async () => {
  const t = await openWithPhones('rules radiation-5e', 'pc Ann hp 90', 'expose low @ann')
  const ann = t.phoneOf('Ann')
  await ann.ask('roll.type', { ...ann.view.rolls[0], total: 1 })
  expect(t.cards()).toEqual([])
  expect(t.creature('Ann').hp).toBeLessThan(90)
})

test('starting without waiting keeps the initiative that a player has rolled', async () => {
  const t = await openWithPhones(...PARTY, 'hero +3 @ann')
  const ann = t.phoneOf('Ann')
  for (let fight = 0; fight < 3; fight++) {
    await t.play({ type: 'fight.start', ask: true })
    const { total } = (await ann.ask('roll.roll', ann.view.rolls[0])) as any
    await t.play({ type: 'fight.start' })
    expect([t.state.fight.initiative[t.creature('Ann').id], ann.view.rolls]).toEqual([total, []])
    await t.play({ type: 'fight.end' })
  }
})

test('the last player’s initiative starts the fight, and each phone knows its turn', async () => {
  const t = await openWithPhones(...PARTY)
  const [ann, bo] = [t.phoneOf('Ann'), t.phoneOf('Bo')]
  await t.play({ type: 'fight.start', ask: true })
  expect(ann.view.rolls).toMatchObject([{ what: 'Initiative' }])
  await Promise.all([ann, bo].map((one, place) => one.ask('roll.type', { ...one.view.rolls[0], total: 5 + place })))
  expect([bo.view.turn, ann.view.turn]).toEqual(['now', 'next'])
})

test('in 3.5e a natural 20 passes a save', async () => {
  const t = await openWithPhones('edition 3.5', 'pc Ann hp 30')
  const ann = t.phoneOf('Ann')
  await call(t, 'Ann', { dc: 40 })
  expect(ann.view.rolls).toMatchObject([{ readsNatural: true }])
  await ann.ask('roll.type', { ...ann.view.rolls[0], total: 20, natural: 20 })
  expect(results(t).at(-1).passed).toBe(true)
})

// Each roll has a DC of its own, which the GM shares, so the test knows what each ticket was given for.
test.each([1, 2, 3])('a ticket lands once, on the roll that it was given for: seed %i', async (seed) => {
  const t = await openWithPhones(...PARTY, 'hero +20 @ann')
  const die = seededDice(seed)
  const pick = (items) => items[die(Math.max(1, items.length)) - 1]
  const phones = { Ann: t.phoneOf('Ann'), Bo: t.phoneOf('Bo') }
  const seen = new Map()
  const dueOf = (dc) => Object.values(t.state.due).find((roll: any) => roll.dc === dc)
  let [dc, landed, refused] = [100, 0, 0]

  async function ask() {
    await call(t, pick(['Ann', 'Bo']), { dc: ++dc })
    await t.play({ type: 'phone.share', rolls: [dueOf(dc).id], shared: true })
  }
  async function replay(request, times) {
    for (
      let left = times;
      left > 0 && t.service.table.history[request === 'play.undo' ? 'canUndo' : 'canRedo'];
      left--
    ) {
      if (request === 'play.undo' && t.state.nextId <= start) return
      await t.ask(request)
      // A ticket outlives the undoing of something else.
      for (const one of seen.values()) one.isGood &&= !!dueOf(one.dc) && dueOf(one.dc).held?.total === one.held
    }
  }
  async function byGm(type, more = {}) {
    const roll = pick(Object.values(t.state.due))
    if (!roll) return
    await t.play({ type, rolls: [roll.id], ...more })
    for (const one of seen.values()) if (one.dc === roll.dc) one.isGood = false
  }
  async function answer() {
    const given = pick([...seen.values()].slice(-6))
    if (!given) return
    const [sender, before] = [pick([given.name, given.name, 'Ann', 'Bo']), t.state]
    const request = given.held === undefined ? 'roll.type' : 'roll.keep'
    const answering = phones[sender].ask(request, { ticket: given.ticket, total: 7 })
    if (!given.isGood || sender !== given.name) {
      await expect(answering).rejects.toThrow(GONE)
      expect(t.state).toBe(before)
      return void refused++
    }
    await answering
    expect(results(t).at(-1)).toMatchObject({ dc: given.dc, total: given.held ?? 7 })
    given.isGood = false
    landed++
  }

  const start = t.state.nextId
  const moves = [
    ...[ask, ask, answer, answer, answer, answer],
    () => replay('play.undo', die(3)),
    () => replay('play.redo', die(2)),
    () => byGm('roll.waive'),
    () => byGm('roll.roll', { hold: true }),
  ]
  for (let step = 0; step < 150; step++) {
    await pick(moves)()
    for (const [name, phone] of Object.entries(phones))
      for (const roll of phone.view.rolls)
        if (roll.dc && !seen.has(roll.ticket)) seen.set(roll.ticket, { ...roll, name, isGood: true })
  }
  expect(Math.min(landed, refused)).toBeGreaterThan(3)
})
