import { describe, expect, test } from 'vitest'
import { script, type TestTable } from '../../script/testing'
import { playerView } from '.'
import { choicesOf } from './choices'
import { imagesIn, updateBetween } from './feed'
import { Moments } from './moments'

const PICTURE = `${'a'.repeat(32)}.png`
const sent = (t: TestTable) => JSON.stringify(playerView(t.table))
const names = (t: TestTable) => playerView(t.table).creatures.map(({ name }) => name)
const card = (t: TestTable, name: string) => playerView(t.table).creatures.find((one) => one.name === name)

const fight = (...lines: string[]) =>
  script('pc Ann hp 30\npc Bo hp 20\nnpc Hulk hp 100\ninit 20 @ann\ninit 10 @bo\ninit 5 @hulk').play(...lines)

describe('hidden turns', () => {
  test.each([
    ['between two characters', 15, 0],
    ['last in the round', 1, 2],
    ['first in the round', 25, 3],
  ])('a turn %s sends nothing', (_, initiative, turnsBefore) => {
    const t = fight('npc Lurker hp 9', 'hide @lurker', `init ${initiative} @lurker`, 'start')
    t.play(...Array(turnsBefore).fill('next'))
    const before = playerView(t.table)
    t.play('next')
    expect(t.show().active).toBe('Lurker')
    expect(updateBetween(before, playerView(t.table))).toEqual({})
  })

  test('a fight that opens on a hidden turn looks like one without it', () => {
    const t = fight('npc Lurker hp 9', 'hide @lurker', 'init 25 @lurker', 'start')
    expect(sent(t)).toBe(sent(fight('start')))
    expect(playerView(t.table).scene).toEqual({ name: 'fight', round: 1, active: 'Ann', next: 'Bo', timer: null })
  })

  test('the lair’s turn sends nothing', () => {
    const t = fight('lair on', 'start')
    const before = sent(t)
    expect(t.play('next').show().active).toBe('Lair')
    expect(sent(t)).toBe(before)
  })
})

describe('numbers give nothing away', () => {
  test('hidden reinforcements change nothing, and take the next number when they appear', () => {
    const t = fight('add 2 ghoul', 'start')
    const before = sent(t)
    t.run({ type: 'creature.add', block: t.world.state.blocks[t.creature('ghoul1').block].id, count: 3, hidden: true })
    expect(sent(t)).toBe(before)
    expect(
      names(t.play('reveal @ghoul5'))
        .filter((name) => name.startsWith('Ghoul'))
        .sort(),
    ).toEqual(['Ghoul 1', 'Ghoul 2', 'Ghoul 3'])
  })

  test.each([
    [
      ['add 4 ghoul', 'hide @ghoul2', 'start'],
      ['Ghoul 1', 'Ghoul 2', 'Ghoul 3'],
    ],
    [
      ['add 4 ghoul', 'hide @ghoul1 @ghoul3', 'start'],
      ['Ghoul 1', 'Ghoul 2'],
    ],
    [['add 2 ghoul', 'hide @ghoul1', 'start'], ['Ghoul']],
    [['add ghoul', 'start', 'dmg 1 @ghoul', 'add ghoul', 'hide @ghoul2'], ['Ghoul']],
    [
      ['add 3 ghoul', 'start', 'dmg 1 @ghoul2', 'hide @ghoul2'],
      ['Ghoul 1', 'Ghoul 3'],
    ],
  ])('%j leaves %j', (lines, expected) => {
    expect(
      names(fight(...lines))
        .filter((name) => name.startsWith('Ghoul'))
        .sort(),
    ).toEqual(expected)
  })
})

describe('true names', () => {
  test('are in nothing that is sent until they are told', () => {
    const t = fight(
      'add vampire',
      'alias Old man @vampire',
      'init 30 @vampire',
      'start',
      'dmg 9 @vampire',
      'save wis 17 @ann',
    )
    expect(playerView(t.table).scene).toMatchObject({ active: 'Old man' })
    expect(sent(t)).not.toMatch(/vampire/i)
    t.run(choicesOf(t.world).secrets[0].reveal)
    expect(playerView(t.table).scene).toMatchObject({ active: 'Vampire' })
  })

  test('nor is the stat block’s picture', () => {
    const block = { ...script().table.library.monsters()[0], portrait: PICTURE }
    const t = fight('start')
    const [creature] = t.run({ type: 'creature.add', block, alias: 'Old man' }).added
    expect(imagesIn(playerView(t.table))).toEqual([])
    t.run({ type: 'creature.edit', creature, alias: null })
    expect(imagesIn(playerView(t.table))).toEqual([PICTURE])
  })
})

describe('health', () => {
  test.each([
    [0, 'Unhurt'],
    [1, 'Hurt'],
    [49, 'Hurt'],
    [50, 'Bloodied'],
    [74, 'Bloodied'],
    [75, 'Near death'],
  ])('%i damage of 100 is %s', (damage, word) => {
    expect(card(fight('start', `dmg ${damage} @hulk`), 'Hulk').health).toEqual({ as: 'words', word })
  })

  test.each([
    ['none', { as: 'none' }],
    ['damage', { as: 'damage', damage: 33 }],
    ['bar', { as: 'bar', share: 0.7 }],
    ['numbers', { as: 'numbers', hp: 67, maxHp: 100, tempHp: 0 }],
  ])('as %s, for one creature or all', (mode, health) => {
    const t = fight('npc Rat hp 4', 'start', 'dmg 33 @hulk', `health ${mode} @hulk`)
    expect([card(t, 'Hulk').health, card(t, 'Rat').health.as]).toEqual([health, 'words'])
    t.play('health campaign @hulk', `health ${mode}`)
    expect([card(t, 'Hulk').health, card(t, 'Rat').health.as, card(t, 'Ann').health.as]).toEqual([
      health,
      mode,
      'numbers',
    ])
  })

  test('a hit sends that creature alone, and one within a word sends nothing', () => {
    const t = fight('start', 'dmg 5 @hulk')
    const before = playerView(t.table)
    expect(updateBetween(before, playerView(t.play('dmg 5 @hulk').table))).toEqual({})
    expect(updateBetween(before, playerView(t.play('dmg 5 @bo').table))).toEqual({ creatures: [card(t, 'Bo')] })
  })
})

describe('scenes', () => {
  test('monsters wait unseen until the fight starts, which takes over the screen', () => {
    const t = fight()
    expect(names(t)).toEqual(['Ann', 'Bo'])
    expect(playerView(t.play('scene card').table).creatures).toEqual([])
    expect(names(t.play('start'))).toEqual(['Ann', 'Bo', 'Hulk'])
  })

  test('the next game session opens on the card, and has a recap', () => {
    const t = fight('start', 'dmg 100 @hulk', 'end', 'session end')
    expect(playerView(t.table).scene).toMatchObject({ name: 'card', session: 2 })
    expect(playerView(t.play('scene recap').table).scene).toMatchObject({
      title: 'Session 1',
      lines: ['The party fought Hulk, and won.'],
    })
    expect(() => fight('scene recap')).toThrow(/no earlier game session/)
  })

  test('the meter needs revealing first', () => {
    const t = fight('rules alignment', 'session end good', 'scene party')
    expect(sent(t)).not.toMatch(/meter|phase/i)
    expect(() => t.play('scene meter')).toThrow(/may not see the meter/)
    t.run(choicesOf(t.world).secrets[0].reveal)
    expect(playerView(t.table).scene).toMatchObject({ name: 'meter', value: 1, history: [1] })
  })

  test('a handout is sent only while it shows', () => {
    const t = fight()
    t.run({ type: 'handout.save', title: 'Old map', text: 'Here be ghouls', image: PICTURE })
    expect(sent(t)).not.toMatch(/map|ghouls|png/)
    expect(playerView(t.play('handout map').table).scene).toEqual({
      name: 'handout',
      title: 'Old map',
      text: 'Here be ghouls',
      image: PICTURE,
      page: 1,
      pages: 1,
    })
    t.run({ type: 'handout.remove', handout: choicesOf(t.world).handouts[0].id })
    expect(playerView(t.table).scene.name).toBe('party')
  })

  test('a long handout is turned a page at a time, and loses nothing', () => {
    const texts = ['A line of verse\n'.repeat(200), 'One more sentence. '.repeat(200), 'x'.repeat(4000)]
    for (const text of texts) {
      const t = fight()
      t.run({ type: 'handout.save', title: 'Letter', text, show: true })
      const { pages, text: first } = playerView(t.table).scene
      const rest = Array.from({ length: pages - 1 }, () => playerView(t.play('page').table).scene.text)
      expect(pages).toBeGreaterThan(3)
      expect([first, ...rest].join('')).toBe(text)
      expect(() => t.play('page')).toThrow(`The handout has ${pages} pages.`)
      expect(playerView(t.play('handout letter').table).scene.page).toBe(1)
    }
  })

  test('the recap tells the story in order, without its bookkeeping or what the GM left out', () => {
    const t = fight('rules hero-points intoxication', 'hero +1 @ann', 'drink weak @bo')
    t.run({ type: 'handout.save', title: 'Old map', text: 'North', show: true })
    t.play('wait 3d', 'start', 'flee @hulk', 'end')
    t.run({ type: 'life.set', creatures: [t.creature('bo').id], to: 'dead' })
    const lines = () => playerView(t.table).scene.lines
    t.play('session end', 'scene recap')
    expect(lines()).toEqual([
      '“Old map” came to light.',
      '3 days later, the party fought Hulk, and held the field.',
      'Bo died.',
    ])
    t.run({ type: 'summary.leaveOut', session: 1, audience: 'players', line: 'fight0', out: true })
    expect(lines()).toEqual(['“Old map” came to light.', '3 days later, Bo died.'])
  })

  test('the recap tells of a deed that earned hero points', () => {
    const t = fight('rules hero-points', 'hero +2 held the door @bo', 'session end', 'scene recap')
    expect(playerView(t.table).scene.lines).toEqual([expect.stringMatching(/^Bo .*held the door/)])
  })

  test('the timer runs on characters’ turns only', () => {
    const t = fight('timer 90s', 'start')
    expect(playerView(t.table).scene).toMatchObject({ timer: 90 })
    expect(playerView(t.play('next', 'next').table).scene).toMatchObject({ active: 'Hulk', timer: null })
  })
})

describe('rolls and moments', () => {
  test('an asked roll has no DC and no cause', () => {
    const t = fight('rules radiation-5e', 'expose heavy @ann @bo')
    expect(playerView(t.table).asked).toEqual([{ what: 'Con save', who: ['Ann', 'Bo'] }])
    expect(sent(t)).not.toMatch(/radiat|heavy|dc/i)
  })

  test('a part that breaks is a moment, once; whole parts are not named', () => {
    const t = fight('rules big-beasties', 'split Body, Claw @hulk', 'start')
    const moments = new Moments()
    expect(moments.next(t.table)).toEqual([])
    expect(moments.next(t.play('dmg 50 @hulk/claw').table)[0].text).toBe('Hulk’s Claw broke')
    expect(moments.next(t.play('next').table)).toEqual([])
    expect(moments.next(t.play('undo').table)).toEqual([])
    expect(sent(t)).toMatch(/Claw broken/)
    expect(sent(t)).not.toMatch(/Body/)
  })

  test('a hidden creature has no moments', () => {
    const t = fight('rules big-beasties', 'split Body, Claw @hulk', 'hide @hulk', 'start')
    const moments = new Moments()
    moments.next(t.table)
    expect(moments.next(t.play('dmg 50 @hulk/claw').table)).toEqual([])
  })

  test.each([[[]], [['session end']]])('a mutation waits until it is revealed, after %j', (between) => {
    const t = fight('rules radiation-5e mutations')
    const moments = new Moments()
    moments.next(t.table)
    const before = card(t, 'Ann')
    expect(moments.next(t.play('mutate nuked @ann').table)).toEqual([])
    expect(card(t, 'Ann')).toEqual(before)
    moments.next(t.play(...between, 'scene party').table)
    t.run(choicesOf(t.world).secrets[0].reveal)
    expect(moments.next(t.table)).toMatchObject([{ text: expect.stringMatching(/^Ann.*Nuked/) }])
    expect(card(t, 'Ann').marks).toMatchObject([{ label: 'Nuked' }])
  })
})
