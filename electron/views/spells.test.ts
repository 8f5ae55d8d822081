import { expect, test } from 'vitest'
import { script, srdLibrary } from '../script/testing'
import { cardsOf } from './gm/cards'
import { digestOf, latestSkip } from './gm/digest'
import { boardsOf, comingOf } from './gm/scene'
import { spellList } from './spells'

const casters = (...lines: string[]) =>
  script('rolls ask').play('pc Cora level 5 hp 38 dc 15 attack 7 slots 4 3 2', 'pc Jim level 5 hp 40', ...lines)
const option = (edition: string, spell: string) =>
  spellList(script(`edition ${edition}`).world, srdLibrary).spells.find(({ name }) => name === spell)

test('the form asks for a DC only where there is a save, and for a slot only where it can do more', () => {
  const names = ['Bless', 'Magic Missile', 'Fire Bolt', 'Hold Person', 'Fireball', 'Web']
  expect(names.filter((name) => option('2024', name).usesDc)).toEqual(['Hold Person', 'Fireball', 'Web'])
  expect(
    [option('2024', 'Bless'), option('2024', 'Fire Bolt'), option('3.5', 'Bless')].map((one) => one.upcasts),
  ).toEqual([true, false, false])
})

test('an aura asks only about others, and a web about its caster too', () => {
  const asked = (spell: string) => {
    const { world, table } = casters(`cast ${spell} by @cora`)
    return cardsOf(world, table.events()).flatMap(({ offers }) => offers.filter(({ picked }) => picked))
  }
  expect(asked('spirit guardians')).toMatchObject([{ othersOnly: true }])
  expect(asked('web')).toMatchObject([{ othersOnly: false }])
})

test('the end of concentration names its spell', () => {
  expect(comingOf(casters('cast bless @jim by @cora').world).map(({ text }) => text)).toContain(
    'Concentration on Bless ends',
  )
})

test('a skip’s digest leaves out those of whom it has nothing to tell', () => {
  const { world, table } = casters('cast bless @jim by @cora', 'wait 1h')
  const lines = digestOf(latestSkip(table.events()), table.events(), world)?.creatures.map((one) => one.lines) ?? []
  expect(lines.filter((own) => own.length === 1)).toEqual([])
})

test('with no map, a board says who is in a spell’s area, and whoever walks in is caught', () => {
  const table = casters('add orc', 'init 20 @cora', 'init 9 @jim', 'init 5 @orc', 'start', 'cast moonbeam @orc by @cora')
  const areas = () => boardsOf(table.world).find(({ id }) => id === 'areas')?.parts[0].items
  expect(areas()).toMatchObject([{ title: 'Moonbeam', text: 'Orc' }])
  table.run({ ...areas()[0].actions[0].command, creatures: [table.creature('jim').id] })
  expect([areas()[0].text, table.show('@jim').due]).toMatchObject(['Jim', [{ dc: 15 }]])
  table.run(areas()[0].actions[0].command)
  expect(areas()[0].text).toBe('Nobody is in it')
  table.play('cast bless @jim by @cora')
  expect(areas()).toBeUndefined()
})
