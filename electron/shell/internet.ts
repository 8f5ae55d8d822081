// The one way out to the internet, for the open books.
import { session } from 'electron'
import { readFileSync } from 'node:fs'
import { CATALOGUE, type Catalogue } from '../import/books/catalogue'
import type { Desktop } from '../service/desktop'

/** "off", or a JSON file with a catalogue to use in place of ours, such as a mirror's. */
const chosen = process.env.LEADSCREEN_BOOKS
const isOff = chosen === 'off'

export const catalogue = (): Catalogue =>
  chosen && !isOff ? { ...CATALOGUE, ...(JSON.parse(readFileSync(chosen, 'utf8')) as Partial<Catalogue>) } : CATALOGUE

/** No page lives in this session, and it alone is given a way out. It is made only when the GM asks for a book. */
export const fetchOutside: Desktop['fetch'] = async (url, signal) => {
  if (isOff) throw new Error('Downloads are turned off')
  const outside = session.fromPartition('books', { cache: false })
  await outside.setProxy({ mode: 'system' })
  return outside.fetch(url, { signal, credentials: 'omit', redirect: 'error' })
}
