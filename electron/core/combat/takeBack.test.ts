import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { script, type TestTable } from '../../script/testing'
import { standingEvents } from '../../views/story'
import { healed } from './health'
import { hitLanded } from './hits'

const jim = (more = '') => script(`pc Jim level 5 hp 40 ac 15 con 14\n${more}`)
const lines = (text: string) => text.replaceAll(' / ', '\n')

describe('taking a hit back', () => {
  const takeBack = (t: TestTable, place: number) =>
    t.run({ type: 'hit.takeBack', event: t.table.events().filter(hitLanded.read)[place]!.id })

  test('keeps what came after', () => {
    const t = jim('temp 5 @jim\ndmg 12 @jim\ndmg 6 @jim\ncond poisoned @jim')
    takeBack(t, 0)
    expect(t.show('@jim')).toMatchObject({ hp: 39, tempHp: 0, conditions: ['poisoned'] })
    expect(() => takeBack(t, 0)).toThrow('already been taken back')
  })

  test('brings back the concentration that it broke, with what that held', () => {
    const t = jim('npc Orc hp 9\ncond paralyzed 1m @orc by @jim\ndmg 5 @jim\nanswer 9 @jim')
    takeBack(t, 0)
    expect([t.show('@jim').conditions, t.show('@orc').conditions]).toEqual([['concentrating'], ['paralyzed']])
  })

  test('brings back a monster that it defeated', () => {
    const t = script('add goblin\ndmg 2 @goblin\ndmg 30 @goblin')
    takeBack(t, 1)
    expect(t.show('@goblin')).toMatchObject({ hp: 5, dead: false })
  })
})

describe('what came after is worked out again', () => {
  test.each([
    ['add goblin / rename Jim @goblin / dmg 2 @jim / dmg 20 @jim', 2, { hp: 0, standing: 'defeated' }],
    ['pc Jim hp 75 / dmg 3 @jim / dmg 200 @jim', 2, { hp: 0, dead: true }],
    [
      'pc Jim hp 30 / start / dmg 4 @jim / dmg 40 @jim / next / answer 5 @jim',
      2,
      { standing: 'dying', deathSaves: { passed: 0, failed: 1 } },
    ],
    ['pc Jim hp 30 / start / dmg 33 @jim / dmg 6 @jim', 2, { hp: 24, conditions: [] }],
    ['pc Jim hp 30 / start / dmg 33 @jim / heal 5 @jim', 1, { hp: 30, conditions: [] }],
    ['pc Jim hp 90 / dmg 10 @jim / heal 15 @jim / dmg 7 @jim', 2, { hp: 83 }],
    ['pc Jim hp 30 / temp 8 @jim / dmg 8 @jim / temp 10 @jim', 1, { hp: 30, tempHp: 10 }],
    [
      'pc Al hp 9 / add troll / rename Jim @troll / init 9 @al / init 1 @jim / start / dmg 90 fire @jim / next',
      1,
      { hp: 84, dead: false },
    ],
    ['pc Jim hp 30 / dmg 10 @jim / hp 20 @jim', 1, { hp: 20 }],
    ['pc Jim hp 30 / dmg 10 @jim / kill @jim', 1, { hp: 0, dead: true }],
    ['pc Jim hp 30 / temp 5 @jim / dmg 10 @jim / rest long / dmg 4 @jim', 2, { hp: 26, tempHp: 0 }],
    ['pc Jim hp 30 / dmg 10 @jim / set maxhp 25 @jim', 1, { hp: 25 }],
    ['edition 3.5 / pc Jim hp 30 / start / dmg 4 @jim / dmg 28 @jim / next / answer 50 @jim', 2, { hp: 2 }],
  ])('%s / takeback %i', (played, back, shown) => {
    const t = script(lines(played))
    const { notices } = t.run({ type: 'hit.takeBack', latest: { creature: t.creature('jim').id, back } })
    expect(t.show('@jim')).toMatchObject(shown)
    expect(notices.join()).not.toContain('worked out again')
  })

  test('a death that no longer comes about leaves the log, which says what changed', () => {
    const t = script(lines('pc Jim hp 30 / dmg 30 @jim / dmg 1 @jim / dmg 1 crit @jim / takeback 3 @jim'))
    expect(t.log.join()).not.toMatch(/died|is down/)
    expect(t.log.at(-1)).toBe('The hit on Jim for 30 was taken back: HP 0 → 28, now up')
  })

  test('a natural 20 that is no longer needed heals nothing in the log', () => {
    const t = script(lines('pc Jim hp 30 / start / dmg 30 @jim / next / answer 20 @jim / takeback @jim'))
    expect(t.log.join()).not.toContain('healed')
  })

  test('later lines of the log have the figures that they would have had', () => {
    const t = script(lines('pc Jim hp 30 / dmg 33 @jim / dmg 6 @jim / heal 9 @jim / takeback 2 @jim'))
    expect(t.log.slice(-3, -1)).toEqual(['Jim took 6', 'Jim healed 6, to 30/30'])
  })

  test.each([
    ['takeback @jim', 3],
    ['pause / takeback @jim / resume', 3],
    ['pause / resume / takeback @jim', 3],
    ['takeback 3 @jim', 8],
    ['pause / dmg 1 @jim / resume / takeback @jim', 8],
  ])('the fight’s count of damage, after %s, is %i', (then, took) => {
    const t = jim(lines(`dmg 9 @jim / start / dmg 3 @jim / dmg 5 @jim / ${then} / end`))
    expect(t.log).toContain(`Jim dealt 0 and took ${took}`)
  })

  test('the preview says what stays when a later hit no longer brings it down', () => {
    const t = jim('cond concentrating @jim\ndmg 4 @jim\nanswer 15 @jim\ndmg 38 @jim')
    const { notices } = t.table.preview([{ type: 'hit.takeBack', latest: { creature: t.creature('jim').id, back: 2 } }])
    expect(notices).toEqual(['What later hits brought on Jim, such as an injury or lost concentration, stays.'])
  })

  test('a hit that was stored in format 1 gives back what it took, and says so', () => {
    const t = jim('temp 5 @jim\ndmg 12 @jim')
    const landed = t.table.events().find(hitLanded.read)
    delete landed.data.found
    const { notices } = t.run({ type: 'hit.takeBack', event: landed.id })
    expect(t.show('@jim')).toMatchObject({ hp: 40, tempHp: 5 })
    expect(notices.join()).toContain('worked out again')
  })

  test('it counts only the hits that stand', () => {
    const t = jim(lines('dmg 1 @jim / dmg 2 @jim / dmg 4 @jim / takeback @jim / takeback @jim'))
    expect(t.show('@jim').hp).toBe(39)
    expect(() => t.play('takeback 2 @jim')).toThrow('Jim has only 1 hit to take back')
  })
})

const SUBJECTS = {
  'a character': 'pc Jim hp 30',
  'a character in a fight': 'pc Jim hp 30 / start',
  'a monster': 'npc Jim hp 30',
  'a character in parts': 'rules big-beasties / pc Jim hp 30 / split Body, Arm, Leg @jim',
  'a monster in parts': 'rules big-beasties / npc Jim hp 30 / split Body, Arm, Leg @jim',
}

describe.each(['2014', '2024', '3.5'])('in %s, taking hits back equals play without them', (edition) => {
  test.each(Object.entries(SUBJECTS))('for %s', (_, subject) => {
    const at = fc.constantFrom('@jim', ...(subject.includes('split') ? ['@jim/arm', '@jim/leg'] : []))
    const amount = fc.oneof({ weight: 6, arbitrary: fc.integer({ min: 1, max: 18 }) }, fc.integer({ min: 19, max: 65 }))
    const said = (verb: string, who = at) => fc.tuple(amount, who).map(([n, aim]) => `${verb.replace('N', n)} ${aim}`)
    const jimOnly = fc.constant('@jim')
    const any = fc.oneof(
      { weight: 4, arbitrary: said('dmg N') },
      said('dmg N crit'),
      { weight: 2, arbitrary: said('heal N') },
      said('temp N', jimOnly),
      fc.integer({ min: 1, max: 4 }),
    )
    const begin = () => script(lines(`edition ${edition} / ${subject} / rolls ask`))
    const factsOf = (t) => {
      const { hp, tempHp, standing, deathSaves, conditions, pools } = t.show('@jim')
      // What the log and the summary's chart are drawn from.
      const figures = standingEvents(t.table.events()).flatMap((event) => {
        const [hit, healing] = [hitLanded.read(event), healed.read(event)]
        return hit ? { hp: hit.hp, lost: hit.lost } : (healing ?? [])
      })
      return { hp, tempHp, standing, deathSaves, conditions, pools, figures }
    }
    const property = fc.property(fc.array(any, { minLength: 4, maxLength: 14 }), (moves) => {
      const t = begin()
      const kept: string[] = []
      for (const move of moves) {
        if (typeof move === 'string') {
          // What is refused because it is dead has not happened.
          const { dead, kind } = t.creature('jim')
          if (dead && (move.startsWith('dmg') || (move.startsWith('heal') && kind !== 'monster'))) continue
          t.play(move)
          kept.push(move)
          continue
        }
        const place = kept.flatMap((line, index) => (line.startsWith('dmg') ? index : [])).at(-move)
        if (place === undefined) continue
        kept.splice(place, 1)
        t.play(`takeback ${move} @jim`)
        expect(factsOf(t)).toEqual(factsOf(begin().play(...kept)))
      }
    })
    fc.assert(property, { seed: 14, numRuns: Number(process.env.LEADSCREEN_SEEDS ?? 4) * 8 })
  })
})
