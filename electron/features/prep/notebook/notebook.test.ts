import fc from 'fast-check'
import { expect, test } from 'vitest'
import { linksIn } from '../../../../shared/noteLinks'
import { WASTELAND_PEOPLE } from '../../../rules/element-133/people'
import { script, srdLibrary } from '../../../script/testing'
import { noteView, notesInPlay, suggestLinks } from '../../../views/prep/notes'
import { linksOf } from '../notes'
import { allPages } from './notebook'

const on = (page) => ({ on: 'page', page })
const create = (page, title, text = '', folder = '') => ({ type: 'page.create', page, title, text, folder })
const rename = (page, title) => ({ type: 'page.edit', page, title })
const write = (page, text) => ({ type: 'note.write', subject: on(page), text })

function read(t, page, library = srdLibrary) {
  const links = linksOf(t.world, library, on(page))
  const leads = linksIn(links.text).map(({ name }) => links.target(name))
  return { text: links.text, leads: leads.map((one) => one && `${one.kind}:${one.id}`) }
}

test('links of every kind follow a rename, although they were written before what they lead to', () => {
  const t = script()
  t.run(create('a', 'Inn', '[[mara]] [[Rats#Tactics|them]] [[Letter]] [[Omens]] [[Goblin]] [[Fireball]] [[Nothing]]'))
  const table = (name) => ({ type: 'homebrew.save', contents: { tables: [{ id: 'omens', name, rows: ['Crow'] }] } })
  t.run(create('b', 'Mara'), { type: 'encounter.create', encounter: 'e', name: 'Rats' }, table('Omens'))
  t.run({ type: 'handout.save', title: 'Letter', text: 'Run.' })
  const { leads } = read(t, 'a')
  const handout = leads[2].replace('handout:', '')
  expect(leads).toEqual([
    ...['page:b', 'encounter:e', `handout:${handout}`, 'table:omens', 'monster:srd:goblin', 'spell:fireball'],
    undefined,
  ])
  t.run(rename('b', 'Vex'), { type: 'encounter.edit', encounter: 'e', name: 'Vex' }, table('Signs'))
  t.run({ type: 'handout.save', handout, title: 'Note #2', text: 'Run.' })
  const monsters = [{ ...srdLibrary.block('srd:goblin'), name: 'Gob' }]
  expect(read(t, 'a', { ...srdLibrary, monsters: () => monsters })).toEqual({
    text: '[[Vex]] [[encounter:Vex#Tactics|them]] [[Note 2]] [[Signs]] [[Gob]] [[Fireball]] [[Nothing]]',
    leads,
  })
})

test('a quoted link keeps its words, so a rename tells players nothing', () => {
  const t = script()
  t.run(create('b', 'Old man'), create('a', 'Inn', '> [[Old man]] nods.\n[[Old man]]'), rename('b', 'Strahd'))
  expect(read(t, 'a').text).toBe('> [[Strahd|Old man]] nods.\n[[Strahd]]')
})

test('through any renames, moves, edits and undos, each link leads where it did, and shows as a backlink', () => {
  const ids = ['a', 'b', 'c']
  const move = fc.record({
    act: fc.constantFrom('rename', 'move', 'retype', 'undo'),
    page: fc.constantFrom(...ids),
    word: fc.constantFrom('A', 'B', 'C', 'Goblin', '__proto__', 'x $& y'),
  })
  fc.assert(
    fc.property(fc.array(move, { maxLength: 15 }), (moves) => {
      const t = script()
      t.run(...ids.map((id) => create(id, id.toUpperCase())), create('hub', 'Hub', '[[A]] [[B]] [[C]] [[Goblin]]'))
      const start = t.world.state.nextId
      for (const { act, page, word } of moves) {
        try {
          if (act === 'rename') t.run(rename(page, word))
          else if (act === 'move') t.run({ type: 'page.edit', page, folder: word })
          else if (act === 'retype') t.run(write('hub', `${read(t, 'hub').text}.`))
          else if (t.world.state.nextId > start) t.table.undo()
        } catch (error) {
          expect(error.message).toMatch(/There is a page called/)
        }
        expect(read(t, 'hub').leads).toEqual(['page:a', 'page:b', 'page:c', 'monster:srd:goblin'])
        expect(noteView(t.world, srdLibrary, `page:${page}`).backlinks.map(({ title }) => title)).toEqual(['Hub'])
      }
    }),
    { seed: 18, numRuns: 100 },
  )
})

test('a name that a page gave up is free for a new one', () => {
  const t = script()
  t.run(create('b', 'Mara'), create('a', 'Inn', '[[Mara]]'), rename('b', 'Vex'), create('c', 'Mara'))
  t.run(write('a', `${read(t, 'a').text} [[Mara]]`))
  expect(read(t, 'a').leads).toEqual(['page:b', 'page:c'])
})

test('a link prefers its own folder, and a suggestion says which is meant', () => {
  const t = script()
  t.run(create('a', 'Hall', '', 'Inn'), create('b', 'Hall', '', 'Keep'), create('c', 'Gate', '[[Hall]]', 'Keep'))
  expect(read(t, 'c').leads).toEqual(['page:b'])
  const names = suggestLinks(t.world, srdLibrary, on('c'), 'hall').map(({ name }) => name)
  expect(names.slice(0, 2).sort()).toEqual(['Hall', 'Inn/Hall'])
})

test('a deleted page leaves its links waiting, and the game session’s notes open', () => {
  const t = script()
  t.run(create('b', 'Mara'), create('a', 'Inn', '[[Mara]]'), { type: 'page.remove', page: 'b' })
  expect([read(t, 'a').leads, noteView(t.world, srdLibrary, 'page:b').key]).toEqual([[undefined], 'session:1'])
})

test('a person is of the setting, opens in Play, and is in no fight', () => {
  const t = script('preset element-133\npc Jim hp 9\nperson barkeep\nstart')
  const [[id, { title, text }]] = Object.entries(allPages(t.world))
  expect(WASTELAND_PEOPLE.firstNames).toContain(title.split(' ')[0])
  expect(WASTELAND_PEOPLE.manners).toContain(/^Barkeep[^]*Manner:\*\* (.*)/.exec(text)[1])
  expect([notesInPlay(t.world).opened.page, t.world.state.fight.order.length]).toEqual([id, 1])
})

test('a passage goes to players with no title, and gives way to a handout', () => {
  const t = script()
  t.run({ type: 'passage.show', text: 'Water drips.' })
  expect(notesInPlay(t.world).passage).toEqual({ page: 1, pages: 1 })
  expect(JSON.stringify(t.show('players'))).toContain('Water drips.')
  t.run({ type: 'handout.save', title: 'Letter', text: 'Run.', show: true })
  expect(JSON.stringify(t.show('players'))).not.toContain('Water')
})
