import { expect, test } from 'vitest'
import { DAY, HOUR } from '../../shared/basics'
import { readLine } from '../script/read'
import { script } from '../script/testing'
import { Forecaster } from './odds'

function forecast(scene: string, line: string, trials: number, horizon = HOUR) {
  const t = script(scene)
  const before = JSON.stringify(t.world.state)
  const reading = readLine(line, t.world, t.table.library)
  const forecaster = new Forecaster(t.world.state, {
    commands: 'commands' in reading ? reading.commands : [],
    stay: 600,
    horizon,
  })
  while (forecaster.trials < trials) forecaster.tryOnce()
  expect(JSON.stringify(t.world.state)).toBe(before)
  return forecaster.forecast(true).creatures
}

const PARTY = 'pc Mara level 5 hp 38 con 14\npc Joe level 5 hp 44 con 20'

test('at +2, DC 18 fails on 15 faces of 20; at +5, on 12', () => {
  expect(forecast(`rules radiation-5e\n${PARTY}`, 'zone Pit heavy', 20)).toMatchObject([
    { fails: 0.75 },
    { fails: 0.6 },
  ])
})

test('someone who is in a zone that changes stays as long as someone who enters it', () => {
  const scene = 'rules radiation-5e\npc Kit hp 60\nzone Pit very low'
  const [outside] = forecast(scene, 'zone Pit low', 20, DAY)
  const [inside] = forecast(`${scene}\nenter Pit @kit\nanswer 30 @kit`, 'zone Pit low', 20, DAY)
  expect(inside).toEqual(outside)
})

const THIRD = 'edition 3.5\nrules radiation-35e'

test('entering an Extreme zone brings its instant dose: DC 25 at +14 kills half', () => {
  const [odds] = forecast(`${THIRD}\npc Kit level 9 hp 400 con 20 fort 14`, 'zone Core extreme', 40)
  expect(odds.fails).toBe(0.5)
  expect(odds.dies).toBeGreaterThanOrEqual(0.5)
})

test('the save counts even where the damage kills first: DC 25 at +6 fails on 18 faces', () => {
  const [odds] = forecast(`${THIRD}\npc Kit level 5 hp 20 con 14 fort 6`, 'dose extreme @kit', 20, 60)
  expect(odds).toMatchObject({ fails: 0.9, firstRoll: expect.stringMatching(/^DC 25 Fortitude/) })
})

test('Rotting Flesh, tended daily at +0, has three failures before three successes 97 times in 100', () => {
  const scene =
    'rules injuries\nrolls auto\npc Kit hp 40\npc Ines hp 9\ninjure rotting flesh @kit\ntend rotting flesh daily @kit by @ines'
  expect(forecast(scene, 'wait 14d', 60)[0].harm).toBeGreaterThan(0.85)
})

test.each([
  ['rules radiation-5e mutations\npc Kit hp 14 con 12', 'expose medium @kit'],
  [`${THIRD}\npc Kit level 5 hp 16 con 12 fort 4`, 'dose dangerous @kit'],
  [`${THIRD}\npc Kit level 9 hp 60 con 16 fort 15`, 'dose extreme @kit'],
])('the odds of dying agree with what then happens: %j, %s', (scene, line) => {
  const PLAYS = 200
  const [odds] = forecast(scene, line, 300)
  const played = Array.from({ length: PLAYS }, (_, seed) => script(`${scene}\nrolls auto\n${line}\nwait 1h`, seed))
  const share = played.filter((t) => t.creature('kit').dead).length / PLAYS
  expect(share).toBeGreaterThan(0)
  // About 2.5 standard errors of the difference, at even odds.
  expect(Math.abs(odds.dies - share)).toBeLessThan(0.115)
})

test('only those who are exposed are listed', () => {
  expect(forecast(`rules radiation-5e\n${PARTY}`, 'expose low @joe', 20)).toMatchObject([{ name: 'Joe', fails: 0.35 }])
})

test('with 4 hit points, Very Low kills on a failure and a 4, 5 or 6: 45% × 50%', () => {
  const [odds] = forecast('rules radiation-5e\npc Kit hp 4', 'expose very low @kit', 600, 60)
  expect(odds?.dies).toBeCloseTo(0.225, 1)
})

test('a mutation needs the DC exactly and then a failure: 5% × 60%', () => {
  const [odds] = forecast('rules radiation-5e mutations\npc Kit hp 400', 'expose low @kit', 1000, 60)
  expect(Math.abs(odds!.harm - 0.03)).toBeLessThan(0.012)
})

test('an instant Extreme dose kills whoever fails DC 25', () => {
  const [odds] = forecast(
    'edition 3.5\nrules radiation-35e\npc Kit level 9 hp 400 con 20 fort 14',
    'dose extreme @kit',
    400,
    60,
  )
  expect(odds?.dies).toBeCloseTo(0.5, 1)
})

test('two Strong units reach a threshold of 6, for DC 10 at +1', () => {
  expect(forecast('rules intoxication\npc Kit hp 9 con 13\ndrink strong @kit', 'drink strong @kit', 20)).toMatchObject([
    { fails: 0.4, dies: 0 },
  ])
})

test('a skip of two days brings a second save only after a failure, so 70% fail one', () => {
  const scene = 'rules radiation-5e\npc Kit hp 400\nexpose medium @kit\nanswer 1 @kit\nanswer 10 @kit'
  const [odds] = forecast(scene, 'wait 2d', 200, DAY)
  expect(odds).toMatchObject({ fails: 0.7, dies: 0 })
  expect(odds?.hp[0]).toEqual({ low: 390, middle: 390, high: 390 })
  expect(odds?.hp.at(-1)?.low).toBeLessThan(370)
})
