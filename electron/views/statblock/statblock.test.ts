import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { blankStatBlock } from '../../../shared/blank'
import { limitOf } from '../../features/statblocks/uses'
import { srdLibrary } from '../../script/testing'
import { featureView } from './features'

const read = (text: string) =>
  featureView({ section: 'action', name: 'Test', text }, blankStatBlock('own', 'Own'), srdLibrary).spans
const lives = (text: string) => read(text).flatMap(({ live }) => live ?? [])
const slash = (dice: string) => ({ dice, damageType: 'slashing' })
const fire = (dice: string) => ({ dice, damageType: 'fire' })

describe('wording', () => {
  test.each([
    [
      'Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 9 (1d10 + 4) slashing damage plus 3 (1d6) fire damage.',
      { bonus: 7, ranged: false, weapon: true, damage: [slash('1d10+4'), fire('1d6')] },
    ],
    [
      'Ranged Spell Attack: +5 to hit, range 60 ft. Hit: 7 (2d6) fire damage.',
      { bonus: 5, ranged: true, weapon: false },
    ],
    [
      'Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage, plus 2 (1d4) Slashing damage if it had Advantage.',
      { bonus: 4, damage: [slash('1d6+2')] },
    ],
    [
      'Melee Weapon Attack: +3 to hit. Hit: 5 (1d8 + 1) slashing damage, or 6 (1d10 + 1) slashing damage with two hands, plus 3 (1d6) fire damage.',
      { damage: [slash('1d8+1'), fire('1d6')] },
    ],
    [
      'Melee Weapon Attack: +0 to hit. Hit: 1 slashing damage, and it makes a DC 9 Constitution saving throw, taking 2 (1d4) fire damage on a failure.',
      { damage: [slash('1')] },
    ],
    [
      'Melee Weapon Attack: +4 to hit. Hit: The target must make a DC 11 Dexterity saving throw or take 7 (2d6) fire damage.',
      { damage: [] },
    ],
    ['Bite +9 melee (1d8+5 plus 1d6 fire)', { bonus: 9, damage: [{ dice: '1d8+5' }, fire('1d6')] }],
    ['Ray –1 ranged touch (2d6/19–20 plus 1d4 Con)', { bonus: -1, touch: true, damage: [{ dice: '2d6' }] }],
  ])('%s', (text, attack) => {
    expect(lives(text)[0]).toMatchObject({ kind: 'attack', ...attack })
  })

  test('each of a full attack’s bonuses is its own roll', () => {
    expect(lives('Sword +11/+6/+1 melee (1d8+4)').filter(({ kind }) => kind === 'attack')).toMatchObject([
      { bonus: 11 },
      { bonus: 6 },
      { bonus: 1 },
    ])
  })

  test.each([
    [
      'Each makes a DC 14 Dexterity saving throw, taking 21 (6d6) fire damage on a failed save, or half as much damage otherwise.',
      { ability: 'dex', dc: 14, damage: [fire('6d6')], half: true },
    ],
    [
      'It must succeed on a DC 12 Strength saving throw or take 7 (2d6) fire damage.',
      { ability: 'str', half: false, damage: [fire('2d6')] },
    ],
    [
      'Constitution Saving Throw: DC 20, each creature near it. Failure: 31 (9d6) Fire damage. Success: Half damage.',
      { ability: 'con', dc: 20, half: true, damage: [fire('9d6')] },
    ],
    [
      'A DC 13 Wisdom saving throw resists it. While charmed, it takes 3 (1d6) fire damage when it lies.',
      { damage: [] },
    ],
    [
      '30-ft. cone, damage 4d10 fire, Reflex DC 19 half.',
      { ability: 'dex', dc: 19, half: true, damage: [fire('4d10')] },
    ],
    ['They must succeed on a DC 12 Fortitude save or be paralyzed.', { ability: 'con', dc: 12, damage: [] }],
  ])('%s', (text, save) => {
    expect(lives(text).find(({ kind }) => kind === 'save')).toMatchObject(save)
  })

  test('a spell has its caster’s DC, its slot, and the damage of its level', () => {
    const spells = lives(
      'A 9th-level spellcaster (spell save DC 14, +6 to hit).\nCantrips (at will): fire bolt\n3rd level (3 slots): fly\n1/Day Each: Fireball (level 5 version)',
    ).filter(({ kind }) => kind === 'spell')
    expect(spells).toMatchObject([
      { ref: 'spell:fire bolt', effect: { kind: 'attack', bonus: 6, damage: [fire('2d10')] } },
      { concentration: true, counter: 'slot:3' },
      { counter: 'spell:fireball', effect: { ability: 'dex', dc: 14, half: true, damage: [fire('10d6')] } },
    ])
  })

  test('no text is lost or doubled, whatever it is', () => {
    const word = fc.constantFrom(
      'DC 12',
      'Dexterity',
      'saving throw',
      '+3',
      'to hit',
      'melee',
      'Attack:',
      'Hit:',
      '7 (2d6)',
      '1d4',
      'fire',
      'damage',
      'plus',
      '(',
      ')',
      ',',
      '.',
      '\n',
      'At will:',
      '1/day each:',
      'casts',
      'light',
      'prone',
      '/+1',
      '*',
    )
    const text = fc.array(word, { maxLength: 25 }).map((words) => words.join(' '))
    const joined = (typed: string) =>
      read(typed)
        .map((span) => span.text)
        .join('')
    fc.assert(
      fc.property(text, (typed) => joined(typed) === typed),
      { seed: 4, numRuns: 2000 },
    )
  })
})

describe('the whole bestiary', () => {
  const features = srdLibrary.monsters().flatMap((block) =>
    block.features.map((feature) => ({
      where: `${block.name}: ${feature.name}`,
      feature,
      spans: featureView(feature, block, srdLibrary).spans,
    })),
  )
  const dead = (search: RegExp) =>
    features.filter(({ spans }) => spans.some(({ text, live }) => !live && search.test(text))).map(({ where }) => where)

  test('every attack is recognised', () => {
    expect(dead(/[+-]\d+ to hit/)).toEqual([])
  })

  test('every attack has the damage that its text gives first', () => {
    const wrong = features.filter(({ feature, spans }) => {
      const [, dice] = /Hit: \d+ \((\d+d\d+[^)]*)\)/.exec(feature.text) ?? []
      const attack = spans.find(({ live }) => live?.kind === 'attack')?.live
      return dice && (attack?.kind !== 'attack' || attack.damage[0]?.dice !== dice.replaceAll(' ', ''))
    })
    expect(wrong.map(({ where }) => where)).toEqual([])
  })

  test('every DC is recognised', () => {
    expect(dead(/DC \d/)).toEqual([])
  })

  test('every roll of dice is recognised', () => {
    expect(dead(/\dd\d/)).toEqual([])
  })

  test('every recharge and daily use is a counter', () => {
    const limited = features.filter(({ feature }) => /recharge|\/day/i.test(feature.name))
    expect(limited.length).toBeGreaterThan(100)
    expect(limited.filter(({ feature }) => !limitOf(feature)).map(({ where }) => where)).toEqual([])
  })

  test('every listed spell is in the reference', () => {
    const unknown = features.flatMap(({ spans }) =>
      spans.flatMap(({ live }) => (live?.kind === 'spell' && !live.ref ? live.name : [])),
    )
    expect([...new Set(unknown)]).toEqual([])
  })
})
