import { describe, expect, test } from 'vitest'
import { DAY } from '../../../shared/basics'
import { badgesOf } from '../../core/creatures/badges'
import { testOf } from '../../core/rolls/d20'
import { hitLanded } from '../../core/combat/hits'
import { movementOf } from '../../core/creatures/numbers'
import { openOffers } from '../../core/rolls/questions'
import { sheetOf } from '../../core/creatures/sheet'
import { script } from '../../script/testing'
import { expectSkipEqualsSteps } from '../testing'

const STRONG = 'level 6 hp 100 str 30 dex 30 con 30 wis 30 cha 30'
const jim = (stats = STRONG) => script(`edition 3.5\nrules radiation-35e\nrolls ask\npc Jim ${stats}`)
const rolls = (...totals) => totals.map((total) => `answer ${total} @jim`).join('\n')
const dcs = (t) => t.show('@jim').due.map(({ dc }) => dc)
const due = (t) => t.show('@jim').due.map(({ what, dc }) => dc ?? what)
const bonus = (t, d20) => testOf(t.creature('jim'), d20, t.world).value
const MILD = 'dose mild 3h @jim'

describe('worked examples', () => {
  test('three days of Mild are DC 12, 13 and 14, and a failure resets it', () => {
    const t = jim()
    const day = (...totals) => {
      const [dc] = dcs(t.play(MILD))
      t.play(rolls(...totals), 'wait 1d')
      return dc
    }
    expect([day(12), day(13), day(13, 2, 2, 4), day(20)]).toEqual([12, 13, 14, 12])
    expect(t.show('@jim')).toMatchObject({
      conditions: ['exhausted'],
      diseases: ['muscle'],
      abilities: { con: 28, str: 20 },
    })
  })

  test('90 minutes of Mild and 45 of Average are one save, DC 12', () => {
    expect(dcs(jim().play('dose mild 90m @jim', 'dose average 45m @jim'))).toEqual([12])
  })

  test('Extreme in a suit is 10d6 and DC 20 at +4; less lethal, 5d6 and DC 17', () => {
    const t = jim('hp 50').play('suit @jim', 'dose extreme @jim')
    expect(t.show('@jim').due).toMatchObject([{ what: '10d6' }, { what: 'Fortitude save', dc: 20, bonus: 4 }])
    expect(due(t.play('undo', 'switch radiation-35e/less-lethal on', 'dose extreme @jim'))).toEqual(['5d6', 17])
  })

  test('4 Constitution damage costs a level 6 fighter 12 hit points and 2 Fortitude', () => {
    const t = jim('level 6 hp 52 con 14 fort 7').play('dmg 10 @jim', 'sicken @jim', rolls(4))
    expect(t.show('@jim')).toMatchObject({ hp: 30, maxHp: 40, abilities: { con: 10 } })
    expect(bonus(t, { roll: 'save', ability: 'con' })).toBe(5)
  })
})

describe('long-term exposure', () => {
  const DOSES = [
    ['insignificant', 480, 5],
    ['very mild', 240, 10],
    ['mild', 120, 12],
    ['average', 60, 15],
    ['dangerous', 30, 20],
    ['extreme', 15, 25],
  ]

  test.each(DOSES)('%s allows exactly %i minutes, then DC %i', (dose, minutes, dc) => {
    const t = jim().play(`dose ${dose} ${minutes}m @jim`)
    expect([dcs(t), t.show().clock]).toEqual([[], jim().show().clock])
    expect(dcs(t.play(`dose ${dose} 1s @jim`))).toEqual([dc])
  })

  test.each(DOSES)('a zone of %s counts %i minutes by the clock', (dose, minutes, dc) => {
    const t = jim().play(`zone Core ${dose}`, 'enter Core @jim', `wait ${minutes}m`)
    expect(dcs(t)).toEqual([])
    expect(dcs(t.play('wait 1r'))).toEqual([dc])
  })

  test('a graver limit asks again at the same addition; a lighter one does not; the day adds 1', () => {
    const t = jim().play(MILD, rolls(20), 'dose mild 9h @jim')
    expect(dcs(t)).toEqual([])
    expect(dcs(t.play('dose average 2h @jim'))).toEqual([15])
    expect(dcs(t.play(rolls(20), 'wait 9d', 'dose very mild 5h @jim'))).toEqual([11])
  })

  test('a day has one failure at most, and a failure after a pass adds nothing', () => {
    const t = jim().play(MILD, rolls(20), 'dose average 2h @jim', 'dose dangerous 1h @jim', rolls(1))
    expect(due(t)).toEqual(['d6', 'd6'])
    expect(dcs(t.play(rolls(1, 2, 2), 'dose extreme 1h @jim'))).toEqual([])
    expect(dcs(t.play('wait 1d', MILD))).toEqual([12])
  })

  test('the tally starts again at midnight', () => {
    const t = jim().play('wait 14h', 'zone Core mild', 'enter Core @jim', 'wait 4h')
    expect(dcs(t)).toEqual([])
    expect(dcs(t.play('wait 1s'))).toEqual([12])
  })

  test('time outside the zone and time away do not count', () => {
    const t = jim().play(
      'zone Core mild',
      'enter Core @jim',
      'wait 1h',
      'leave Core @jim',
      'wait 3h',
      'enter Core @jim',
      'absent @jim',
      'wait 3h',
    )
    t.run({ type: 'creature.absent', creatures: [t.creature('jim').id], absent: false })
    expect(dcs(t.play('wait 1h'))).toEqual([])
    expect(dcs(t.play('wait 1s'))).toEqual([12])
  })

  test('a tally from before the system was off does not carry into a later day', () => {
    expect(
      dcs(jim().play('dose mild 2h @jim', 'rules none', 'wait 1d', 'rules radiation-35e', 'dose mild 1h @jim')),
    ).toEqual([])
  })

  test('rounds count, and a save that is answered after midnight still adds its 1', () => {
    const t = jim().play('wait 57594s', MILD, 'start', 'next', 'next', rolls(20), 'end')
    expect([t.show().clock > DAY, t.show('@jim').doseAddition]).toEqual([true, 1])
  })

  test('the row shows today’s exposure, the next DC and the suit', () => {
    const t = jim().play('dose dc 2 @jim', 'suit @jim', 'dose average 90m @jim')
    expect(badgesOf(t.creature('jim'), t.world)).toMatchObject([
      { label: 'Mild · DC 14', gauge: { value: 5400, max: 7200 } },
      { label: 'Suit' },
    ])
  })

  test('clearing the tally takes away its open save', () => {
    expect(dcs(jim().play(MILD, 'dose clear @jim'))).toEqual([])
  })

  test('one skip equals the same time in steps', () => {
    expectSkipEqualsSteps(
      `edition 3.5\nrules radiation-35e\nrolls auto\npc Jim ${STRONG} fort 5\nzone Core mild\nenter Core @jim`,
      2000,
      35,
    )
  })
})

describe('instant exposure', () => {
  test('Dangerous sickens on a failure, with no disease, whatever the addition', () => {
    const t = jim().play('dose dc 3 @jim', 'dose dangerous @jim')
    expect(due(t)).toEqual(['10d6', 20])
    expect(t.play(rolls(30, 20)).show('@jim')).toMatchObject({ hp: 70, conditions: [], due: [] })
    t.play('dose dangerous @jim', rolls(10, 19, 2))
    expect(t.show('@jim')).toMatchObject({ hp: 54, conditions: ['exhausted'], diseases: [], doseAddition: 3, due: [] })
  })

  test('Extreme sickens on a pass, and kills on a failure', () => {
    const t = jim().play('dose extreme @jim')
    expect(due(t)).toEqual(['15d6', 25])
    expect(t.play(rolls(15, 25, 2)).show('@jim')).toMatchObject({ radiationSick: true, dead: false })
    expect(t.play('dose extreme @jim', rolls(15, 24)).show('@jim')).toMatchObject({ dead: true, due: [] })
  })

  test('it ignores damage reduction, and what has no Constitution makes no save', () => {
    const t = jim()
    const stats = { reduction: { amount: 10, unless: [] }, abilities: { con: null } }
    t.run({ type: 'creature.edit', creature: t.creature('jim').id, stats })
    expect(t.play('dose dangerous @jim', rolls(30), MILD).show('@jim')).toMatchObject({ hp: 70, due: [] })
  })

  test('a lighter dose needs a time, and the immune take nothing', () => {
    expect(() => jim().play('dose mild @jim')).toThrow('Give the time')
    expect(due(jim().play('immune radiation @jim', 'dose extreme @jim', MILD))).toEqual([])
  })

  test('entering a Dangerous zone offers it, but not in a suit', () => {
    const t = jim().play('zone Core dangerous', 'enter Core @jim')
    expect(due(t.play('choose expose @jim'))).toEqual(['10d6', 20])
    expect(openOffers(t.play('suit @jim', 'leave Core @jim', 'enter Core @jim').world)).toEqual([])
  })

  test('a party that enters together is one question', () => {
    const t = jim().play('pc Ann hp 90', 'zone Core extreme', 'enter Core @party')
    expect(openOffers(t.world).map(({ picked }) => picked.length)).toEqual([2])
    expect(t.play('choose expose @jim').show('@ann').due).toHaveLength(2)
  })

  test.each([[[20]], [[20, 25]], [[20, 25, 6]], [[20, 2]]])('taking back the hit undoes all of %j', (totals) => {
    const t = jim().play('dose extreme @jim', rolls(...totals))
    t.run({ type: 'hit.takeBack', event: t.table.events().find(hitLanded.read).id })
    expect(t.show('@jim')).toEqual(jim().show('@jim'))
  })
})

describe('the suit', () => {
  test('it lightens each dose by a step', () => {
    expect(
      dcs(jim().play('suit @jim', 'dose insignificant 20h @jim', 'dose dangerous @jim', 'dose mild 4h @jim')),
    ).toEqual([])
    expect(dcs(jim().play('suit @jim', 'dose mild 5h @jim'))).toEqual([10])
  })

  test('putting it on in a zone moves the next save', () => {
    const t = jim().play('zone Core average', 'enter Core @jim', 'wait 30m', 'suit @jim', 'wait 90m')
    expect(dcs(t)).toEqual([])
    expect(dcs(t.play('wait 1s'))).toEqual([12])
  })

  test('it is full plate with an armor bonus of +4', () => {
    const t = jim('hp 9 ac 15 dex 16').play('suit @jim')
    expect(t.show('@jim')).toMatchObject({ ac: 15, speed: 20 })
    expect([
      bonus(t, { roll: 'check', ability: 'str', skill: 'swim' }),
      bonus(t, { roll: 'save', ability: 'con' }),
    ]).toEqual([-12, 0])
    expect(t.play('suit replaces 0 @jim').show('@jim').ac).toBe(17)
    expect(t.play('suit off @jim').show('@jim')).toMatchObject({ ac: 15, speed: 30 })
  })
})

describe('diseases', () => {
  const twice = (disease) => jim().play(`disease ${disease} @jim`, rolls(3), `disease ${disease} @jim`)

  test.each([
    [1, '2d6', 'dex', 19],
    [2, '2d6', 'str', 19],
    [3, 'd6', 'cha', 25],
    [4, '3d6', 'con', 23],
    [5, '2d6', 'wis', 25],
  ])('a %i drains %s of %s', (face, dice, ability, score) => {
    const t = jim().play(MILD, rolls(1, 2, face))
    expect(due(t)).toEqual([dice])
    expect(t.play(rolls(5)).show('@jim').abilities[ability]).toBe(score)
  })

  test('a 6 is two rolls, on which sixes are rolled again', () => {
    const t = jim().play('disease @jim', rolls(6, 6, 2, 2))
    expect([t.show('@jim').diseases, due(t)]).toEqual([
      ['muscle', 'muscle'],
      ['2d6', 'd6'],
    ])
  })

  test('further Nerve confuses by the day, with one save however often it comes', () => {
    const t = twice('nerve')
    expect(due(t)).toEqual([18, 'd6'])
    t.play(rolls(17, 4), 'disease nerve @jim', rolls(1))
    expect(t.show('@jim')).toMatchObject({ conditions: ['confused'], abilities: { dex: 22 }, due: [] })
    expect(due(t.play('wait 1d'))).toEqual([18])
    expect(t.play(rolls(18)).show('@jim').conditions).toEqual([])
    expect(due(t.play('cure disease @jim', 'wait 3d'))).toEqual([])
  })

  test('further Muscle halves speed once', () => {
    const t = twice('muscle').play(rolls(2), 'disease muscle @jim', rolls(2))
    expect(t.show('@jim')).toMatchObject({ speed: 15, abilities: { str: 23 } })
  })

  test('further Muscle spares a fly speed', () => {
    const t = twice('muscle')
    t.run({ type: 'creature.edit', creature: t.creature('jim').id, stats: { movement: { fly: 60 } } })
    expect(movementOf(t.creature('jim'), sheetOf(t.creature('jim'), t.world).effects, 15).fly.value).toBe(60)
  })

  test('Skin’s −2 counts once, and stays after the cure until it is lifted', () => {
    const t = twice('skin')
    expect(due(t)).toEqual(['d4', 'd4'])
    expect(t.play(rolls(1, 2)).show('@jim').abilities).toMatchObject({ str: 29, dex: 28 })
    const penalties = () =>
      [{ roll: 'attack' }, { roll: 'check', ability: 'int' }, { roll: 'save', ability: 'int' }].map((d20) =>
        bonus(t, d20),
      )
    t.play('cure disease @jim', 'disease skin @jim')
    expect([due(t), penalties()]).toEqual([['d6'], [-2, -2, 0]])
    t.play('disease lift @jim')
    expect(penalties()).toEqual([0, 0, 0])
  })

  test('further Vital Organ damages and drains; only the damage heals', () => {
    const t = twice('vital organ').play(rolls(2))
    expect(t.show('@jim').abilities.con).toBe(24)
    expect(t.play('wait 5d sleep').show('@jim').abilities.con).toBe(26)
  })

  test.each([
    [3, 'blinded'],
    [4, 'deafened'],
  ])('further Sensory Organ with a %i leaves it %s, until the cure', (face, condition) => {
    expect(due(twice('sensory organ').play(rolls(18)))).toEqual([])
    const t = twice('sensory organ').play(rolls(17, face))
    expect(t.show('@jim').conditions).toEqual([condition])
    expect(t.play('cure disease @jim').show('@jim')).toMatchObject({ conditions: [], abilities: { wis: 27 } })
  })

  test('less lethal takes 3 off every DC', () => {
    const t = jim().play(
      'switch radiation-35e/less-lethal on',
      'disease nerve @jim',
      rolls(2),
      'disease nerve @jim',
      MILD,
      'dose extreme @jim',
    )
    expect(due(t)).toEqual([15, 'd6', 9, '10d6', 22])
  })

  test('a reroll gives back the drain', () => {
    const t = jim().play('disease skin @jim', rolls(5), 'disease reroll @jim', rolls(5, 4))
    expect(t.show('@jim')).toMatchObject({ diseases: ['sensory-organ'], abilities: { cha: 30, wis: 26 } })
    expect(bonus(t, { roll: 'attack' })).toBe(0)
    expect(t.play('disease waive @jim').show('@jim').abilities.wis).toBe(30)
  })

  test('players see the exhaustion, and the cause only when told', () => {
    const t = jim().play(MILD, rolls(1, 2, 2, 4))
    expect(JSON.stringify(t.show('players'))).toMatch(/exhausted/i)
    expect(JSON.stringify(t.show('players'))).not.toMatch(/radiat|mild|muscle/i)
    expect(JSON.stringify(t.play('tell @jim').show('players'))).toMatch(/radiation sickness/i)
  })
})

describe('recovery', () => {
  test('sickness stacks its damage, outlasts rest, and ends with remove disease', () => {
    const t = jim().play(
      'sicken @jim',
      rolls(3),
      'sicken @jim',
      rolls(2),
      'rest short',
      'rest long',
      'cure lesser @jim',
      rolls(1),
    )
    expect(t.show('@jim')).toMatchObject({ conditions: ['exhausted'], abilities: { con: 27 } })
    expect(t.play('cure disease @jim').show('@jim')).toMatchObject({ conditions: [], abilities: { con: 27 } })
  })

  test('remove disease clears the addition, today’s included', () => {
    expect(dcs(jim().play('dose dc 4 @jim', MILD, rolls(20), 'cure disease @jim', 'wait 1d', MILD))).toEqual([12])
  })

  test('drain needs restoration or better', () => {
    const t = jim().play(
      'ability str damage 2 drain 5 @jim',
      'ability wis drain 3 @jim',
      'cure lesser @jim',
      rolls(4),
      'cure lesser @jim',
      'rest long',
    )
    expect(t.show('@jim').abilities).toMatchObject({ str: 25, wis: 27 })
    expect(t.play('restoration @jim').show('@jim').abilities).toMatchObject({ str: 30, wis: 27 })
    expect(t.play('cure greater @jim').show('@jim').abilities.wis).toBe(30)
  })

  test('Constitution 0 kills, and another score at 0 is helpless', () => {
    expect(jim('hp 90').play('ability con drain 10 @jim').show('@jim').dead).toBe(true)
    expect(jim('hp 9').play('ability wis drain 12 @jim').show('@jim')).toMatchObject({
      dead: false,
      conditions: ['helpless'],
    })
  })

  test('in 5e the sickness acts as exhaustion 3', () => {
    const t = jim().play('edition 2014', 'sicken @jim', rolls(1))
    expect(t.show('@jim')).toMatchObject({ exhaustion: 3, speed: 15 })
  })
})

test('turning the system off and on offers no second instant dose', () => {
  const t = script('edition 3.5\nrules radiation-35e\npc Jim hp 9\nzone Pit extreme\nenter Pit @jim\nchoose none')
  expect(t.play('system radiation-35e off', 'system radiation-35e on').world.state.offers).toEqual({})
})
