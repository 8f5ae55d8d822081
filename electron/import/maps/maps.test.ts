import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { expect, test } from 'vitest'
import { readMapFile } from '.'
import { addingMap } from './file'
import { mapInUse } from '../../features/map/maps'
import { openCampaign, openService } from '../../service/testing'
import { tempFolder } from '../../store/testing'

const WEBP = readFileSync(new URL('../../../resources/sample/waterworks.webp', import.meta.url))
const PIXEL = readFileSync(new URL('../../store/fixtures/pixel.png', import.meta.url))

/** Only its header says so, which is all that is read. */
function png(width, height, padding = 0) {
  const bytes = Buffer.concat([PIXEL, Buffer.alloc(padding)])
  bytes.writeUInt32BE(width, 16)
  bytes.writeUInt32BE(height, 20)
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29)
  return bytes
}

/** 16 × 16 pixels, with a thumbnail, and that scan in hexadecimal. */
const jpeg = (scan) =>
  Buffer.from(
    `ffd8 ffe2000affd8ffda0002ffd9 ffc0000b080010001001011100 ffda0008010100003f00 ${scan}`.replaceAll(' ', ''),
    'hex',
  )

const at = (x, y) => ({ x, y })
const vtt = (more = {}) =>
  JSON.stringify({
    format: 0.3,
    resolution: { map_origin: at(2, 12), map_size: at(10, 12), pixels_per_grid: 256 },
    line_of_sight: [
      [at(3, 13), at(5, 13), at(5, 90)],
      [at(40, 40), at(41, 41)],
    ],
    objects_line_of_sight: [[at(7, 14), at(8, 14)]],
    portals: [
      { bounds: [at(2, 13), at(3, 13)], closed: true },
      { bounds: [at(2, 20), at(2, 21)], closed: false },
    ],
    image: png(1000, 1200).toString('base64'),
    ...more,
  })
const read = (bytes, name) => addingMap(readMapFile(Buffer.from(bytes), name), '')

test.each([
  ['crypt 30x20.png', 'crypt', 30, 20],
  ['Old_Mill_[60 × 40]_night.png', 'Old Mill night', 60, 40],
  ['turned 20x30.png', 'turned', 30, 20],
  ['shot 4200x2800.png', 'shot 4200x2800', 30, 20],
])('%s gives its name and grid', (file, name, columns, rows) =>
  expect(read(png(4200, 2800), file)).toMatchObject({ name, columns, rows }),
)

test('a Universal VTT crop is moved to its origin, and keeps only its own walls', () => {
  const map = read(vtt(), 'tower.dd2vtt')
  expect(map).toMatchObject({ columns: 10, rows: 12, picture: { width: 1000, grid: { size: 100 } } })
  expect(map.walls).toEqual([
    { from: [1, 1], to: [3, 1] },
    { from: [3, 1], to: [3, 13] },
    { from: [5, 2], to: [6, 2] },
    { from: [0, 1], to: [1, 1], door: 'closed' },
    { from: [0, 8], to: [0, 9], door: 'open' },
  ])
  expect(read(`\uFEFF${vtt().replaceAll('/', '\\/')}`, 'tower.uvtt')).toEqual(map)
})

test.each(
  [
    ['', 'is not a map'],
    ['GIF89a', 'is not a map'],
    [WEBP.subarray(0, 5000), 'is damaged'],
    [PIXEL.subarray(0, 40), 'is damaged'],
    [Buffer.from('ffd8ffe0', 'hex'), 'is damaged'],
    [png(9, 9).fill(0x55, PIXEL.indexOf('IDAT') + 6, PIXEL.indexOf('IDAT') + 7), 'is damaged'],
    [jpeg('1234'), 'is damaged'],
    [jpeg('12 ff31 34 ffd9'), 'is damaged'],
    [jpeg('12 ffd0 34 ffd2 56 ffd9'), 'is damaged'],
    [png(16_385, 10), 'is 16385 × 10 pixels, and a map can be 16,384 to a side'],
    [vtt().slice(0, -20), 'is damaged'],
    [vtt({ image: 'AAAA' }), 'The picture in x is not a PNG'],
    [vtt({ resolution: { map_size: at(1e9, 1) } }), 'from 1 to 400 to a side'],
    ['{"name": "Goblin"}', 'is not a Universal VTT map'],
    [`{"a": ${'['.repeat(21 * 2 ** 20)}`, 'besides its picture'],
  ].map(([bytes, sentence]) => [sentence, bytes]),
)('a bad file: %s', (sentence, bytes) => expect(() => read(bytes, 'x')).toThrow(sentence))

test('a JPEG may have restarts, padding, and more after its end', () =>
  expect(read(jpeg('12ff00 ffd0 34 ffd1 56 ffffd9 ff31'), 'x').picture).toMatchObject({ width: 16, height: 16 }))

test('a map above a portrait’s limit is one step, outlives a restart, and travels in an export', async () => {
  const first = await openCampaign('pc Jim hp 9')
  const bytes = png(16_000, 8000, 21 * 2 ** 20)
  const name = 'vale 100x50.png'
  await first.ask('map.import', { name: 'broken off.png', bytes: PIXEL, more: true })
  await first.ask('map.import', { name, bytes: bytes.subarray(0, 1000), more: true })
  await expect(first.ask('map.import', { name, bytes: bytes.subarray(2000), from: 2000 })).rejects.toThrow(
    'not read whole',
  )
  await first.ask('map.import', { name, bytes: bytes.subarray(1000), from: 1000 })
  await first.run('put 3 4 @jim', 'fog reveal 0 0 9 5')
  const t = await first.restart()
  const map = mapInUse(t.service.table.world)
  const file = join(tempFolder(), 'vale.leadscreen')
  t.picks.push(file)
  await t.ask('campaigns.export')

  const other = await openService()
  other.picks.push(file)
  await other.ask('campaigns.import')
  expect(mapInUse(other.service.table.world)).toEqual({ ...map, columns: 100, revealed: '0,80*48' })
  expect(readFileSync(other.service.data.images.path(map.picture.image)).equals(bytes)).toBe(true)
  await other.run('undo', 'undo', 'undo')
  expect(other.state.records).not.toHaveProperty('map')
})

test('a file that is picked and is no map changes nothing', async () => {
  const t = await openCampaign()
  const file = join(tempFolder(), 'notes.png')
  writeFileSync(file, 'hello')
  t.picks.push(file)
  await expect(t.ask('map.pick')).rejects.toThrow('notes.png is not a map.')
  expect([await t.ask('map.pick'), t.service.table.history.canUndo]).toEqual([false, false])
})
