import { describe, expect, test } from 'vitest'
import { partyView, referenceEntry, searchBestiary, searchReference } from '.'
import type { BestiarySearch } from '../../../shared/requests/prep'
import { noteOn } from '../../features/prep/notes'
import { noteList } from './notes'
import { script, srdLibrary } from '../../script/testing'

describe('the bestiary’s search', () => {
  const names = (search: BestiarySearch) =>
    searchBestiary({ monsters: srdLibrary.monsters(), isOwn: () => false, edition: '2014' }, search).hits.map(
      ({ name }) => name,
    )

  test.each([
    ['goblin', 'Goblin'],
    ['WOLF', 'Wolf'],
    ['ad red', 'Adult Red Dragon'],
    ['dragon red young', 'Young Red Dragon'],
    ['will o wisp', "Will-o'-Wisp"],
    ['owlbr', 'Owlbear'],
  ])('“%s” finds %s first', (query, name) => expect(names({ query })[0]).toBe(name))

  test.each(['mage', 'mge'])('of two monsters with one name, “%s” finds the campaign’s edition first', (query) => {
    const old = srdLibrary.block('srd:mage')!
    const monsters = [{ ...old, id: 'new', edition: '2024' as const }, old]
    for (const edition of ['2014', '2024'] as const)
      expect(searchBestiary({ monsters, isOwn: () => false, edition }, { query }).hits[0]?.edition).toBe(edition)
  })

  test('filters combine', () => {
    expect(names({ query: '', type: 'undead', minCr: 13, size: 'medium', sort: 'cr' })).toEqual([
      'Vampire',
      'Mummy Lord',
      'Lich',
    ])
    expect(names({ query: '', own: true })).toEqual([])
  })
})

describe('the reference', () => {
  const bookOf = (lines = '') => script(lines).world.book
  const first = (query: string) => searchReference(bookOf(), srdLibrary, query).hits[0]?.id

  test('one search finds conditions, spells and monsters', () => {
    expect(['prone', 'fireb', 'ghoul'].map(first)).toEqual(['condition:prone', 'spell:fireball', 'monster:srd:ghoul'])
  })

  test('a condition reads as the campaign’s edition has it', () => {
    const text = (edition: string) =>
      referenceEntry(bookOf(`edition ${edition}`), srdLibrary, 'condition:exhaustion').text
    expect(text('2014')).toMatch(/half speed/)
    expect(text('2024')).toMatch(/2 off every d20/)
    expect(text('2024')).not.toMatch(/half speed|halved/)
  })

  test('every rule system’s page opens while the system is off', () => {
    const book = bookOf()
    for (const entry of book.rules.flatMap(({ contributions: gives }) =>
      gives.flatMap(({ reference = [] }) => reference),
    ))
      expect(referenceEntry(book, srdLibrary, entry.id)).toMatchObject(entry)
  })

  test('the page that a death save links to follows the edition', () => {
    expect(referenceEntry(bookOf(), srdLibrary, 'rule:dying').text).toMatch(/Death saves/)
    expect(referenceEntry(bookOf('edition 3.5'), srdLibrary, 'rule:dying').text).toMatch(/−10/)
  })

  test('a missing entry is refused by name', () => {
    expect(() => referenceEntry(bookOf(), srdLibrary, 'spell:hex')).toThrow('The reference has nothing on “hex”.')
  })
})

describe('the party', () => {
  test('passive scores follow the sheet and conditions', () => {
    const t = script('pc Jim level 5 hp 40 wis 14 int 8')
    const { id, stats } = t.creature('jim')
    const passives = () => partyView(t.world).characters[0]?.passives.map(({ value }) => value)
    t.run({ type: 'sheet.save', creature: id, name: 'Jim', stats: { ...stats, skills: { perception: 5 } } })
    expect(passives()).toEqual([15, 12, 9])
    t.play('cond poisoned @jim')
    expect(passives()).toEqual([10, 7, 4])
  })

  test('a blanked number goes back to being worked out, and wounds stay', () => {
    const t = script('pc Jim hp 40 dex 14\ndmg 9 @jim')
    const { id, stats } = t.creature('jim')
    t.run({ type: 'sheet.save', creature: id, name: 'Jim', stats: { ...stats, initiative: 7 } })
    t.run({ type: 'sheet.save', creature: id, name: 'Jim', stats })
    expect(partyView(t.world).characters[0]?.initiative.value).toBe(2)
    expect(t.show('@jim').hp).toBe(31)
  })

  test('3.5e has its own skills and saves', () => {
    expect(partyView(script('edition 3.5').world)).toMatchObject({
      passives: ['Spot', 'Listen', 'Sense motive'],
      saves: ['Fortitude', 'Reflex', 'Will'],
    })
  })
})

describe('notes', () => {
  test('a typed note is a line of this game session’s', () => {
    const t = script('note The Innkeeper lied\nnote Owes 5 gp')
    expect(noteOn(t.world, { on: 'session', session: 1 })).toBe('- The Innkeeper lied\n- Owes 5 gp')
  })

  test('are searched by all their words', () => {
    const t = script('pc Jim hp 9\nnote the innkeeper lied')
    t.run({
      type: 'note.write',
      subject: { on: 'creature', creature: t.creature('jim').id },
      text: 'Owes the **Innkeeper**',
    })
    expect(noteList(t.world, 'innkeeper').map(({ excerpt }) => excerpt)).toEqual([
      'the innkeeper lied',
      'Owes the Innkeeper',
    ])
    expect(noteList(t.world, 'owes innkeeper').map(({ title }) => title)).toEqual(['Jim'])
  })
})
