import { expect, test } from 'vitest'
import { segmentsOf } from '../core/creatures/badges'
import { boardsOf } from '../features/display/display'
import { script, srdLibrary } from '../script/testing'
import { cardsOf } from './gm/cards'
import { digestOf, latestSkip } from './gm/digest'
import { GmFeed } from './gm/feed'
import { replayed } from './gm/outcome'
import { comingOf } from './gm/scene'
import { spellList } from './spells'
import { summaryOf } from './summary'

const casters = (...lines: string[]) =>
  script('rolls ask').play('pc Cora level 5 hp 38 dc 15 attack 7 slots 4 3 2', 'pc Jim level 5 hp 40', ...lines)
const option = (edition: string, spell: string) =>
  spellList(script(`edition ${edition}`).world, srdLibrary).spells.find(({ name }) => name === spell)

test('the form asks for a DC only where there is a save', () => {
  const names = ['Bless', 'Magic Missile', 'Fire Bolt', 'Hold Person', 'Fireball', 'Web']
  expect(names.filter((name) => option('2024', name).usesDc)).toEqual(['Hold Person', 'Fireball', 'Web'])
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
  expect(comingOf(casters('cast web by @cora').world).map(({ text }) => text)).toEqual(['Web ends'])
})

test('a skip’s digest says what ran out and who healed, and leaves out the unchanged', () => {
  const table = casters('pc Ann hp 9', 'pc Rook hp 9', 'dmg 3 @ann', 'cast mage armor @jim by @cora')
  const { world } = table.play('wait 1h', 'rest long')
  const events = table.table.events()
  expect(digestOf(latestSkip(events), events, world)?.creatures).toMatchObject([
    { name: 'Jim', lines: ['Jim no longer has “Mage Armor”', 'Now 40/40'] },
    { name: 'Ann', lines: ['Now 9/9'] },
  ])
})

test('with no map, a board says who is in a spell’s area, and whoever walks in is caught', () => {
  const table = casters(
    'add orc',
    'init 20 @cora',
    'init 9 @jim',
    'init 5 @orc',
    'start',
    'cast moonbeam @orc by @cora',
  )
  const areas = () => boardsOf(table.world).find(({ id }) => id === 'areas')?.parts[0].items
  expect(areas()).toMatchObject([{ title: 'Moonbeam', text: 'Orc' }])
  table.run({ ...areas()[0].actions[0].command, creatures: [table.creature('jim').id] })
  expect([areas()[0].text, table.show('@jim').due]).toMatchObject(['Jim', [{ dc: 15 }]])
  table.run(areas()[0].actions[0].command)
  expect(areas()[0].text).toBe('Nobody is in it')
  table.play('cast bless @jim by @cora')
  expect(areas()).toBeUndefined()
})

test('an undone skip is named by its time, not by what ran out in it', () => {
  const table = casters('cast bless @jim by @cora')
  const before = table.table.events().length
  const { world } = table.play('wait 10m')
  const events = table.table.events().slice(before)
  expect(replayed('Undone', events, world).lines).toEqual(['Undone: 10 min passed'])
})

test('the log takes up a new name at once', () => {
  const table = casters('cast bless @jim by @cora')
  const feed = new GmFeed(table.table)
  feed.update()
  table.run({ type: 'creature.edit', creature: table.creature('cora').id, name: 'Coral' })
  expect(JSON.parse(feed.update()).log.lines.map(({ text }) => text)).toContain('Coral casts Bless')
})

test('each target’s darts say whom they are for', () => {
  const { world, table } = casters('add orc', 'cast magic missile @orc @jim by @cora')
  expect(cardsOf(world, table.events())[0].rolls).toMatchObject([
    { what: '2d4+2', note: 'force damage, for Orc' },
    { what: 'd4+1', note: 'force damage, for Jim' },
  ])
})

test('each ray can be turned to another part while it waits for its roll', () => {
  const table = casters('rules big-beasties', 'add young green dragon', 'cast scorching ray @young/wings by @cora')
  const ray = () => cardsOf(table.world, table.table.events())[0].rolls[0]
  const parts = () => segmentsOf(table.creature('young'), table.world)
  const [, wings, head] = parts()
  expect(ray().aim).toBe(wings.id)
  table.play('answer 25 @cora', 'answer 7 @cora')
  table.run({ type: 'attack.aim', roll: ray().id, target: { creature: ray().target, aim: head.id } })
  expect(ray().aim).toBe(head.id)
  table.play('answer 25 @cora', 'answer 5 @cora')
  expect(parts().map(({ hp, maxHp }) => maxHp - hp)).toEqual([0, 7, 5])
})

test('spent slots carry over in the summary', () => {
  const carried = (...lines: string[]) =>
    JSON.stringify(summaryOf(casters(...lines, 'session end').table, 1, 'players'))
  expect(carried('cast bless slot 2 @jim by @cora')).toContain('38 of 38 hit points, spell slots 4 / 2 / 2 left')
  expect(carried()).not.toContain('spell slots')
})
