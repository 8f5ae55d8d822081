import { describe, expect, test } from 'vitest'
import { badgesOf } from '../../core/creatures/badges'
import { pricesOf } from '../../core/rolls/boosts'
import { testOf } from '../../core/rolls/d20'
import { movementOf } from '../../core/creatures/numbers'
import { openOffers, openRolls } from '../../core/rolls/questions'
import { sheetOf } from '../../core/creatures/sheet'
import { script, srdLibrary } from '../../script/testing'
import { notes } from '../testing'
import { panel } from './panel'

const jim = (stats = '', rules = '') =>
  script(`rules radiation-5e mutations ${rules}\nrolls ask\npc Jim level 5 hp 40 ${stats}`)
const rolls = (...totals) => totals.map((total) => `answer ${total} @jim`).join('\n')
const negative = (row, stats?) => jim(stats).play('expose heavy @jim', rolls(18, 17, 3, row))
const positive = (row, stats?) => jim(stats).play('expose heavy @jim', rolls(18, 17, 4, row))
const dcs = (t, who = '@jim') => t.show(who).due.map(({ dc }) => dc)
const edge = (t, d20) => testOf(t.creature('jim'), d20, t.world).edge
const items = (t) => panel(t.creature('jim'), t.world).parts[0].items
const SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha'].map((ability, place) => [place + 1, ability])
const TYPES = 'acid cold fire force lightning necrotic poison psychic radiant thunder'.split(' ')

describe('the check', () => {
  test('worked example: 18, 11, 5 and 20 give speed and no damage', () => {
    const t = jim().play('expose heavy @jim', rolls(18, 11, 5, 20))
    expect(t.show('@jim')).toMatchObject({ hp: 40, maxHp: 40, speed: 45, conditions: [], due: [] })
  })

  test('only the exact DC brings it, and the second save never brings a third', () => {
    expect(dcs(jim().play('expose heavy @jim', rolls(19)))).toEqual([])
    const t = jim().play('expose heavy @jim', rolls(18))
    expect(dcs(t)).toEqual([18])
    expect(t.play(rolls(18)).show('@jim')).toMatchObject({ mutations: [], due: [] })
  })

  test('an exact repeat save ends the ionization and brings the check', () => {
    const t = jim().play('ionize low cut 5 @jim', 'wait 1h', rolls(13))
    expect([t.show('@jim').maxHp, dcs(t)]).toEqual([40, [13]])
  })

  test('hero points have two prices, and count toward the exact total', () => {
    const t = jim('', 'hero-points').play('hero +6 @jim', 'expose medium @jim')
    expect(pricesOf(openRolls(t.world)[0], t.creature('jim'), { total: 12 }, t.world)).toMatchObject([
      { cost: 3, buys: 'a pass that risks a mutation' },
      { cost: 4, buys: 'a clean pass' },
    ])
    expect(dcs(t.play('answer 12 hero 3 @jim'))).toEqual([15])
    expect(dcs(t.play('undo', 'answer 12 hero 4 @jim'))).toEqual([])
  })

  test('a save that the GM marks as passed is clean', () => {
    expect(dcs(jim().play('expose low @jim', 'answer pass @jim'))).toEqual([])
  })

  test('a skip pauses before a failed second save', () => {
    const t = jim().play('ionize low @jim').dice(13, 2).play('wait 1d auto')
    expect(openRolls(t.world)).toMatchObject([{ step: 'secondSave', held: { total: 2 } }])
  })

  test('it works under the 3.5e model, where a natural 1 is no pass', () => {
    const t = script('edition 3.5\nrules radiation-35e mutations\nrolls ask\npc Jim hp 40\ndose mild 3h @jim')
    expect(dcs(t.play(rolls(12)))).toEqual([12])
    expect(t.play('undo', 'answer 12 nat 1 @jim').show('@jim').radiationSick).toBe(true)
    expect(dcs(t)).toEqual([undefined, undefined])
  })

  test('players learn nothing until it is revealed', () => {
    const t = negative(11)
    expect(JSON.stringify(t.show('players'))).not.toMatch(/mutat|blind/i)
    expect(JSON.stringify(t.play('tell @jim').show('players'))).toMatch(/blinded/i)
  })
})

describe('negative rows', () => {
  test.each(SCORES)('%i lowers %s, and stacks', (row, ability) => {
    const t = negative(row)
    expect(t.show('@jim').abilities[ability]).toBe(8)
    expect(t.play('mutate negative @jim', rolls(row)).show('@jim').abilities[ability]).toBe(6)
  })

  test('lost Constitution lowers the maximum', () => {
    expect(negative(3, 'con 14').show('@jim')).toMatchObject({ hp: 35, maxHp: 35 })
  })

  test('7 hinders Charisma checks, Intimidation aside', () => {
    const t = negative(7)
    expect(edge(t, { roll: 'check', ability: 'cha', skill: 'persuasion' })).toBe('disadvantage')
    expect(edge(t, { roll: 'check', ability: 'cha', skill: 'intimidation' })).toBeUndefined()
    expect(edge(t, { roll: 'save', ability: 'cha' })).toBeUndefined()
  })

  test.each([
    [30, 20],
    [20, 15],
    [10, 10],
  ])('8 takes a speed of %i to %i', (speed, slowed) => {
    expect(negative(8, `speed ${speed}`).show('@jim').speed).toBe(slowed)
  })

  test.each(TYPES.map((type, place) => [place + 1, type]))('9 with a %i is vulnerability to %s', (face, type) => {
    expect(negative(9).play(rolls(face), `dmg 5 ${type} @jim`).show('@jim').hp).toBe(30)
  })

  test('10 hinders in sunlight only', () => {
    const t = negative(10)
    expect([edge(t, { roll: 'attack' }), notes(t, 'jim')]).toEqual([undefined, expect.stringContaining('sunlight')])
    t.play('mutation use sunlight sensitivity @jim')
    expect([
      edge(t, { roll: 'attack' }),
      edge(t, { roll: 'check', ability: 'wis', skill: 'perception', tags: ['sight'] }),
    ]).toEqual(['disadvantage', 'disadvantage'])
  })

  test.each([
    [11, 'blinded'],
    [12, 'deafened'],
  ])('%i is %s, and no cure helps', (row, condition) => {
    expect(negative(row).play('cure lesser @jim', 'cure greater @jim', 'rest long').show('@jim').conditions).toEqual([
      condition,
    ])
  })

  test('13 asks on a foe’s hit, and berserk lasts until the GM ends it', () => {
    const t = negative(13).play('pc Ann hp 9', 'npc Orc hp 9', 'dmg 1 by @ann @jim', 'expose low @jim', rolls(1, 2))
    expect(dcs(t)).toEqual([])
    expect(t.play('dmg 1 by @orc @jim').show('@jim').due).toMatchObject([{ what: 'Wis save', dc: 15 }])
    expect(t.play(rolls(14), 'dmg 1 by @orc @jim').show('@jim')).toMatchObject({ conditions: ['berserk'], due: [] })
    expect(dcs(t.play('uncond berserk @jim', 'dmg 1 @jim'))).toEqual([15])
    expect(dcs(t.play('dmg 35 by @orc @jim'))).toEqual([])
  })

  test('14 asks once on initiative, and confuses for a minute', () => {
    const t = negative(14).play('init 10 @jim', 'start')
    expect(t.show('@jim').due).toMatchObject([{ what: 'Wis save', dc: 15 }])
    expect(t.play(rolls(14), 'end', 'wait 59s').show('@jim').conditions).toEqual(['confused'])
    expect(t.play('wait 1s').show('@jim').conditions).toEqual([])
  })

  test('15 hinders Intelligence checks', () => {
    expect(edge(negative(15), { roll: 'check', ability: 'int' })).toBe('disadvantage')
  })

  test.each([
    [16, 'food'],
    [17, 'water'],
  ])('%i is a note about %s', (row, word) => expect(notes(negative(row), 'jim')).toContain(word))

  test('18 asks after a Dash', () => {
    const t = negative(18).play('dash @jim')
    expect(t.show('@jim').due).toMatchObject([{ what: 'Dex save', dc: 15 }])
    expect(t.play(rolls(14)).show('@jim').conditions).toEqual(['prone'])
  })

  test('19 hinders saves against magic', () => {
    expect(edge(negative(19), { roll: 'save', ability: 'wis', tags: ['magic'] })).toBe('disadvantage')
  })

  test('20 ends the mutant’s ionization, and its turn asks who is near', () => {
    const t = jim().play(
      'pc Ann hp 20',
      'ionize low cut 5 @jim',
      'expose heavy @jim',
      rolls(18, 17, 1, 20),
      'expose deadly @jim',
    )
    expect(t.show('@jim')).toMatchObject({ maxHp: 40, ionized: null, due: [] })
    t.play('init 20 @jim', 'init 5 @ann', 'start')
    const ann = t.creature('ann').id
    t.run({ type: 'offer.answer', offer: openOffers(t.world)[0].id, choice: 'expose', picked: [ann] })
    expect(dcs(t, '@ann')).toEqual([15])
    expect(openOffers(t.play('next', 'next').world)).toMatchObject([{ picked: [ann] }])
  })
})

describe('positive rows', () => {
  test.each(SCORES)('%i raises %s, up to 22', (row, ability) => {
    const raised = (score) => positive(row, `${ability} ${score}`).show('@jim').abilities[ability]
    expect([10, 21, 24].map(raised)).toEqual([12, 22, 24])
  })

  test('7 is AC 13 + Dexterity, unless armor is better', () => {
    expect([positive(7, 'dex 14 ac 12'), positive(7, 'dex 14 ac 18')].map((t) => t.show('@jim').ac)).toEqual([15, 18])
  })

  test.each([
    [8, '1d6'],
    [14, 'detect thoughts'],
    [15, 'Breathes water'],
    [16, 'three times as far'],
  ])('%i is a note about %s', (row, words) => expect(notes(positive(row), 'jim')).toContain(words))

  test('9 offers the cantrips, and a second one picks again', () => {
    const t = positive(9)
    const [offer] = openOffers(t.world)
    const names = offer.choices.map(({ id }) => id)
    expect(names).toEqual(expect.arrayContaining(['Mage Hand', 'Eldritch Blast']))
    expect(names).not.toContain('Sacred Flame')
    t.run({ type: 'offer.answer', offer: offer.id, choice: 'Mage Hand' })
    t.play('mutate minor psionics @jim', 'mutation set minor psionics Mind Sliver @jim')
    expect([notes(t, 'jim'), openOffers(t.world)]).toEqual(['Casts Mage Hand at will. Casts Mind Sliver at will', []])
  })

  test.each([
    [10, 'dominate person'],
    [11, 'telekinesis'],
    [12, 'modify memory'],
    [13, 'dimension door'],
  ])('%i is %s, three times until a long rest', (row, power) => {
    const t = positive(row, 'cha 14').play(`mutation use ${power} @jim`, 'rest short')
    expect(t.log).toContain(`Jim used ${power}, DC 13: 2 left today`)
    expect(badgesOf(t.creature('jim'), t.world)[0].gauge).toEqual({ value: 2, max: 3 })
    expect(items(t.play('rest long'))[0].text).toContain('3 of 3')
    t.play('mutation set 0 @jim')
    const { id, systems } = t.creature('jim')
    expect(t.run({ type: 'mutation.use', creature: id, which: systems.mutations.gained[0].id }).notices).toHaveLength(1)
  })

  test('15 swims at its walking speed', () => {
    const t = positive(15)
    expect(movementOf(t.creature('jim'), sheetOf(t.creature('jim'), t.world).effects, 30).swim.value).toBe(30)
  })

  test('17 resists one type, and a second rolls its own', () => {
    const t = positive(17).play(
      rolls(3),
      'mutate positive @jim',
      rolls(17, 2),
      'dmg 10 fire @jim',
      'dmg 10 cold @jim',
      'dmg 10 acid @jim',
    )
    expect(t.show('@jim').hp).toBe(20)
  })

  test.each(['dmg 1 by @jim @orc', 'cast @jim', 'mutation use invisibility @jim'])('18 ends on “%s”', (line) => {
    const t = positive(18).play('npc Orc hp 9', 'mutation use invisibility @jim')
    expect(t.show('@jim').conditions).toEqual(['invisible'])
    expect(t.play(line).show('@jim').conditions).toEqual([])
  })

  test('19 helps saves against magic', () => {
    expect(edge(positive(19), { roll: 'save', ability: 'wis', tags: ['magic'] })).toBe('advantage')
  })
})

describe('the GM’s changes', () => {
  test('one rolled twice does nothing more, and can be rerolled on its table', () => {
    const t = positive(20).play('mutate quickened @jim')
    expect([t.show('@jim').speed, items(t)[1].struck]).toEqual([45, true])
    expect(t.play('mutation reroll @jim', rolls(1)).show('@jim')).toMatchObject({ speed: 45, abilities: { str: 12 } })
  })

  test('removing one ends what it brought', () => {
    const t = positive(18).play('mutation use invisibility @jim', 'mutation remove invisibility @jim')
    expect(t.show('@jim')).toMatchObject({ mutations: [], conditions: [] })
  })

  test('bad names and choices are refused', () => {
    expect(() => jim().play('mutate wings @jim')).toThrow('not “wings”')
    expect(() => jim().play('mutate damage resistance soup @jim')).toThrow('“soup” is not a damage type.')
    expect(() => jim().play('mutation use nuked @jim')).toThrow('Jim does not have Nuked.')
  })

  test.each(['mutations', 'none'])('a monster keeps them in its stat block, added under “rules %s”', (rules) => {
    const t = jim().play('mutate raised constitution @jim', 'mutate damage resistance fire @jim')
    const saved = t.world.book
      .contributions('forBlock')
      .find(([{ id }]) => id === 'mutations')[1](t.creature('jim'))
    const block = { ...srdLibrary.monsters().find(({ name }) => name === 'Ghoul'), systems: { mutations: saved } }
    const later = script(`rules ${rules}`)
    later.run({ type: 'creature.add', block })
    expect(later.play('rules mutations').show('@ghoul')).toMatchObject({
      mutations: ['Raised Constitution', 'Damage Resistance: fire'],
      hp: 27,
      maxHp: 27,
    })
  })
})
