import { describe, expect, test } from 'vitest'
import { script, type TestTable } from '../../script/testing'
import { cardsOf } from '../../views/gm/cards'
import { focusOf } from '../../views/gm/focus'

const cards = (table: TestTable) => cardsOf(table.world, table.table.events())
const offers = (table: TestTable) => cards(table).flatMap((card) => card.offers)
const take = (table: TestTable, choice: string, place = 0) =>
  table.run({ type: 'offer.answer', offer: offers(table)[place].id, choice })
const answer = (table: TestTable, total: number) =>
  table.run({ type: 'roll.answer', roll: cards(table).flatMap(({ rolls }) => rolls)[0].id, total })
const buttons = (table: TestTable, name: string) =>
  focusOf(table.creature(name), table.world)
    .panels.flatMap(({ parts }) => parts.flatMap((part) => part.actions ?? []))
    .map(({ label }) => label)

test('a name, hit points and AC still make a character, with nothing more in sight', () => {
  const table = script('pc Big Attack Jim hp 9 ac 12\ndmg 3 @big\nrest short')
  expect(table.show('@big')).toMatchObject({ name: 'Big Attack Jim', slots: [], hitDice: 1 })
  expect([cards(table), buttons(table, 'big')]).toEqual([[], []])
})

describe('counters', () => {
  const CORA = 'pc Cora level 5 hp 38 dc 15 attack 7 slots 4 3 2 hitdie 8'

  test('slots come back by a long rest, and by nothing else', () => {
    const table = script(`${CORA}\nuse level 2 slot @cora\nadd orc\nstart\nend\nrest short\nskip 25h`)
    expect(table.creature('cora').stats).toMatchObject({ spellDc: 15, spellAttack: 7, hitDie: 8 })
    expect(table.show('@cora').slots).toEqual([4, 2, 2])
    expect(table.play('rest long').show('@cora').slots).toEqual([4, 3, 2])
  })

  test('a sheet’s slots replace a stat block’s', () => {
    const table = script('add mage')
    expect(table.show('@mage').slots).toEqual([4, 3, 3, 3, 1])
    expect(table.play('edit slots 2 0 1 @mage').show('@mage').slots).toEqual([2, 0, 1])
  })

  test.each([
    ['long', 0, 3],
    ['short', 3, 3],
    ['shortOne', 1, 3],
    ['never', 0, 0],
  ])('one of its own that comes back by “%s”, also once renamed', (recovery, short, long) => {
    const table = script('pc Jim hp 9')
    const give = (name) =>
      table.run({
        type: 'creature.edit',
        creature: table.creature('jim').id,
        stats: { counters: [{ id: 'a', name, max: 3, recovery }] },
      })
    give('Wand')
    table.play('use wand 3 @jim')
    give('Rod')
    expect(buttons(table.play('rest short'), 'jim')).toContain(`Rod · ${short}/3`)
    expect(buttons(table.play('rest long'), 'jim')).toContain(`Rod · ${long}/3`)
  })
})

describe('Hit Dice', () => {
  const JIM = 'pc Jim level 5 hp 40 con 14 hitdie 10\ndmg 30 @jim'

  test('one roll, with Constitution for each; a long rest gives back half in 2014 and all in 2024', () => {
    const table = script(`${JIM}\nhitdice 4 @jim`)
    answer(table, 11)
    expect(table.show('@jim')).toMatchObject({ hp: 10 + 11 + 8, hitDice: 1 })
    expect(() => table.play('hitdice 2 @jim')).toThrow('Jim has only 1d10 left')
    expect(table.play('rest long').show('@jim').hitDice).toBe(3)
    table.run({ type: 'campaign.edition', edition: '2024' })
    table.play('hitdice 3 @jim')
    answer(table, 3)
    expect(table.play('rest long').show('@jim').hitDice).toBe(5)
  })

  test('a short rest asks the hurt on one card, again after each roll, until time passes', () => {
    const table = script(`${JIM}\npc Ann level 2 hp 12 hitdie 6\npc Hale hp 9 hitdie 8\ndmg 2 @ann\nrest short`)
    expect(cards(table)).toHaveLength(1)
    expect(offers(table).map(({ name, choices }) => [name, choices.length])).toEqual([
      ['Jim', 5],
      ['Ann', 2],
    ])
    take(table, '2d10')
    answer(table, 9)
    expect(cards(table)).toHaveLength(1)
    expect(offers(table).at(-1).text).toBe('Jim is at 23/40, with 3 dice left.')
    expect(cards(table.play('skip 10m'))).toEqual([])
  })

  test('a roll that is waived spends none', () => {
    const table = script(`${JIM}\nhitdice 2 @jim`)
    table.run({ type: 'roll.waive', rolls: Object.keys(table.world.state.due) })
    expect(table.show('@jim')).toMatchObject({ hp: 10, hitDice: 5 })
  })
})

describe('traits', () => {
  const fireball = (table: TestTable, saved: boolean) =>
    table.run({
      type: 'damage',
      targets: [{ creature: table.creature('rook').id, saved }],
      damage: [{ dice: '21' }],
      save: { ability: 'dex', dc: 15 },
    })

  test.each([
    ['2014', 10],
    ['3.5', 21],
  ])('Evasion in %s', (edition, onFailure) => {
    const table = script('pc Rook hp 40')
    table.run({ type: 'campaign.edition', edition })
    fireball(table.play('trait evasion @rook'), true)
    fireball(table, false)
    expect(table.show('@rook').hp).toBe(40 - onFailure)
  })

  test('Rage halves weapon damage, does not stack, and ends when its bearer falls', () => {
    const table = script(
      'pc Grog level 3 hp 30\ntrait rage @grog\nuse rage @grog\nuse rage @grog\ndmg 11 slashing @grog\ndmg 5 fire @grog',
    )
    expect(table.show('@grog').hp).toBe(20)
    expect(Object.values(table.creature('grog').statuses)).toHaveLength(1)
    expect(buttons(table, 'grog')).toContain('Rage · 1/3')
    expect(table.play('dmg 20 fire @grog').creature('grog').statuses).toEqual({})
  })

  test('3.5e’s Rage lends hit points, and leaves fatigue for the rest of the fight', () => {
    const table = script('pc Grog level 4 hp 40 con 10 str 16')
    table.run({ type: 'campaign.edition', edition: '3.5' })
    table.play('trait rage @grog', 'start', 'use rage @grog')
    expect(table.show('@grog')).toMatchObject({ hp: 48, abilities: { str: 20, con: 14 } })
    table.play(...Array(5).fill('next'))
    expect(table.show('@grog')).toMatchObject({ hp: 40, conditions: ['fatigued'] })
    expect(table.play('end').show('@grog').conditions).toEqual([])
  })

  test('Uncanny Dodge halves a hit that had felled him, and the claw’s save is still asked', () => {
    const table = script('pc Rook hp 6 ac 5\ntrait uncanny dodge @rook\nadd ghoul\ninit 20 @ghoul\ninit 1 @rook\nstart')
    table.dice(15, 3, 2).play('do claws @rook')
    expect(table.show('@rook').hp).toBe(0)
    take(table, 'halve')
    expect(table.show('@rook')).toMatchObject({ hp: 3, conditions: [], due: [{ dc: 10 }] })
    table.dice(15, 1, 1).play('do bite @rook')
    expect(offers(table)).toEqual([])
  })

  test('Aura of Protection reaches allies in it, follows Charisma, and lapses while its bearer is down', () => {
    const table = script('pc Sera level 6 hp 20 cha 16\npc Jim hp 9\nadd orc\ntrait aura of protection @sera')
    table.run({
      type: 'offer.answer',
      offer: offers(table)[0].id,
      choice: 'set',
      picked: ['jim', 'orc'].map((name) => table.creature(name).id),
    })
    const wisdom = () => ['sera', 'jim', 'orc'].map((name) => focusOf(table.creature(name), table.world).saves[4].value)
    expect(wisdom()).toEqual([3, 3, 0])
    table.play('dmg 20 @sera')
    expect(wisdom()).toEqual([0, 0, 0])
    table.play('heal 1 @sera', 'edit cha 18 @sera')
    expect(wisdom()).toEqual([4, 4, 0])
    table.play('trait aura of protection off @sera')
    expect([wisdom(), table.world.state.zones]).toEqual([[0, 0, 0], {}])
  })

  test('of two Auras of Protection only the stronger counts, for their bearers too', () => {
    const table = script('pc Sera level 6 hp 20 cha 16\npc Tam level 6 hp 20 cha 18\npc Jim hp 9')
    const names = ['sera', 'tam', 'jim']
    table.play('trait aura of protection @sera @tam')
    const picked = names.map((name) => table.creature(name).id)
    for (const { id } of offers(table)) table.run({ type: 'offer.answer', offer: id, choice: 'set', picked })
    const wisdom = () => names.map((name) => focusOf(table.creature(name), table.world).saves[4].value)
    expect(wisdom()).toEqual([4, 4, 4])
    table.play('dmg 20 @tam')
    expect(wisdom()).toEqual([3, 3, 3])
  })

  test('Relentless Endurance is offered once a day', () => {
    const table = script('pc Orla hp 20\ntrait relentless endurance @orla\ndmg 25 @orla')
    take(table, 'stay')
    expect(table.show('@orla')).toMatchObject({ hp: 1, standing: 'up' })
    expect(offers(table.play('dmg 5 @orla'))).toEqual([])
  })

  test('one that the edition lacks is refused, with those that it has', () => {
    expect(() => script('pc Jim hp 9\ntrait smite evil @jim')).toThrow('Second Wind')
  })
})

test('a level raises hit points, proficiency and slots, and Constitution counts for every level', () => {
  const table = script(
    'pc Cora level 4 hp 27 con 13 wis 16 will 5 dc 13 attack 5 slots 4 3 hitdie 8\ndmg 7 @cora\nlevelup @cora',
  )
  expect(table.show('@cora')).toMatchObject({ hp: 26, maxHp: 33, slots: [4, 3, 2], hitDice: 5 })
  expect(table.creature('cora').stats).toMatchObject({ level: 5, spellDc: 14, spellAttack: 6, saves: { wis: 6 } })
  const sixth = { type: 'character.levelUp', creature: table.creature('cora').id, level: 6, hp: 6, raise: 'con' }
  table.run(sixth)
  expect(table.show('@cora')).toMatchObject({ hp: 38, maxHp: 45 })
  expect(() => table.run(sixth)).toThrow('the next is 7')
})

test('raising the casting score raises the spell DC and attack, unless the form changed them', () => {
  const raised = (gains) => {
    const table = script('pc Cora level 3 hp 21 wis 16 dc 13 attack 5')
    const creature = table.creature('cora').id
    table.run({ type: 'character.levelUp', creature, level: 4, hp: 5, spellDc: 13, spellAttack: 5, ...gains })
    return table.creature('cora').stats
  }
  expect(raised({ raise: 'wis', alsoRaise: 'wis' })).toMatchObject({ spellDc: 14, spellAttack: 6 })
  expect(raised({ raise: 'wis', alsoRaise: 'wis', spellDc: 14 })).toMatchObject({ spellDc: 14, spellAttack: 6 })
  expect(raised({ raise: 'int', alsoRaise: 'int' })).toMatchObject({ spellDc: 13, spellAttack: 5 })
})
