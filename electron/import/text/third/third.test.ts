import { describe, expect, test } from 'vitest'
import { readingOf } from '../../../features/statblocks/reading'
import { countersIn, spellListIn } from '../../../features/statblocks/uses'
import { blocks } from '../../testing'

const texts = (block) => Object.fromEntries(block.features.map(({ name, text }) => [name, text]))
const table = (names, rows = {}) => {
  const all = {
    'Hit Dice': names.map(() => '4d8+8 (26 hp)'),
    Speed: names.map(() => '30 ft.'),
    'Armor Class': names.map(() => '14, touch 11, flat-footed 13'),
    ...rows,
  }
  const lines = Object.entries(all).map(([label, cells]) => `${label}:\t${cells.join('\t')}`)
  return [names.join('\t'), names.map(() => 'Medium Vermin').join('\t'), ...lines, 'Level Adjustment:\t—', ''].join(
    '\n',
  )
}

test('subtypes in a row of their own are no name', () => {
  const text = table(['Lord', 'Toad']).replace('Hit Dice', '(Human, Shapechanger)\t(Aquatic)\nHit Dice')
  expect(blocks(text)).toMatchObject([
    { name: 'Lord', tags: 'Human, Shapechanger' },
    { name: 'Toad', tags: 'Aquatic' },
  ])
})

test('tables in a row share their prose, and each size has its own DC', () => {
  const poison = { 'Special Attacks': ['Poison'] }
  const prose = 'Poison (Ex): It varies.\nSize\tFort DC\tDamage\nSmall\t11\t1d2 Con\nHuge\t18\t1d8 Con\n'
  const page = `## Tick\n${table(['Tick, Small'], poison)}${table(['Tick, Huge'], poison)}${prose}`
  expect(blocks(page).map((block) => texts(block)['Poison (Ex)'])).toEqual([
    'It varies.\nFortitude DC 11, damage 1d2 Con.',
    'It varies.\nFortitude DC 18, damage 1d8 Con.',
  ])
})

test('a family’s abilities go to those that name them, and the next entry’s to nobody', () => {
  const page = `## Mireling
Reek (Ex): They all smell.
### Red Mireling
${table(['Red Mireling'], { 'Special Qualities': ['Reek'] })}### Blue Mireling
${table(['Blue Mireling'])}## Muddy Creature
Mud (Su): A template.`
  expect(blocks(page).map(texts)).toEqual([{ 'Reek (Ex)': 'They all smell.' }, {}])
})

test('a variant has the shared abilities, at its own DC and dice', () => {
  const page = `## Lurker
${table(['Lurker', 'Elder Lurker'], { 'Special Attacks': ['Gaze, rend 1d6+2', 'Gaze, rend 2d6+9'] })}
Gaze (Su): Will DC 13 negates.
Rend (Ex): It deals 1d6+2 more.
### Elder Lurker
The save DC for its gaze (DC 21) is higher.`
  expect(blocks(page).map(texts)).toEqual([
    { 'Gaze (Su)': 'Will DC 13 negates.', 'Rend (Ex)': 'It deals 1d6+2 more.' },
    { 'Gaze (Su)': 'Will DC 21 negates.', 'Rend (Ex)': 'It deals 2d6+9 more.' },
  ])
})

test.each(['Bite +6 (1d6+3)', 'Bite+6 melee, (1d6+3)', 'Bite + 6melee (1d6+3', 'Bite +6 melee'])(
  'an attack printed as “%s”',
  (attack) => {
    const [block] = blocks(table(['Cat'], { Attack: [attack], 'Full Attack': ['2 bites +6 melee (1d6+3)'] }))
    expect(texts(block).Attack).toBe('Bite +6 melee (1d6+3)')
  },
)

test('the caster level is no part of the last spell’s name', () => {
  const [block] = blocks(`${table(['Imp'])}Spell-Like Abilities: 1/day—blur, heroism. Caster level 12th.`)
  const lists = block.features[0].text.split('\n').flatMap((line) => spellListIn(line) ?? [])
  expect(lists.flatMap(({ spells }) => spells.map(({ name }) => name))).toEqual(['blur', 'heroism'])
})

test('each spell-like ability has its own uses', () => {
  const [block] = blocks(`${table(['Imp'])}Spell-Like Abilities: 3/day—blur (self, only), sleep; 1/day—veil.`)
  const daily = [...countersIn(block).values()].filter(({ refill }) => refill === 'long')
  expect(daily.map(({ label, max }) => `${label} ${max}`)).toEqual(['blur 3', 'sleep 3', 'veil 1'])
})

test('a multiplier in the Symbol font, and a rake, run as attacks', () => {
  const rows = { Attack: ['Axe +4 melee (1d8+3/\uf0d73)'], 'Special Attacks': ['Rake 1d4+2'] }
  const [block] = blocks(`${table(['Cat'], rows)}Rake (Ex): Attack bonus +7 melee, damage 1d4+2.`)
  const activities = block.features.flatMap((feature) => readingOf(feature, block).activities)
  expect(activities.toSorted((a, b) => a.attack.bonus - b.attack.bonus)).toMatchObject([
    { attack: { bonus: 4, multiplier: 3 }, results: [{ kind: 'damage', dice: '1d8+3' }] },
    { attack: { bonus: 7 }, results: [{ kind: 'damage', dice: '1d4+2' }] },
  ])
  expect(texts(block)['Rake (Ex)']).toMatch(/^2 claws/)
})

describe('a true dragon', () => {
  const page = `Mire Dragon
Dragon (Water)
Challenge Ratings: Wyrmling 2; young adult 9; adult 12
Mire Dragons by Age
Age\tSize\tHit Dice (hp)\tStr\tDex\tCon\tInt\tWis\tCha\tBase Attack/Grapple\tAttack\tFort Save\tRef Save\tWill Save\tBreath Weapon (DC)\tFrightful Presence DC
Wyrmling\tT\t3d12+3 (22)\t11\t10\t13\t8\t9\t8\t+3/–5\t+5\t+4\t+3\t+2\t1d6 (12)\t—
Adult\tH\t20d12+100 (230)\t25\t10\t21\t12\t13\t12\t+20/+35\t+25\t+17\t+12\t+13\t9d6 (25)\t21
Mire Dragon Abilities by Age
Age\tSpeed\tInitiative\tAC\tSpecial Abilities\tCaster Level\tSR
Wyrmling\t40 ft.\t+0\t14, touch 12, flat-footed 14\tImmunity to acid\t—\t—
Adult\t40 ft., fly 90 ft.\t+0\t27, touch 8, flat-footed 27 DR\t5/magic, sink\t3rd\t19
Breath Weapon (Su): It has a line of acid and a cone of fog. Those in the cone need a Will save or are lost for 1d6 rounds plus 1 round per age category.
Sink (Sp): It sinks.
Spell-Like Abilities: 3/day—blur (adult or older), veil (great wyrm).

${table(['Newt'])}`

  test('is a creature for each age, in the page’s order', () => {
    expect(blocks(page)).toMatchObject([
      { name: 'Wyrmling Mire Dragon', size: 'tiny', hp: 22, ac: 14, cr: 2, saves: { con: 4, dex: 3, wis: 2 } },
      {
        name: 'Adult Mire Dragon',
        hp: 230,
        cr: 12,
        reduction: { amount: 5 },
        defenses: [{ kind: 'immune', type: 'acid' }],
      },
      { name: 'Newt' },
    ])
  })

  test('has the attacks of its size, and the abilities of its age', () => {
    const [wyrmling, adult] = blocks(page).map(texts)
    expect(Object.keys(wyrmling)).toEqual(['Attack', 'Full Attack', 'Breath Weapon (Su)', 'Breath Weapon, Fog (Su)'])
    // Strength 25 is +7: half is +3, and one and a half is +10.
    expect(adult).toMatchObject({
      'Full Attack':
        'Bite +25 melee (2d8+7) and 2 claws +20 melee (2d6+3) and 2 wings +20 melee (1d8+3) and tail slap +20 melee (2d6+10)',
      'Crush (Ex)': expect.stringMatching(/2d8\+10.*DC 25/),
      'Breath Weapon (Su)': '100-foot line, once every 1d4 rounds, damage 9d6 acid, Reflex DC 25 half.',
      'Breath Weapon, Fog (Su)': expect.stringMatching(/^50-foot cone.*DC 25 Will.*1d6\+6 rounds/),
      'Frightful Presence (Ex)': expect.stringMatching(/180 feet.*DC 21/),
      'Spell-Like Abilities': expect.stringMatching(/^3\/day each: blur\n/),
      'Sink (Sp)': 'It sinks.',
    })
  })
})
