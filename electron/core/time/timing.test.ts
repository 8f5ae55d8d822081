// Each cause ends by itself, and on time; and each creature gets its turn.
import { describe, expect, test } from 'vitest'
import { HOUR } from '../../../shared/basics'
import { Refusal } from '../../../shared/refusal'
import { randomCommand } from '../../script/random'
import { script } from '../../script/testing'
import { seededDice } from '../../table/dice'
import { comingOf, skipOf } from '../../views/gm/scene'

const abc = (more = '') => script(`npc A hp 20 init 18\nnpc B hp 20 init 12\nnpc C hp 20 init 5\n${more}\nstart`)
const next = (times) => 'next\n'.repeat(times)
const conditions = (t, who) => t.show(`@${who}`).conditions
const SEEDS = [1, 2, 3, 4, 5, 6]

function chance(seed) {
  const die = seededDice(seed)
  return { die, pick: (from) => from[die(from.length) - 1] }
}

describe('over random play', () => {
  const COMMON = 'rules hero-points big-beasties injuries intoxication'
  const stored = (value) => JSON.parse(JSON.stringify(value))

  test.each([`${COMMON} radiation-5e`, `edition 3.5\n${COMMON}`])(
    'pausing and resuming changes nothing: %j',
    (setup) => {
      let pauses = 0
      for (const seed of SEEDS.slice(0, 3)) {
        const t = script(`${setup}\nadd adult red dragon`, seed)
        const dice = seededDice(seed + 50)
        for (let step = 0; step < 120; step++) {
          try {
            t.run(randomCommand(t.world, dice))
          } catch (error) {
            if (!(error instanceof Refusal)) throw error
          }
          const before = t.world.state
          // Resuming a fight interrupts a skip, as starting one does.
          if (before.fight.round === 0 || before.skips.length > 0) continue
          t.run({ type: 'fight.pause' })
          t.run({ type: 'fight.resume', fight: before.fight.id })
          const kept = ({ creatures, fight, due, offers, timers, clock, paused }) =>
            stored({ creatures, fight, due, offers, timers, clock, paused })
          expect(kept(t.world.state)).toEqual(kept(before))
          pauses++
        }
      }
      expect(pauses).toBeGreaterThan(80)
    },
  )

  test.each(SEEDS)('each creature gets one turn a round, whatever is done to initiative (seed %i)', (seed) => {
    const { die, pick } = chance(seed)
    const names = ['A', 'B', 'C', 'D', 'E']
    const t = script(`${names.map((name) => `npc ${name} hp 999\nongoing 1 @${name}`).join('\n')}\nstart`, seed)
    const meddling = () => {
      const [one, other] = [pick(names), pick(names)]
      return pick([
        `init ${die(20)} @${one}`,
        `init ${die(20)} @${t.show().active}`,
        `init roll @${one}`,
        one === other ? `move @${one}` : `move @${one} before @${other}`,
        'pause\nresume',
      ])
    }
    for (let round = 1; round <= 8; round++) {
      const acted = []
      while (t.show().round === round) {
        acted.push(t.show().active)
        for (let times = die(3) - 1; times > 0; times--) t.play(meddling())
        if (acted.length > 1 && die(4) === 1) t.play('previous')
        if (t.show().active !== acted.at(-1)) t.play('next')
        t.play('next')
      }
      expect(acted.toSorted()).toEqual(names)
    }
    expect(names.map((name) => t.show(`@${name}`).hp).toSorted()).toEqual([990, 991, 991, 991, 991])
  })

  test.each(SEEDS)('a condition lasts exactly as long as any of its causes (seed %i)', (seed) => {
    const { die, pick } = chance(seed)
    const t = abc('rolls ask')
    /** Each with the turn that it ends on, counted from the first. */
    let causes = []
    for (let turn = 0; turn < 60; turn++) {
      if (die(3) === 1) {
        const [rounds, ends] = [die(4), pick(['time', 'time', 'save', 'held'])]
        const lasts = pick([`${rounds}r`, `${rounds * 6}s`])
        t.play(`cond poisoned ${lasts} ${{ time: '', save: 'save con 10', held: 'by @b' }[ends]} @a`)
        causes.push({ ends, turn: turn + 3 * rounds })
      }
      if (die(6) === 1) {
        t.play('uncond concentrating @b')
        causes = causes.filter(({ ends }) => ends !== 'held')
      }
      t.play('next')
      causes = causes.filter((cause) => cause.turn > turn + 1)
      if (turn % 3 === 0) {
        const passed = die(2) === 1
        for (const roll of Object.keys(t.world.state.due)) t.run({ type: 'roll.mark', roll, passed })
        if (passed) causes = causes.filter(({ ends }) => ends !== 'save')
      }
      expect(conditions(t, 'a').includes('poisoned'), `turn ${turn}`).toBe(causes.length > 0)
      expect(conditions(t, 'b').includes('concentrating')).toBe(causes.some(({ ends }) => ends === 'held'))
    }
  })

  test('a skip of some days has as many nights’ rest, at whatever hour it begins', () => {
    for (let hour = 1; hour <= 24; hour++) {
      const t = script(`pc Jim hp 9\nwait ${hour}h\ncond exhaustion 5 @jim\nwait ${1 + (hour % 3)}d sleep`)
      expect(t.creature('jim').exhaustion, `after ${hour} h`).toBe(4 - (hour % 3))
    }
  })
})

describe('in a fight', () => {
  test('time that passes in a pause, or in a skip, counts toward rounds', () => {
    for (const lines of ['pause\nwait 2r\nresume', 'wait 2r']) {
      const t = abc('pc Jim hp 9 init 1').play('next', 'cond poisoned 3r @jim', lines, next(3))
      expect(conditions(t, 'jim')).toEqual(['poisoned'])
      expect(conditions(t.play('next'), 'jim')).toEqual([])
    }
  })

  test('another fight’s turns end nothing on a paused fight’s monsters', () => {
    const t = abc('pc Jim hp 9 init 30').play('cond stunned 1r @a', 'pause', 'start', next(3), 'end', 'resume')
    expect(conditions(t, 'a')).toEqual(['stunned'])
  })

  test('a second spell ends the first, unless it is part of it', () => {
    const t = abc().play('cond paralyzed by @a @b', 'cond paralyzed by @a @c', 'cond prone also by @a @c')
    expect([conditions(t, 'b'), conditions(t, 'c')]).toEqual([['paralyzed'], ['paralyzed', 'prone']])
    t.play('cond blinded by @a @c')
    expect(['a', 'b', 'c'].map((who) => conditions(t, who))).toEqual([['concentrating'], [], ['blinded']])
    expect(conditions(t.play('remove @c'), 'a')).toEqual([])
  })

  test('a natural 20 on a death save leaves it prone until this turn ends', () => {
    const t = abc('pc Jim hp 9 init 15').play('dmg 9 @jim', 'next', 'answer 20 @jim')
    expect(conditions(t, 'jim')).toEqual(['prone'])
    expect(conditions(t.play('next'), 'jim')).toEqual([])
  })

  test.each(['', 'end'])('whoever is woken is prone (%s)', (line) => {
    expect(conditions(abc().play(line, 'cond unconscious @b', 'uncond unconscious @b'), 'b')).toEqual(['prone'])
  })

  test('a newcomer whose place has gone by waits, unless its number is corrected', () => {
    const t = abc().play('next', 'npc D hp 5 init 20', 'npc E hp 5 init 19', 'init 1 @e')
    expect([1, 2, 3].map(() => t.play('next').show().active)).toEqual(['C', 'E', 'D'])
  })

  test('a troll that is down regenerates, unless it was burned', () => {
    const down = () => abc('add troll init 15').play('dmg 200 slashing @troll')
    expect(down().play('next').show('@troll')).toMatchObject({ hp: 10, dead: false, conditions: ['prone'] })
    expect(down().play('dmg 1 fire @troll', 'next').show('@troll').standing).toBe('defeated')
    expect(down().play('end').log.join()).toContain('1,800 XP')
  })
})

describe('players’ initiative', () => {
  const table = () => script('pc Jim hp 9\npc Ann hp 9\nnpc Orc hp 9 init 10')

  test('the fight waits for it, however often it is started', () => {
    const t = table()
    t.run({ type: 'fight.start', ask: true })
    t.run({ type: 'fight.start', ask: true })
    expect([Object.keys(t.world.state.due).length, t.play('answer 3 @jim').show().round]).toEqual([2, 0])
    expect(t.play('answer 17 @ann').show()).toMatchObject({ round: 1, active: 'Ann', order: ['Ann', 'Orc', 'Jim'] })
  })

  test('one who joins is asked, and what the app rolls for a character is logged', () => {
    const t = table().dice(15, 4).play('start', 'pc Bo hp 9', 'answer 12 @bo')
    expect(t.show().order).toEqual(['Jim', 'Bo', 'Orc', 'Ann'])
    expect(t.log).toContain('The app rolled 15 for Jim’s initiative')
  })
})

describe('skips and rests', () => {
  const waiting = () => script('pc Jim hp 20\ncond exhaustion 3 @jim\ncond concentrating @jim\ndmg 1 @jim')

  test.each([
    ['wait 1h\nwait 1h\nwait 1h', 'A skip of 3 h', 3, 3],
    ['rest long\nrest long', 'A long rest', 8, 2],
    ['wait 1h\nrest long', 'A long rest, then a skip of 1 h', 9, 2],
  ])('with a roll due, %j passes what its card says', (lines, label, hours, exhaustion) => {
    const t = waiting().play(lines)
    expect(skipOf(t.world)).toMatchObject({ label, left: hours * HOUR })
    t.play('answer 20 @jim')
    expect([t.show().clock, t.creature('jim').exhaustion]).toEqual([(8 + hours) * HOUR, exhaustion])
  })

  test('a long rest that began at 0 hit points gives nothing', () => {
    const t = script('rolls auto\npc Jim hp 20\ncond exhaustion 1 @jim\ndmg 20 @jim\nstabilize @jim\nrest long')
    expect([t.creature('jim').hp, t.creature('jim').exhaustion]).toEqual([1, 1])
    expect(t.play('rest long').creature('jim').hp).toBe(20)
  })
})

test('a reminder shows as its text', () => {
  const t = script('pc Rook hp 9\nremind "Ring the bell" 1h @rook')
  expect(comingOf(t.world)).toMatchObject([{ creature: t.creature('rook').id, text: 'Ring the bell' }])
  expect(t.log.at(-1)).toBe('Rook has a reminder for 1 h: Ring the bell')
  expect(t.run({ type: 'skip.start', seconds: HOUR }).notices).toEqual(['Rook: Ring the bell'])
})

test('an override is halved with the rest, and one made while halved is what was typed', () => {
  const t = script('pc Ann hp 40\nset maxhp 30 @ann\nset speed 20 @ann\ncond exhaustion 4 @ann')
  expect(t.show('@ann')).toMatchObject({ maxHp: 15, speed: 10 })
  expect(t.play('set maxhp 17 @ann').show('@ann').maxHp).toBe(17)
})
