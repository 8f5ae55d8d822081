// Plays the phones in a real browser, for the tests and the benchmark. The app's own Chromium resolves no host.
import { chromium, type Browser, type Page } from '@playwright/test'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Leadscreen } from './launch'

/** Small for a phone today. */
export const SMALL_PHONE = { width: 360, height: 640 }

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
]

function installedBrowser() {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync)
  if (found) return { executablePath: found }
  return { channel: process.platform === 'win32' ? 'msedge' : 'chrome' }
}

async function until<Found>(what: string, find: () => Promise<Found | null | undefined>): Promise<Found> {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(20)) {
    const found = await find()
    if (found) return found
  }
  throw new Error(`There was no ${what}.`)
}

/** Gives the address that the QR code holds. Its host is a name, since a browser counts loopback itself as secure. */
export async function turnPhonesOn(app: Leadscreen): Promise<URL> {
  await app.ask('phones.turn', { on: true })
  return new URL(await until('address for phones', async () => (await app.ask('phones.status', {})).url))
}

export const openTab = (phone: Page, name: string): Promise<void> =>
  phone.getByRole('navigation').getByRole('button', { name, exact: true }).click()

export class PhoneBrowser {
  /** Exceptions that the pages did not catch. */
  readonly errors: string[] = []

  private constructor(
    private readonly browser: Browser,
    private readonly app: Leadscreen,
    readonly address: URL,
  ) {}

  /** Only the address's name resolves: to loopback, and to `port` if something stands before the app. */
  static async open(app: Leadscreen, address: URL, port = Number(address.port)): Promise<PhoneBrowser> {
    const names = `--host-resolver-rules=MAP ${address.hostname} 127.0.0.1:${port}, MAP * ~NOTFOUND`
    return new PhoneBrowser(await chromium.launch({ ...installedBrowser(), args: [...QUIET, names] }), app, address)
  }

  /** With storage of its own, and nothing loaded. */
  async newPhone(): Promise<Page> {
    const context = await this.browser.newContext({
      viewport: SMALL_PHONE,
      isMobile: true,
      hasTouch: true,
      colorScheme: 'dark',
    })
    context.setDefaultTimeout(15_000)
    context.on('weberror', (thrown) => this.errors.push(thrown.error().stack ?? thrown.error().message))
    return context.newPage()
  }

  /** The player taps the character, and the GM accepts. */
  async claim(phone: Page, character: string): Promise<void> {
    await phone.getByRole('button', { name: character }).tap()
    const { id } = await until(`claim to ${character}`, async () =>
      (await this.app.ask('phones.status', {})).claims.find(({ name }) => name === character),
    )
    await this.app.ask('phones.decide', { claim: id, accept: true })
    await phone.getByRole('heading', { name: character }).waitFor()
  }

  async join(character: string): Promise<Page> {
    const phone = await this.newPhone()
    await phone.goto(this.address.href)
    await this.claim(phone, character)
    return phone
  }

  close = (): Promise<void> => this.browser.close()
}
