import fc from 'fast-check'
import { once } from 'node:events'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { bookHost, catalogueOf, writePages } from '../../import/books/testing'
import { libraryWith } from '../../import/library'
import { srd } from '../../store/bestiary'
import { tempFolder } from '../../store/testing'
import { openCampaign } from '../testing'
import { download } from './download'

vi.setConfig({ testTimeout: 60_000 })

const NEW = { book: 'srd-5.2.1' }
const OLD = { book: 'srd-3.5' }
/** Node's own `fetch` cannot connect under Wine, where these tests run too. */
async function byNode(url, signal) {
  const [reply] = await once(get(url, { signal, agent: false }), 'response')
  return new Response(Readable.toWeb(reply), { status: reply.statusCode })
}

async function serve() {
  const host = await bookHost()
  onTestFinished(host.close)
  return host
}

async function withHost(...lines: string[]) {
  const [t, host] = [await openCampaign(...lines), await serve()]
  Object.assign(t.service.desktop, { catalogue: host.catalogue, fetch: byNode })
  const here = async () => (await t.ask('books.list')).filter(({ isHere }) => isHere).map(({ id }) => id)
  return Object.assign(t, { host, here })
}

test('a book is asked for once, serves its own edition, and is there after a restart with no host', async () => {
  const t = await withHost('edition 2024')
  const text = async (ref) => (await t.ask('reference.entry', { ref })).text
  expect(await text('spell:fireball')).toMatch('8d6')
  expect([await t.here(), t.host.asked]).toEqual([[], []])

  expect(await Promise.all([t.ask('books.download', NEW), t.ask('books.download', NEW)])).toEqual([true, false])
  expect(t.host.asked).toHaveLength(4)
  expect(t.news('books').some(([{ share }]: any) => share > 0 && share < 1)).toBe(true)
  expect(await text('spell:fireball')).toMatch('7d4')
  expect(await text('spell:magic missile')).toMatch('darts')
  expect(await text('condition:prone')).toMatch('Flat as a page.')
  expect(await t.ask('reference.entry', { ref: 'item:dry quill' })).toMatchObject({
    group: expect.stringMatching('Wand, Rare'),
    credit: expect.stringMatching('SRD 5.2.1'),
  })
  expect(t.service.data.bestiary.entries('2024').map(({ name }) => name)).toEqual(['Prone', 'Blotting', 'Dry Quill'])
  expect(t.service.data.bestiary.spells('2024')).toMatchObject([
    { name: 'Fireball', level: 3, castingTime: 'Action', ritual: true, concentration: true, components: 'V, S' },
    { name: 'Ink Rain', duration: 'Up to 1 minute', text: expect.stringContaining('| Blue & black |  |\nTraits') },
  ])
  t.host.close()

  const again = await t.restart()
  await again.run('add mage as New', 'edition 2014', 'add mage as Old')
  expect(Object.values(again.state.creatures).map(({ hp }: any) => hp)).toEqual([77, 40])
  expect((await again.ask('reference.entry', { ref: 'spell:fireball' })).text).toMatch('8d6')
  const add = async () => (await again.ask('line.run', { line: 'add ink warden', selection: [] })).notices
  expect([await add(), await add()]).toEqual([[expect.stringMatching(/Ink Warden was written for .*2024/)], []])

  writeFileSync(join(t.folder, 'books', 'srd-5.2.1.json'), '{"format":2,"mon')
  const damaged = await again.restart()
  expect((await damaged.ask('books.list'))[0].isHere).toBe(false)
  expect(damaged.service.data.health.status.reports.join()).toMatch('The 2024 SRD is damaged')
})

describe('a failure at the last file has its sentence, and leaves nothing', () => {
  test.each([
    ['SHA-256 differs', (response, text) => response.end(text.replace('Dry', 'Wet'))],
    ['larger than that file', (response, text) => response.write(text.repeat(3))],
    ['connection was cut', (response, text) => response.write(text.slice(0, 9), () => response.socket.end())],
    ['error 404', (response) => response.writeHead(404).end()],
    ['could not be reached', (response) => response.destroy()],
  ])('%s', async (sentence, answer) => {
    const t = await withHost()
    t.host.answer = (response, text, url) => (url.endsWith('items.md') ? answer(response, text) : response.end(text))
    await expect(t.ask('books.download', NEW)).rejects.toThrow(new RegExp(`^The 2024 SRD was not added.*${sentence}`))
    expect([await t.here(), existsSync(join(t.folder, 'books'))]).toEqual([[], false])
  })

  test('silence, and Cancel', async () => {
    const t = await withHost()
    t.host.answer = (response) => response.write('#')
    const options = { fetch: byNode, signal: new AbortController().signal, onProgress() {}, patienceMs: 50 }
    await expect(download(t.host.catalogue['srd-3.5'], options)).rejects.toThrow('took too long')
    t.host.answer = () => t.ask('books.cancel', NEW)
    expect(await t.ask('books.download', NEW)).toBe(false)
    expect(await t.ask('books.list')).toMatchObject([{ isHere: false, share: undefined }, {}])
  })
})

test('no reply that differs from the pinned file by one letter is taken', async () => {
  const host = await serve()
  const options = { fetch: byNode, signal: new AbortController().signal, onProgress() {} }
  const differs = fc.asyncProperty(fc.nat(), fc.constantFrom('', '¤', '~'), async (place, letter) => {
    host.answer = (response, text) => response.end([...text].with(place % text.length, letter).join(''))
    await expect(download(host.catalogue['srd-5.2.1'], options)).rejects.toThrow(/SHA-256|larger/)
  })
  await fc.assert(differs, { seed: 17, numRuns: 30 })
})

test('a folder does the same with no network, whatever its line ends', async () => {
  const t = await withHost('edition 3.5')
  const [whole, changed, short] = [
    writePages(tempFolder(), (text) => text.replaceAll('\n', '\r\n')),
    writePages(tempFolder(), (text) => text.replace('boots', 'shoes')),
    writePages(tempFolder()),
  ]
  rmSync(join(short, 'old', 'legal.html'))
  t.picks.push(changed, short, whole)
  await expect(t.ask('books.fromFolder', OLD)).rejects.toThrow('legal.html is not the version')
  await expect(t.ask('books.fromFolder', OLD)).rejects.toThrow('lacks legal.html.')
  expect(await t.ask('books.fromFolder', OLD)).toBe(true)
  expect([await t.here(), t.host.asked]).toEqual([['srd-3.5'], []])
  expect(await t.ask('books.licence', OLD)).toBe('Terms\n\nShare the boots.')
  const spells = t.service.data.bestiary.spells('3.5')
  expect(spells).toMatchObject([
    { name: 'Wet Boot', level: 2, save: 'Reflex half', text: 'The boot fills with sleet.' },
    { name: 'Mass Wet Boot', level: 5, save: 'Reflex half', range: 'Touch', like: 'Wet Boot' },
  ])
  expect(spells[1].aim).toEqual({ Targets: 'Every boot' })
  await t.run('add gob', 'edition 2014', 'add gob')
  expect(Object.values(t.state.creatures).map(({ family }) => family)).toEqual(['Goblin Shade', 'Goblin'])
})

test('a script is lent a book’s spells and monsters by its folder', async () => {
  const folder = join(writePages(tempFolder()), 'new')
  const library = await libraryWith([folder], srd, expect.unreachable, catalogueOf(''))
  expect(library.spells('2024').map(({ name }) => name)).toEqual(['Fireball', 'Ink Rain'])
  expect(library.spells('2014')).toBe(srd.spells())
  expect(library.block('srd-5.2.1:mage')?.hp).toBe(77)
  expect(library.monsters().filter(({ name }) => name === 'Mage')).toMatchObject([{ hp: 77 }])
})

test('a removed book stays gone, leaves its monsters at the table, and can be got again', async () => {
  const t = await withHost('edition 2024')
  await t.ask('books.download', NEW)
  await t.run('add ink warden')
  await t.ask('books.remove', NEW)
  await t.ask('books.remove', NEW)
  expect(await t.here()).toEqual([])
  expect((await t.ask('reference.entry', { ref: 'spell:fireball' })).text).toMatch('8d6')
  expect(t.service.data.bestiary.monsters().map(({ name }) => name)).not.toContain('Ink Warden')
  await t.run('dmg 1 @ink')
  await t.ask('books.download', NEW)
  expect(await t.here()).toEqual(['srd-5.2.1'])
  await t.ask('books.remove', NEW)
  expect((await (await t.restart()).ask('books.list')).some(({ isHere }) => isHere)).toBe(false)
})
