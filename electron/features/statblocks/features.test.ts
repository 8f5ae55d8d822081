import { describe, expect, test } from 'vitest'
import { renameLinked } from '../../../shared/links'
import { d20, offers } from '../../rules/testing'
import { script, srdLibrary } from '../../script/testing'
import { MemoryHistory } from '../../table/memory'
import { Table } from '../../table/table'
import { liveBlockOf } from '../../views/statblock'
import { openOffers } from '../../core/rolls/questions'
import { leftOf } from './counters'

const WING = 'Wing Attack (Costs 2 Actions)'
const fight = (...more) =>
  script(
    'rules big-beasties\npc Ann hp 90\npc Bo hp 90\nadd adult red dragon\ninit 20 @ann\ninit 15 @bo\ninit 5 @adult',
  )
    .play('start')
    .play(...more)
const breaks = (part) => `pool hp 0 @adult/${part}`
const struck = (creature, world) =>
  liveBlockOf(creature, world, srdLibrary)
    .sections.flatMap(({ features }) => features)
    .filter((feature) => feature.struck)
const payWing = (t) => t.play('do wing attack @ann by @adult')
const left = (t) => leftOf(t.creature('adult'), { id: 'legendary', max: 3 })

describe('a broken part’s features are gone', () => {
  test('from the legendary card, even one that is open', () => {
    expect(offers(fight(breaks('wings'), 'next'))).toEqual([['Detect', 'Tail Attack']])
    const t = fight('next', breaks('wings'))
    expect(offers(t)).toEqual([['Detect', 'Tail Attack']])
    expect(() => payWing(t)).toThrow('has lost Wing Attack: Broken Wings')
    expect(offers(t.play('heal 5 @adult/wings'))).toEqual([['Detect', 'Tail Attack', 'Wing Attack (2)']])
  })

  test('from what can be used, clicked or recharged', () => {
    const t = fight('use fire breath @adult', breaks('head')).dice(6).play('next', 'next')
    expect(t.log.join()).not.toContain('recharge')
    expect(() => t.play('use fire breath @adult')).toThrow('has lost Fire Breath')
    const bite = { type: 'feature.use', feature: 'Bite', targets: [{ creature: t.creature('ann').id }] }
    expect(() => t.run({ ...bite, creature: t.creature('adult').id })).toThrow('has lost Bite')
    const lost = struck(t.creature('adult'), t.world)
    expect(lost).toHaveLength(2)
    expect(lost.flatMap(({ spans }) => spans).filter(({ live }) => live)).toEqual([])
  })
})

test('a trait that a broken part holds gives its effect no more', () => {
  const t = script('rules big-beasties\nadd imp\nsplit Body, Horns @imp\npart link magic resistance @imp/horns')
  const edge = () => d20(t, 'imp', { roll: 'save', ability: 'wis', tags: ['magic'] }).edge
  expect(edge()).toBe('advantage')
  t.play('part hp 0 @imp/horns')
  expect(edge()).toBeUndefined()
})

describe('links hold', () => {
  test('when the broken part is renamed', () => {
    const t = fight(breaks('wings'))
    const names = t.show('@adult').pools.map(({ name }) => (name === 'Wings' ? 'Claws of the air' : name))
    t.play(`split ${names.join(', ')} @adult`)
    expect(struck(t.creature('adult'), t.world).map(({ name }) => name)).toEqual([WING])
  })

  test('when the action is renamed in the bestiary', () => {
    const t = fight(breaks('wings'))
    const block = structuredClone(srdLibrary.block('srd:adult-red-dragon'))
    renameLinked(
      block.features.find(({ name }) => name === WING),
      'Gale',
    )
    const table = new Table(new MemoryHistory(t.world.state), {
      dice: () => 1,
      library: { ...srdLibrary, block: () => block },
    })
    const { id } = t.creature('adult')
    const { state } = table.run([{ type: 'creature.refresh', creature: id }])
    expect(struck(state.creatures[id], table.world).map(({ name }) => name)).toEqual(['Gale'])
  })
})

describe('a legendary action is paid for once', () => {
  test('chosen on the card, and then rolled from the stat block', () => {
    const t = fight('next', 'choose wing attack @adult')
    payWing(t)
    expect(left(t)).toBe(1)
  })

  test('rolled from the stat block, which closes the card', () => {
    const t = fight('next')
    payWing(t)
    expect([left(t), openOffers(t.world).filter(({ manual }) => !manual)]).toEqual([1, []])
  })

  test('but again in another turn', () => {
    const t = fight()
    payWing(t)
    t.play('next', 'next', 'next')
    payWing(t)
    expect(left(t)).toBe(1)
  })
})

test('a troll in parts lies at 0 until its turn, as any troll does', () => {
  const t = script('rules big-beasties\nadd troll\ndmg 200 slashing @troll')
  expect(t.show('@troll')).toMatchObject({ hp: 0, dead: false })
})
