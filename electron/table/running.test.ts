// Steps that are played a little at a time.
import { describe, expect, test } from 'vitest'
import { DAY } from '../../shared/basics'
import { script } from '../script/testing'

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
})

test('a preview stops short of a long skip that the command would let go on', () => {
  const t = script('pc Ann hp 20\nrolls ask\nsave dex 10 @ann\nwait 300d')
  const { clock, due } = t.world.state
  const answer = [{ type: 'roll.answer', roll: Object.keys(due)[0], total: 15 }]
  expect(t.table.preview(answer).state.clock).toBeLessThan(clock + 30 * DAY)
  expect(t.table.run(answer).state.clock).toBe(clock + 300 * DAY)
})
