// Two worlds that differ only in their secrets, played alike, send players the same bytes.
import { afterAll, expect, test } from 'vitest'
import { Refusal } from '../../../shared/refusal'
import { seededDice } from '../../table/dice'
import { published, summaryOf } from '../summary'
import { anyMove, clearExtras, SECRET_MOVES } from './testing/moves'
import { onMap } from './testing/mapMoves'
import { exportsOf } from './testing/viewers'
import { SecretWorld } from './testing/world'

const COMMON = 'hero-points big-beasties alignment injuries element-133 mutations intoxication'
const SETUPS = [
  `rules ${COMMON} radiation-5e`,
  `edition 2024\nrules ${COMMON} radiation-5e\nhealth none all`,
  `edition 3.5\nrules ${COMMON} radiation-35e plasmids`,
]
const SEEDS = Array.from({ length: Number(process.env.LEADSCREEN_SEEDS ?? 6) }, (_, seed) => seed + 1)
const STEPS = 160

function refused(play: () => unknown): boolean {
  try {
    play()
    return false
  } catch (error) {
    if (error instanceof Refusal) return true
    throw error
  }
}

let disguisesSent = 0
afterAll(() => expect(disguisesSent).toBeGreaterThan(SEEDS.length))

let tokensSent = 0
afterAll(() => expect(tokensSent).toBeGreaterThan(SEEDS.length))

let areasSent = 0
afterAll(() => expect(areasSent).toBeGreaterThan(0))

test.each(SEEDS)('seed %i', { timeout: 60_000 }, (seed) => {
  const [first, second] = [true, false].map((isFirst) => new SecretWorld(isFirst, SETUPS[seed % SETUPS.length]))
  const die = seededDice(seed)
  // Every other table has a map, and uses it a lot.
  const moves = [...Object.entries(SECRET_MOVES), ...Array(seed % 2 ? 30 : 0).fill(['onMap', onMap])]
  for (let step = 1; step <= STEPS; step++) {
    const [name, move] = step < 6 || die(2) === 1 ? ['anyMove', anyMove] : moves[die(moves.length) - 1]
    const stepSeed = die(1_000_000)
    const [one, other] = [first, second].map((world) => {
      world.beginStep(stepSeed)
      clearExtras(world)
      return { refused: refused(() => move(world)), ...world.sent }
    })
    expect(other, `step ${step}: ${name}`).toEqual(one)
    if (/Stranger|Old man/.test(String(first.sent.window))) disguisesSent++
    if (String(first.sent.window).includes('"space"')) tokensSent++
    if (String(first.sent.window).includes('"shape"')) areasSent++
  }
  expect(exportsOf(second.table)).toEqual(exportsOf(first.table))

  // The worlds did differ.
  const forGm = ({ table }) =>
    Array.from({ length: table.world.state.session }, (_, index) => published(summaryOf(table, index + 1, 'gm')))
  expect(forGm(second)).not.toEqual(forGm(first))
})
