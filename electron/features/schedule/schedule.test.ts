import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../../shared/basics'
import { arrivalOf, dateText, readMoment } from '../../../shared/calendar'
import { trialsOf } from '../../forecast/trial'
import { script } from '../../script/testing'
import { seededDice } from '../../table/dice'
import { skipOf } from '../../views/gm/scene'
import { boardsOf } from '../display/display'
import { playerView } from '../../views/player'
import { eventsOf } from './events'

const JIM = 'pc Jim level 5 hp 40 con 14'
const passed = (t) => t.world.state.clock - 8 * HOUR
const happenings = (t) => boardsOf(t.world).find(({ id }) => id === 'happenings')?.parts[0].items ?? []
const press = (t, label) =>
  t.run(
    happenings(t)
      .flatMap(({ actions }) => actions)
      .find((one) => one.label === label).command,
  )
const withTable = (t, ...rows) => (
  t.run({ type: 'homebrew.save', contents: { tables: [{ id: 'road', name: 'Road', rows }] } }),
  t
)
const families = (t) => Object.values(t.world.state.creatures).map(({ family }) => family)
const zoneOf = (t) => Object.values(t.world.state.zones)[0]

describe('events', () => {
  test('a skip stops at one, with no creature in the campaign, and goes on when resumed', () => {
    const t = script('event 2h "The ritual ends"\nwait 5h')
    expect(passed(t)).toBe(2 * HOUR)
    expect(skipOf(t.world)).toMatchObject({ left: 3 * HOUR, brokenOff: true })
    expect(t.log).toContain('The ritual ends')
    expect(happenings(t).map(({ title }) => title)).toEqual(['The ritual ends'])
    expect(passed(t.play('wait resume'))).toBe(5 * HOUR)
    expect(skipOf(t.world)).toBeNull()
  })

  test('a rest gives nothing until its end, and one that ends with the event is whole', () => {
    const t = script(`${JIM}\ndmg 10 @jim\nevent 3h Patrol\nevent 8h Dusk\nrest long`)
    expect([passed(t), t.show('@jim').hp]).toEqual([3 * HOUR, 30])
    t.play('wait resume')
    expect([passed(t), t.show('@jim').hp, skipOf(t.world)]).toEqual([8 * HOUR, 40, null])
  })

  test('it comes in a fight too, and undo puts it back on the clock', () => {
    const t = script(`${JIM}\nadd goblin\nstart\nevent 1r Collapse\nnext\nnext`)
    expect([eventsOf(t.world).length, happenings(t).length]).toEqual([0, 1])
    t.table.undo()
    expect([eventsOf(t.world).length, happenings(t).length]).toEqual([1, 0])
  })

  test('an interruption that the GM planned outlasts an earlier event', () => {
    expect(passed(script('event 1h Bell\nwait 9h break 4h\nwait resume'))).toBe(1 * HOUR + 3 * HOUR)
  })

  test.each([
    ['event 1h 30m Torch', 'Torch', 90 * MINUTE, undefined],
    ['event 2h "3 days"', '3 days', 2 * HOUR, undefined],
    ['event 2h Rain for 3 days', 'Rain for 3 days', 2 * HOUR, undefined],
    ['event day 3 "The ritual ends"', 'The ritual ends', 2 * DAY, undefined],
    ['event day 2 18:00 Feast', 'Feast', DAY + 10 * HOUR, undefined],
    ['event 06:00 Dawn every 1d', 'Dawn', 22 * HOUR, DAY],
    ['event every 6h The core worsens', 'The core worsens', 6 * HOUR, 6 * HOUR],
    ['event 1h Every bell rings', 'Every bell rings', HOUR, undefined],
  ])('%s', (line, name, after, every) => {
    const [event] = eventsOf(script(line).world)
    expect([event.name, event.at - 8 * HOUR, event.every]).toEqual([name, after, every])
  })

  test('of two events with one name, the sooner is cancelled', () => {
    expect(passed(script('event 2h Torch\nevent 1h Torch\nevent cancel torch\nwait 5h'))).toBe(2 * HOUR)
  })

  test.each([
    ['event Torch', /a time first/],
    ['event 2h', /a name/],
    ['event day 1 07:00 Dawn', /not in the future/],
    ['event cancel torch', /no scheduled event/],
  ])('%s is refused', (line, why) => expect(() => script(line)).toThrow(why))

  test('however time is cut up, each event comes once at each of its times, and a skip never passes one', () => {
    const minutes = fc.integer({ min: 20, max: 2000 }).map((count) => count * MINUTE)
    const events = fc.array(fc.record({ seconds: minutes, every: fc.option(minutes, { nil: undefined, freq: 2 }) }), {
      maxLength: 3,
    })
    fc.assert(
      fc.property(events, fc.array(minutes, { minLength: 1, maxLength: 3 }), (plans, skips) => {
        const t = script()
        for (const [index, plan] of plans.entries()) t.run({ type: 'event.save', name: `E${index}`, ...plan })
        const stops = new Set()
        for (const seconds of skips) {
          t.run({ type: 'skip.start', seconds, sleep: true })
          for (stops.add(passed(t)); skipOf(t.world); stops.add(passed(t))) t.run({ type: 'skip.resume' })
        }
        const total = skips.reduce((a, b) => a + b)
        expect(passed(t)).toBe(total)
        for (const [index, { seconds, every = Infinity }] of plans.entries()) {
          const times = []
          for (let at = seconds; at <= total; at += every) times.push(at)
          expect(t.log.filter((line) => line === `E${index}`)).toHaveLength(times.length)
          expect(times.filter((at) => !stops.has(at))).toEqual([])
        }
      }),
      { seed: 18, numRuns: 40 },
    )
  })

  const reactor = () => {
    const t = script('system radiation-5e on')
    t.run({ type: 'zone.save', name: 'Core', levels: { 'radiation-5e': 'heavy' } })
    t.run({
      type: 'event.save',
      name: 'Worse',
      every: 6 * HOUR,
      zone: { id: zoneOf(t).id, system: 'radiation-5e', to: 1 },
    })
    return t
  }

  test('a zone worsens a level each time, up to the worst, and its removal is told', () => {
    const t = reactor()
    const levels = ['wait 2d', 'wait resume', 'wait resume'].map((line) => zoneOf(t.play(line)).levels['radiation-5e'])
    expect(levels).toEqual(['very-heavy', 'deadly', 'deadly'])
    t.run({ type: 'zone.remove', zone: zoneOf(t).id })
    expect(happenings(t.play('wait resume'))).toMatchObject([{ text: 'Its zone no longer exists.' }])
  })

  test('a forecast runs through events, and counts what they do to zones', () => {
    const question = { commands: [{ type: 'skip.start', seconds: DAY }], stay: 0, horizon: 0 }
    const { state } = trialsOf(reactor().world.state, question)(seededDice(1))
    expect([state.clock, Object.values(state.zones)[0].levels['radiation-5e']]).toEqual([DAY + 8 * HOUR, 'deadly'])
  })

  test('an encounter is offered, and starts only when the GM says', () => {
    const t = script(JIM)
    t.run(
      { type: 'encounter.create', encounter: 'e', name: 'Patrol' },
      { type: 'encounter.add', encounter: 'e', block: 'srd:guard', count: 2 },
      { type: 'event.save', name: 'Boots', seconds: HOUR, encounter: 'e' },
    )
    expect(families(t.play('wait 2h'))).toEqual(['Jim'])
    press(t, 'Start Patrol')
    expect([families(t), happenings(t)]).toEqual([['Jim', 'Guard', 'Guard'], []])
  })

  test('players learn of it only while its countdown is shown', () => {
    const t = script(`${JIM}\nevent 2h "The ritual ends"`)
    const told = () => JSON.stringify(t.show('players'))
    expect(told()).not.toContain('ritual')
    t.play('event show ritual', 'wait 30m')
    expect(told()).toContain('The ritual ends: 1 h 30 min')
    t.play('event hide ritual', 'wait 2h')
    expect(told()).not.toContain('ritual')
  })
})

describe('tables', () => {
  test('dice are rolled, and each monster is offered once', () => {
    const t = withTable(script(), '2d4 ghouls and a hungry dire wolf, with 1d6 × 10 gp')
      .dice(1, 2, 3, 4)
      .play('table road')
    expect(t.log.at(-1)).toBe('Road, 1: 5 (2d4) ghouls and a hungry dire wolf, with 40 (1d6 × 10) gp')
    press(t, 'Add 5 × Ghoul')
    expect(happenings(t)[0].actions.map(({ label }) => label)).toEqual(['Add Dire Wolf', 'Dismiss'])
    expect(families(t)).toEqual(Array(5).fill('Ghoul'))
  })

  test.each([
    ['1d4+1 wolves', ['Add 3 × Wolf']],
    ['Three giant rats and 2 bandit captains', ['Add 3 × Giant Rat', 'Add 2 × Bandit Captain']],
    ['7 (2d6) goblins', ['Add 4 × Goblin']],
    ['Rain for 1d4 hours', []],
    ['1d4-3 orcs', []],
    ['99999d99999 stars', []],
  ])('%s', (row, offers) => {
    const t = withTable(script(), row).dice(1, 2, 2).play('table road')
    expect(happenings(t).flatMap(({ actions }) => actions.slice(0, -1).map(({ label }) => label))).toEqual(offers)
  })

  test('add takes dice for its count', () => {
    expect(families(script().dice(3).play('add 1d4+1 wolf'))).toEqual(Array(4).fill('Wolf'))
    expect(() => script('add 10d100 wolf')).toThrow(/At most 500/)
  })
})

describe('travel', () => {
  // 24 miles on each of two days, and 12 on the third from 06:00.
  test('60 miles at a normal pace end on the third morning, after two nights’ rest', () => {
    const t = script(`${JIM}\ndmg 10 @jim\ntravel 60 miles`)
    expect([dateText(t.world.state.clock, null), t.show('@jim').hp]).toEqual(['Day 3, 10:00', 40])
  })

  test('a day’s march has no rest in it', () => {
    const t = script(`${JIM}\ndmg 10 @jim\ntravel 24`)
    expect([passed(t), t.show('@jim').hp]).toEqual([8 * HOUR, 30])
  })

  test.each([
    ['travel 18 slow', 'Day 1, 16:00'],
    ['travel 30 fast', 'Day 1, 16:00'],
    ['travel 36 slow', 'Day 2, 14:00'],
    ['travel 60 fast', 'Day 2, 14:00'],
    ['travel 4 slow', 'Day 1, 10:00'],
    ['travel 4 fast', 'Day 1, 09:00'],
    ['travel 32 mph 4', 'Day 1, 16:00'],
    ['edition 3.5\ntravel 32 fast', 'Day 1, 16:00'],
  ])('days and hours follow the edition’s table: %s', (lines, arrival) => {
    expect(dateText(script(lines).world.state.clock, null)).toBe(arrival)
  })

  test('a journey that begins in the evening camps at 22:00', () => {
    const { at } = arrivalOf({ miles: 27, milesAnHour: 3, hoursADay: 8 }, 20 * HOUR)
    expect(dateText(at, null)).toBe('Day 2, 13:00')
  })

  test('a check that comes up stops it, and none is made while the party is off the road', () => {
    const t = withTable(script(), '2 ogres').dice(17, 18).play('travel 24 check 18 every 2h table road')
    expect([passed(t), skipOf(t.world).label]).toEqual([4 * HOUR, 'A journey of 24 miles'])
    expect(happenings(t)[0].actions[0].label).toBe('Add 2 × Ogre')
    t.play('wait 4h').dice(1, 1).play('wait resume', 'wait 1d')
    expect(t.log.filter((line) => line.startsWith('Encounter check'))).toHaveLength(4)
    expect(t.world.state.timers).toEqual({})
  })
})

describe('the year', () => {
  const date = (t) => {
    const { year, day } = playerView(t.table).scene
    return [year, day]
  }

  test('Element 133 begins in 2 A.T.E., and each phase in its own year', () => {
    const t = script(`preset element-133\n${JIM}`)
    expect(date(t)).toEqual(['2 A.T.E.', 1])
    expect(date(t.play('wait 366d'))).toEqual(['3 A.T.E.', 2])
    expect(date(t.play('phase 2'))).toEqual(['30 A.T.E.', 2])
  })

  test('the GM sets the present one, or none', () => {
    const t = script(`${JIM}\nwait 400d`)
    expect(date(t)).toEqual([undefined, 401])
    expect(date(t.play('year 1492 DR'))).toEqual(['1492 DR', 36])
    expect(readMoment('day 40', t.world.state.clock, { firstYear: 1491, era: 'DR' })).toBe(404 * DAY + 8 * HOUR)
    expect(date(t.play('year none'))).toEqual([undefined, 401])
  })
})
