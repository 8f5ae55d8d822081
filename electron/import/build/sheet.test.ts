import { expect, test } from 'vitest'
import { blocks } from '../testing'

test('a Foundry character’s slots follow from its classes, and its features become traits', () => {
  const classOf = (name, levels, hitDice, progression) => ({
    type: 'class',
    name,
    system: { levels, hitDice, spellcasting: { progression } },
  })
  const feat = (name, requirements) => ({ type: 'feat', name, system: { requirements } })
  const [block] = blocks({
    name: 'Sera',
    type: 'character',
    system: {
      abilities: { str: { value: 16 }, cha: { value: 16 } },
      attributes: { spellcasting: 'cha', hp: { max: 70 }, ac: { calc: 'flat', flat: 18 } },
      resources: {
        primary: { label: 'Channel Divinity', max: 1, sr: true },
        secondary: { label: 'Lay on Hands', max: 30, lr: true },
      },
    },
    items: [
      classOf('Paladin', 6, 'd10', 'half'),
      classOf('Warlock', 3, 'd8', 'pact'),
      feat('Aura of Protection', 'Paladin 6'),
      feat('Lay on Hands', 'Paladin 1'),
    ],
  })
  expect(block).toMatchObject({
    className: 'Paladin 6 / Warlock 3',
    ...{ hitDie: 10, otherHitDice: [{ die: 8, count: 3 }], spellDc: 15, spellAttack: 7 },
    ...{ slots: [4, 4], pactSlots: { level: 2, count: 2 } },
    traits: [
      { id: 'aura-of-protection', level: 6 },
      { id: 'lay-on-hands', level: 6 },
    ],
    counters: [{ name: 'Channel Divinity', max: 1, recovery: 'short' }],
  })
})

test('a party’s spreadsheet gives class, Hit Die, spell DC and slots', () => {
  expect(blocks('Name,Class,HP,AC,Spell DC,Slots\nAnn,Bard 5,30,14,15,4/3/2')).toMatchObject([
    { className: 'Bard', level: 5, hitDie: 8, spellDc: 15, slots: [4, 3, 2] },
  ])
})
