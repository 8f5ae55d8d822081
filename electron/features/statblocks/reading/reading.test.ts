import { describe, expect, test } from 'vitest'
import { readActivities, readingOf, traitsIn } from '.'
import { coverageOf, doubtsAbout } from './coverage'
import { action, linesOf, monster, trait } from './testing'

const read = (text: string) => linesOf(monster([action('Mire Trick', text)]))
const BITE = 'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage'
const BITE_24 = 'Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Piercing damage'
const ATTACK = 'Use: Melee attack +5, reach 5 ft'
const SAVE = 'The target must succeed on a DC 13 Wisdom saving throw'

describe('attacks as people really save them', () => {
  test.each([
    BITE.replace(' Hit', '\nHit'),
    BITE.replace(' Hit', '\r\n\r\nHit'),
    BITE.replace(': +5', ':+5'),
    BITE.replace('Melee', 'Mellee').replace('5 ft', '5ft'),
    BITE.replace('target. Hit: ', 'target.Hit:'),
    BITE.replace('target. Hit', 'target Hit'),
    BITE.replace('Hit: ', ''),
    BITE.replace(' Weapon', ''),
    BITE.replace(' to hit', ''),
    BITE.replace(' damage', ''),
    BITE.replace('damage', 'damge'),
    BITE.replace('7 (1d8 + 3) ', '7(1d8+3)'),
    BITE.replace('7 (1d8 + 3)', '1d8 + 3'),
    BITE.replace('Melee Weapon Attack:', '*Melee Weapon Attack:*').replace('Hit:', '_Hit:_'),
    BITE.replaceAll(' ', '\u00a0'),
    BITE_24,
  ])('%j', (text) => expect(read(text)).toEqual([ATTACK, 'Hit: 1d8+3 piercing']))

  test.each(['\u00ad', '−', '–'])('%j is a minus', (minus) =>
    expect(read(BITE.replace('+ 3', `${minus} 1`))[1]).toBe('Hit: 1d8-1 piercing'),
  )

  test('a misspelt type keeps its dice, and is pointed out', () => {
    expect(read(BITE.replace('piercing', 'peircing')).slice(1)).toEqual([
      'Hit: 1d8+3 damage',
      expect.stringMatching(/^Hit GM: .*peircing/),
    ])
  })

  test('each roll knows where it stands in the text as written', () => {
    const text = `${BITE.replace(' Hit', '\n\n  Hit')}.  ${SAVE} or take 3 (1d6) cold damage.`
    const block = monster([action('Bite', text)])
    const [{ attack, save, results }] = readingOf(block.features[0], block).activities as any
    expect([attack, save, ...results].map(({ at }) => text.slice(...at))).toEqual([
      'Melee Weapon Attack: +5 to hit',
      'DC 13 Wisdom saving throw',
      '7 (1d8 + 3) piercing damage',
      '3 (1d6) cold damage',
    ])
    expect(results.map(({ average }) => average)).toEqual([7, 3])
  })
})

test.each([
  'Each creature in a 15-foot cone takes 21 (6d6) fire damage, or half damage with a successful DC 13 Dexterity saving throw.',
  'Each creature in a 15-foot cone takes 21 (6d6) fire damage (DC 13 Dexterity save for half).',
  'Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw, taking 21 (6d6) fire damage on a failed save, or half as much damage on a successful one.',
  'Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw. On a failure, a target takes 21 (6d6) fire damage. On a success, it takes half as much damage.',
  'Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone. Failure: 21 (6d6) Fire damage. Success: Half damage.',
  'Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone. Failure: 21 (6d6) Fire damage. A witness can make a DC 10 Wisdom check to see why.\nSuccess: Half damage only.',
  '15-foot cone, damage 6d6 fire, Reflex DC 13 half.',
])('a save for half: %s', (text) => {
  expect(read(text).slice(0, 2)).toEqual([
    'Use: 15-ft cone · DC 13 Dexterity save, half damage on a success',
    'Failure: 6d6 fire',
  ])
})

describe('what an outcome brings', () => {
  test.each([
    [
      `${BITE}, or 8 (1d10 + 3) piercing damage if used with two hands, plus 3 (1d6) fire damage.`,
      'Hit: 1d8+3 piercing (1d10+3 piercing with two hands); 1d6 fire',
    ],
    [
      `${BITE_24}, plus 2 (1d4) Cold damage if the attack roll had Advantage.`,
      'Hit: 1d8+3 piercing; 1d4 cold (only if the attack had advantage)',
    ],
    [
      `${BITE}. If the target is Large or smaller, it is grappled (escape DC 12). Until this grapple ends, the target is restrained and takes 3 (1d6) acid damage at the start of each of the thing’s turns.`,
      'Hit: 1d8+3 piercing; grappled, escape DC 12, with restrained and 1d6 acid at the start of the monster’s turns (only if Large or smaller)',
    ],
    [
      `${BITE_24}. If the target is a Medium or smaller creature and the thing moved 20+ feet, the target has the Prone condition.`,
      'Hit: 1d8+3 piercing; prone (only if Medium or smaller and you say that the thing moved 20+ feet)',
    ],
    [`${BITE}, and the target is exposed to Medium radiation.`, 'Hit: 1d8+3 piercing; exposed to medium radiation'],
    [
      `${BITE}, and the target’s Strength score is reduced by 1d4. The reduction lasts until the target finishes a short or long rest.`,
      'Hit: 1d8+3 piercing; 1d4 Strength damage until a rest',
    ],
    [
      `${SAVE} or its hit point maximum is reduced by 5 (2d4). This reduction lasts until the target finishes a long rest.`,
      'Failure: hit point maximum cut by 2d4, until a long rest',
    ],
    [
      `${SAVE} or be knocked prone and stunned until the end of the thing’s next turn.`,
      'Failure: prone; stunned until the end of the monster’s next turn',
    ],
    [
      `${SAVE} or be blinded and deafened for 1 minute. The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.`,
      'Failure: blinded for 1 min, with deafened, saving again at the end of its turn',
    ],
    [
      `${SAVE} or be poisoned for 1 hour. If the saving throw fails by 5 or more, the target is also unconscious while poisoned in this way.`,
      'Failure by 5: unconscious for 1 h',
    ],
    [
      `${SAVE} or be frightened for 1 minute. If a creature’s saving throw is successful or the effect ends for it, the creature is immune to the thing’s Trick for the next 24 hours.`,
      'Success: immune to this for 1 d',
    ],
    [
      'Wisdom Saving Throw: DC 13, one creature. First Failure: The target has the Incapacitated condition until the end of its next turn, when it repeats the save. Second Failure: The target has the Unconscious condition for 1 minute.',
      'Second failure: unconscious for 1 min',
    ],
    [
      'Wisdom Saving Throw: DC 13, one creature. Failure: The target’s Speed is halved until the end of its next turn.',
      'Failure: Mire Trick until the end of the target’s next turn, with speed halved',
    ],
    ['The target magically regains 9 (2d8) hit points.', 'Always: regains 2d8 hit points'],
  ])('%s', (text, line) => {
    expect(read(text)).toContain(line)
    expect(read(text).join()).not.toContain('GM')
  })
})

describe('it never guesses', () => {
  test.each([
    '. The target takes 3 (1d6) fire damage for every 10 feet that it fell.',
    '. The target is knocked prone unless it is flying.',
    '. The target is knocked prone, unless it is flying.',
    '. If the target drops what it holds, it takes 3 (1d6) fire damage.',
    '. If this damage reduces the target to 0 hit points, the target is paralyzed.',
    '. The target is not knocked prone.',
    '. The target can choose to be knocked prone.',
    '. The thing takes 3 (1d6) fire damage, and it is stunned.',
    '. The rider shouts and is knocked prone.',
    '. Roll a d6. The target is stunned.',
    '. At dawn, the target is petrified.',
    '. Instead of dealing damage, the thing can grapple the target (escape DC 12).',
    '. If the thing takes 30 damage, it must succeed on a DC 12 Constitution saving throw or be stunned.',
    ' plus 7 (2d6) radiant damage against undead.',
    ' plus 7 (2d6) radiant damage on a critical hit.',
    ', or 14 (4d6) fire damage plus 3 (1d6) cold damage at night.',
  ])('%s', (more) => {
    expect(read(BITE + more)).toEqual([ATTACK, 'Hit: 1d8+3 piercing', expect.stringMatching(/^Hit GM: /)])
  })

  test.each([
    [
      'Wisdom Saving Throw: DC 13, each creature (demons succeed automatically). Failure: 3 (1d6) Cold damage.',
      ' (only if not demon)',
    ],
    [`${SAVE} against disease or be poisoned.`, ''],
    [`${SAVE} against this magic or be poisoned.`, ' (poison, magic)'],
  ])('whom and what a save is for: %s', (text, terms) => expect(read(text)[0]).toBe(`Use: DC 13 Wisdom save${terms}`))

  test('a success after another roll is not the save’s', () => {
    const text = `${SAVE} or take 7 (2d6) fire damage. A friend can make a DC 10 Strength check. On a success, the target is knocked prone.`
    expect(read(text).filter((line) => !line.includes('GM'))).toEqual(['Use: DC 13 Wisdom save', 'Failure: 2d6 fire'])
  })

  test('a save that is repeated once, to an end that is not given, is not repeated for ever', () => {
    expect(read(`${SAVE} or be restrained. It must repeat the saving throw at the end of its next turn.`)[1]).toBe(
      'Failure: restrained',
    )
  })
})

test.each([
  ['The thing makes three attacks: one with its bite and two with its claws.', ['Makes: Bite, then 2 × Claw']],
  ['The thing can use its Howl. It then makes two claw attacks.', ['Makes: Howl (if you wish), then 2 × Claw']],
  ['The thing makes two attacks, using Bite or Claw in any combination.', ['Makes: 2 × Bite or Claw']],
  [
    'The thing makes two Claw attacks. It can replace one attack with a use of Howl.',
    ['Makes: 2 × Claw', 'Or: Claw, then Howl'],
  ],
  [
    'The thing makes one Bite attack, or it makes three Claw attacks if it is angry.',
    ['Makes: Bite', expect.stringMatching(/^Also GM/)],
  ],
  ['The thing makes two attacks, only one of which can be a bite.', ['Makes: Claw, then Bite or Claw']],
])('%s', (text, lines) => {
  const others = [action('Bite', BITE), action('Claw', BITE), action('Howl', `${SAVE} or be frightened.`)]
  expect(linesOf(monster([action('Multiattack', text), ...others]))).toEqual(lines)
})

describe('3.5e', () => {
  const block = monster(
    [
      action(
        'Full Attack',
        '+1 spear +11/+6 melee (1d8+3/19–20/×3 plus 1d6 fire) and 2 stings +4 melee (1d4 plus poison); or ray +8 ranged touch (1d6 Str plus energy drain plus woe)',
      ),
      trait(
        'Poison (Ex)',
        'Injury, Fortitude DC 14, initial damage 1d4 Dex, secondary damage 2d4 Dex. The save DC is Constitution-based.',
      ),
      trait(
        'Energy Drain (Su)',
        'Living creatures hit by the ray gain two negative levels. The DC is 15 for the Fortitude save to remove a negative level.',
      ),
      trait('Regeneration (Ex)', 'Fire and acid deal normal damage to a mire thing.'),
      trait('Trample (Ex)', 'Reflex half DC 20.'),
    ],
    {
      edition: '3.5',
      tags: 'Incorporeal',
      details: [
        { label: 'Special Attacks', text: 'Poison, trample 2d8+6' },
        { label: 'Special Qualities', text: 'Fast healing 2, regeneration 5, spell resistance 17' },
      ],
    },
  )

  test('a full attack', () => {
    expect(linesOf(block)).toEqual([
      '+1 spear: Melee attack +11/+6, threatens on 19–20, critical ×3, magical',
      'Hit: 1d8+3 damage; 1d6 fire',
      'Stings: Melee attack +4',
      'Hit: 1d4 damage; its Poison (Ex)',
      'Ray: Ranged touch attack +8',
      'Hit: 1d6 Strength damage; its Energy Drain (Su)',
      'Hit GM: Woe.',
      'Makes: +1 spear, then 2 × Stings',
      'Or: Ray',
    ])
  })

  test('poison, energy drain and trampling', () => {
    expect(linesOf(block, 'Poison')).toEqual([
      'Use: DC 14 Fortitude save (poison), made again after 1 min',
      'Failure: 1d4 Dexterity damage',
      'Second failure: 2d4 Dexterity damage',
    ])
    expect(linesOf(block, 'Energy')).toEqual(['Always: 2 negative levels, DC 15 to remove'])
    expect(linesOf(block, 'Trample')).toContain('Failure: 2d8+6 damage')
  })

  test('special qualities', () => {
    expect(traitsIn(block).map((one) => one.trait)).toEqual([
      { kind: 'regeneration', amount: 5, stoppedBy: ['fire', 'acid'] },
      { kind: 'fastHealing', amount: 2 },
      { kind: 'spellResistance', value: 17 },
      { kind: 'incorporeal' },
    ])
  })

  test('an incorporeal touch is a touch attack', () => {
    expect(read('Incorporeal touch +3 melee (1d6 Str)')).toEqual([
      'Incorporeal touch: Melee touch attack +3',
      'Hit: 1d6 Strength damage',
    ])
  })
})

test('a correction holds for the text that it was made for', () => {
  const reading = { activities: [], routines: [], traits: [], unread: ['Mine.'] }
  const corrected = { ...action('Bite', BITE), correction: { text: BITE, reading } }
  expect(linesOf(monster([{ ...corrected, name: 'Nip' }]))).toEqual(['Also GM: Mine.'])
  expect(linesOf(monster([{ ...corrected, text: BITE.replace('+5', '+6') }]))[0]).toContain('+6')
})

test('the importer is told of an attack or a save that will not run', () => {
  const block = monster([
    action('Bite', BITE),
    action('Shove', `${BITE}. The thing grins.`),
    action('Burn', `${BITE}. At dawn, the target takes 3 (1d6) fire damage.`),
    action('Hex', 'Whoever likes may try a DC 12 Wisdom saving throw.'),
    action('Sulk', 'It sulks.'),
  ])
  expect(block.features.map((one) => coverageOf(one, block))).toEqual(['whole', 'runs', 'part', 'unread', 'none'])
  expect(doubtsAbout(block)).toEqual([expect.stringMatching(/^Burn/), expect.stringMatching(/^Hex/)])
})

test('and of a roll whose whole effect is the GM’s, and of a save in a trait', () => {
  const block = monster([
    trait('Stench', 'Whoever likes may try a DC 12 Wisdom saving throw.'),
    trait('Gloom', 'It is gloomy.'),
    action('Tag', 'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: The target forgets its name.'),
    action('Hum', `${SAVE} or forget its name.`),
  ])
  expect(doubtsAbout(block).map((doubt) => doubt.split(':')[0])).toEqual(['Stench', 'Tag', 'Hum'])
})

test('text that belongs to no stat block is read the same way', () => {
  expect(readActivities(`${SAVE} or be stunned.`, 'Hex')).toMatchObject([
    { save: { ability: 'wis', dc: 13 }, results: [{ kind: 'condition', on: 'failure', name: 'stunned' }] },
  ])
})
