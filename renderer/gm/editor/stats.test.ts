import { expect, test } from 'vitest'
import { blankStats } from '../../../shared/blank'
import { basisOf, followProficiency } from '../../../shared/proficiency'
import { readHitDice } from './stats'

test.each([
  ['2d6', { hp: 7, level: 2 }],
  ['19D12 + 133', { hp: 256, level: 19 }],
  ['1d4 − 3', { hp: 1, level: 1 }],
  ['2d8+1d10+6', { hp: 20, level: 3 }],
  ['12', undefined],
  ['4d', undefined],
  ['', undefined],
])('Hit Dice “%s”', (text, read) => expect(readHitDice(text)).toEqual(read))

test('proficient and expert totals follow the score and the level, and others stay', () => {
  const stats = { ...blankStats(), level: 4, saves: { dex: 2, con: 7 }, skills: { stealth: 4, arcana: 2 } }
  const before = basisOf(stats)
  stats.level = 5
  stats.abilities.dex = 16
  followProficiency(stats, before)
  expect(stats).toMatchObject({ saves: { dex: 6, con: 7 }, skills: { stealth: 9, arcana: 3 } })
})
