import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readingSchema } from '../../../../shared/activity'
import { readDice } from '../../../core/rolls/dice'
import { exportHomebrewery } from '../../../import/export/homebrewery'
import { blocks } from '../../../import/testing'
import { srd } from '../../../store/bestiary'
import { readingOf } from '.'
import { coverageOf } from './coverage'
import { action, linesOf, monster, trait } from './testing'

const all = srd.monsters().flatMap((block) => block.features.map((feature) => ({ block, feature })))
const builtIn = (name: string, feature: string) =>
  linesOf(
    srd.monsters().find((one) => one.name === name)!,
    feature,
  )

test('95% of the built-in attacks and saves are read with their damage and conditions', () => {
  const rolled = all.map(({ feature, block }) => coverageOf(feature, block)).filter((one) => one !== 'none')
  expect(rolled.length).toBeGreaterThan(650)
  expect(rolled.filter((one) => one === 'whole' || one === 'runs').length / rolled.length).toBeGreaterThanOrEqual(0.95)
})

test.each([
  ['Air Elemental', 'Whirlwind', 'Use: DC 13 Strength save, half damage on a success'],
  ['Bugbear', 'Javelin', 'Hit: 2d6+2 piercing (1d6+2 piercing at range)'],
  ['Djinni', 'Scimitar', 'Hit: 2d6+5 slashing; 1d6 lightning or thunder'],
  ['Ghoul', 'Claws', 'Use: Melee attack +4, reach 5 ft · DC 10 Constitution save (only if not elf or undead)'],
  ['Ghoul', 'Claws', 'Failure: paralyzed for 1 min, saving again at the end of its turn'],
  ['Cockatrice', 'Bite', 'Second failure: petrified for 1 d'],
  [
    'Androsphinx',
    'Roar',
    'Failure: frightened for 1 min, with paralyzed and deafened, saving again at the end of its turn',
  ],
  ['Troll', 'Regeneration', 'Always: regenerates 10 each turn, stopped by acid or fire, even at 0 hit points'],
  ['Wolf', 'Pack Tactics', 'Always: advantage while an ally is beside the target'],
  ['Zombie', 'Undead Fortitude', expect.stringContaining('DC 5 + the damage leaves 1, except after radiant')],
  ['Assassin', 'Evasion', expect.stringContaining('and half when it fails')],
  [
    'Magma Mephit',
    'Death Burst',
    'Use: When it dies · 5-ft emanation · DC 11 Dexterity save, half damage on a success',
  ],
  [
    'Ghast',
    'Stench',
    'Use: When a creature starts its turn nearby · 5-ft emanation · DC 10 Constitution save (poison)',
  ],
  ['Balor', 'Fire Aura', 'Use: When it is hit in melee'],
])('%s: %s', (name, feature, line) => expect(builtIn(name, feature)).toContainEqual(line))

const THIRD = [
  '2 claws +9/+4 melee (1d6+6/19-20/x3 plus 1d6 fire) and bite +4 ranged touch (1d6 Str plus poison); or web +3 ranged',
  'Injury, Fortitude DC 14, initial damage 1d4 Dex, secondary damage 2d4 Dex and 1 Con.',
  'Wisdom Saving Throw: DC 13, each creature in a 15-foot Cone. First Failure: The target has the Restrained condition and repeats the save at the end of its next turn. Second Failure: 7 (2d6) Cold damage. Success: Half damage.',
]
const texts = [
  ...all.map(({ feature }) => feature.text).filter((text) => /DC \d|to hit,|makes/.test(text)),
  ...Array(30).fill(THIRD).flat(),
]
const piece = fc
  .tuple(fc.constantFrom(...texts), fc.nat(300), fc.nat(500), fc.boolean())
  .map(([text, from, length, whole]) => text.slice(whole ? 0 : from, from + length))
const cut = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(' '))
const scrambled = cut.chain((text) => {
  const words = text.split(' ')
  return fc
    .oneof(fc.shuffledSubarray(words), fc.subarray(words, { minLength: Math.max(0, words.length - 3) }))
    .map((kept) => kept.join(' '))
})

function readAs(text: string) {
  const block = monster([action('Odd', text), trait('Odd', text), action('Bite', all[4].feature.text)])
  return block.features.slice(0, 2).map((feature) => readingOf(feature, block))
}

test('cut and scrambled text gives sound data, with no dice, DC or condition that is not in it', () => {
  fc.assert(
    fc.property(fc.oneof(cut, scrambled), (text) => {
      const packed = text.toLowerCase().replace(/\s/g, '').replace(/[−–]/g, '-')
      for (const reading of readAs(text)) {
        readingSchema.parse(reading)
        for (const { attack, save, results } of reading.activities) {
          if (save) expect(packed).toContain(`dc${save.dc}`)
          for (const result of results) {
            if (result.on === 'hit') expect(attack).toBeDefined()
            else if (result.on !== 'use') expect(save).toBeDefined()
            if (result.kind === 'condition' && /^[a-z]/.test(result.name) && !/stone|conscious/.test(packed))
              expect(packed).toContain(result.name)
            if (result.kind !== 'damage') continue
            expect(readDice(result.dice)).toBeDefined()
            expect(
              text
                .slice(...result.at!)
                .replace(/\s/g, '')
                .replace(/[−–]/g, '-'),
            ).toContain(result.dice)
          }
        }
      }
    }),
    { seed: 16, numRuns: 800 },
  )
})

// A pattern that backtracks without end would run into the test's time limit.
test.each([
  'a ',
  ' ',
  '(',
  '1',
  '1d6+',
  'and ',
  ', ',
  'the target ',
  'is prone and ',
  'if the x is ',
  'plus 1 fire ',
  'claw +1 melee and ',
  'acid or ',
  'elf, ',
  'a\n',
  '(a) ',
  '+1 a',
])('a run of %j does not stall it', (run) => {
  const starts = [
    '',
    'Melee Attack Roll: +5, reach 5 ft. Hit: 1 fire damage ',
    'The thing makes two ',
    'Each creature ',
    'Claw +1 melee (',
    'Will DC 12, ',
  ]
  for (const start of starts)
    for (const length of [600, 5900, 99_000]) expect(readAs(start + run.repeat(length / run.length))).toHaveLength(2)
})

test('a correction comes back from a Markdown export', () => {
  const [block, { name, text }] = [all[4].block, all[4].feature]
  const correction = { text, reading: { activities: [], routines: [], traits: [], unread: ['Mine.'] } }
  const features = block.features.map((one) => (one.name === name ? { ...one, correction } : one))
  const [back] = blocks(exportHomebrewery([{ ...block, features }]))
  expect(linesOf(back, name)).toEqual(['Also GM: Mine.'])
})
