import { expect, test } from 'vitest'
import { script } from '../../script/testing'
import { openWithPhones } from './testing'

const PARTY = ['pc Ann hp 30', 'pc Bo hp 30']

test('an update holds only what changed for that phone, and a note reaches one', async () => {
  const t = await openWithPhones(...PARTY)
  const [ann, bo] = [t.phoneOf('Ann'), t.phoneOf('Bo')]
  for (const { feed } of [ann, bo]) feed.whole()
  await t.run('whisper The mayor lies @ann')
  expect([ann.feed.update(), bo.feed.update()]).toEqual([{ notes: [{ number: 1, text: 'The mayor lies' }] }, undefined])
  await t.run('dmg 5 @bo')
  expect(Object.keys(ann.feed.update())).toEqual(['table'])
  expect(bo.feed.update()).toMatchObject({ character: { hp: 25 }, table: { creatures: [{ name: 'Bo' }] } })
  await t.play({ type: 'phone.dropNote', creature: t.creature('Ann').id, number: 1 })
  expect(ann.feed.update()).toEqual({ notes: [] })
})

test.each([{ hold: true }, { blackout: true }])(
  'with %o nothing new is shown, and nothing can be asked',
  async (how) => {
    const t = await openWithPhones(...PARTY)
    const ann = t.phoneOf('Ann')
    t.phones.refresh({ blackout: false, hold: false })
    t.phones.refresh({ blackout: false, hold: false, ...how })
    await t.run('dmg 5 @ann', 'save con 12 @ann', 'whisper Soon @ann')
    expect(ann.view).toMatchObject({ paused: true, character: { hp: 30 }, rolls: [], notes: [] })
    expect(ann.view.table.scene.name).toBe(how.hold ? 'party' : 'black')
    await expect(ann.ask('ask.heal', { targets: [], amount: 1 })).rejects.toThrow('paused')
    t.phones.refresh({ blackout: false, hold: false })
    expect(ann.view).toMatchObject({ paused: false, character: { hp: 25 }, rolls: [{}], notes: [{}] })
  },
)

test('a character of another campaign is not this one’s, though it has the same id', async () => {
  const t = await openWithPhones(...PARTY)
  const ann = t.phoneOf('Ann')
  await t.ask('campaigns.create', { name: 'Other' })
  await t.run(...PARTY)
  expect(ann.view.character).toBeNull()
  await expect(ann.ask('ask.heal', { targets: [], amount: 1 })).rejects.toThrow('not in the campaign')
})

test('a condition says what it does and how long, from its known causes alone', async () => {
  const t = await openWithPhones(...PARTY)
  const poison = { type: 'status.add', creatures: [t.creature('Ann').id], name: 'poisoned' }
  await t.play({ ...poison, seconds: 600 }, { ...poison, seconds: 7200, secret: true })
  expect(t.phoneOf('Ann').view.character.conditions).toEqual([
    { label: 'Poisoned', text: expect.stringContaining('disadvantage'), left: '10 min' },
  ])
})

test('a handout stays as far as it was shown, until it is rewritten; the recap for its game session', async () => {
  const t = await openWithPhones(...PARTY)
  const ann = t.phoneOf('Ann')
  const text = `${'First page.\n'.repeat(13)}\n${'Second page.\n'.repeat(13)}`
  await t.play({ type: 'handout.save', title: 'Letter', text })
  expect(ann.view.handouts).toEqual([])
  await t.run('handout letter', 'scene follow')
  expect(ann.view.handouts[0].text).toMatch(/^(First page.\s+){13}$/)
  await t.run('handout letter', 'page 2', 'scene follow')
  expect(ann.view.handouts).toEqual([{ title: 'Letter', text }])
  const [{ id }] = (await t.ask('display.choices')).handouts
  await t.play({ type: 'handout.save', handout: id, title: 'Letter', text: 'For next week' })
  expect(ann.view.handouts).toEqual([])

  await t.play({ type: 'session.end' })
  expect(ann.view.recap).toBeNull()
  await t.run('scene recap', 'scene follow')
  expect(ann.view.recap).toMatchObject({ name: 'recap' })
  await t.play({ type: 'session.end' })
  expect(ann.view.recap).toBeNull()
})

test('“show players @ann” prints what her phone is sent on joining', async () => {
  const lines = [...PARTY, 'save con 12 @ann', 'whisper Run @ann', 'whisper Stay @bo']
  const t = await openWithPhones(...lines)
  const table = script(lines.join('\n'))
  const shown = (line) => JSON.parse(JSON.stringify(table.show(line)))
  const { rolls, table: _, ...sent } = t.phoneOf('Ann').view
  expect(shown('players @ann')).toEqual({
    ...sent,
    rolls: [{ ...rolls[0], ticket: 'ticket 1' }],
    table: shown('players'),
  })
})
