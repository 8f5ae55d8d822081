import { expect, test } from 'vitest'
import { script, srdLibrary } from '../../script/testing'
import { referenceEntry } from './entries'
import { screenOf } from './screen'
import { searchReference } from './search'

const bookOf = (lines: string) => script(lines).world.book
const card = (lines: string, id: string) => referenceEntry(bookOf(lines), srdLibrary, `screen:${id}`).text
const TOPICS = [
  'DCs',
  'actions',
  'cover',
  'light',
  'falling',
  'suffocation',
  'jumping',
  'travel',
  'rests',
  'improvised',
  'objects',
]

test.each(['2014', '2024', '3.5'])('in %s each topic is on the screen, and is found before any text', (edition) => {
  const book = bookOf(`edition ${edition}`)
  const firsts = TOPICS.map((topic) => searchReference(book, srdLibrary, topic, 'rule').hits[0]?.id)
  expect(firsts).toEqual(
    screenOf(book)
      .slice(0, TOPICS.length)
      .map(({ id }) => id),
  )
  expect(searchReference(book, srdLibrary, 'cover').hits[0]?.id).toBe('screen:cover')
})

test('cards follow the edition, and a house rule replaces one only while it is on', () => {
  expect(card('edition 2014', 'suffocation')).toMatch('0 hit points')
  expect(card('edition 2024', 'suffocation')).toMatch('exhaustion')
  expect(card('edition 3.5', 'cover')).toMatch('+4 AC')
  expect(card('edition 3.5', 'cover')).toMatch('improved evasion')
  expect(card('edition 3.5', 'damage')).toMatch('up to 20d6')
  expect(card('', 'cover')).toMatch('+5')
  expect(card('preset element-133', 'cover')).toMatch(/Three-quarters +\| \+3/)
  const titles = (lines: string) => screenOf(bookOf(lines)).map(({ title }) => title)
  expect(titles('preset element-133')).toContain('Hero points')
  expect(titles('')).toHaveLength(TOPICS.length)
})

test('a title that holds the word comes before a text that does', () => {
  const titles = searchReference(bookOf(''), srdLibrary, 'bold').hits.map(({ title }) => title)
  expect(titles[0]).toBe('Kobold')
  const found = searchReference(bookOf(''), srdLibrary, 'hound').hits.map(({ title }) => /hound/i.test(title))
  expect(found).toEqual(found.toSorted().reverse())
})
