import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { script, srdLibrary, type TestTable } from '../../script/testing'
import { boardsOf } from '../display/display'
import { summaryOf } from '../../views/summary'
import { endingOf } from '../../views/summary/ending'
import { afterPaying, worthOf } from './coins'
import { readLots } from './lots'
import { hoard } from './rule'

const PARTY = 'pc Jim level 1 hp 12 hitdie 10\npc Ann level 5 hp 30'
const waiting = (table: TestTable) => boardsOf(table.world).find(({ id }) => id === 'rewards')?.parts[0].items ?? []
const titles = (table: TestTable) => waiting(table).map(({ title }) => title)
const press = (table: TestTable, label: string) =>
  table.run(
    waiting(table)
      .flatMap(({ actions }) => actions)
      .find((one) => one.label === label).command,
  )
const summary = (table: TestTable, audience) => JSON.stringify(summaryOf(table.table, 1, audience))
const items = (table: TestTable) => hoard.of(table.world).items.map(({ name, count }) => `${count} ${name}`)
const OGRE_FIGHT = ['add ogre', 'start', 'dmg 99 @ogre', 'end']

describe('a fight’s end', () => {
  function afterAmbush() {
    const table = script(PARTY)
    table.run(
      { type: 'encounter.create', encounter: 'e', name: 'Ambush' },
      { type: 'encounter.add', encounter: 'e', block: srdLibrary.monsters().find(({ name }) => name === 'Ogre').id },
      { type: 'encounter.edit', encounter: 'e', treasure: '1,200 gp, cursed idol' },
    )
    return table.play('encounter ambush', 'dmg 99 @ogre', 'end')
  }

  test('offers its XP and treasure, once, and players learn only of what is taken', () => {
    const table = afterAmbush()
    expect(titles(table)).toEqual(['450 XP for Ambush', 'Treasure of Ambush'])
    expect(summary(table, 'players') + JSON.stringify(table.show('players'))).not.toContain('idol')
    const { command } = waiting(table)[0].actions[0]
    press(table, 'Give 225 each')
    expect(() => table.run(command)).toThrow('already been settled')
    press(table, 'Take it')
    expect([table.show('@jim').xp, titles(table)]).toEqual([225, []])
    for (const audience of ['players', 'gm']) {
      expect(summary(table, audience)).toContain('The party earned 225 XP each')
      expect(summary(table, audience)).toContain('The party gained 1,200 gp and cursed idol')
    }
  })

  test('an encounter that is run again offers its treasure only if the party has not had it', () => {
    const again = () =>
      titles(table.play('encounter ambush', 'dmg 99 @ogre', 'end')).filter((one) => !one.includes('XP'))
    const table = afterAmbush()
    expect(again()).toEqual(['Treasure of Ambush'])
    press(table, 'Take it')
    expect(again()).toEqual([])
    table.run({ type: 'encounter.edit', encounter: 'e', treasure: '5 gp' })
    expect(again()).toEqual(['Treasure of Ambush'])
    table.run({ type: 'spoils.giveNow', encounter: 'e' })
    expect([again(), hoard.of(table.world).coins]).toEqual([[], { gp: 1205 }])
  })

  test('what still waits is unresolved as the session ends, and can be handed out there', () => {
    const table = afterAmbush()
    const { unresolved } = endingOf(table.world)
    expect(unresolved.map(({ text }) => text)).toEqual([
      'Not yet handed out: 450 XP for Ambush',
      'Not yet handed out: Treasure of Ambush',
    ])
    table.run(...unresolved.flatMap(({ fix }) => fix.commands))
    expect([endingOf(table.world).unresolved, table.show('@jim').xp]).toEqual([[], 225])
  })

  test('XP that waits adds up, and milestones end the offer', () => {
    const table = script(PARTY).play(...OGRE_FIGHT, ...OGRE_FIGHT)
    expect(titles(table)).toEqual(['900 XP for several fights'])
    press(table, 'We use milestones')
    expect(boardsOf(table.play(...OGRE_FIGHT).world)).toEqual([])
    expect(titles(table.play('milestone @ann'))).toEqual(['Ann: level 6 is due'])
    expect(titles(table.play('levelup 5 @ann'))).toEqual([])
  })
})

describe('XP', () => {
  test('a number may have commas in it', () => {
    expect(script(PARTY).play('xp 1,200 @ann').show('@ann').xp).toBe(1200)
  })

  test('a level is due at its threshold, counted from the level that a character came with', () => {
    const table = script(`${PARTY}\nxp 299 @party`)
    expect(titles(table)).toEqual([])
    expect(table.run({ type: 'xp.give', creatures: [table.creature('jim').id], xp: 601 }).notices).toEqual([
      'A level is due for Jim.',
    ])
    expect(titles(table.play('levelup @jim'))).toEqual(['Jim: level 3 is due'])
    table.play('levelup @jim', 'xp 7200 @ann')
    expect([table.show('@ann').xp, titles(table)]).toEqual([7499, []])
    expect(titles(table.play('xp 1 @ann'))).toEqual(['Ann: level 6 is due'])
    expect(titles(table.play('xp set 13999 @ann'))).toEqual([])
  })

  test('a hidden character’s share is not told to players', () => {
    const table = script(`${PARTY}\npc Spy hp 5 hidden\nxp 50 @jim @ann @spy`)
    expect(summary(table, 'gm')).toContain('Spy earned 50 XP')
    expect(summary(table, 'players')).not.toContain('Spy')
  })
})

describe('treasure', () => {
  test.each([
    ['1,200 gp 3 sp and 4 copper pieces', '1200 gp|3 sp|4 cp'],
    ['2d6 x 10 gold; a silver key, torch x3', '2d6*10 gp|1 silver key|3 torch'],
    [
      '50 ft. rope, 2× gem (red, 50 gp), +1 sword, 3 gold rings',
      '1 50 ft. rope|2 gem (red, 50 gp)|1 +1 sword|3 gold rings',
    ],
  ])('reads “%s”', (text, expected) => {
    const lots = readLots(text).map(
      ({ amount, times, coin, name }) => `${amount}${times > 1 ? `*${times}` : ''} ${coin ?? name}`,
    )
    expect(lots.join('|')).toBe(expected)
  })

  test('items add up whatever their number, and what is not there cannot be spent', () => {
    const table = script('loot 1 gp, 2 torches, axe\nloot torch, 2 axes\npay 3 sp, 3 axe')
    expect([items(table), hoard.of(table.world).coins]).toMatchObject([['3 Torches'], { gp: 0, sp: 7 }])
    expect(() => table.play('pay 1 gp')).toThrow('The purse holds 7 sp')
    expect(() => table.play('pay 4 torches')).toThrow('has 3 of Torches')
  })

  test('so do those whose plural is spelled differently', () => {
    const table = script(
      'loot 2 rubies, knife, 2 potions of healing, cap\nloot ruby, 2 knives, potion of healing, cape',
    )
    expect(items(table)).toEqual(['3 Rubies', '3 Knife', '3 Potions of healing', '1 Cap', '1 Cape'])
  })

  test('players read neither an aside nor the page behind a link', () => {
    const treasure = 'ring %%cursed, and stolen%%, [[Lich’s lair|old map]], %%a tick%%'
    const table = script(PARTY)
    table.run({ type: 'treasure.gain', treasure })
    expect(summary(table, 'players')).toContain('The party gained ring and old map')
    expect(summary(table, 'players')).not.toMatch(/cursed|stolen|Lich|tick/)
    expect(summary(table, 'gm')).toContain('cursed')
  })

  test('paying takes exactly the price, and never more coins than there are', () => {
    const coins = fc.record(Object.fromEntries(['pp', 'gp', 'ep', 'sp', 'cp'].map((coin) => [coin, fc.nat(30)])), {
      requiredKeys: [],
    })
    const copper = ({ pp = 0, gp = 0, ep = 0, sp = 0, cp = 0 }) => 1000 * pp + 100 * gp + 50 * ep + 10 * sp + cp
    fc.assert(
      fc.property(coins, coins, (purse, price) => {
        const left = afterPaying(purse, price)
        if (copper(price) > copper(purse)) return (expect(left).toBeUndefined(), true)
        expect(worthOf(left)).toBe(copper(purse) - copper(price))
        expect(Math.min(...Object.values(left))).toBeGreaterThanOrEqual(0)
      }),
      { seed: 133, numRuns: 1000 },
    )
  })

  test('a med kit uses one up once they are counted, under any name, and a waived one goes back', () => {
    const table = script(
      `system element-133 on\n${PARTY}\nmedkit minor 9 @ann\nloot 2 minor med kits\nmedkit minor @ann`,
    )
    expect(items(table)).toEqual(['1 Minor med kit'])
    table.run({ type: 'roll.waive', rolls: Object.keys(table.world.state.due) })
    table.run({ type: 'item.edit', item: hoard.of(table.world).items[0].id, name: 'Bandages' })
    expect(items(table.play('medkit minor 9 @ann @jim'))).toEqual(['0 Bandages'])
    expect(
      table.run({ type: 'medkit.use', creatures: [table.creature('ann').id], kit: 'minor', total: 9 }).notices,
    ).toEqual(['The party has no Bandages left.'])
  })
})
