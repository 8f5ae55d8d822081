import { describe, expect, test } from 'vitest'
import { DAY, HOUR } from '../../../shared/basics'
import { badgesOf } from '../../core/creatures/badges'
import { hitLanded } from '../../core/combat/hits'
import { script } from '../../script/testing'
import { expectSkipEqualsSteps } from '../testing'
import { comingOf } from '../../views/gm/scene'

const jim = (hp = 40, rules = '') => script(`rules radiation-5e ${rules}\nrolls ask\npc Jim level 5 hp ${hp}`)
const fails = (level, damage) => `expose ${level} @jim\nanswer 1 @jim\nanswer ${damage} @jim`
const dcs = (t) => t.show('@jim').due.map(({ dc }) => dc)
const health = (t) => `${t.show('@jim').hp}/${t.show('@jim').maxHp}`
const takeBack = (t) => t.run({ type: 'hit.takeBack', event: t.table.events().findLast(hitLanded.read).id })

describe('worked examples', () => {
  test('Jim fails Heavy twice, then passes', () => {
    const t = jim().play('expose heavy @jim', 'answer 9 @jim', 'answer 21 @jim')
    expect(t.show('@jim')).toMatchObject({ hp: 19, maxHp: 19, speed: 15, conditions: ['poisoned', 'weakened'] })
    expect(health(t.play('wait 1d', 'answer 12 @jim', 'answer 10 @jim'))).toBe('9/9')
    t.play('wait 1d', 'answer 19 @jim')
    expect(t.show('@jim')).toMatchObject({ hp: 9, maxHp: 40, speed: 30, conditions: [], due: [] })
  })

  test('until the damage is rolled, no cut of the maximum is told', () => {
    const t = jim().play('expose medium @jim', 'answer 1 @jim')
    const [{ hint, playersText }] = badgesOf(t.creature('Jim'), t.world).filter(({ icon }) => icon === 'radiation')
    expect(hint).toContain('Medium radiation. Poisoned. A DC 15')
    expect(playersText).not.toContain('maximum')
  })

  test('resistance halves the damage and the cut', () => {
    expect(health(jim().play('resist poison @jim', fails('heavy', 21)))).toBe('30/30')
  })

  test('lesser restoration cures Medium, and names what cures Heavy', () => {
    const t = jim().play(fails('heavy', 21))
    const { notices } = t.run({ type: 'cure', creatures: [t.creature('jim').id], cure: 'lesser' })
    expect(notices.join()).toContain('greater restoration')
    expect(t.show('@jim')).toMatchObject({ maxHp: 19, conditions: ['poisoned', 'weakened'] })
    expect(health(t.play('cure disease @jim'))).toBe('19/19')
    expect(health(t.play('cure greater @jim'))).toBe('19/40')
    expect(health(jim().play(fails('medium', 10), 'cure lesser @jim'))).toBe('30/40')
  })
})

test.each([
  ['very low', 10, '1d6', [], HOUR],
  ['low', 13, '2d6', [], HOUR],
  ['medium', 15, '4d6', ['poisoned'], DAY],
  ['heavy', 18, '6d6', ['poisoned', 'weakened'], DAY],
  ['very heavy', 20, '8d6', ['blinded', 'poisoned', 'weakened'], 7 * DAY],
  ['deadly', 25, '10d6', ['blinded', 'poisoned', 'weakened'], 30 * DAY],
])('%s: DC %i, %s', (level, dc, dice, conditions, interval) => {
  const t = jim(100).play(`expose ${level} @jim`, `answer ${dc} @jim`)
  expect(t.show('@jim')).toMatchObject({ maxHp: 100, due: [] })
  t.play(`expose ${level} @jim`, `answer ${dc - 1} @jim`)
  expect(t.show('@jim').due[0].what).toBe(dice.replace(/^1d/, 'd'))
  t.play('rolls auto', 'rolls ask', `wait ${interval - 1}s`)
  expect(t.show('@jim')).toMatchObject({ conditions, due: [] })
  expect(dcs(t.play('wait 1s'))).toEqual([dc])
})

describe('damage and the cut', () => {
  test('weakened halves weapon damage, not a spell’s', () => {
    const t = jim().play(
      'npc Ogre hp 50',
      fails('heavy', 6),
      'dmg 15 slashing by @jim @ogre',
      'dmg 10 fire by @jim @ogre',
    )
    expect(t.show('@ogre').hp).toBe(33)
  })

  test('the cut counts vulnerability and temporary hit points', () => {
    expect(health(jim().play('vulnerable poison @jim', fails('low', 6)))).toBe('28/28')
    expect(jim().play('hp 20 @jim', 'temp 10 @jim', fails('low', 8)).show('@jim')).toMatchObject({
      hp: 20,
      maxHp: 32,
      tempHp: 2,
    })
  })

  test('it is necrotic under Element 133, or by the switch', () => {
    expect(health(jim(40, 'element-133').play('immune poison @jim', 'resist necrotic @jim', fails('low', 8)))).toBe(
      '36/36',
    )
    expect(dcs(jim().play('switch radiation-5e/necrotic on', 'immune necrotic @jim', 'expose low @jim'))).toEqual([])
  })

  test('without magic, the cure is a treatment', () => {
    const t = jim(40, 'element-133').play(fails('heavy', 6))
    const { notices } = t.run({ type: 'cure', creatures: [t.creature('jim').id], cure: 'lesser' })
    expect(notices).toEqual(['That is too weak for Jim’s Heavy radiation. It takes advanced treatment.'])
  })

  test.each(['immune poison', 'immune radiation'])('%s asks for nothing', (line) => {
    expect(dcs(jim().play(`${line} @jim`, 'expose deadly @jim'))).toEqual([])
  })

  test('immunity to the condition blocks only the condition', () => {
    expect(jim().play('immune poisoned @jim', fails('heavy', 10)).show('@jim')).toMatchObject({
      maxHp: 30,
      conditions: ['weakened'],
    })
  })

  test('advantage against poison applies', () => {
    const t = jim()
    const changes = [{ kind: 'advantage', on: { roll: 'save', tag: 'poison' } }]
    t.run({ type: 'status.add', creatures: [t.creature('jim').id], name: 'Dwarf', changes })
    expect(t.play('expose low @jim').show('@jim').due[0].edge).toBe('advantage')
  })

  test('the hit is judged against the maximum from before it', () => {
    const t = jim(38, 'injuries').play(fails('medium', 14))
    expect(t.show('@jim')).toMatchObject({ hp: 24, maxHp: 24, due: [] })
    expect(jim(38, 'injuries').play(fails('heavy', 21)).show('@jim').due).toHaveLength(1)
  })

  test('a maximum of 0 kills, and a long rest fills only what is left', () => {
    expect(jim(20).play('temp 30 @jim', fails('heavy', 20)).show('@jim')).toMatchObject({ dead: true, maxHp: 0 })
    expect(health(jim().play(fails('medium', 10), 'dmg 9 @jim', 'rest long'))).toBe('30/30')
  })
})

describe('while ionized', () => {
  test('a stronger one that is passed changes nothing', () => {
    const t = jim().play(fails('low', 5), 'wait 30m', 'expose heavy @jim', 'answer 18 @jim', 'wait 30m')
    expect([health(t), dcs(t)]).toEqual(['35/35', [13]])
  })

  test('a stronger one that is failed adds to the cut and restarts the timer', () => {
    const t = jim().play(fails('medium', 5), 'wait 20h', fails('heavy', 10), 'wait 23h')
    expect([health(t), dcs(t)]).toEqual(['25/25', []])
    expect(dcs(t.play('wait 1h'))).toEqual([18])
  })

  test('a second open exposure stands when the first fails', () => {
    const t = jim().play('expose medium @jim', 'expose medium @jim', 'answer 1 @jim')
    expect(t.show('@jim').due.map(({ what }) => what)).toEqual(['Con save', '4d6'])
  })

  test('a cure takes away the open save', () => {
    expect(dcs(jim().play(fails('low', 5), 'wait 1h', 'cure lesser @jim'))).toEqual([])
  })

  test('being marked immune ends it; being petrified only holds off the saves', () => {
    expect(health(jim().play(fails('low', 5), 'immune radiation @jim'))).toBe('35/40')
    expect(health(jim().play(fails('low', 5), 'immune poison @jim', 'wait 1h'))).toBe('35/40')
    const t = jim().play(fails('low', 5), 'cond petrified @jim', 'wait 3h')
    expect([health(t), dcs(t)]).toEqual(['35/35', []])
    expect(dcs(t.play('uncond petrified @jim', 'wait 1h'))).toEqual([13])
  })

  test('an absent character’s timer stands still', () => {
    const t = jim().play(fails('low', 5), 'wait 20m', 'absent @jim', 'wait 3d')
    t.run({ type: 'creature.absent', creatures: [t.creature('jim').id], absent: false })
    expect(dcs(t.play('wait 39m'))).toEqual([])
    expect(dcs(t.play('wait 1m'))).toEqual([13])
  })

  test('turning the system off and on loses nothing', () => {
    const t = jim().play(fails('heavy', 21), 'rules none')
    expect(t.show('@jim')).toMatchObject({ maxHp: 40, conditions: [] })
    expect(health(t.play('wait 5d', 'rules radiation-5e'))).toBe('19/19')
    expect(dcs(t.play('wait 1d'))).toEqual([18])
  })

  test('the row has a gauge and the time of the next save; players get the condition alone', () => {
    const t = jim().play(fails('heavy', 6))
    const [badge] = badgesOf(t.creature('jim'), t.world)
    expect(badge).toMatchObject({ label: 'Heavy', gauge: { value: 4, max: 6 }, until: { at: t.show().clock + DAY } })
    expect(JSON.stringify(t.show('players'))).toMatch(/poisoned/i)
    expect(JSON.stringify(t.show('players'))).not.toMatch(/radiat|heavy|ionized/i)
    expect(JSON.stringify(t.play('tell @jim').show('players'))).toMatch(/irradiated/i)
    expect(JSON.stringify(t.show('players'))).not.toMatch(/heavy/i)
  })
})

describe('drained', () => {
  test.each([
    [1, 'str'],
    [2, 'str'],
    [3, 'dex'],
    [4, 'dex'],
    [5, 'con'],
    [6, 'con'],
  ])('a %i takes 2 from %s, and a cure leaves it', (face, ability) => {
    const t = jim().play(fails('deadly', 10), `answer ${face} @jim`, 'cure greater @jim')
    expect(t.show('@jim')).toMatchObject({ abilities: { [ability]: 8 }, maxHp: ability === 'con' ? 35 : 40 })
  })

  test('a failed repeat save does not drain again', () => {
    const t = jim().play(fails('deadly', 10), 'answer 1 @jim', 'wait 30d', 'answer 1 @jim', 'answer 10 @jim')
    expect(t.show('@jim')).toMatchObject({ maxHp: 20, due: [] })
  })

  test('it can be picked, rerolled and removed', () => {
    const t = jim().play(fails('deadly', 10), 'answer 1 @jim', 'drained dex @jim')
    expect(t.show('@jim').abilities).toMatchObject({ str: 10, dex: 8 })
    expect(t.play('drained reroll @jim', 'answer 6 @jim').show('@jim').abilities).toMatchObject({ dex: 10, con: 8 })
    expect(t.play('drained off @jim').show('@jim').abilities.con).toBe(10)
    expect(() => t.play('drained off @jim')).toThrow('Jim is not drained.')
  })
})

describe('zones', () => {
  const inHall = () => jim().play('zone Hall low', 'enter Hall @jim')

  test('stepping in and out exposes at every entry', () => {
    const t = inHall().play('answer 20 @jim', 'leave Hall @jim', 'wait 1m')
    expect(dcs(t.play('enter Hall @jim'))).toEqual([13])
  })

  test('staying exposes again, unless the switch is off', () => {
    const t = inHall().play('answer 20 @jim')
    expect(comingOf(t.world)).toMatchObject([{ creature: t.creature('jim').id, text: 'exposed again in Hall' }])
    expect(dcs(t.play('wait 1h'))).toEqual([13])
    t.play('answer 20 @jim', 'switch radiation-5e/zones-repeat off', 'wait 5h')
    expect([dcs(t), comingOf(t.world)]).toEqual([[], []])
    expect(dcs(t.play('leave Hall @jim', 'enter Hall @jim'))).toEqual([13])
  })

  test('the ionized make only their repeat save', () => {
    const t = inHall().play('answer 1 @jim', 'answer 4 @jim', 'wait 1h')
    expect(dcs(t)).toEqual([13])
    expect(dcs(t.play('answer 20 @jim'))).toEqual([])
    expect(dcs(t.play('wait 1h'))).toEqual([13])
  })

  test('a zone that grows stronger exposes anew, and forgets its old level', () => {
    const t = inHall().play('answer 20 @jim', 'zone Hall heavy')
    expect(dcs(t)).toEqual([18])
    expect(dcs(t.play('answer 20 @jim', 'wait 5h'))).toEqual([])
  })

  test('a party’s saves are one card', () => {
    const t = jim().play('pc Ann hp 20', 'zone Hall low', 'enter Hall @party')
    expect(new Set(Object.values(t.world.state.due).map(({ card }) => card)).size).toBe(1)
  })
})

describe('the GM’s changes', () => {
  test('taking back the hit undoes the ionization and the drain', () => {
    const t = jim().play(fails('deadly', 12), 'answer 5 @jim', 'dmg 3 @jim')
    t.run({ type: 'hit.takeBack', event: t.table.events().find(hitLanded.read).id })
    expect(t.show('@jim')).toMatchObject({ maxHp: 40, hp: 37, conditions: [], abilities: { con: 10 } })
  })

  test('taking back a stronger hit returns to the weaker intensity', () => {
    const t = jim().play(fails('low', 5), fails('heavy', 20))
    takeBack(t)
    expect(t.show('@jim')).toMatchObject({ hp: 35, maxHp: 35, ionized: 'low' })
  })

  test('taking back a killing hit revives', () => {
    const t = jim(20).play(fails('heavy', 30))
    takeBack(t)
    expect(t.show('@jim')).toMatchObject({ hp: 20, maxHp: 20, dead: false, ionized: null })
  })

  test('it can be set, saved against now, and ended', () => {
    const t = jim().play('ionize very heavy cut 7 @jim')
    expect(t.show('@jim')).toMatchObject({ hp: 33, maxHp: 33, ionized: 'very-heavy', due: [] })
    expect(dcs(t.play('ionize save @jim'))).toEqual([20])
    expect(t.play('ionize off @jim').show('@jim')).toMatchObject({ maxHp: 40, due: [] })
  })

  test('a bad intensity is named', () => {
    expect(() => jim().play('expose spicy @jim')).toThrow(/very low.*not “spicy”/)
  })
})

describe('skips', () => {
  test('one that rolls for everyone pauses only where a failure could drop the character', () => {
    const t = jim(30).play('ionize medium @jim').dice(1, 3, 3, 3, 3, 1).play('wait 21d auto')
    expect([health(t), dcs(t), t.show().clock]).toEqual(['18/18', [15], 8 * HOUR + 2 * DAY])
  })

  test('one skip equals the same time in steps', () => {
    expectSkipEqualsSteps(
      'rules radiation-5e mutations\nrolls auto\npc Jim hp 300\nzone Hall low\nenter Hall @jim',
      600,
      5,
    )
  })
})

test('advantage against poison, from a trait or a tag, helps against radiation and drink, and nothing else', () => {
  const t = script('rules radiation-5e intoxication\nrolls ask\npc Jim hp 40\npc Bo hp 40\nadd duergar')
  t.play('advantage poison 1h @jim', 'expose low @all', 'drink deadly @all', 'save con 10 @all')
  const edges = (who: string) => t.show(who).due.map(({ edge }) => edge)
  expect(edges('@duergar')).toEqual(['advantage', 'advantage', undefined])
  expect(edges('@jim')).toEqual(['advantage', 'advantage', 'advantage', undefined])
  expect(edges('@bo')).toEqual([undefined, undefined, undefined, undefined])
})
