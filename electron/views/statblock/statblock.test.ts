import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { blankStatBlock } from '../../../shared/blank'
import { limitOf } from '../../features/statblocks/uses'
import { srdLibrary } from '../../script/testing'
import { featureView } from './features'

const read = (text: string) =>
  featureView({ section: 'action', name: 'Test', text }, blankStatBlock('own', 'Own'), srdLibrary).spans
const lives = (text: string) => read(text).flatMap(({ live }) => live ?? [])
const fire = (dice: string) => ({ dice, damageType: 'fire' })

describe('wording', () => {
  const clickable = (text: string) => read(text).flatMap(({ text, live }) => (live ? `${live.kind}: ${text}` : []))

  test('an attack is used by its bonus, and its damage fills in the hit form', () => {
    const text =
      'Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 5 (1d8 + 1) slashing damage, or 6 (1d10 + 1) slashing damage if used with two hands, plus 3 (1d6) fire damage.'
    expect(lives(text)).toMatchObject([
      { kind: 'use', activity: 0, dice: '1d20+3' },
      { kind: 'damage', weapon: true, damage: [{ dice: '1d8+1' }, fire('1d6')] },
      { kind: 'damage', damage: [{ dice: '1d10+1', damageType: 'slashing' }, fire('1d6')] },
      { kind: 'damage', damage: [fire('1d6')] },
    ])
  })

  test('a save on a later line is used by its DC or its damage', () => {
    const text =
      'It roars.\nEach creature in a 15-foot cone must make a DC 14 Dexterity saving throw, taking 21 (6d6) fire damage on a failed save, or half as much damage on a successful one.'
    expect(clickable(text)).toEqual([
      expect.stringMatching(/^use: .*DC 14 Dex/),
      expect.stringMatching(/^use: 21 \(6d6/),
    ])
  })

  test('each weapon of a 3.5e line is its own', () => {
    expect(
      lives('Sword +11/+6 melee (1d8+4) or bow +7 ranged (1d6)').filter(({ kind }) => kind === 'use'),
    ).toMatchObject([
      { activity: 0, dice: '1d20+11' },
      { activity: 1, dice: '1d20+7' },
    ])
  })

  test('in words that were not read, dice are only rolled and DCs only called for', () => {
    expect(lives('Noticing the glamour takes a DC 15 Wisdom (Insight) check, and 1d4 hours.')).toMatchObject([
      { kind: 'check', ability: 'wis', skill: 'insight', dc: 15 },
      { kind: 'dice', dice: '1d4' },
    ])
  })

  test('a spell knows the line that lists it', () => {
    const spells = lives(
      'A 9th-level spellcaster (spell save DC 14, +6 to hit).\nCantrips (at will): fire bolt\n3rd level (3 slots): fly\n1/Day Each: Fireball (level 5 version)',
    ).filter(({ kind }) => kind === 'spell')
    expect(spells).toMatchObject([
      { ref: 'spell:fire bolt', line: 1 },
      { name: 'Fly', line: 2 },
      { name: 'Fireball', line: 3 },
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
      const hit = spans.find(({ live }) => live?.kind === 'damage')?.live
      return dice && (hit?.kind !== 'damage' || hit.damage[0]?.dice !== dice.replaceAll(' ', ''))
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
