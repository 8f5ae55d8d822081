import { expect, test } from 'vitest'
import { commandSchema } from '../../../shared/commands'
import { Refusal } from '../../../shared/refusal'
import { randomCommand } from '../../script/random'
import { readLine } from '../../script/read'
import { script } from '../../script/testing'
import { seededDice } from '../../table/dice'
import { worldOf } from '../../table/table'
import { outcomeOf } from './outcome'
import { verdictOf } from './verdict'

function preview(t, line) {
  const played = t.table.preview(readLine(line, t.world, t.table.library).commands)
  return outcomeOf(played, t.world, worldOf(played.state), true)
}

test('a hit that will break a part foretells the injury roll, and no injury', () => {
  const t = script('rules big-beasties injuries\nnpc Hulk hp 200 con 3\nsplit Body, Claw, Tail, Sac @hulk')
  const { targets, lines } = preview(t, 'dmg 50 @hulk/claw')
  expect(targets[0].text).toBe('50; Claw 50 → 0, breaks; injury roll')
  expect(lines.at(-1)).toBe('Hulk: injury roll')
  expect(lines.join()).not.toContain('suffered')
})

test('a hit on a dying character tells of the failed death save', () => {
  const t = script('pc Jim hp 30\ndmg 30 @jim')
  expect(preview(t, 'dmg 4 @jim').targets[0].text).toBe('4; a failed death save')
  expect(t.play('dmg 4 crit @jim').log.at(-1)).toBe('Jim took a critical 4: two failed death saves')
})

test.each([
  [
    'edition 2024\npc Jim hp 9\ncond exhaustion 2 @jim\nstart\ndmg 9 @jim\nnext',
    { total: 13 },
    /^Short by 1: 9 with Exhaustion/,
    'failed a death save, 9 against DC 10',
  ],
  [
    'edition 3.5\npc Jim hp 9\nsave con 15 @jim',
    { total: 22, natural: 1 },
    /^A natural 1 fails$/,
    'save, 22 against DC 15, on a natural 1',
  ],
])('what is said of a total agrees with its result: %j', (scene, thrown, verdict, logged) => {
  const t = script(scene)
  const [roll] = Object.values(t.world.state.due)
  expect(verdictOf(roll, thrown, t.world).text).toMatch(verdict)
  t.run({ type: 'roll.answer', roll: roll.id, ...thrown })
  expect(t.log.join().toLowerCase()).toContain(logged.toLowerCase())
})

const RULES = 'rules hero-points big-beasties injuries element-133 mutations intoxication plasmids'

test.each([`${RULES} radiation-5e`, `edition 3.5\n${RULES} radiation-35e`, `edition 2024\nrolls auto\n${RULES}`])(
  'what a preview is certain of then happens: %j',
  (setup) => {
    const [t, chooser] = [script(setup), seededDice(7)]
    let claims = 0
    for (let step = 0; step < 300; step++) {
      const { data } = commandSchema.safeParse(randomCommand(t.world, chooser, t.table.events()))
      if (!data || data.type === 'skip.start') continue
      try {
        const { events, certain } = t.table.preview([data])
        const claimed = events.slice(0, certain)
        expect(t.table.run([data]).events.slice(0, claimed.length)).toEqual(claimed)
        claims += claimed.length
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }
    expect(claims).toBeGreaterThan(100)
  },
)
