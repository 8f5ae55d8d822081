import { describe, expect, test } from 'vitest'
import { script } from '../../script/testing'

const jim = (more = '') => script(`pc Jim level 5 hp 40 ac 15 con 14\n${more}`)

describe('a hit', () => {
  test.each([
    ['', 'dmg 15 fire', 25],
    ['resist fire @jim\nresist fire @jim', 'dmg 15 fire', 33],
    ['resist fire @jim\nvulnerable fire @jim', 'dmg 15 fire', 26],
    ['resist fire @jim', 'dmg 15 fire half', 37],
    ['immune fire @jim\nvulnerable fire @jim', 'dmg 15 fire', 40],
    ['resist fire @jim', 'dmg 15 fire 5 cold', 28],
    ['resist fire @jim', 'dmg 15', 25],
    ['edition 3.5\nvulnerable fire @jim', 'dmg 15 fire', 18],
    ['temp 10 @jim\ntemp 4 @jim', 'dmg 15', 35],
    ['cond petrified @jim', 'dmg 15 slashing', 33],
  ])('after %j, %j leaves %i', (before, hit, hp) => {
    expect(jim(before).play(`${hit} @jim`).show('@jim').hp).toBe(hp)
  })

  test('a critical hit rolls its dice twice, and its modifier once', () => {
    expect(jim().dice(1, 2, 3, 4).play('dmg 2d6+3 crit @jim').show('@jim').hp).toBe(27)
  })

  test('each target of one roll saves for itself', () => {
    const t = script('rolls ask\nnpc A hp 50\nnpc B hp 50\nresist fire @b').dice(5, 6, 6, 4)
    t.play('dmg 4d6 fire save dex 15 @a @b', 'answer 14 @a', 'answer 15 @b')
    expect([t.show('@a').hp, t.show('@b').hp]).toEqual([29, 45])
  })

  test('a weapon that is magical gets past resistance to plain ones', () => {
    const t = script('add wight').play('dmg 10 slashing @wight', 'dmg 10 slashing magical @wight')
    expect(t.show('@wight').hp).toBe(45 - 5 - 10)
  })
})

describe('concentration', () => {
  test('24 against 30 temporary hit points asks for one save, at DC 12', () => {
    expect(jim('cond concentrating @jim\ntemp 30 @jim\ndmg 24 @jim').show('@jim')).toMatchObject({
      hp: 40,
      tempHp: 6,
      due: [{ dc: 12 }],
    })
  })

  test('a maximum that falls asks for none', () => {
    expect(jim('cond concentrating @jim\nset con 8 @jim').show('@jim')).toMatchObject({ hp: 25, maxHp: 25, due: [] })
  })

  test('what it holds ends with it, on any creature', () => {
    const t = jim('npc Orc hp 9\ncond paralyzed @orc by @jim\ndmg 5 @jim\nanswer 9 @jim')
    expect([t.show('@jim').conditions, t.show('@orc').conditions]).toEqual([[], []])
  })

  test('falling unconscious ends it with no save', () => {
    expect(jim('cond concentrating @jim\ndmg 40 @jim').show('@jim')).toMatchObject({
      conditions: ['unconscious'],
      due: [],
    })
  })
})

describe('dying, 5e', () => {
  const down = () => jim('start\ndmg 40 @jim')

  test('what is left over kills when it reaches the maximum', () => {
    expect(jim('dmg 79 @jim').show('@jim').dead).toBe(false)
    expect(jim('dmg 80 @jim').show('@jim').dead).toBe(true)
  })

  test.each([
    [[10, 9, 15, 19], { standing: 'stable', hp: 0 }],
    [[9, 1], { dead: true }],
    [[2, 3, 20], { hp: 1, conditions: ['prone'], deathSaves: { failed: 0 } }],
  ])('death saves of %j', (dice, shown) => {
    const t = down()
    for (const die of dice) t.play('next', `answer ${die} @jim`)
    expect(t.show('@jim')).toMatchObject(shown)
  })

  test('damage at 0 costs a save, and a critical hit two', () => {
    expect(down().play('dmg 1 @jim').show('@jim').deathSaves.failed).toBe(1)
    expect(down().play('dmg 1 @jim', 'dmg 1 crit @jim').show('@jim').dead).toBe(true)
  })

  test('healing takes away the death save that was due', () => {
    expect(down().play('next', 'heal 3 @jim').show('@jim')).toMatchObject({ hp: 3, due: [] })
  })

  test('a stable character has 1 hit point after 1d4 hours', () => {
    const t = jim('dmg 40 @jim\nstabilize @jim\nwait 179m\nanswer 3 @jim')
    expect(t.show('@jim').hp).toBe(0)
    expect(t.play('wait 1m').show('@jim').hp).toBe(1)
  })
})
