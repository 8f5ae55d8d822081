import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect } from 'node:net'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { MESSAGE_BYTES, SILENCE_MS } from '../../shared/phone/wire'
import { LIMITS } from './limits'
import { Sitting } from './sitting'
import { limit, openLan, until } from './testing'

const tile = (id: string, size = 10) => ({ id, x: 0, y: 0, width: 1, height: 1, src: 'x'.repeat(size) })

test('pages are served compressed, by whole name, to our own host alone', async () => {
  const t = await openLan()
  const { port } = t.settings.value
  const page = await t.get('/', { 'accept-encoding': 'gzip, deflate', host: `table.test:${port}` })
  expect(String(gunzipSync(page.body))).toBe('phone page')
  expect(page.headers['x-content-type-options']).toBe('nosniff')
  expect(page.headers['content-security-policy']).toContain("script-src 'self';")
  expect(String((await t.get('/assets/a-1.js')).body)).toBe('code')
  for (const path of ['/secret.txt', '/assets/../secret.txt', '/assets/%2e%2e/secret.txt', '/assets/', '//', '/%'])
    expect((await t.get(path)).status).toBe(404)
  for (const host of [`other.test:${port}`, 'table.test', `table.test.other.test:${port}`])
    expect((await t.get('/', { host })).status).toBe(403)
  expect((await t.get('/', {}, 'POST')).status).toBe(403)
})

test('a socket opens only for our own page', async () => {
  const t = await openLan()
  const other = `other.test:${t.settings.value.port}`
  for (const headers of [{ origin: `http://${other}` }, { origin: 'null' }, { origin: `http://${other}`, host: other }])
    await expect(t.connect(headers)).rejects.toThrow()
})

test('a picture goes only to an accepted device, while it is shown', async () => {
  const t = await openLan()
  const bytes = readFileSync('electron/store/fixtures/pixel.png')
  const portrait = await t.service.data.images.add(bytes)
  const phone = await t.join('Ann')
  const fetched = (pass = phone.pass) => t.get(`/images/${portrait}`, { cookie: `other=1; pass=${pass}` })
  expect((await fetched()).status).toBe(404)
  await t.ask('play.run', { commands: [{ type: 'creature.edit', creature: t.creature('Bo')!.id, portrait }] })
  await until(() => JSON.stringify(phone.heard).includes(portrait))
  expect((await fetched()).body).toEqual(bytes)
  const tab = await t.hello({ token: phone.token })
  const { pass } = await tab.next('seated')
  tab.socket.close()
  await tab.closed()
  await t.run('dmg 1 @ann')
  // The browser now holds the cookie of the tab that has gone.
  expect((await fetched(pass)).status).toBe(200)
  expect((await fetched('wrong')).status).toBe(404)
  await t.gm['phones.putOut']({ device: t.lan.status.devices[0].id })
  expect((await fetched()).status).toBe(404)
})

test('what is malformed, too long, out of turn or too much is dropped, and the others play on', async () => {
  const t = await openLan()
  const ann = await t.join('Ann')
  const offences = [
    (socket) => socket.send('{"type":'),
    (socket) => socket.send('null'),
    (socket) => socket.send('{"type":"claim","choice":7}'),
    (socket) => socket.send('{"type":"hello"}'),
    (socket) => socket.send(Buffer.from('{"type":"ping"}')),
    (socket) => socket.send(JSON.stringify({ type: 'ping', more: 'x'.repeat(MESSAGE_BYTES) })),
    (socket) => Array.from({ length: 5 * LIMITS.messages.burst }, () => socket.send('{"type":"ping"}')),
    (socket) => Array.from({ length: 5000 }, () => socket.pong(Buffer.alloc(120))),
  ]
  for (const offend of offences) {
    const device = await t.hello()
    await device.next('choose')
    offend(device.socket)
    await device.closed()
  }
  const early = await t.connect()
  early.send({ type: 'claim', choice: 'tv' })
  await early.closed()
  expect(t.lan.status.claims).toEqual([])
  await t.run('dmg 1 @ann')
  await until(() => ann.heard.at(-1).update?.character?.hp === 29)
})

test('a socket that never greets, or falls silent, is dropped', async () => {
  const t = await openLan()
  const ann = await t.join('Ann')
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const stranger = await t.connect()
  ann.send({ type: 'ping' })
  await ann.next('pong')
  vi.advanceTimersByTime(LIMITS.greetingMs)
  await stranger.closed()
  expect(t.lan.status.devices[0].connected).toBe(true)
  vi.advanceTimersByTime(SILENCE_MS)
  await until(() => !t.lan.status.devices[0].connected)
})

test('slow headers are cut off, and one address has only so many connections', async () => {
  limit({ greetingMs: 200, socketsPerAddress: 2, connectionsPerAddress: 3 })
  const t = await openLan()
  await t.hello()
  await t.hello()
  await expect(t.connect()).rejects.toThrow()
  const slow = connect(t.settings.value.port, '127.0.0.1').resume()
  slow.write('GET / HTTP/1.1\r\n')
  await once(slow, 'connect')
  await expect(t.get('/')).rejects.toThrow()
  await once(slow, 'close')
})

test.each(['sockets', 'connections'])(
  'there are only so many %s in all, and one that closes makes room',
  async (what) => {
    limit({ [what]: 2 })
    const t = await openLan()
    const [first] = [await t.hello(), await t.hello()]
    await expect(t.connect()).rejects.toThrow()
    first.socket.terminate()
    await vi.waitFor(() => t.connect(), { interval: 5 })
  },
)

test('visits are rationed, and a phone that is in plays on', async () => {
  limit({ visits: { burst: 5, perSecond: 0 } })
  const t = await openLan()
  const ann = await t.join('Ann')
  // Each is a connection and a request.
  expect([(await t.get('/')).status, (await t.get('/')).status]).toEqual([200, 200])
  await expect(t.get('/')).rejects.toThrow()
  await t.run('dmg 1 @ann')
  await until(() => ann.heard.at(-1).update?.character?.hp === 29)
})

test('asking to join is rationed', async () => {
  limit({ claims: { burst: 2, perSecond: 0 } })
  const t = await openLan()
  await t.claim('Ann')
  await t.claim('Bo')
  const third = await t.hello()
  third.send({ type: 'claim', choice: 'tv' })
  expect((await third.next('locked')).why).toBe('wait')
  expect(t.lan.status.claims).toHaveLength(2)
})

test('past the limit, the device that has been away longest is forgotten', async () => {
  limit({ devices: 2 })
  const t = await openLan()
  const [oldest, second, third] = [await t.join('Ann'), await t.join('Bo'), await t.join('Bo')]
  expect(t.lan.status.devices.map(({ word }) => word)).toEqual([second.word, third.word])
  await oldest.next('choose')
  expect((await (await t.hello({ token: oldest.token })).next('locked')).why).toBe('out')
})

test('a reader that stalls is dropped', async () => {
  const t = await openLan()
  const ann = await t.join('Ann')
  ann.socket.pause()
  t.screens.tiles = [tile('a', 24 * 2 ** 20)]
  await t.run('dmg 1 @ann')
  await new Promise(setImmediate)
  await t.run('dmg 1 @ann')
  await until(() => !t.lan.status.devices[0].connected)
})

test('a large map waits for a slow reader, and what the fog takes back meanwhile is never sent', async () => {
  const t = await openLan()
  const ann = await t.join('Ann')
  ann.socket.pause()
  const tiles = Array.from({ length: 100 }, (_, index) => tile(`${index}`, 300_000))
  t.screens.tiles = tiles
  await t.run('dmg 1 @ann')
  for (let turns = 0; turns < tiles.length; turns++) await new Promise(setImmediate)
  t.screens.tiles = tiles.slice(1, -1)
  t.showAgain()
  ann.socket.resume()
  const sent = () => ann.heard.flatMap(({ update }) => update?.tiles?.map(({ id }) => id) ?? [])
  await until(() => sent().includes('98'))
  expect(sent()).toEqual(tiles.slice(0, -1).map(({ id }) => id))
  expect(ann.heard).toContainEqual({ type: 'screen', update: { withdrawn: ['0'] } })
})

test('a request is done once however often it comes, and only a few may wait', async () => {
  let done = 0
  const sitting = new Sitting(async () => ({ ok: true, value: ++done }))
  const ask = (id: string) => sitting.answer({ type: 'ask', id, sitting: sitting.id, name: 'any', input: {} })
  expect(await Promise.all([ask('a'), ask('a'), ask('b')])).toMatchObject([{ value: 1 }, { value: 1 }, { value: 2 }])
  expect(await ask('a')).toMatchObject({ value: 1 })
  const many = await Promise.all(Array.from({ length: 20 }, (_, index) => ask(`${index}`)))
  expect(many.filter(({ ok }) => ok)).toHaveLength(LIMITS.unanswered)
})

test('a device that reconnects is in the same sitting, where its requests are remembered', async () => {
  const t = await openLan()
  const ann = await t.join('Ann')
  const ask = { type: 'ask', id: 'request-1', sitting: ann.sitting, name: 'unknown', input: {} }
  const dispatch = vi.spyOn(t.service, 'dispatch')
  ann.send(ask)
  const answer = await ann.next('answer')
  ann.socket.terminate()
  const back = await t.hello({ token: ann.token })
  back.send(ask)
  expect(await back.next('answer')).toEqual(answer)
  expect(dispatch).toHaveBeenCalledOnce()
})
