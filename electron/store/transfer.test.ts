import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { unzipSync, zipSync } from 'fflate'
import { describe, expect, onTestFinished, test } from 'vitest'
import { blankStatBlock } from '../../shared/blank'
import { ARCHIVE_LIMITS } from './archive'
import { Desk, filesIn, PIXEL, standing, tempFolder } from './testing'
import { exportCampaign, exportLibrary, importCampaign, importLibrary } from './transfer'

const newFile = () => join(tempFolder(), 'ça va.leadscreen')

async function exported() {
  const desk = await Desk.withCampaign()
  const portrait = await desk.data.images.add(PIXEL)
  desk.run({ type: 'creature.edit', creature: desk.jim.id, portrait })
  desk.hit(1)
  desk.run({ type: 'session.end' })
  desk.run({ type: 'creature.edit', creature: desk.jim.id, portrait: null })
  desk.hit(2, 4)
  desk.history.undo()
  const file = newFile()
  await exportCampaign(desk.data, desk.id, file)
  return { desk, file, portrait }
}

/** Changes an export's files, and makes its list of contents agree. */
function repack(file, change, contents = {}) {
  const { 'leadscreen.json': old, ...files } = unzipSync(readFileSync(file))
  change(files)
  const checksums = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, crc32(bytes)]))
  const list = JSON.stringify({ ...JSON.parse(Buffer.from(old).toString()), checksums, ...contents })
  writeFileSync(file, zipSync({ ...files, 'leadscreen.json': Buffer.from(list) }, { level: 0 }))
}

function rewrite(file, change) {
  const bytes = readFileSync(file)
  change(bytes)
  writeFileSync(file, bytes)
}

describe('a campaign', () => {
  test('arrives with its log, undo, redo and the images that only its past shows', async () => {
    const { desk, file, portrait } = await exported()
    const other = new Desk()
    await other.campaigns.open(await importCampaign(other.data, file))
    expect([standing(other.history), other.status.reports]).toEqual([standing(desk.history), []])
    other.history.redo()
    expect(other.jim.hp).toBe(993)
    while (!other.jim.portrait) other.history.undo()
    expect(readFileSync(other.data.images.path(portrait))).toEqual(PIXEL)
  })

  test('imported where it came from replaces nothing', async () => {
    const { desk, file } = await exported()
    desk.hit(100)
    await importCampaign(desk.data, file)
    expect(desk.campaigns.list().campaigns.map(({ open }) => open)).toEqual([true, false])
    expect(desk.jim.hp).toBe(897)
  })

  test('imported beside itself gets a number, and keeps its undo and redo', async () => {
    const { desk, file } = await exported()
    const before = standing(desk.history)
    await importCampaign(desk.data, file)
    await desk.campaigns.open(await importCampaign(desk.data, file))
    await desk.restart()
    expect(standing(desk.history)).toEqual({ ...before, state: { ...before.state, name: 'After the End 3' } })
    desk.history.redo()
    expect(desk.jim.hp).toBe(993)
    while (desk.history.canUndo) desk.history.undo()
    expect(desk.history.state.name).toBe('After the End 3')
  })

  test('that no import would take is not exported', async () => {
    const { desk } = await exported()
    const { bytes } = ARCHIVE_LIMITS
    onTestFinished(() => void (ARCHIVE_LIMITS.bytes = bytes))
    ARCHIVE_LIMITS.bytes = 1000
    const folder = tempFolder()
    await expect(exportCampaign(desk.data, desk.id, join(folder, 'big'))).rejects.toThrow(/too large for an export/)
    expect(filesIn(folder)).toEqual({})
  })

  const stray = (name) => [
    `holds ${name}`,
    /no part of a campaign/,
    (file) => repack(file, (files) => (files[name] = PIXEL)),
  ]
  test.each([
    ['is empty', /not a Leadscreen export/, (file) => writeFileSync(file, '')],
    ['is cut', /not a Leadscreen export, or it is incomplete/, (file) => truncateSync(file, 900)],
    ['is some other zip', /not a Leadscreen export/, (file) => writeFileSync(file, zipSync({ 'a.txt': PIXEL }))],
    ['has a changed byte', /is damaged/, (file) => rewrite(file, (bytes) => (bytes[200] ^= 1))],
    ['is from a newer version', /newer version/, (file) => repack(file, () => {}, { format: 99 })],
    ['is a library', /holds a library, not a campaign/, (file) => repack(file, () => {}, { kind: 'library' })],
    [
      'holds no campaign',
      /holds no campaign that can be read/,
      (file) => repack(file, (files) => Object.keys(files).map((name) => delete files[name])),
    ],
    ['is too large', /over the limit of 1024 MB/, (file) => truncateSync(file, ARCHIVE_LIMITS.bytes + 1)],
    [
      'would unpack to too much',
      /over 256 MB/,
      (file) => {
        repack(file, () => {})
        rewrite(file, (bytes) => bytes.writeUInt32LE(2 ** 31, bytes.indexOf('PK\x01\x02', 0, 'latin1') + 24))
      },
    ],
    [
      'has an image that is not one',
      /not a PNG/,
      (file) => repack(file, (files) => (files[`images/${'a'.repeat(32)}.png`] = Buffer.from('<script>'))),
    ],
    ...['../outside', 'journal/../../../outside', '/outside', '..\\outside', 'images/../outside.png'].map(stray),
  ])('a file that %s is refused, and adds no campaign', async (_, why, spoil) => {
    const { file } = await exported()
    spoil(file)
    const around = tempFolder()
    const other = new Desk(join(around, 'data'))
    await expect(importCampaign(other.data, file)).rejects.toThrow(why)
    expect(Object.keys(filesIn(around)).filter((path) => !path.startsWith(join('data', 'images')))).toEqual([])
  })

  test('a file of too many entries is refused', async () => {
    const file = newFile()
    const names = Array.from({ length: ARCHIVE_LIMITS.files + 1 }, (_, index) => [`f${index}`, new Uint8Array()])
    writeFileSync(file, zipSync(Object.fromEntries(names), { level: 0 }))
    await expect(importCampaign(new Desk().data, file)).rejects.toThrow(/more than 20,000 files/)
  })
})

describe('the library', () => {
  const crab = { ...blankStatBlock('crab', 'Pump Crab'), hp: 12 }

  async function exportedLibrary() {
    const { data } = new Desk()
    await data.library.change({ monsters: { put: [crab] } })
    const file = newFile()
    await exportLibrary(data, file)
    return file
  }

  test('joins what is there, as one change that can be undone', async () => {
    const { data } = new Desk()
    const mine = [{ ...crab, hp: 99 }, blankStatBlock('eel', 'Eel')]
    await data.library.change({ monsters: { put: mine } })
    const { ticket, ...counts } = await importLibrary(data, await exportedLibrary())
    expect(counts).toEqual({ monsters: 1, packs: 0, replaced: 1 })
    expect(data.library.monsters.all()).toEqual([crab, mine[1]])
    await data.library.undo(ticket)
    expect(data.library.monsters.all()).toEqual(mine)
  })

  test('with a bad monster is refused whole', async () => {
    const file = await exportedLibrary()
    repack(file, (files) => (files['monsters.json'] = Buffer.from(JSON.stringify([crab, { ...crab, hp: 'lots' }]))))
    const { data } = new Desk()
    await expect(importLibrary(data, file)).rejects.toThrow(/number 2 of its monsters, hp/)
    expect(data.library.monsters.all()).toEqual([])
  })

  test('drops a __proto__ key', async () => {
    const file = await exportedLibrary()
    const text = JSON.stringify([crab]).replace('"skills":{}', '"skills":{"\\u005f_proto__":{"stealth":9}}')
    repack(file, (files) => (files['monsters.json'] = Buffer.from(text)))
    const { data } = new Desk()
    await importLibrary(data, file)
    expect(Object.assign({}, data.library.monsters.get('crab').skills).stealth).toBeUndefined()
  })
})
