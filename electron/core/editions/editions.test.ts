import { describe, expect, test } from 'vitest'
import { script } from '../../script/testing'
import { testOf } from '../rolls/d20'
import { movementOf } from '../creatures/numbers'
import { sheetOf } from '../creatures/sheet'
import { rulesOf } from '.'

const jim = (edition: string, more = '') =>
  script(`edition ${edition}\npc Jim level 5 hp 40 ac 15 con 14 dex 14\n${more}`)

describe('5e', () => {
  test.each([
    [1, { check: 'disadvantage', save: undefined, speed: 30, maxHp: 40 }],
    [2, { check: 'disadvantage', save: undefined, speed: 15, maxHp: 40 }],
    [3, { check: 'disadvantage', save: 'disadvantage', speed: 15, maxHp: 40 }],
    [4, { check: 'disadvantage', save: 'disadvantage', speed: 15, maxHp: 20 }],
    [5, { check: 'disadvantage', save: 'disadvantage', speed: 0, maxHp: 20 }],
  ])('2014 exhaustion %i', (level, expected) => {
    const t = jim('2014', `cond exhaustion ${level} @jim`)
    const edge = (roll: 'save' | 'check') => testOf(t.creature('jim'), { roll, ability: 'con' }, t.world).edge
    expect({ ...t.show('@jim'), check: edge('check'), save: edge('save') }).toMatchObject(expected)
  })

  test('2024 exhaustion takes 2 off each d20 test and 5 ft for each level', () => {
    const t = jim('2024', 'cond exhaustion 3 @jim\nsave con 10 @jim')
    expect(t.show('@jim')).toMatchObject({ speed: 15, maxHp: 40, due: [{ bonus: 2 - 6 }] })
  })

  test.each(['2014', '2024'])('exhaustion 6 kills in %s', (edition) => {
    expect(jim(edition, 'cond exhaustion 6 @jim').show('@jim').dead).toBe(true)
  })

  test('exhausted acts as level 3, and adds nothing to the count', () => {
    const t = jim('2014', 'cond exhaustion 1 @jim\ncond exhausted @jim')
    expect(t.show('@jim').exhaustion).toBe(3)
    expect(t.play('uncond exhausted @jim').show('@jim').exhaustion).toBe(1)
  })

  test('a long rest gives back hit points and one level of exhaustion', () => {
    expect(jim('2014', 'cond exhaustion 4 @jim\ndmg 5 @jim\nrest long').show('@jim')).toMatchObject({
      hp: 40,
      exhaustion: 3,
    })
    expect(jim('2014', 'dmg 5 @jim\nrest short').show('@jim').hp).toBe(35)
  })

  test('exhaustion slows flight too, and a limp only walking', () => {
    const t = script('rules injuries\nrolls ask\nadd griffon\ninjure @griffon\nanswer 10 @griffon\nanswer 2 @griffon')
    const fly = () => movementOf(t.creature('griffon'), sheetOf(t.creature('griffon'), t.world).effects, 0).fly?.value
    expect([t.show('@griffon').speed, fly()]).toEqual([25, 80])
    expect([t.play('cond exhaustion 2 @griffon').show('@griffon').speed, fly()]).toEqual([12, 40])
  })

  test('a rising maximum gives no hit points', () => {
    expect(jim('2014', 'set con 16 @jim').show('@jim')).toMatchObject({ hp: 40, maxHp: 45 })
  })

  test('a paralyzed creature fails a Dexterity save unasked', () => {
    expect(jim('2014', 'cond paralyzed @jim\ndmg 10 fire save dex 2 @jim').show('@jim')).toMatchObject({
      hp: 30,
      due: [],
    })
  })

  test('a natural 20 does not decide a save, and the DC itself passes', () => {
    expect(jim('2014', 'dmg 10 save dex 25 @jim\nanswer 22 nat 20 @jim').show('@jim').hp).toBe(30)
    expect(jim('2014', 'dmg 10 save dex 25 @jim\nanswer 25 @jim').show('@jim').hp).toBe(35)
  })

  test('2024 caps the concentration DC at 30', () => {
    const dc = (edition: string) =>
      jim(edition, 'temp 90 @jim\ncond concentrating @jim\ndmg 80 @jim').show('@jim').due.at(-1).dc
    expect([dc('2014'), dc('2024'), dc('3.5')]).toEqual([40, 30, 90])
  })
})

describe('3.5e', () => {
  test('28 fire, saved for half, against fire resistance 20 does nothing', () => {
    expect(jim('3.5', 'resist fire 20 @jim\ndmg 28 fire half @jim').show('@jim').hp).toBe(40)
  })

  test('damage reduction stops weapons alone, unless they are magical', () => {
    const t = script('edition 3.5\nnpc Golem hp 50 dr 10').play(
      'dmg 12 slashing @golem',
      'dmg 5 fire @golem',
      'dmg 12 slashing magical @golem',
    )
    expect(t.show('@golem').hp).toBe(50 - 2 - 5 - 12)
  })

  test.each([
    [40, { hp: 0, conditions: ['disabled'], dead: false }],
    [49, { hp: -9, conditions: ['dying', 'unconscious'], dead: false }],
    [50, { dead: true }],
  ])('after %i damage', (damage, shown) => {
    expect(jim('3.5', `dmg ${damage} @jim`).show('@jim')).toMatchObject(shown)
  })

  test('a dying character loses a point each round, until 10% stabilizes it', () => {
    const t = jim('3.5', 'start\ndmg 43 @jim\nnext\nanswer 11 @jim\nnext\nanswer 10 @jim\nnext')
    expect(t.show('@jim')).toMatchObject({ hp: -4, standing: 'stable', due: [] })
  })

  test('hit points move with Constitution both ways', () => {
    const t = jim('3.5', 'dmg 10 @jim\nset con 10 @jim')
    expect(t.show('@jim')).toMatchObject({ hp: 20, maxHp: 30 })
    expect(t.play('set con off @jim').show('@jim')).toMatchObject({ hp: 30, maxHp: 40 })
  })

  test('a natural 1 or 20 decides a save', () => {
    expect(jim('3.5', 'dmg 10 save ref 30 @jim\nanswer 22 nat 20 @jim').show('@jim').hp).toBe(35)
    expect(jim('3.5', 'dmg 10 save ref 3 @jim\nanswer 3 nat 1 @jim').show('@jim').hp).toBe(30)
  })

  test('fatigue takes 2 off Strength and Dexterity, and exhaustion 6 and half the speed', () => {
    expect(jim('3.5', 'cond exhaustion 1 @jim').show('@jim')).toMatchObject({
      abilities: { str: 8, dex: 12 },
      ac: 14,
      speed: 30,
    })
    expect(jim('3.5', 'cond exhaustion 2 @jim').show('@jim')).toMatchObject({
      abilities: { str: 4, dex: 8 },
      ac: 12,
      speed: 15,
    })
  })

  test('a night’s rest heals a point for each level', () => {
    expect(jim('3.5', 'dmg 20 @jim\nrest long').show('@jim').hp).toBe(25)
  })

  test('saves go by their own names', () => {
    expect(jim('3.5', 'save con 15 @jim').show('@jim').due).toMatchObject([{ what: 'Fortitude save' }])
  })
})

test('XP follows the challenge rating', () => {
  expect([0, 0.125, 0.5, 5, 30].map((cr) => rulesOf('2014').xpFor(cr, 1))).toEqual([10, 25, 100, 1800, 155_000])
  expect([3, 5, 6, 7].map((cr) => rulesOf('3.5').xpFor(cr, 5))).toEqual([750, 1500, 2250, 3000])
})
