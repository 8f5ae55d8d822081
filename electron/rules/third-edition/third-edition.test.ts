import { describe, expect, test } from 'vitest'
import { testOf } from '../../core/rolls/d20'
import { script } from '../../script/testing'
import { playerCreature } from '../../views/player/creatures'

const jim = (stats = 'level 3 hp 20') => script(`edition 3.5\nrolls ask\npc Jim ${stats}`)
const conditions = (t) => t.show('@jim').conditions

describe('flat-footed', () => {
  const fight = (line = '') =>
    jim('hp 9 ac 15 dex 16').play(line, 'npc Orc hp 5', 'init 20 @orc', 'init 1 @jim', 'start')

  test('it lasts until the first turn, or the fight’s end', () => {
    const t = fight()
    expect([t.show('@jim').ac, conditions(t), t.show('@orc').conditions]).toEqual([12, ['flat-footed'], []])
    expect(t.play('next').show('@jim').ac).toBe(15)
    expect(conditions(fight().play('end'))).toEqual([])
    expect(conditions(fight().play('pause', 'wait 1m'))).toEqual([])
    expect(conditions(fight().play('uncond flat-footed @jim'))).toEqual([])
  })

  test.each(['immune flat-footed @jim', 'switch third-edition/flat-footed off', 'edition 2014'])(
    'not after “%s”',
    (line) => {
      expect(fight(line).show('@jim').ac).toBe(15)
    },
  )
})

test.each([16, 10, 6])('helpless counts Dexterity %i as 0 for AC', (dex) => {
  const t = jim(`hp 9 dex ${dex} ac ${14 + (dex - 10) / 2}`).play('cond paralyzed @jim')
  expect(t.show('@jim').ac).toBe(9)
  expect(t.play('set dex 0 @jim').show('@jim').ac).toBe(9)
})

test('a stable character rolls each hour to wake, disabled, and a hit sets it dying again', () => {
  const t = jim().play('dmg 24 @jim', 'stabilize @jim', 'wait 2h', 'answer 11 @jim')
  expect(t.show('@jim')).toMatchObject({ hp: -4, conditions: ['stable', 'unconscious'] })
  expect(t.play('answer 10 @jim', 'wait 3h').show('@jim')).toMatchObject({
    hp: -4,
    speed: 15,
    conditions: ['disabled'],
    due: [],
  })
  expect(conditions(t.play('dmg 1 @jim'))).toEqual(['dying', 'unconscious'])
  expect(conditions(t.play('stabilize @jim'))).toEqual(['stable', 'unconscious'])
})

describe('nonlethal damage', () => {
  test('equal to hit points it staggers, and past them it knocks out', () => {
    const t = jim().play('nonlethal 15 @jim')
    expect(t.show('@jim')).toMatchObject({ hp: 20, conditions: [] })
    expect(conditions(t.play('dmg 5 @jim'))).toEqual(['staggered'])
    expect(t.play('nonlethal 1 @jim').show('@jim')).toMatchObject({
      conditions: ['unconscious'],
      standing: 'up',
      due: [],
    })
  })

  test('it heals by the level each hour, and as much as any healing', () => {
    const t = jim().play('nonlethal 15 @jim', 'wait 150m')
    expect(t.show('@jim').nonlethal).toBe(9)
    expect(t.play('heal 4 @jim').show('@jim').nonlethal).toBe(5)
  })

  test('5e has none', () => {
    expect(() => jim().play('edition 2014', 'nonlethal 3 @jim')).toThrow('belong to 3.5e')
  })
})

test('a negative level is −1 and 5 hit points, and as many as its level kill', () => {
  const t = jim().play('dmg 2 @jim', 'negative 2 @jim')
  expect(t.show('@jim')).toMatchObject({ hp: 8, maxHp: 10 })
  expect(testOf(t.creature('jim'), { roll: 'save', ability: 'wis' }, t.world).value).toBe(-2)
  expect(t.play('cure lesser @jim').show('@jim').maxHp).toBe(10)
  expect(t.play('cure greater @jim').show('@jim')).toMatchObject({ hp: 18, maxHp: 20 })
  expect(t.play('negative 3 @jim').show('@jim').dead).toBe(true)
})

test('lesser restoration eases weariness by a step, and leaves blindness', () => {
  const t = jim().play('cond exhausted @jim', 'cond blinded @jim', 'cure lesser @jim')
  expect(conditions(t)).toEqual(['blinded', 'fatigued'])
  expect(conditions(t.play('cure lesser @jim', 'cure lesser @jim'))).toEqual(['blinded'])
  expect(conditions(t.play('cond exhausted @jim', 'cure greater @jim'))).toEqual(['blinded'])
})

describe('ability damage', () => {
  const scores = (t) => t.show('@jim').abilities

  test('it adds up with no house rule on, and a night heals a point of each score', () => {
    const t = jim('level 3 hp 20 str 14 con 14').play('ability con 2 @jim', 'ability con 2 @jim', 'drain str 3 @jim')
    expect(t.show('@jim')).toMatchObject({ hp: 14, maxHp: 14, abilities: { con: 10, str: 11 } })
    expect(scores(t.play('rest long'))).toMatchObject({ con: 11, str: 11 })
    expect(scores(t.play('restoration @jim'))).toMatchObject({ con: 14, str: 14 })
  })

  test('radiation’s adds to it, and only radiation’s goes with that system', () => {
    const t = jim('level 1 hp 20 con 18').play('system radiation-35e on', 'ability con 2 @jim', 'sicken @jim')
    expect(scores(t.play('answer 3 @jim')).con).toBe(13)
    expect(scores(t.play('system radiation-35e off')).con).toBe(16)
  })

  test('the undead lose only their minds', () => {
    const t = script('edition 3.5\nadd zombie\nability str 2 @zombie\ndrain wis 1 @zombie\nability wis 2 @zombie')
    expect(t.show('@zombie').abilities).toMatchObject({ str: 13, wis: 4 })
  })
})

describe('fear and fatigue add up', () => {
  test.each([
    ['fatigued', 'fatigued', 'exhausted'],
    ['shaken', 'shaken', 'frightened'],
    ['shaken', 'frightened', 'panicked'],
    ['frightened', 'frightened', 'panicked'],
  ])('%s and %s is %s, while both last', (first, second, worse) => {
    const t = jim().play(`cond ${first} 1h @jim`, `cond ${second} 10m @jim`)
    expect(conditions(t)).toEqual([worse])
    expect(conditions(t.play('wait 10m'))).toEqual([first])
  })

  test.each(['rest short', 'cure lesser @jim', 'uncond exhausted @jim'])('“%s” takes off one step', (line) => {
    expect(conditions(jim().play('cond fatigued @jim', 'cond fatigued @jim', line))).toEqual(['fatigued'])
  })
})

test('regeneration heals nonlethal damage at full hit points', () => {
  const t = jim('hp 20 init 1').play('npc Orc hp 5 init 9', 'nonlethal 12 @jim', 'regen 5 @jim', 'start', 'next')
  expect(t.show('@jim').nonlethal).toBe(7)
})

test('a stat block’s regeneration is offered for nonlethal damage alone', () => {
  const t = script('edition 3.5')
  const details = [{ label: 'Special Qualities', text: 'Scent, regeneration 5' }]
  t.run({ type: 'creature.add', block: { ...t.table.library.block('srd:ogre'), edition: '3.5', details } })
  t.play('dmg 9 fire @ogre', 'nonlethal 12 @ogre', 'start')
  t.run({ type: 'offer.answer', offer: Object.keys(t.world.state.offers)[0], choice: 'yes' })
  expect(t.show('@ogre')).toMatchObject({ hp: 50, nonlethal: 7 })
})

describe('nonlethal damage distracts a caster', () => {
  const caster = () => jim().play('cond concentrating @jim')
  const dcs = (t) => Object.values<any>(t.world.state.due).map(({ dc }) => dc)
  const hit = (t, ...damage) => t.run({ type: 'damage', targets: [{ creature: t.creature('Jim').id }], damage })

  test('typed, it asks for a check at 10 + the damage, unless it knocks out or is only set', () => {
    const t = caster().play('nonlethal 6 @jim')
    expect(dcs(t)).toEqual([16])
    expect(conditions(t.play('answer 15 @jim'))).toEqual([])
    expect(dcs(caster().play('nonlethal 21 @jim'))).toEqual([])
    expect(dcs(caster().play('nonlethal set 6 @jim'))).toEqual([])
  })

  test('a hit asks for one check, which is taken back with it', () => {
    const t = caster()
    hit(t, { dice: '4', nonlethal: true })
    expect(dcs(t)).toEqual([14])
    expect(dcs(t.play('takeback @jim'))).toEqual([])
    hit(t, { dice: '4', nonlethal: true }, { dice: '3', type: 'fire' })
    expect(dcs(t)).toEqual([17])
  })
})

test('a higher slot is spent, and makes a spell no harder to resist', () => {
  const t = jim('level 5 hp 20 int 16 slots 2 2 2 2').play('pc Bo hp 9', 'cast hold person slot 4 @bo by @jim')
  expect(t.show('@jim').slots).toEqual([2, 2, 2, 1])
  // A wizard's 3rd-level spell.
  expect(t.show('@bo').due).toMatchObject([{ dc: 10 + 3 + 3 }])
})

test('a surprised creature is flat-footed until it acts', () => {
  const t = jim('hp 9 ac 15 dex 16 init 20').play('npc Orc hp 5 init 1', 'cond surprised @jim', 'start', 'next')
  expect(t.show('@jim').ac).toBe(12)
  expect(t.play('next').show('@jim').ac).toBe(15)
})

test('the higher modifier wins a tie', () => {
  const t = jim('hp 9 dex 10 init 12').play('pc Ann hp 9 dex 18 init 12', 'pc Bo hp 9 dex 14 init 12')
  expect(t.show().order).toEqual(['Ann', 'Bo', 'Jim'])
})

test('a hit of 50 calls for a Fortitude save against death', () => {
  expect(jim('hp 99').play('dmg 49 @jim').show('@jim').due).toEqual([])
  expect(jim('hp 99').play('dmg 50 @jim', 'answer 14 @jim').show('@jim').dead).toBe(true)
})

describe('a monster with nonlethal damage', () => {
  const fight = () => jim().play('npc Orc cr 3 hp 20', 'init 20 @jim', 'init 1 @orc', 'start')

  test('once knocked out it is worth its XP, in that fight alone, and stays', () => {
    const t = fight().play('nonlethal 21 @orc', 'end')
    expect(t.log).toContain('The fight ends after 1 round: 900 XP, 900 each')
    expect(t.show('@orc').conditions).toContain('unconscious')
    expect(t.play('start', 'end').log.at(-1)).toBe('The fight ends after 1 round')
    expect(fight().play('nonlethal 20 @orc', 'end').log).toContain('The fight ends after 1 round')
  })

  test.each([
    ['kill @orc', 'start'],
    ['start', 'dmg 1 @orc'],
    ['start', 'kill @orc', 'remove @orc'],
  ])('a captive is worth nothing more: %s, %s', (...lines) => {
    const t = fight().play('nonlethal 21 @orc', 'end', ...lines, 'end')
    expect(t.log.filter((line) => line.includes('XP'))).toHaveLength(1)
  })

  test('one that has come round is a foe again', () => {
    const t = fight().play('nonlethal 21 @orc', 'end', 'nonlethal set 0 @orc', 'start', 'nonlethal 21 @orc', 'end')
    expect(t.log.filter((line) => line.endsWith('900 XP, 900 each'))).toHaveLength(2)
  })

  test('the fight’s tally counts it', () => {
    expect(fight().play('nonlethal 3 @jim', 'end').log).toContain('Jim dealt 0 and took 3')
  })

  test('it looks hurt to the players', () => {
    const t = fight().play('nonlethal 12 @orc')
    expect(playerCreature(t.creature('orc'), t.world).health).toEqual({ as: 'words', word: 'Bloodied' })
  })
})
