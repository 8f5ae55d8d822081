// What must hold after any commands at all, with every rule system on.
import { describe, expect, test } from 'vitest'
import { DAY, HOUR } from '../../shared/basics'
import { commandSchema } from '../../shared/commands'
import { Refusal } from '../../shared/refusal'
import { segmentsOf } from '../core/creatures/badges'
import { everyone } from '../core/creatures/roster'
import { sheetOf } from '../core/creatures/sheet'
import type { Campaign } from '../core/engine/state'
import { randomCommand } from '../script/random'
import { script, srdLibrary, type TestTable } from '../script/testing'
import { GmFeed } from '../views/gm/feed'
import { seededDice } from './dice'
import { MemoryHistory } from './memory'
import { Table } from './table'

const COMMON = 'hero-points big-beasties alignment injuries element-133 mutations intoxication plasmids'
const SETUPS = [
  `rules ${COMMON} radiation-5e`,
  `edition 3.5\nrules ${COMMON} radiation-35e`,
  `edition 2024\nrolls ask\nrules ${COMMON} radiation-5e`,
]
const SEEDS = Array.from({ length: Number(process.env.LEADSCREEN_SEEDS ?? 4) }, (_, seed) => seed + 1)
const STEPS = 150

const stored = (state: Campaign): Campaign => JSON.parse(JSON.stringify(state))
const tableAt = (state: Campaign, seed: number) =>
  new Table(new MemoryHistory(stored(state)), { dice: seededDice(seed), library: srdLibrary })

function unlessRefused(play) {
  try {
    play()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

function playAtRandom(setup: string, seed: number, afterEach: (t: TestTable) => void = () => undefined): TestTable {
  const t = script(setup, seed)
  const dice = seededDice(seed + 1000)
  t.table.onChange(() => afterEach(t))
  for (let step = 0; step < STEPS; step++) unlessRefused(() => t.run(randomCommand(t.world, dice, t.table.events())))
  return t
}

/** Leaves out the counters that ids come from, which every skip and every change of rules moves. */
const withoutIds = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value, (key, own) =>
      ['nextId', 'order', 'cause', 'card', 'event'].includes(key) && !Array.isArray(own) ? undefined : own,
    ).replace(/(["/:][a-z]{0,3})\d+(?=["/])/g, '$1'),
  )

describe.each(
  SETUPS.flatMap((setup) => SEEDS.map((seed) => [setup.split('\n')[0]!.slice(0, 12), seed, setup] as const)),
)('%s, seed %i', (_, seed, setup) => {
  test('sheets are fresh, hit points stay under the maximum, and pools add up', () => {
    playAtRandom(setup, seed, ({ world }) => {
      for (const creature of everyone(world)) {
        // A copy is in no cache.
        expect(JSON.stringify(sheetOf(creature, world))).toBe(JSON.stringify(sheetOf(structuredClone(creature), world)))
        const maxHp = sheetOf(creature, world).maxHp.value
        expect(creature.hp).toBeLessThanOrEqual(maxHp)
        const pools = segmentsOf(creature, world)
        if (!pools) continue
        const sum = (key: 'hp' | 'maxHp') => pools.reduce((total, pool) => total + pool[key], 0)
        expect([sum('hp'), sum('maxHp')]).toEqual([Math.max(0, creature.hp), maxHp])
      }
    })
  })

  test('undo and redo restore each state exactly', () => {
    const states: string[] = []
    let recording = true
    const { table } = playAtRandom(setup, seed, ({ world }) => recording && states.push(JSON.stringify(world.state)))
    recording = false
    for (const state of states.toReversed()) {
      expect(stored(table.world.state)).toEqual(JSON.parse(state))
      table.undo()
    }
    states.forEach(() => table.redo())
    expect(stored(table.world.state)).toEqual(JSON.parse(states.at(-1)!))
  })

  test('the updates that the window is sent add up to the whole view', () => {
    let feed: GmFeed | undefined
    const seen = { view: {}, rows: new Map() }
    const { table } = playAtRandom(setup, seed, (t) => {
      const { view, rows, goneRows } = JSON.parse((feed ??= new GmFeed(t.table)).update())
      Object.assign(seen.view, view)
      for (const row of rows) seen.rows.set(row.id, row)
      for (const id of goneRows) seen.rows.delete(id)
    })
    const { view, rows } = JSON.parse(new GmFeed(table).update())
    // A digest keeps the words that it had when its skip ended.
    expect({ ...seen.view, digest: null }).toEqual({ ...view, digest: null })
    expect(seen.rows).toEqual(new Map(rows.map((row) => [row.id, row])))
  })

  test('the dice that are drawn are those of the steps that are kept, however much is previewed', () => {
    const [plain, previewed] = [0, 1].map(() => {
      const [source, drawn] = [seededDice(seed), []]
      const dice = (sides) => (drawn.push(source(sides)), drawn.at(-1))
      return { drawn, table: new Table(new MemoryHistory(script(setup).world.state), { dice, library: srdLibrary }) }
    })
    const chooser = seededDice(seed + 1000)
    const any = () => [commandSchema.safeParse(randomCommand(plain.table.world, chooser, plain.table.events())).data]
    for (let step = 0; step < STEPS; step++) {
      const [commands, dropped] = [any(), any()].map((some) => some.filter(Boolean))
      const count = previewed.drawn.length
      for (const typed of [dropped, commands, commands]) unlessRefused(() => previewed.table.preview(typed))
      expect(previewed.drawn).toHaveLength(count)
      for (const { table } of [plain, previewed]) unlessRefused(() => table.run(commands))
    }
    expect(plain.drawn.length).toBeGreaterThan(0)
    expect(previewed.drawn).toEqual(plain.drawn)
    expect(stored(previewed.table.world.state)).toEqual(stored(plain.table.world.state))
  })

  test('a skip equals the same time in small steps', () => {
    const t = playAtRandom(setup, seed).play('rolls auto')
    while (t.world.state.skips.length > 0) t.run({ type: 'skip.drop' })
    for (const roll of Object.values(t.world.state.due))
      if (roll.id in t.world.state.due) t.run({ type: 'roll.waive', rolls: [roll.id] })
    const [whole, stepped] = [tableAt(t.world.state, seed), tableAt(t.world.state, seed)]
    whole.run([{ type: 'skip.start', seconds: 3 * DAY }])
    for (let part = 0; part < 48; part++) stepped.run([{ type: 'skip.start', seconds: 1.5 * HOUR }])
    expect(withoutIds(stepped.world.state)).toEqual(withoutIds(whole.world.state))
  })

  test('turning each system off and on loses nothing', () => {
    const t = playAtRandom(setup, seed)
    if (t.world.state.skips.length > 0) t.run({ type: 'skip.breakOff' })
    for (const system of t.world.state.setup.systems) {
      const table = tableAt(t.world.state, seed)
      table.run([{ type: 'system.turn', system, on: false }])
      table.run([{ type: 'system.turn', system, on: true }])
      expect(withoutIds({ ...table.world.state, setup: system })).toEqual(
        withoutIds({ ...t.world.state, setup: system }),
      )
    }
  })
})
