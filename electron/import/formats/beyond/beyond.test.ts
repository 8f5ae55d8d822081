import { expect, test } from 'vitest'
import { blocks, read } from '../../testing'

const modifier = (type, subType, value = null, more = {}) => ({ type, subType, value, restriction: '', ...more })
const item = (definition, more = {}) => ({ id: 7, equipped: true, isAttuned: false, definition, ...more })
const armor = (armorTypeId, armorClass) => item({ name: 'Armor', filterType: 'Armor', armorTypeId, armorClass })
const classOf = (id, name, level, definition = {}) => ({
  ...{ id, level, isStartingClass: id === 1, definition: { name, ...definition } },
  classFeatures: [1, 8].map((requiredLevel) => ({
    definition: { id: id * 100 + requiredLevel, name: `${name} ${requiredLevel}`, requiredLevel },
  })),
})
const sheet = (changes = {}) => ({
  success: true,
  data: {
    name: 'Brindle',
    baseHitPoints: 30,
    removedHitPoints: 9,
    stats: [14, 16, 13, 10, 14, 8].map((value, index) => ({ id: index + 1, value })),
    race: { fullName: 'Fen Folk', sizeId: 3, weightSpeeds: { normal: { walk: 25, fly: 0 } } },
    classes: [classOf(1, 'Ranger', 5)],
    ...changes,
  },
})
const brindle = (changes) => blocks(sheet(changes))[0]

test('scores, hit points, saves and skills are worked out', () => {
  const modifiers = {
    race: [
      modifier('bonus', 'constitution-score', 1),
      modifier('set-base', 'darkvision', 60),
      modifier('resistance', 'poison'),
    ],
    feat: [modifier('bonus', 'hit-points-per-level', 2), modifier('bonus', 'initiative', 5)],
    class: [
      modifier('proficiency', 'dexterity-saving-throws'),
      modifier('proficiency', 'perception'),
      modifier('expertise', 'sleight-of-hand'),
      modifier('resistance', 'slashing', null, { restriction: 'While raging' }),
      modifier('bonus', 'dexterity-score', 2, { componentId: 108 }),
    ],
  }
  expect(read(sheet({ modifiers })).creatures).toMatchObject([
    {
      format: 'D&D Beyond',
      doubts: [],
      block: {
        ...{ character: true, size: 'small', level: 5, speed: 25, initiative: 8, abilities: { dex: 16, con: 14 } },
        hp: 30 + 5 * 2 + 5 * 2,
        saves: { dex: 6 },
        skills: { perception: 5, 'sleight of hand': 9 },
        defenses: [{ kind: 'resist', type: 'poison' }],
        senses: 'darkvision 60 ft., passive Perception 15',
      },
    },
  ])
})

const RING = { name: 'Ring', canAttune: true, grantedModifiers: [modifier('bonus', 'armor-class', 1)] }
test.each([
  ['nothing', {}, 13],
  ['light armor', { inventory: [armor(1, 12)] }, 15],
  ['medium armor and a shield', { inventory: [armor(2, 14), armor(4, 2)] }, 18],
  ['heavy armor', { inventory: [armor(3, 16)] }, 16],
  ['armor in the pack', { inventory: [{ ...armor(3, 16), equipped: false }] }, 13],
  ['a ring', { inventory: [item(RING)] }, 13],
  ['an attuned ring', { inventory: [item(RING, { isAttuned: true })] }, 14],
  ['a monk’s defense', { modifiers: { class: [modifier('set', 'unarmored-armor-class', null, { statId: 5 })] } }, 15],
  ['an override', { characterValues: [{ typeId: 1, value: 20 }] }, 20],
])('AC with %s', (_, changes, ac) => {
  expect(brindle(changes).ac).toBe(ac)
})

test('a second class gives no saving throws', () => {
  const save = (name, componentId) =>
    modifier('proficiency', `${name}-saving-throws`, null, { componentId, availableToMulticlass: false })
  const classes = [classOf(1, 'Ranger', 5), classOf(2, 'Cleric', 1)]
  expect(brindle({ classes, modifiers: { class: [save('strength', 101), save('wisdom', 201)] } }).saves).toEqual({
    str: 5,
  })
})

test('a weapon has its score, proficiency and magic', () => {
  const dagger = {
    ...{ name: 'Dagger, +1', filterType: 'Weapon', categoryId: 1, attackType: 1, range: 20, longRange: 60 },
    ...{ damage: { diceString: '1d4' }, damageType: 'Piercing', properties: [{ name: 'Finesse' }, { name: 'Thrown' }] },
    grantedModifiers: [modifier('bonus', 'magic', 1)],
  }
  const { features } = brindle({
    inventory: [item(dagger)],
    modifiers: { class: [modifier('proficiency', 'simple-weapons')] },
  })
  expect(features[0].text).toBe(
    'Melee or Ranged Weapon Attack: +7 to hit, reach 5 ft. or range 20/60 ft., one target. Hit: 6 (1d4 + 4) piercing damage.',
  )
})

test('two casting classes pool their slots, and only prepared spells are listed', () => {
  const caster = (divisor) => ({
    ...{ canCastSpells: true, spellCastingAbilityId: 5, spellPrepareType: 1 },
    spellRules: { multiClassSpellSlotDivisor: divisor, multiClassSpellSlotRounding: 1 },
  })
  const spell = (name, level, prepared) => ({ definition: { name, level }, prepared })
  const { features } = brindle({
    classes: [classOf(1, 'Ranger', 5, caster(2)), classOf(2, 'Cleric', 1, caster(1))],
    classSpells: [
      { characterClassId: 2, spells: [spell('Light', 0, false), spell('Bless', 1, true), spell('Bane', 1, false)] },
    ],
  })
  expect(features[0].text.split('\n')).toEqual([
    expect.stringContaining('DC 13, +5 to hit'),
    'Cantrips (at will): light',
    '1st level (4 slots): bless',
    '2nd level (2 slots): —',
  ])
})

test('a skill changed by hand is a doubt', () => {
  expect(read(sheet({ characterValues: [{ typeId: 24, valueId: '3', value: 2 }] })).creatures[0].doubts).toHaveLength(1)
})
