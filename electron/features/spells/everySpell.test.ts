import fc from 'fast-check'
import { expect, test } from 'vitest'
import { activitySchema } from '../../../shared/activity'
import { EDITIONS } from '../../../shared/basics'
import { script, srdLibrary } from '../../script/testing'
import { CATALOGS } from './catalog'
import { blankSpell, spellsKnown } from './known'
import { secondsOf } from './reading/duration'
import { readFifth } from './reading/fifth'
import { readThird } from './reading/third'

const CASTING = { name: 'It', dc: 15, attack: 7, modifier: 4, casterLevel: 7, slot: 3, steps: 1, choice: '' }

test.each(EDITIONS)('%s: every spell of the catalog is cast, and leaves nothing once it is over', (edition) => {
  const t = script(`edition ${edition}\nrolls auto\npc Cora level 9 hp 900 dc 30 attack 30\nnpc Orc hp 900`)
  const [creature, target] = [t.creature('cora').id, t.creature('orc').id]
  const planned = [...spellsKnown(t.world, srdLibrary).values()].filter(({ isPlanned }) => isPlanned)
  expect(planned).toHaveLength(Object.keys(CATALOGS[edition].catalog).length)
  for (const { name, choices, duration } of planned) {
    t.run({ type: 'spell.cast', creature, spell: name, choice: choices?.[0], targets: [{ creature: target }] })
    const seconds = secondsOf(duration, 9) ?? 60
    t.play(`skip ${Math.max(60, seconds)}s`)
    const left = [t.creature('cora'), t.creature('orc')].flatMap(({ statuses }) => Object.values(statuses))
    const lasting = left.map((status) => status.name).filter((one) => !['prone', 'Lethargy'].includes(one))
    if (duration !== 'Permanent') expect([lasting, t.world.state.zones], name).toEqual([[], {}])
    t.play('undo', 'undo')
  }
})

test('cut and scrambled text is always read into a sound activity', () => {
  const words = fc.constantFrom(...srdLibrary.spells()).chain(({ text }) => {
    const all = text.split(' ')
    return fc.oneof(fc.subarray(all), fc.shuffledSubarray(all), fc.constant(all))
  })
  const isSound = (some: string[]) => {
    const spell = { ...blankSpell('It'), text: some.join(' ') }
    for (const read of [readFifth, readThird]) activitySchema.parse(read(spell, { ...CASTING, seconds: 60 }).activity)
  }
  fc.assert(fc.property(words, isSound), { seed: 5, numRuns: 600 })
})

test.each([
  ['It deals 1d6 points of cold damage per caster level (maximum 5d6).', 'Reflex half', { dice: '5d6', on: 'failure' }],
  ['It deals 1d8 points of sonic damage per two caster levels (maximum 5d8).', 'None', { dice: '3d8', on: 'use' }],
  ['Your melee touch attack deals 2d8 points of damage +1 point per caster level (maximum +5).', '', { dice: '2d8+5' }],
  ['If it moves, it takes 1d6 points of fire damage.', 'None', { kind: 'manual' }],
])('3.5e: %s', (text, save, result) => {
  expect(readThird({ ...blankSpell('It'), text, save }, CASTING).activity.results).toMatchObject([result])
})

test('a spell of the GM’s own is read, scales, and gives its effects on a failure', () => {
  const t = script('rolls ask\npc Jim hp 40 ac 15\nnpc Hag hp 9 dc 13\ndamage average')
  const text =
    'The target must make a Wisdom saving throw, taking 2d6 cold damage on a failed save, or half as much damage on a successful one. At Higher Levels. The damage increases by 1d6 for each slot level above 1st.'
  const rime = { id: 'rime', name: 'Rime', level: 1, seconds: 60, concentration: true, text }
  t.run({ type: 'homebrew.save', contents: { spells: [{ ...rime, changes: [{ kind: 'ac', by: -2 }] }] } })
  t.play('cast rime slot 3 @jim by @hag', 'answer 12 @jim')
  expect([t.show('@jim').hp, t.show('@jim').ac, t.show('@hag').concentration]).toEqual([26, 13, 'rime'])
})
