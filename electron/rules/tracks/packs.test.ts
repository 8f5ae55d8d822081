import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { Refusal } from '../../../shared/refusal'
import { script } from '../../script/testing'
import { contentsOf, gather, printed, publishedSchema, readPack, updated } from './packs'
import { saving } from './testing'

const fileAt = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8')
const TEXTS = ['stress', 'hunger-and-thirst', 'the-grey'].map((name) => fileAt(`resources/packs/${name}.json`))
const [STRESS = '', HUNGER = '', GREY = ''] = TEXTS
const { book } = script().world

function using(text: string, rolls = 'ask') {
  const t = script(`rolls ${rolls}\npc Jim level 5 hp 40 con 14 wis 11`)
  t.run(saving(contentsOf(readPack(text, book))))
  return t
}

test('the published schema is the one that reads packs (npx tsx scripts/pack-schema.ts)', () =>
  expect(JSON.parse(fileAt('docs/pack.schema.json'))).toEqual(publishedSchema()))

test.each(TEXTS.map((text) => [JSON.parse(text).name, text]))(
  '%s comes back whole from its tracks alone',
  (_, text) => {
    const pack = readPack(text, book)
    expect(readPack(printed(pack), book)).toEqual(pack)
    expect(gather(using(text).world.book, { tracks: pack.tracks?.map(({ id }) => id) })).toEqual(contentsOf(pack))
  },
)

test('the manual’s example is a pack', () => {
  const example = /```json\n(.*?)```/s.exec(fileAt('docs/homebrew.md'))?.[1] ?? ''
  expect(using(example).play('chill 3 @jim').show('@jim').speed).toBe(25)
})

test('updating a pack takes the campaign’s versions, and keeps what the campaign lacks', () => {
  const t = using(HUNGER)
  const pack = readPack(HUNGER, book)
  t.run(
    { type: 'homebrew.remove', kind: 'tracks', id: 'hunger' },
    saving({ tracks: [{ id: 'thirst', name: 'Thirst', max: 3 }] }),
  )
  expect(updated(pack, t.world.book).tracks).toMatchObject([pack.tracks![0], { id: 'thirst', max: 3 }])
})

describe('the packs that come with the app', () => {
  test('Stress: a horror cracks Jim at Wisdom + level, and sleep brings him back', () => {
    const t = using(STRESS).play(
      'stress 5 @jim',
      'stress horror @jim',
      'answer 14 @jim',
      'answer 11 @jim',
      'answer 1 @jim',
    )
    expect(t.show('@jim')).toMatchObject({ 'track-stress': 16, conditions: ['frightened'] })
    expect(t.play('rest long').show('@jim')).toMatchObject({ 'track-stress': 14, conditions: [] })
  })

  test('Hunger and thirst: three dry days leave Jim parched, and a drink ends it', () => {
    const t = using(HUNGER).play('wait 3d')
    expect(t.show('@jim')).toMatchObject({ 'track-hunger': 3, 'track-thirst': 9, exhaustion: 2 })
    t.play('wait 7h', 'thirst drink @jim', 'hunger eat @jim', 'wait 7h')
    expect(t.show('@jim')).toMatchObject({ 'track-hunger': 0, 'track-thirst': 0, exhaustion: 0 })
  })

  test('The Grey: a bite and four failed days kill', () => {
    const t = using(GREY).play('contagion bitten @jim', 'answer 12 @jim', 'wait 9d', 'answer 11 @jim', 'answer 1 @jim')
    expect(t.show('@jim')).toMatchObject({ 'track-contagion': 4, conditions: ['poisoned'], due: [{ dc: 13 }] })
    expect(t.play('answer 1 @jim', 'answer 1 @jim', 'answer 1 @jim').show('@jim').dead).toBe(true)
  })
})

test.each([
  ['"max": "wis + level"', '"max": "wis + lvel"', 'Track “Stress” › max: “lvel” is not a word that formulas know.'],
  ['"dc": "15"', '"dc": "1d20"', 'Track “Stress” › mover “Horror” › save › dc: Dice cannot be used here.'],
  ['"skill": "perception"', '"skil": "perception"', 'Condition “numb” › effect 2 › on › skil: There is no such field.'],
  ['"on": "dropped"', '"on": "fell"', 'mover “Struck down” › when › on: It must be button, save, damage'],
  ['"table": "cracking-up"', '"table": "gone"', 'stage “Cracked” › result 1: There is no table “gone”.'],
  ['"name": "Horror"', '"name": "scare"', 'mover “scare”: Another has the same name or id.'],
  ['"max": "wis + level",', '', 'Track “Stress” › max: It is missing.'],
  ['"id": "stress"', '"id": "__proto__"', 'Track “Stress” › id: '],
  ['"version": 1', '"version": 2', 'It needs a newer Leadscreen'],
  ['"version": 1,', '"version": 1', 'Line 4, column 3:'],
  ['"version": 1', '"version": one', 'Line 3, column 14:'],
  ['"name": "Stress"', '"name": “Stress”', 'Line 4, column 11:'],
  [/\}\s*$/, '', 'It ends too soon'],
  [/^.*$/s, '['.repeat(1e5), 'It is not a pack'],
])('a pack with %s changed is refused with the place and the cause', (from, to, sentence) =>
  expect(() => readPack(STRESS.replace(from, to), book)).toThrow(sentence),
)

function unlessRefused(work: () => unknown): boolean {
  try {
    work()
    return true
  } catch (error) {
    if (error instanceof Refusal || (error as Error).cause instanceof Refusal) return false
    throw error
  }
}

const RUNS = Number(process.env.FUZZ_RUNS ?? 300)

test('damaged text is refused or read, and never crashes', () => {
  const damage = fc.tuple(fc.constantFrom(...TEXTS), fc.nat(5000), fc.nat(9), fc.string({ maxLength: 3 }))
  fc.assert(
    fc.property(damage, ([text, at, cut, put]) => {
      const damaged = text.slice(0, at) + put + text.slice(at + cut)
      if (unlessRefused(() => readPack(damaged, book))) expect(JSON.parse(damaged).format).toBe('leadscreen-pack')
    }),
    { seed: 133, numRuns: RUNS * 3 },
  )
})

test('a pack with its parts swapped about is refused or plays, and never crashes or hangs', () => {
  const slotsOf = (value): [object, string][] =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])] as never)
      : []
  const all = TEXTS.flatMap((text) => slotsOf(JSON.parse(text)))
  const odd = [null, -1, 0, 6, 1e6, '', 'party', 'low', 'max', '-max', '20d1000', 'constructor', '__proto__', [], {}]
  let played = 0
  fc.assert(
    fc.property(
      fc.constantFrom(...TEXTS),
      fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 5 }),
      (text, swaps) => {
        const pack = JSON.parse(text)
        for (const [where, what] of swaps) {
          const slots = slotsOf(pack.tracks)
          const [owner, key] = slots[where % slots.length]!
          const alike = what % 4 === 0 ? odd : all.filter((slot) => slot[1] === key).map(([from]) => from[key])
          owner[key] = structuredClone(alike[(what >> 2) % alike.length] ?? null)
        }
        let t
        if (!unlessRefused(() => (t = using(JSON.stringify(pack), 'auto')))) return
        played++
        const creatures = [t.creature('jim').id]
        for (const { id: track, movers } of pack.tracks)
          for (const { name: mover } of movers ?? [])
            unlessRefused(() => t.run({ type: 'track.press', track, mover, creatures }))
        for (const line of ['dmg 40 psychic @jim', 'heal 9 @jim', 'rest long', 'wait 2d'])
          unlessRefused(() => t.play(line))
        expect(t.show('@jim')[`track-${pack.tracks[0].id}`] ?? t.show()[`track-${pack.tracks[0].id}`]).toSatisfy(
          Number.isInteger,
        )
      },
    ),
    { seed: 133, numRuns: RUNS },
  )
  expect(played).toBeGreaterThan(RUNS / 5)
})

test('players are sent nothing of The Grey but its symptoms, until it is revealed', () => {
  const t = using(GREY).play('contagion 4 @jim', 'answer 3 @jim', 'wait 1d')
  const sent = () => JSON.stringify(t.show('players')).toLowerCase()
  expect(t.show('@jim')).toMatchObject({ conditions: ['coughing', 'poisoned'], due: [{ dc: 13 }] })
  expect(sent()).toContain('poisoned')
  expect(sent()).not.toMatch(/contagion|feverish|coughing|grey|con save/)
  t.run({ type: 'secret.reveal', creatures: [t.creature('jim').id], secret: 'track-contagion' })
  expect(sent()).toContain('feverish')
})

test('a spell goes out in a pack, and is cast from it in another campaign', () => {
  const changes = [{ kind: 'ac' as const, by: -2 }]
  const rime = { id: 'rime', name: 'Rime', level: 1, seconds: 60, concentration: true, text: 'Frost forms.', changes }
  const home = script()
  home.run(saving({ spells: [rime] }))
  const cover = { ...readPack(STRESS, book), tracks: [], tables: [], conditions: [] }
  const t = using(printed({ ...cover, ...gather(home.world.book, { spells: ['rime'] }) }))
  expect(t.play('cast rime @jim').show('@jim')).toMatchObject({ ac: 8, concentration: 'rime' })
})
