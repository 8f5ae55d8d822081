import { expect, test } from 'vitest'
import { blocks } from '../testing'

const LUMP = {
  ...{ name: 'Fen Lump', shortName: 'lump', size: 'large', type: 'ooze', cr: '5', hitDice: '8', speed: '20' },
  ...{ strPoints: '16', dexPoints: '18', conPoints: '14', intPoints: '3', wisPoints: '12', chaPoints: '5' },
  ...{ armorName: 'none', natArmorBonus: 3, otherArmorDesc: '21 (slime)', shieldBonus: 0, hpText: '4 (1d8)' },
}
const lump = (changes) => blocks({ ...LUMP, ...changes })[0]

test.each([
  ['none', 2, 16],
  ['natural armor', 0, 17],
  ['mage armor', 0, 14],
  ['studded leather', 0, 16],
  ['half plate', 2, 19],
  ['plate', 0, 18],
  ['other', 2, 21],
])('%s with a shield of %i is AC %i', (armorName, shieldBonus, ac) => {
  expect(lump({ armorName, shieldBonus }).ac).toBe(ac)
})

test('hit points come from size and Constitution, unless they are typed', () => {
  expect(lump({})).toMatchObject({ hp: 60, hitDice: '8d10+16' })
  expect(lump({ customHP: true }).hp).toBe(4)
})

test('tags are filled in, with a custom proficiency bonus too', () => {
  const desc = '_[MON]_: [STR ATK], DC [con save], [DEX 2D6 - 1], [D4], [WIS], [sic]'
  const text = (changes) => lump({ abilities: [{ name: 'Tags', desc }], ...changes }).features[0].text
  expect(text({})).toBe('lump: +6, DC 13, 10 (2d6 + 3), 2 (1d4), +1, [sic]')
  expect(text({ cr: '*', customCr: '9 (5,000 XP)', customProf: 5 })).toContain('+8, DC 15')
})

test('saves, expertise, defenses, and only the sections that are switched on', () => {
  const one = [{ name: 'Ooze', desc: 'It oozes.' }]
  const block = lump({
    sthrows: [{ name: 'con' }],
    skills: [{ name: 'perception', stat: 'wis', note: ' (ex)' }],
    damagetypes: [{ name: 'acid', type: 'i' }],
    ...{ flySpeed: '0', swimSpeed: '30', bonusActions: one, legendaries: one, isLegendary: false },
  })
  expect(block).toMatchObject({
    ...{ saves: { con: 5 }, skills: { perception: 7 }, senses: 'passive Perception 17' },
    ...{ defenses: [{ kind: 'immune', type: 'acid' }], features: [{ section: 'bonus' }] },
  })
  expect(block.movement).toEqual({ swim: 30 })
})
