import { describe, expect, test } from 'vitest'
import { script } from '../../script/testing'

const abc = (more = '') =>
  script(`npc A hp 20\nnpc B hp 20\nnpc C hp 20\ninit 15 @a\ninit 10 @b\ninit 5 @c\n${more}\nstart`)
const next = (times: number) => 'next\n'.repeat(times)

describe('the order', () => {
  test('removing whoever acts passes the turn within the round', () => {
    expect(abc().play(next(4), 'remove @b').show()).toMatchObject({ round: 2, active: 'C', order: ['A', 'C'] })
  })

  test('removing the last in the round while it acts starts the next round', () => {
    expect(abc().play(next(2), 'remove @c').show()).toMatchObject({ round: 2, active: 'A' })
  })

  test('adding and moving leave the turn, the timers and the recharges alone', () => {
    const t = abc('add young red dragon init 1').play('use fire breath @dragon', 'cond poisoned 1r @c', 'next')
    const before = t.world.state
    t.play('npc D hp 5 init 12', 'move @c before @b', 'move @dragon before @b')
    expect(t.show()).toMatchObject({ round: 1, active: 'B', order: ['A', 'D', 'C', 'Young Red Dragon', 'B'] })
    expect(t.world.state.clock).toBe(before.clock)
    for (const name of ['c', 'dragon']) expect(t.creature(name)).toBe(before.creatures[t.creature(name).id])
  })

  test('ties keep the order that the GM gave', () => {
    const t = script('npc A hp 1\nnpc B hp 1\nnpc C hp 1\ninit 14 @c\ninit 14 @a\ninit 14 @b\nstart')
    t.play('npc D hp 1 init 14', 'npc E hp 1 init 15')
    expect(t.show().order).toEqual(['E', 'C', 'A', 'B', 'D'])
  })

  test('defeated monsters are skipped both ways, and a dying character is not', () => {
    const t = abc('pc Jim hp 10 init 7').play('dmg 20 @b', 'dmg 10 @jim', 'next')
    expect(t.show().active).toBe('Jim')
    expect(t.show('@jim').due).toMatchObject([{ what: 'Death save' }])
    expect(t.play('previous').show().active).toBe('A')
  })

  test('stepping back and forth starts no turn twice', () => {
    const t = abc().play('ongoing 3 @b', 'next', 'previous', 'next', next(2), 'previous', 'next')
    expect(t.show('@b').hp).toBe(17)
    expect(t.show().clock).toBe(8 * 3600 + 6)
  })

  test.each([
    [
      [25, 20, 5],
      ['A', 'B', 'Lair', 'C'],
    ],
    [
      [25, 24, 23],
      ['A', 'B', 'C', 'Lair'],
    ],
    [
      [9, 8, 7],
      ['Lair', 'A', 'B', 'C'],
    ],
  ])('with %j the lair acts once a round, after anyone on 20', ([a, b, c], order) => {
    const t = abc(`lair on\ninit ${a} @a\ninit ${b} @b\ninit ${c} @c`)
    const acted = Array.from({ length: 8 }, () => [t.show().active, t.play('next')][0])
    expect(acted).toEqual([...order, ...order])
  })

  test('a creature that delayed acts where it steps in, and stays there', () => {
    const t = abc().play('delay', 'next', 'act @a')
    expect(t.show()).toMatchObject({ active: 'A', order: ['B', 'A', 'C'], round: 1 })
    expect(t.play('next').show().active).toBe('C')
  })

  test('a surprised creature is so until its first turn ends', () => {
    const t = abc('cond surprised @b').play('next')
    expect(t.show('@b').conditions).toEqual(['surprised'])
    expect(t.play('next').show('@b').conditions).toEqual([])
  })
})

describe('durations', () => {
  test('until the start of its next turn', () => {
    const t = abc().play('next', 'cond blinded @c until @b', next(2))
    expect(t.show()).toMatchObject({ round: 2, active: 'A' })
    expect(t.show('@c').conditions).toEqual(['blinded'])
    expect(t.play('next').show('@c').conditions).toEqual([])
  })

  test('undo brings back a condition with the time that it had', () => {
    const t = abc().play('cond poisoned 1r @c', next(2))
    const before = t.creature('c')
    expect(t.play('next').show('@c').conditions).toEqual([])
    expect(t.play('undo').creature('c')).toEqual(before)
  })

  test('3 rounds from B’s turn in round 5 end at B’s turn in round 8, even once B has gone', () => {
    for (const leaves of ['', 'remove @b', 'dmg 20 @b']) {
      const t = abc().play(next(13), 'cond poisoned 3r @a', 'next', leaves)
      while (t.show('@a').conditions.length > 0) t.play('next')
      expect(t.show()).toMatchObject({ round: 8, active: leaves ? 'C' : 'B' })
    }
  })

  test('10 minutes have 9 min 30 s left after 5 rounds, and run out once', () => {
    const t = abc().play('cond poisoned 10m @a', next(15), 'end', 'wait 569s')
    expect(t.show('@a').conditions).toEqual(['poisoned'])
    expect(t.play('wait 1s').show('@a').conditions).toEqual([])
    expect(t.play('wait 1h').log.filter((line) => line === 'A is no longer poisoned')).toHaveLength(1)
  })

  test('rounds go on by the clock once the fight ends', () => {
    const t = abc().play('cond poisoned 3r @a', next(3), 'end', 'wait 1r')
    expect(t.show('@a').conditions).toEqual(['poisoned'])
    expect(t.play('wait 1r').show('@a').conditions).toEqual([])
  })

  test('a repeated save ends it', () => {
    const t = abc('rolls ask').play('cond paralyzed save wis 13 @a', 'next', 'answer 12 @a', next(3))
    expect(t.show('@a').due).toMatchObject([{ dc: 13 }])
    expect(t.play('answer 13 @a').show('@a').conditions).toEqual([])
  })

  test('an absent character’s timers stand still', () => {
    const t = script('pc Jim hp 9\ncond poisoned 1h @jim\nabsent @jim\nwait 5h\npresent @jim\nwait 59m')
    expect(t.show('@jim').conditions).toEqual(['poisoned'])
    expect(t.play('wait 1m').show('@jim').conditions).toEqual([])
  })

  test('ongoing damage and regeneration come as the turn starts', () => {
    const t = abc().play('ongoing 5 fire @b', 'resist fire @b', 'dmg 9 @c', 'regen 4 @c', next(2))
    expect([t.show('@b').hp, t.show('@c').hp]).toEqual([18, 15])
  })
})

describe('fights', () => {
  test('a paused fight resumes on the same turn, after another', () => {
    const t = abc('pc Jim hp 30 init 1').play(next(9), 'dmg 4 @b', 'pause', 'add goblin', 'start', 'next', 'resume')
    expect(t.show()).toMatchObject({ round: 3, active: 'B', order: ['A', 'B', 'C', 'Jim'] })
    expect(t.show('@b').hp).toBe(16)
    expect(Object.values(t.world.state.paused)).toMatchObject([{ name: 'Goblin' }])
  })

  test('a character carries its state into the next fight', () => {
    const t = abc('pc Jim hp 30').play('dmg 21 @jim', 'cond poisoned 1h @jim', 'end', 'start')
    expect(t.show('@jim')).toMatchObject({ hp: 9, maxHp: 30, conditions: ['poisoned'] })
  })

  test('a monster that fled comes back as it left', () => {
    const t = abc().play('dmg 7 @b', 'flee @b', 'end', 'wait 1h', 'start', 'return @b')
    expect(t.show('@b').hp).toBe(13)
    expect(t.show().order).toContain('B')
  })

  test('the end gives XP for the defeated, and who dealt what', () => {
    const t = script('pc Jim hp 30\npc Ann hp 30\nadd 3 goblin\nstart')
    t.play('dmg 7 @goblin1 @goblin2 by @jim', 'remove @goblin1', 'dmg 4 @jim', 'end')
    expect(t.log).toContain('The fight ends after 1 round: 100 XP, 50 each')
    expect(t.log).toContain('Jim dealt 14 and took 4')
  })

  test('nothing done to a combatant changes its bestiary entry', () => {
    const t = script()
    const before = structuredClone(t.table.library.block('srd:goblin'))
    t.play(
      'add 2 goblin',
      'dmg 3 @goblin1',
      'rename Grik @goblin1',
      'edit ac 20 @grik',
      'resist fire @grik',
      'remove @grik',
    )
    expect(t.table.library.block('srd:goblin')).toEqual(before)
    expect(t.show('@goblin2').ac).toBe(15)
  })
})

test('a character who is raised in a fight that began without it is asked for initiative', () => {
  const t = script('pc Jim hp 9\nnpc Orc hp 9 init 10\nkill @jim\nstart\nrevive @jim')
  expect(t.show('@jim').due).toHaveLength(1)
  expect(t.play('answer 5 @jim', 'next').show().active).toBe('Jim')
})
