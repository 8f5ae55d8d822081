// Steps that are played before they are asked for, or a little at a time.
import { describe, expect, test } from 'vitest'
import { DAY } from '../../shared/basics'
import { finished } from '../../shared/work'
import { script, srdLibrary } from '../script/testing'
import { MemoryHistory } from './memory'
import { Table } from './table'

const hitOn = (t, dice = '1d6') => [
  { type: 'damage', targets: [{ creature: t.creature('ann').id }], damage: [{ dice }] },
]

describe('a step that is played ahead', () => {
  test('is not kept or told of until it is run, and then has the dice that it rolled', () => {
    const t = script('pc Ann hp 20').dice(4, 1)
    let told = 0
    t.table.onChange(() => told++)
    t.table.playAhead(hitOn(t))
    expect([t.creature('ann').hp, told]).toEqual([20, 0])
    t.table.run(hitOn(t))
    expect([t.creature('ann').hp, told]).toEqual([16, 1])
  })

  test('serves once, so undoing and rolling again gives a fresh roll', () => {
    const t = script('pc Ann hp 20').dice(4, 1)
    t.table.playAhead(hitOn(t))
    t.table.run(hitOn(t))
    t.table.undo()
    t.table.run(hitOn(t))
    expect(t.creature('ann').hp).toBe(19)
  })

  test('is dropped when other commands are run', () => {
    const t = script('pc Ann hp 20').dice(4)
    t.table.playAhead(hitOn(t))
    t.table.run(hitOn(t, '2'))
    expect(t.creature('ann').hp).toBe(18)
  })

  test('is dropped when the campaign has changed', () => {
    const t = script('pc Ann hp 20\ndmg 10 @ann').dice(4, 1)
    t.table.playAhead(hitOn(t))
    t.table.undo()
    t.table.run(hitOn(t))
    expect(t.creature('ann').hp).toBe(19)
  })

  test('is dropped when a monster that it used has been edited', () => {
    let ogre = srdLibrary.block('srd:ogre')
    const table = new Table(new MemoryHistory(), { dice: () => 1, library: { ...srdLibrary, block: () => ogre } })
    const add = [{ type: 'creature.add', block: 'srd:ogre' }]
    table.playAhead(add)
    ogre = { ...ogre, hp: 7 }
    expect(Object.values(table.run(add).state.creatures).map(({ hp }) => hp)).toEqual([7])
  })
})

describe('a skip that is worked out a little at a time', () => {
  const skip = [{ type: 'skip.start', seconds: 4 * DAY }]

  test('tells its share at each midnight, and changes nothing until it ends', () => {
    const t = script('pc Ann hp 20')
    const before = t.world.state
    const shares = []
    for (const share of t.table.running(skip)) {
      shares.push(Math.round(share * 96))
      expect(t.world.state).toBe(before)
    }
    // In hours, from 08:00.
    expect(shares).toEqual([16, 40, 64, 88, 96])
    expect(t.world.state.clock).toBe(before.clock + 4 * DAY)
  })

  test('keeps every event, in order: a save for each hour in a zone', () => {
    const t = script('rules radiation-5e\nrolls auto\npc Ann hp 20 con 30\nzone Wastes very-low\nenter Wastes @ann')
    const { events } = t.run({ type: 'skip.start', seconds: 200 * DAY })
    expect(events.filter(({ type }) => type === 'rolled')).toHaveLength(200 * 24)
    expect(events.every(({ id }, place) => id > (events[place - 1]?.id ?? 0))).toBe(true)
  })

  test('loses nothing that was done meanwhile', () => {
    const t = script('pc Ann hp 20')
    const { clock } = t.world.state
    const running = t.table.running(skip)
    running.next()
    t.play('pc Bo hp 9')
    finished(running)
    expect([t.creature('bo').hp, t.world.state.clock]).toEqual([9, clock + 4 * DAY])
    t.table.undo()
    expect([t.creature('bo').hp, t.world.state.clock]).toEqual([9, clock])
  })
})

test('a preview, and playing ahead, stop short of a long skip that the command would let go on', () => {
  const t = script('pc Ann hp 20\nrolls ask\nsave dex 10 @ann\nwait 300d')
  const { clock, due } = t.world.state
  const answer = [{ type: 'roll.answer', roll: Object.keys(due)[0], total: 15 }]
  expect(t.table.preview(answer).state.clock).toBeLessThan(clock + 30 * DAY)
  expect(t.table.playAhead(answer)).toBeUndefined()
  expect(t.table.run(answer).state.clock).toBe(clock + 300 * DAY)
})
