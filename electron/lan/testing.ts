// The phones' server on loopback, with a real service and disk, and real sockets for devices.
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { request, type IncomingMessage } from 'node:http'
import { dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished, vi } from 'vitest'
import { WebSocket } from 'ws'
import { SOCKET_PATH, THE_TV } from '../../shared/phone/wire'
import type { MapTile } from '../../shared/views/player'
import { openService } from '../service/testing'
import { tempFolder } from '../store/testing'
import { Lan } from '.'
import { LIMITS } from './limits'
import type { Screens } from './screens'
import { isSameEvening, phoneSettings } from './settings'

export const until = <Value>(check: () => Value) => vi.waitUntil(check, { interval: 2, timeout: 4000 })

function builtPages(): string {
  const folder = tempFolder()
  const files = {
    'phone/index.html': 'phone page',
    'tv/index.html': 'tv page',
    'assets/a-1.js': 'code',
    'secret.txt': 'no',
  }
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return folder
}

/** For this test alone. */
export function limit(change: Partial<typeof LIMITS>) {
  const usual = { ...LIMITS }
  Object.assign(LIMITS, change)
  onTestFinished(() => void Object.assign(LIMITS, usual))
}

async function connect(port: number, headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${SOCKET_PATH}`, {
    headers: { origin: `http://127.0.0.1:${port}`, ...headers },
  })
  const heard: any[] = []
  let read = 0
  socket.on('message', (data) => heard.push(JSON.parse(String(data))))
  socket.on('error', () => {})
  onTestFinished(() => socket.terminate())
  await once(socket, 'open')
  return {
    socket,
    heard,
    send: (message: object) => socket.send(JSON.stringify(message)),
    closed: () => until(() => socket.readyState === WebSocket.CLOSED),
    /** The next message of that type, after the last one that was taken. */
    async next(type: string): Promise<any> {
      read = await until(() => heard.findIndex((message, index) => index >= read && message.type === type) + 1)
      return heard[read - 1]
    },
  }
}

/** With phones on, unless the folder is one that has been used. */
export async function openLan(folder?: string) {
  const t = await openService(folder)
  if (!folder) {
    await t.ask('campaigns.create', { name: 'Wastes' })
    await t.run('pc Ann hp 30', 'pc Bo hp 20')
  }
  let watcher: Parameters<Screens['watch']>[0]
  const screens = {
    pause: { blackout: false, hold: false },
    tiles: [] as MapTile[],
    whole: () => ({ boards: ['whole'] }),
    shows: () => false,
    watch: (next: typeof watcher) => void (watcher = next),
    invite: () => {},
  }
  t.service.onChange(() => watcher?.(undefined))
  const networks = [{ name: 'Loopback', address: '127.0.0.1', likely: true }]
  const settings = phoneSettings(t.service.data, 0)
  const loopback = { host: 'table.test', networks: () => [...networks] }
  const lan = new Lan({ service: t.service, screens, settings, pages: builtPages(), loopback })
  onTestFinished(() => lan.close())
  const gm = lan.handlers
  if (!folder) await gm['phones.turn']({ on: true })
  else if (isSameEvening(settings)) await lan.resume()

  async function hello(secrets: { token?: string; code?: string } = { code: settings.value.code }) {
    const device = await connect(settings.value.port)
    device.send({ type: 'hello', ...secrets })
    return device
  }

  async function claim(name: string, known?: Awaited<ReturnType<typeof hello>>) {
    const device = known ?? (await hello())
    const { choices } = await device.next('choose')
    device.send({ type: 'claim', choice: name === THE_TV ? name : choices.find((one: any) => one.name === name).id })
    const { word } = await device.next('waiting')
    return { ...device, word, claim: lan.status.claims.find((one) => one.word === word)!.id }
  }

  return Object.assign(t, {
    lan,
    gm,
    settings,
    screens,
    networks,
    hello,
    claim,
    showAgain: () => watcher?.(undefined),
    connect: (headers = {}) => connect(settings.value.port, headers),
    async join(name: string, known?: Awaited<ReturnType<typeof hello>>) {
      const device = await claim(name, known)
      await gm['phones.decide']({ claim: device.claim, accept: true })
      return { ...device, ...(await device.next('seated')) }
    },
    async get(path: string, headers = {}, method = 'GET', host = '127.0.0.1') {
      const asked = request({ host, port: settings.value.port, path, headers, method, agent: false })
      const [response] = (await once(asked.end(), 'response')) as [IncomingMessage]
      return { status: response.statusCode, headers: response.headers, body: await buffer(response) }
    },
    async quit() {
      await lan.close()
      await t.service.close()
      await t.service.data.close()
    },
  })
}
