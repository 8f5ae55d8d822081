import { describe, expect, test } from 'vitest'
import { placeOf } from '../../features/map/maps'
import { openWithPhones, withPhones } from './testing'

const FIGHT = [
  'pc Ann hp 30 slots 2 level 3 hitdie 8',
  'pc Bo hp 30',
  'add ogre',
  'init 20 @ann',
  'init 9 @bo',
  'start',
]
const offerOf = (t) => t.cards().at(-1).offers[0]
const accept = (t) => t.play({ type: 'offer.answer', offer: offerOf(t).id, choice: 'accept' })
const statuses = (phone) => phone.view.requests.map(({ status }) => status)
const allow = (t, allowed) =>
  t.play({
    type: 'phone.allow',
    creatures: [t.creature('Ann').id],
    healing: false,
    counters: false,
    moves: false,
    ...allowed,
  })

test('a request is a card to accept, change or dismiss, through a rename, a restart and an undo', async () => {
  let t = await openWithPhones(...FIGHT)
  const hit = { targets: ['Ogre'], amount: 8, damageType: 'fire' }
  for (let sent = 0; sent < 3; sent++) expect(await t.phoneOf('Ann').ask('ask.damage', hit)).toBe('waiting')
  await t.play({ type: 'creature.edit', creature: t.creature('Ogre').id, name: 'Oni' })
  t = withPhones(await t.restart())
  const [ann, full] = [t.phoneOf('Ann'), t.creature('Oni').hp]
  expect(t.cards().map(({ title, offers }) => `${title}: ${offers[0].text}`)).toEqual(
    Array(3).fill('Ann asks: 8 fire damage to Oni'),
  )

  await accept(t)
  await t.play({ ...offerOf(t).actions[0].command, amount: 3 })
  await t.play({ type: 'offer.answer', offer: offerOf(t).id })
  expect(t.creature('Oni').hp).toBe(full - 11)
  expect(statuses(ann)).toEqual(['dismissed', 'changed', 'accepted'])
  expect(JSON.stringify(ann.view)).not.toContain('Oni')
  expect(t.phoneOf('Bo').view.requests).toEqual([])

  await t.ask('play.undo')
  expect(statuses(ann)[0]).toBe('waiting')
  await t.run('remove @oni')
  expect(offerOf(t).text).toBe('8 fire damage to someone who has gone')
  await expect(accept(t)).rejects.toThrow('Its target has gone')
  await ann.ask('ask.withdraw', { number: 1 })
  expect(t.cards()).toEqual([])
})

test('a hidden target is refused in the same words as one that never was, and five may wait', async () => {
  const t = await openWithPhones(...FIGHT, 'hide @ogre')
  const ann = t.phoneOf('Ann')
  for (const target of ['Ogre', 'Dragon', t.creature('Ogre').id])
    await expect(ann.ask('ask.damage', { targets: [target], amount: 1 })).rejects.toThrow(
      /^That target is not in sight/,
    )
  for (const amount of [1, 2, 3, 4, 5]) await ann.ask('ask.heal', { targets: ['Bo'], amount })
  await expect(ann.ask('ask.heal', { targets: [], amount: 6 })).rejects.toThrow('wait for the GM already')
  await expect(ann.ask('play.run' as never, { commands: [] })).rejects.toThrow('does not know that request')
})

test('a spell spends its slot, and a drink and a plasmid come from their rules', async () => {
  const t = await openWithPhones('rules intoxication plasmids', ...FIGHT)
  const ann = t.phoneOf('Ann')
  expect(ann.view.spells).toContainEqual({ name: 'Bless', level: 1 })
  expect(ann.view.spells.filter(({ level }) => level > 1)).toEqual([])
  await ann.ask('ask.spell', { spell: 'Bless', targets: ['Bo'] })
  await accept(t)
  expect(ann.view.character.counters).toContainEqual(expect.objectContaining({ id: 'slot:1', left: 1, max: 2 }))
  expect(t.phoneOf('Bo').view.character.conditions).toMatchObject([
    { label: 'Bless', text: expect.stringContaining('1d4') },
  ])

  await t.play({ type: 'plasmid.learn', creatures: [t.creature('Ann').id], plasmid: 'jaunt' })
  for (const group of ['Drinks', 'Plasmids']) {
    await ann.ask('ask.option', { option: ann.view.options.find((one) => one.group === group).id, targets: [] })
    await accept(t)
  }
  expect(t.creature('Ann').systems.intoxication).toMatchObject({ points: 1 })
  expect(ann.view.character.gauges.map(({ label }) => label)).toEqual(['Drink', 'Strain'])
  // Sober or merry, which only the points would tell.
  expect(ann.view.character.gauges[0].text).toBeUndefined()
})

test('damage carries a critical hit and the player’s points, and the GM can make it magical', async () => {
  const t = await openWithPhones('rules hero-points', ...FIGHT, 'hero +3 @ann', 'add wight', 'init 1 @wight')
  const [ann, full] = [t.phoneOf('Ann'), t.creature('Wight').hp]
  const hit = { targets: ['Wight'], amount: 8, damageType: 'slashing', critical: true }
  await expect(ann.ask('ask.damage', { ...hit, points: 4 })).rejects.toThrow('that many points')
  for (let sent = 0; sent < 2; sent++) await ann.ask('ask.damage', { ...hit, points: 2 })
  expect(offerOf(t).text).toBe('8 slashing damage to Wight, a critical hit, plus 2 points')
  await accept(t)
  expect([t.creature('Wight').hp, ann.view.character.boost.points]).toEqual([full - 5, 1])
  expect(offerOf(t).text).toContain('(the points are gone)')
  await t.play({ ...offerOf(t).actions[0].command, damageType: 'slashing', qualities: ['magical'], points: 0 })
  expect(t.creature('Wight').hp).toBe(full - 13)
})

test('a card says what has come in its way, and a spell takes its choice', async () => {
  const t = await openWithPhones('pc Ann hp 30 slots 0 0 1', 'pc Bo hp 30')
  const ann = t.phoneOf('Ann')
  const { name: spell, choices } = ann.view.spells.find(({ name }) => name === 'Protection from Energy')
  expect(choices).toContain('cold')
  for (let sent = 0; sent < 2; sent++) await ann.ask('ask.spell', { spell, choice: 'cold', targets: ['Bo'] })
  expect(offerOf(t).text).toBe('Cast Protection from Energy (cold) on Bo')
  await accept(t)
  expect(t.phoneOf('Bo').view.character.conditions).toMatchObject([{ left: '1 h' }])
  await t.play({ type: 'life.set', creatures: [t.creature('Bo').id], to: 'dead' })
  expect(offerOf(t).text).toMatch(/\(no level 3 slot is left; Bo is dead\)$/)
  await expect(ann.ask('ask.spell', { spell: 'Bless\nBo died', targets: [] })).rejects.toThrow('plain text')
})

test('a drink that the GM has spiked reads as accepted', async () => {
  const t = await openWithPhones('rules intoxication', 'pc Ann hp 30')
  const ann = t.phoneOf('Ann')
  await t.play({
    type: 'homebrew.save',
    contents: { substances: [{ id: 'own', name: 'Nightshade', strength: 'deadly', changes: [] }] },
  })
  await ann.ask('ask.option', { option: ann.view.options[0].id, targets: [] })
  const [{ command, fields }] = offerOf(t).actions
  await t.play({ ...command, option: fields[0].options.find(({ label }) => label === 'Nightshade').value })
  expect(statuses(ann)).toEqual(['accepted'])
})

test('the GM aims a player’s blow at a part, of which the phone is told nothing', async () => {
  const t = await openWithPhones(
    'rules element-133 big-beasties',
    'pc Ann hp 30',
    'add ash moth',
    'init 20 @ann',
    'start',
  )
  const ann = t.phoneOf('Ann')
  await ann.ask('ask.damage', { targets: ['Ash Moth'], amount: 8 })
  const { id, choices } = offerOf(t)
  expect(choices.map(({ label }) => label)).toEqual(['Accept', 'At Abdomen', 'At Wings', 'At Head'])
  await t.play({ type: 'offer.answer', offer: id, choice: choices[2].id })
  expect(t.creature('Ash Moth').systems['big-beasties'].pools.map(({ hp, maxHp }) => maxHp - hp)).toEqual([0, 8, 0])
  expect(statuses(ann)).toEqual(['accepted'])
  expect(JSON.stringify(ann.view)).not.toContain('Wings')
})

describe('unasked', () => {
  test('only what the GM ticked, and only the player’s own', async () => {
    const t = await openWithPhones(...FIGHT, 'dmg 10 @ann @bo')
    const ann = t.phoneOf('Ann')
    expect(await ann.ask('ask.heal', { targets: [], amount: 4 })).toBe('waiting')
    await allow(t, { healing: true })
    expect(await ann.ask('ask.heal', { targets: [], amount: 4 })).toBe('done')
    expect(await ann.ask('ask.heal', { targets: ['Ann', 'Bo'], amount: 4 })).toBe('waiting')
    expect(await ann.ask('ask.counter', { counter: 'slot:1', amount: 1 })).toBe('waiting')
    await allow(t, { counters: true })
    expect(await ann.ask('ask.counter', { counter: 'slot:1', amount: 2 })).toBe('done')
    await expect(ann.ask('ask.counter', { counter: 'slot:1', amount: 1 })).rejects.toThrow('that many left')
    expect([t.creature('Ann').hp, t.creature('Bo').hp]).toEqual([24, 20])

    const hitDice = { counter: 'hitDice', amount: 2 }
    expect(await ann.ask('ask.counter', hitDice)).toBe('waiting')
    await t.play({ type: 'fight.end' })
    expect(await ann.ask('ask.counter', hitDice)).toBe('done')
    expect(ann.view.rolls).toMatchObject([{ what: '2d8', range: { min: 2, max: 16 } }])
  })

  test('a move passes no wall, door or fog, and a hidden creature has no say', async () => {
    const map = ['map blank 20 10', 'fog reveal 0 0 9 9', 'fog hide 0 4 9 4', 'put 1 1 @ann', 'put 3 1 @ogre']
    const t = await openWithPhones('pc Ann hp 30', 'add ogre', 'hide @ogre', ...map)
    const ann = t.phoneOf('Ann')
    await allow(t, { moves: true })
    expect(await ann.ask('ask.move', { to: [3, 1] })).toBe('done')
    expect(await ann.ask('ask.move', { to: [3, 7] })).toBe('waiting')
    expect(offerOf(t).text).toBe('Move to square 3, 7 (30 ft; fog is in the way)')
    for (const to of [
      [15, 1],
      [500, 1],
    ])
      await expect(ann.ask('ask.move', { to })).rejects.toThrow('that you can see')
    await t.play({ type: 'map.addWalls', walls: [{ from: [6, 0], to: [6, 10], door: 'closed' }] })
    expect(await ann.ask('ask.move', { to: [8, 1] })).toBe('waiting')
    expect(placeOf(t.service.table.world, t.creature('Ann').id).at).toEqual([3, 1])
    await accept(t)
    expect(placeOf(t.service.table.world, t.creature('Ann').id).at).toEqual([8, 1])
    await t.play({ type: 'status.add', creatures: [t.creature('Ann').id], name: 'grappled' })
    expect(await ann.ask('ask.move', { to: [9, 1] })).toBe('waiting')
  })
})

test('a phone’s step does not save what the GM is halfway through typing', async () => {
  const t = await openWithPhones(...FIGHT)
  const commands = [{ type: 'creature.edit', creature: t.creature('Bo').id, name: 'Bor' }]
  await t.ask('drafts.edit', { owner: t.service.campaignId, subject: 'name', commands })
  await t.phoneOf('Ann').ask('ask.heal', { targets: [], amount: 1 })
  expect(t.creature('Bor')).toBeUndefined()
  await t.service.saveEdits()
  expect(t.creature('Bor')).toBeDefined()
})
