import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { PHONES_OFF } from '../../shared/requests/devices'
import { openLan, until } from './testing'

const HOUR = 3_600_000

function fakeClock() {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
}

test('turning off closes the port and every socket, and a known phone comes straight back', async () => {
  const t = await openLan()
  const ann = await t.join('Ann')
  const { code } = t.settings.value
  await t.gm['phones.turn']({ on: false })
  await ann.closed()
  await expect(t.get('/')).rejects.toThrow('ECONNREFUSED')
  expect(t.news('phones.status').at(-1)).toEqual(PHONES_OFF)

  await Promise.all([true, true, false, true].map((on) => t.gm['phones.turn']({ on })))
  await (await t.hello({ token: ann.token })).next('seated')
  await (await t.hello({ code })).next('locked')
})

test('phones stay on through a long evening, and are off after a night’s sleep or a later launch', async () => {
  fakeClock()
  const t = await openLan()
  for (const hours of [11, 11]) {
    vi.setSystemTime(Date.now() + hours * HOUR)
    await vi.advanceTimersToNextTimerAsync()
    expect(t.lan.status).toMatchObject({ on: true, unreached: true })
  }
  vi.setSystemTime(Date.now() + 13 * HOUR)
  await until(() => !t.lan.status.on || void vi.advanceTimersToNextTimer())

  await t.gm['phones.turn']({ on: true })
  await t.quit()
  vi.setSystemTime(Date.now() + 13 * HOUR)
  expect((await openLan(t.folder)).lan.status.on).toBe(false)
})

test('the server goes with its network, and comes back with it', async () => {
  fakeClock()
  const t = await openLan()
  const ann = await t.join('Ann')
  const { url } = t.lan.status
  const gone = t.networks.splice(0)
  vi.advanceTimersToNextTimer()
  await ann.closed()
  await until(() => t.lan.status.trouble?.text.includes('not on a home network') && !t.lan.status.url)
  t.networks.push(...gone)
  vi.advanceTimersToNextTimer()
  await until(() => t.lan.status.url === url)
  expect(t.lan.status).toMatchObject({ trouble: null, moved: false })
})

test('at a new address the GM is told who must scan again, and the old phones work when the old one is back', async () => {
  const t = await openLan()
  const [ann, bo] = [await t.join('Ann'), await t.join('Bo')]
  const { port } = t.settings.value
  await t.gm['phones.newPort']({})
  await bo.closed()
  await t.join('Ann')
  await t.quit()

  const again = await openLan(t.folder)
  const elsewhere = () => again.lan.status.devices.map((device) => device.elsewhere)
  expect([again.lan.status.moved, elsewhere()]).toEqual([true, [true, true, false]])
  await again.join('Bo')
  expect(again.lan.status.moved).toBe(false)
  again.settings.update({ port })
  await again.gm['phones.network']({ name: 'Loopback' })
  expect([again.lan.status.moved, elsewhere()]).toEqual([false, [false, false, true, true]])
  await (await again.hello({ token: ann.token })).next('seated')
})

// macOS has only one loopback address.
test.skipIf(process.platform === 'darwin')('the server follows the computer to another address', async () => {
  fakeClock()
  const t = await openLan()
  const ann = await t.join('Ann')
  t.networks[0].address = '127.0.0.2'
  vi.advanceTimersToNextTimer()
  await ann.closed()
  await until(() => t.lan.status.moved)
  await expect(t.get('/')).rejects.toThrow('ECONNREFUSED')
  expect(String((await t.get('/', {}, 'GET', '127.0.0.2')).body)).toBe('phone page')
})

test('a port that is taken is named, and changed only when the GM says', async () => {
  const t = await openLan()
  await t.join('Ann')
  const { port } = t.settings.value
  await t.gm['phones.turn']({ on: false })
  const other = createServer().listen(port, '127.0.0.1')
  onTestFinished(() => void other.close())
  await once(other, 'listening')

  await t.gm['phones.turn']({ on: true })
  expect(t.lan.status).toMatchObject({ url: null, trouble: { text: expect.stringContaining(`port ${port}`) } })
  await t.gm['phones.newPort']({})
  expect(t.lan.status).toMatchObject({ trouble: null, moved: true })
  expect((await t.get('/')).status).toBe(200)
})
