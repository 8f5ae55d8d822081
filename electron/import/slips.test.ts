// Stat blocks as books, scanners and other tools really give them.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { importBatch } from './batch'
import { blocks, read, sample } from './testing'

const TOP = `Mire Biter
Medium monstrosity, neutral
Armor Class 14
Hit Points 45 (7d8 + 14)
Speed 30 ft.
STR DEX CON INT WIS CHA
16 (+3) 14 (+2) 14 (+2) 8 (-1) 12 (+1) 10 (+0)
Saving Throws Wis +3, Cha +5
Damage Immunities poison
Senses passive Perception 11
Challenge 2 (450 XP)
`
const BITE = 'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 3 (1d8 - 1) piercing damage.'
const CLEAN = `${TOP}Actions\nBite. ${BITE}\nClaw. ${BITE}\n`
const features = (file) => blocks(file)[0].features.map(({ section, name }) => `${section} ${name}`)
const batch = (files) =>
  importBatch(
    Object.entries(files).map(([name, file]) => ({ name, bytes: Buffer.from(JSON.stringify(file)) })),
    {
      known: { creature: () => undefined, spellLevel: () => undefined },
      ownMonsters: async () => [],
      onProgress() {},
    },
  )

describe('text', () => {
  test.each([
    ['Hit on a new line', (text) => text.replaceAll(' Hit:', '\nHit:')],
    ['no space after a colon', (text) => text.replaceAll(': ', ':')],
    ['a soft hyphen for a minus', (text) => text.replaceAll('-', '\u00ad')],
    [
      'a soft hyphen in a word',
      (text) => text.replace('piercing', 'pierc\u00ad\ning').replace('target', 'tar\u00adget'),
    ],
    ['no Actions heading', (text) => text.replace('Actions\n', '')],
    ['saves in brackets', (text) => text.replace('Wis +3, Cha +5', 'Wis (+3) Cha (+5)')],
    ['no line breaks', (text) => text.replaceAll('\n', '')],
  ])('%s reads as the clean text does', (_, slip) => {
    expect(blocks(slip(CLEAN))).toEqual(blocks(CLEAN))
  })

  test('a save that has lost its minus is no proficiency', () => {
    const scores = 'Str 16 +3 +3 Dex 14 +2 +2 Con 14 +2 +2\nInt 6 -2 2 Wis 12 +1 +1 Cha 10 +0 +0'
    expect(blocks(CLEAN.replace(/STR.*\n.*/, scores))[0].saves).toEqual({ wis: 3, cha: 5 })
  })

  test('any of the top’s line breaks can be lost', () => {
    const lines = TOP.trim().split('\n')
    const breaks = fc.array(fc.constantFrom('', '\n'), { minLength: lines.length, maxLength: lines.length })
    fc.assert(
      fc.property(breaks, (joints) => {
        const top = lines.map((line, at) => line + joints[at]).join('')
        expect(blocks(CLEAN.replace(TOP, top))).toEqual(blocks(CLEAN))
      }),
      { seed: 1, numRuns: 100 },
    )
  })

  test.each(['Stiletto + 1', '+2 Longsword', 'Mace, +1'])('“%s” is a name', (name) => {
    expect(features(`${TOP}Actions\n${name}.\n${BITE}`)).toEqual([`action ${name}`])
  })

  test('villain actions are named, and one is taken in a round', () => {
    const text = `${CLEAN}Villain Actions\nAction 1: Scatter! Each ally moves.\nAction 2: Smoke! It hides.`
    expect(features(text).slice(2)).toEqual(['legendary Action 1: Scatter!', 'legendary Action 2: Smoke!'])
    expect(blocks(text)[0].legendaryActions).toBe(1)
  })

  test('lore that starts in bold is a note', () => {
    const text = `${TOP}Actions\n**Bite.** ${BITE}\n**Biters** know every channel in the marsh.`
    expect(blocks(text)).toMatchObject([{ features: [{ name: 'Bite' }], notes: expect.stringContaining('channel') }])
  })

  test('an attack that is not fully read is a doubt', () => {
    const doubts = (text) => read(text).creatures[0].doubts.map(({ message }) => message)
    expect(doubts(CLEAN)).toEqual([])
    expect(doubts(CLEAN.replace(/ Hit: .*/, ''))).toEqual([expect.stringContaining('Bite')])
  })
})

describe('tables', () => {
  test.each([
    ['Min HP,Max HP,Avg HP', '21,70,45'],
    ['HP (Max),HP (Avg)', '70,45'],
    ['Max HP,HP', '70,45'],
  ])('a monster with %s has its average', (header, row) => {
    expect(blocks(`Name,CR,AC,${header}\nOx,2,12,${row}`)[0].hp).toBe(45)
  })

  test.each(['Large.', 'Ｌａｒｇｅ'])('a size of “%s”', (size) => {
    expect(blocks(`Name,Size,Type,AC,HP\nOx,${size},beast,12,45`)).toMatchObject([{ size: 'large', type: 'beast' }])
  })

  test('a character has its maximum, not what is left', () => {
    expect(blocks('Name,Class,HP,Max HP\nAnn,Bard,9,20')[0].hp).toBe(20)
  })

  test.each([
    ['Passive Perception', '15', { perception: 5 }],
    ['Perception (Passive)', '15', { perception: 5 }],
    ['Perception Bonus', '+5', { perception: 5 }],
    ['Passive Insight', '14', { insight: 4 }],
  ])('a party’s %s is kept', (header, cell, skills) => {
    expect(blocks(`Name,Class,HP,Wis,${header}\nAnn,Bard,20,12,${cell}`)[0].skills).toEqual(skills)
  })
})

describe('other tools', () => {
  test.each(['json', ''])('JSON in a “%s” fence', (language) => {
    const json = sample('5etools.json')
    expect(blocks(`Here it is:\n\n\`\`\`${language}\n${json}\n\`\`\`\nEnjoy.`)).toEqual(blocks(json))
  })

  test('JSON under a comment', () => {
    expect(blocks(`// Saved on Friday\n${sample('5etools.json')}`)).toEqual(blocks(sample('5etools.json')))
  })

  test('Fight Club files its lair under legendary actions', () => {
    const entry = (name, category = '') => `<legendary${category}><name>${name}</name><text>Mud.</text></legendary>`
    const lair = ' category="lair"'
    const entries = entry('Stride') + entry('Mire', lair) + entry('Regional Effects', lair) + entry('Fog', lair)
    const xml = `<compendium><monster><name>Lord</name><ac>16</ac><hp>85</hp>${entries}</monster></compendium>`
    expect(features(xml)).toEqual(['legendary Stride', 'lair Mire'])
    expect(blocks(xml)[0].notes).toContain('Fog')
  })

  const actor = (bonus, description = '') => ({
    name: 'Eel',
    type: 'npc',
    system: {
      abilities: { str: { value: 16 }, dex: { value: 14 } },
      attributes: { hp: { max: 20 }, init: { bonus } },
      details: { cr: 5 },
      skills: { ath: { value: 1, ability: 'str' } },
    },
    items: [{ name: 'Coil', type: 'feat', system: { description: { value: description } } }],
  })
  test.each([
    ['@prof * 2', 8],
    ['floor(@prof / 2) + 1', 4],
    ['2 * (@prof - 1)', 6],
    ['max(1, @abilities.str.mod)', 5],
    ['@prof-@abilities.dex.mod', 3],
  ])('Foundry’s initiative bonus of %s', (bonus, initiative) => {
    expect(blocks(actor(bonus))[0].initiative).toBe(initiative)
  })

  test('Foundry’s passive scores are filled in, and an unknown bonus is doubted', () => {
    const [{ block, doubts }] = read(actor('@luck', 'Escape DC [[lookup @skills.ath.passive]].')).creatures
    expect(block.features[0].text).toBe('Escape DC 16.')
    expect(doubts).toContainEqual(expect.objectContaining({ message: expect.stringContaining('@luck') }))
  })

  test('Open5e v2 needs no key', () => {
    const json = sample('open5e-v2.json')
    expect(blocks(json.replace(/"(?:key|speed_all)":/g, '"id":'))).toEqual(blocks(json))
  })

  test('Open5e’s fixtures are joined with their actions', async () => {
    const ox = {
      name: 'Ox',
      size: 'large',
      hit_points: 45,
      walk: 30,
      ability_score_strength: 18,
      saving_throw_constitution: 4,
    }
    const gore = { parent: 'ox', name: 'Gore', desc: BITE, action_type: 'ACTION', uses_type: 'PER_DAY', uses_param: 2 }
    const { creatures, failures } = await batch({
      'Creature.json': [{ model: 'api_v2.creature', pk: 'ox', fields: ox }],
      'CreatureAction.json': [{ model: 'api_v2.creatureaction', pk: 'ox_gore', fields: gore }],
    })
    expect(failures).toEqual([])
    expect(creatures).toMatchObject([
      { block: { speed: 30, abilities: { str: 18 }, saves: { con: 4 }, features: [{ name: 'Gore (2/Day)' }] } },
    ])
  })

  test.each([false, true])('5etools’ lairs and templates are joined, in reverse order: %s', async (reverse) => {
    const named = (name) => ({ name, source: 'HB' })
    const monster = [
      { ...named('Hag'), str: 10, hp: { average: 9 }, legendaryGroup: named('Old Bog') },
      { ...named('Tiny Hag'), _copy: { ...named('Hag'), _templates: [named('Shrunk')] } },
    ]
    const legendaryGroup = [
      { ...named('Bog'), lairActions: ['Mud rises.'] },
      { ...named('Old Bog'), _copy: named('Bog') },
    ]
    const files = Object.entries({
      'bestiary.json': { monster },
      'legendarygroups.json': { legendaryGroup },
      'template.json': { monsterTemplate: [{ ...named('Shrunk'), apply: { _root: { size: ['T'] } } }] },
    })
    const { creatures, failures } = await batch(Object.fromEntries(reverse ? files.toReversed() : files))
    expect(failures).toEqual([])
    const features = [{ section: 'lair', text: 'Mud rises.' }]
    expect(creatures).toMatchObject([{ block: { features } }, { block: { size: 'tiny', features } }])
  })
})

test.each([
  ['a list of spells', { spells: [{ name: 'Glow' }] }, true, 'holds no creature'],
  ['lairs alone', { legendaryGroup: [{ name: 'Bog' }] }, true, 'together with'],
  ['an unknown tool’s creature', { title: 'Ox', vitals: { armorClass: 12, hitPoints: 9 } }, undefined, 'paste'],
])('%s: a file with no creature is told from one that is not read', async (_, file, empty, advice) => {
  const [failure] = (await batch({ file })).failures
  expect([failure.empty, failure.reason]).toEqual([empty, expect.stringContaining(advice)])
})

test.each([
  ['Ochse\nRüstungsklasse 12\nSTÄ GES KON INT\n18 (+4) 10 (+0) 14 (+2) 2 (-4)', 'labels in English'],
  ['name,ac,hp,cr\n', 'no rows'],
  ['https://www.dndbeyond.com/characters/1', 'must be public'],
])('what to try for %s', (text, advice) => {
  expect(() => read(text)).toThrow(advice)
})
