// Players learn a name only when the GM shows it, and what they have read is not rewritten.
import { describe, expect, test } from 'vitest'
import { script, srdLibrary, type TestTable } from '../../script/testing'
import { MemoryHistory } from '../../table/memory'
import { Table } from '../../table/table'
import { playerView } from '.'
import { published, summaryOf } from '../summary'
import { toMarkdown } from '../summary/formats'
import { choicesOf } from './choices'
import { imagesIn } from './feed'

const play = (lines: string) => script(`pc Ann hp 30\ninit 30 @ann\n${lines.replaceAll(' / ', '\n')}`)
const others = (t: TestTable) =>
  playerView(t.table)
    .creatures.flatMap(({ name, side }) => (side === 'character' ? [] : name))
    .sort()
    .join(', ')
const summary = (t: TestTable) => toMarkdown(published(summaryOf(t.table, 1, 'players')))

test.each([
  ['add 3 guard / start / rename "Doppelganger spy" @guard2', 'Guard 1, Guard 2, Guard 3'],
  ['add 2 guard / rename Spy @guard2 / rename Assassin @spy / start', 'Guard 1, Guard 2'],
  ['add 2 guard / rename Spy @guard2 / alias @spy / start', 'Guard, Spy'],
  ['add 3 werewolf / alias Old man @werewolf2 / start', 'Old man, Werewolf 1, Werewolf 2'],
  ['add 2 werewolf / alias Old man @werewolf1 / start', 'Old man, Werewolf'],
  ['add 4 goblin / flee @goblin2 / start', 'Goblin 1, Goblin 2, Goblin 3'],
  ['add 3 goblin / remove @goblin2 / start', 'Goblin 1, Goblin 2'],
  ['add 2 goblin / absent @goblin1 / start', 'Goblin'],
  ['add 3 goblin / start / flee @goblin2', 'Goblin 1, Goblin 3'],
  ['add 3 goblin / start / flee @goblin2 / return @goblin2', 'Goblin 1, Goblin 2, Goblin 3'],
  ['add wolf ally / add 2 wolf', 'Wolf'],
  ['add wolf ally / add 2 wolf / start', 'Wolf 1, Wolf 2, Wolf 3'],
  ['add ogre / start / dmg 1 @ogre / hide @ogre / alias Giant @ogre / reveal @ogre', 'Giant'],
])('%s shows %s', (lines, names) => expect(others(play(lines))).toBe(names))

test('a character’s new name is no secret', () => {
  expect(playerView(play('rename Unit 7 @ann').table).creatures[0].name).toBe('Unit 7')
})

describe('a fight that is over reads the same', () => {
  test.each([
    ['flee @ogre / end', 'rename Oni @ogre'],
    ['flee @ogre / end', 'alias Oni @ogre'],
    ['flee @ogre / end', 'add 2 ogre'],
    ['end', 'alias Oni @ogre'],
    ['hide @ogre', 'alias Oni @ogre'],
    ['flee @ogre', 'dmg 99 @ogre'],
  ])('after %s, and then %s', (ending, later) => {
    const t = play(`add ogre / start / dmg 9 @ogre by @ann / ${ending}`)
    const before = summary(t)
    expect(before).toContain('The fight with Ogre')
    expect(summary(t.play(later))).toBe(before)
  })

  test('when its foe comes back under another name', () => {
    const t = play('add ogre / start / flee @ogre / end / alias Oni @ogre / return @ogre / start')
    expect(summary(t).match(/The fight with \w+/g)).toEqual(['The fight with Ogre', 'The fight with Oni'])
  })
})

test('a new picture from the bestiary stays behind the disguise', () => {
  let block = { ...srdLibrary.block('srd:ogre'), portrait: `${'a'.repeat(32)}.png` }
  const library = { ...srdLibrary, block: () => block }
  const table = new Table(new MemoryHistory(play('start').world.state), { dice: () => 1, library })
  const [creature] = table.run([{ type: 'creature.add', block: block.id, alias: 'Old man' }]).added
  block = { ...block, portrait: `${'b'.repeat(32)}.png` }
  table.run([{ type: 'creature.refresh', creature }])
  expect(imagesIn(playerView(table))).toEqual([])
  table.run([{ type: 'creature.edit', creature, alias: null }])
  expect(imagesIn(playerView(table))).toEqual([block.portrait])
})

test('Secrets lists the GM’s tags and own names, until each is revealed', () => {
  const t = play('add guard / rename Spy @guard / start')
  t.run({ type: 'status.add', creatures: [t.creature('ann').id], name: 'cursed' })
  const { secrets } = choicesOf(t.world)
  expect(secrets.map(({ who, label }) => `${who}: ${label}`)).toEqual(['Ann: Cursed', 'Spy: True name, known as Guard'])
  t.run(...secrets.map(({ reveal }) => reveal))
  expect(playerView(t.table).creatures).toMatchObject([{ marks: [{ label: 'Cursed' }] }, { name: 'Spy' }])
  expect(choicesOf(t.world).secrets).toEqual([])
})
