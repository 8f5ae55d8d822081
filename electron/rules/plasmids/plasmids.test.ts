import { describe, expect, test } from 'vitest'
import { testOf } from '../../core/rolls/d20'
import { hitLanded } from '../../core/combat/hits'
import { script } from '../../script/testing'
import { panel } from './panel'

const ada = (stats = 'level 4 con 14') =>
  script(`edition 3.5\nrules plasmids radiation-35e\nrolls ask\npc Ada hp 40 ${stats}\nplasmid learn jaunt @ada`)
const jaunts = (times) => Array(times).fill('plasmid use jaunt @ada').join('\n')
const state = (t) => [t.show('@ada').strain, ...t.show('@ada').conditions]
const dcs = (t, who = '@ada') => t.show(who).due.map(({ dc }) => dc)
const drawn = (t) => JSON.stringify(panel(t.creature('ada'), t.world))
const spent = () => ada().play(jaunts(5), 'answer 26 @ada')

describe('strain', () => {
  test('the worked example', () => {
    const t = ada().play(jaunts(3))
    expect([t.show('@ada').tolerance, ...state(t)]).toEqual([18, 18])
    expect([state(t.play(jaunts(1))), dcs(t)]).toEqual([[24, 'fatigued'], []])
    expect(drawn(t)).toContain('Use: DC 27')
    expect(dcs(t.play(jaunts(1)))).toEqual([27])
    expect(state(t.play('answer 26 @ada'))).toEqual([24, 'exhausted'])
    expect(t.show('@ada').readied).toEqual(['Jaunt'])
    expect(state(t.play('wait 1h'))).toEqual([24, 'fatigued'])
    expect(state(t.play('wait 2h'))).toEqual([20, 'fatigued'])
    expect(state(t.play('wait 1h'))).toEqual([18])
  })

  test('a passed save works and costs as usual', () => {
    const t = ada().play(jaunts(5), 'answer 27 @ada', jaunts(1))
    expect([state(t), dcs(t)]).toEqual([[30, 'fatigued'], [33]])
  })

  test('immunity does not keep off its fatigue or exhaustion', () => {
    const t = ada().play('immune fatigued @ada', 'immune exhausted @ada', jaunts(4))
    expect(state(t)).toEqual([24, 'fatigued'])
    expect(state(t.play(jaunts(1), 'answer 1 @ada'))).toEqual([24, 'exhausted'])
  })

  test('other fatigue asks for no save', () => {
    expect(state(ada().play('cond fatigued @ada', jaunts(1)))).toEqual([6, 'fatigued'])
  })

  test('exhaustion blocks use, unless the GM allows it', () => {
    const t = spent().play(jaunts(1))
    expect([state(t), dcs(t)]).toEqual([[24, 'exhausted'], []])
    expect(state(t.play('plasmid use jaunt anyway @ada'))).toEqual([30, 'exhausted'])
  })

  test('radiation sickness blocks use and recovery', () => {
    const t = ada('level 4 con 17').play(jaunts(2), 'sicken @ada', 'answer 1 @ada', jaunts(1), 'wait 9h', 'rest long')
    expect(state(t)).toEqual([12, 'exhausted'])
    expect(state(t.play('cure disease @ada', 'wait 1h'))).toEqual([10])
  })

  test('losing Constitution can fatigue at once', () => {
    const t = ada().play(jaunts(3), 'ability con damage 2 @ada')
    expect([t.show('@ada').tolerance, ...state(t)]).toEqual([16, 18, 'fatigued'])
    expect(state(t.play('restoration @ada'))).toEqual([18])
  })

  test('in 5e it acts as exhaustion 1, then 3, and exhaustion 3 blocks use', () => {
    const t = ada().play('edition 2014', jaunts(4))
    expect(t.show('@ada').exhaustion).toBe(1)
    expect(t.play(jaunts(1), 'answer 1 @ada').show('@ada').exhaustion).toBe(3)
    const other = ada().play('edition 2014')
    other.run({ type: 'exhaustion.set', creatures: [other.creature('ada').id], level: 3 })
    expect(other.play(jaunts(1)).show('@ada').strain).toBe(0)
  })
})

describe('recovery', () => {
  test.each([
    ['level 5 con 20', 4],
    ['level 10 con 12', 5],
    ['level 1 con 18', 6],
    ['level 6 con 6', 6],
  ])('%s has %i left after an hour', (stats, left) => {
    const t = ada(stats).play(jaunts(1), 'wait 1h')
    expect(state(t)).toEqual([left])
    expect(drawn(t).includes('Only a night’s rest')).toBe(left === 6)
  })

  test('a long rest clears it, and eight waking hours do not', () => {
    const t = spent().play('wait 479m')
    expect(state(t)).toEqual([12])
    expect(state(t.play('wait 1m'))).toEqual([10])
    expect(state(spent().play('rest long'))).toEqual([0])
    expect(state(spent().play('rest short'))).toEqual([24, 'fatigued'])
  })

  test.each([jaunts(1), 'start\nend', 'wait 5h exertion', 'cast @ada'])('“%s” spoils the hour', (line) => {
    const t = ada().play(jaunts(1), 'wait 50m', line)
    const before = t.show('@ada').strain
    expect(before).toBeGreaterThanOrEqual(6)
    expect(state(t.play('wait 59m'))).toEqual([before])
    expect(state(t.play('wait 1m'))).toEqual([before - 2])
  })

  test('a night’s sleep clears it on a hard march', () => {
    expect(state(ada().play(jaunts(3), 'wait 1d exertion sleep'))).toEqual([0])
  })
})

describe('readying', () => {
  const three = () => ada().play('plasmid learn failsafe senses @ada', 'plasmid learn pavlov @ada')
  const swapping = () =>
    three().play('npc Rat hp 5', 'init 20 @ada', 'init 1 @rat', 'start', 'plasmid ready pavlov for failsafe @ada')

  test('two are readied, and a third must be swapped in', () => {
    const t = three().play('plasmid use pavlov @ada')
    expect(t.show('@ada')).toMatchObject({ readied: ['Jaunt', 'Failsafe Senses'], strain: 0 })
    t.play("plasmid ready Pavlov's Incantation @ada", 'dmg 3 @ada')
    expect(t.show('@ada')).toMatchObject({ readied: ['Failsafe Senses', 'Pavlov’s Incantation'], due: [] })
  })

  test('a hit in the same turn calls for Concentration, and a failure undoes the swap', () => {
    const t = swapping().play('dmg 7 by @rat @ada')
    expect(t.show('@ada').due).toMatchObject([{ what: 'Concentration check', dc: 17 }])
    expect(t.play('answer 17 @ada').show('@ada').readied).toEqual(['Jaunt', 'Pavlov’s Incantation'])
    expect(t.play('undo', 'answer 16 @ada').show('@ada').readied).toEqual(['Jaunt', 'Failsafe Senses'])
    t.run({ type: 'hit.takeBack', event: t.table.events().find(hitLanded.read).id })
    expect(t.show('@ada').readied).toEqual(['Jaunt', 'Pavlov’s Incantation'])
  })

  test('a later turn’s hit does not', () => {
    expect(dcs(swapping().play('next', 'dmg 7 @ada'))).toEqual([])
  })

  test('bad names are refused', () => {
    expect(() => ada().play('plasmid use fireball @ada')).toThrow('There is no plasmid called “fireball”')
    expect(() => ada().play('plasmid use pavlov @ada')).toThrow('Ada has not learned Pavlov’s Incantation.')
    expect(() => ada().play('plasmid forget jaunt @ada', jaunts(1))).toThrow('has not learned Jaunt')
  })
})

describe('the plasmids', () => {
  const using = (name) => ada().play(`plasmid learn ${name} @ada`, `plasmid use ${name} @ada`)
  const spot = (t) => testOf(t.creature('ada'), { roll: 'check', ability: 'wis', skill: 'spot' }, t.world).value

  test('Failsafe Senses gives +2, or holds off blindness, for 10 minutes a level', () => {
    const t = using('failsafe senses')
    expect(spot(t)).toBe(2)
    t.play('cond blinded @ada', 'cond deafened @ada', 'wait 2399s')
    expect([state(t), spot(t), t.show('@ada').speed]).toEqual([[6], 0, 30])
    expect(state(t.play('wait 1s'))).toEqual([6, 'blinded', 'deafened'])
  })

  test('Benign Transposition reaches 35 ft at level 4', () => {
    const t = using('benign transposition')
    expect([state(t), drawn(t)]).toEqual([[6], expect.stringContaining('1 round · 35 ft')])
  })

  test('Pavlov’s nauseates a biter through its next turn, and a beast remembers', () => {
    const t = using('pavlov').play(
      'npc Wolf hp 9 int 2',
      'npc Ghoul hp 9',
      'init 20 @wolf',
      'init 9 @ada',
      'init 1 @ghoul',
      'start',
    )
    t.play('plasmid bitten @ada by @wolf', 'plasmid bitten @ada by @ghoul', 'plasmid bitten @ada by @ada')
    expect(dcs(t)).toEqual([])
    expect(dcs(t, '@wolf')).toEqual([13])
    t.play('answer 12 @wolf', 'answer 12 @ghoul', 'next', 'next', 'next')
    expect([t.show('@wolf').conditions, t.show('@ghoul').conditions]).toEqual([['nauseated'], []])
    t.play('next')
    expect(Object.values(t.creature('wolf').statuses)).toMatchObject([{ name: 'unwilling to bite Ada' }])
    expect(t.creature('ghoul').statuses).toEqual({})
  })

  test('a hit called Bite asks by itself, and takes its nausea back with it', () => {
    const t = using('pavlov').play('npc Wolf hp 9 int 2')
    const hit = {
      targets: [{ creature: t.creature('ada').id }],
      damage: [{ dice: '3' }],
      attacker: t.creature('wolf').id,
    }
    t.run({ type: 'damage', ...hit, source: 'Claw' }, { type: 'damage', ...hit, source: 'Bite' })
    expect(t.play('answer 1 @wolf').show('@wolf')).toMatchObject({ conditions: ['nauseated'], due: [] })
    t.run({ type: 'hit.takeBack', event: t.table.events().findLast(hitLanded.read).id })
    expect(t.creature('wolf').statuses).toEqual({})
  })

  test('the GM’s own has its level, changes and save, and may be deleted while in use', () => {
    const t = ada().play('npc Rat hp 5')
    const entry = {
      id: 'frost',
      name: 'Frost Shell',
      level: 3,
      cost: 20,
      activation: 'standard action',
      range: '10 ft',
      target: 'burst',
      duration: 60,
      text: 'Ice.',
      save: { ability: 'dex', condition: 'entangled' },
      changes: [{ kind: 'ac', by: 3 }],
    }
    t.run({ type: 'homebrew.save', contents: { plasmids: [entry] } })
    t.play('plasmid learn frost @ada', 'plasmid use frost shell @ada @rat')
    expect([t.show('@ada').ac, dcs(t, '@rat')]).toEqual([12, [15]])
    expect(t.play('answer 1 @rat').show('@rat').conditions).toEqual(['entangled'])
    expect(dcs(t.play('plasmid use frost @ada'))).toEqual([25])
    t.run({ type: 'homebrew.remove', kind: 'plasmids', id: 'frost' })
    expect(t.play('wait 2m').show('@ada')).toMatchObject({ ac: 9, readied: ['Jaunt'], due: [] })
  })
})
