// Drives the built app in real Electron, for the tests, the benchmark and the soak.
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ELECTRON_FLAGS, getElectron } from '../scripts/setup/electron.js'
import { ROOT } from '../scripts/setup/tools.js'
import type { GmBridge, InputOf, ReplyOf, RequestName } from '../shared/requests'

export interface LaunchOptions {
  /** The data folder; a new one by default. */
  folder?: string
  env?: Record<string, string>
  flags?: string[]
  /** An installed app's program and arguments, in place of the checkout's. */
  command?: string[]
}

/** Its name has a space and letters outside ASCII, so every run tries such a path. */
export const newFolder = (): string => mkdtempSync(join(tmpdir(), 'leadscreen é世 '))

const LAPTOP = { width: 1366, height: 768 }

export class Leadscreen {
  electron!: ElectronApplication
  /** The GM window. A new object after each restart. */
  gm!: Page
  /** On Windows, Playwright's own child is a shell around this process. */
  private pid = 0
  readonly folder: string
  /** Exceptions that the pages did not catch. */
  readonly errors: string[] = []

  constructor(private readonly options: LaunchOptions = {}) {
    this.folder = options.folder ?? newFolder()
  }

  async start(): Promise<this> {
    const { env, flags = [], command = [process.env.LEADSCREEN_ELECTRON ?? getElectron(), ROOT] } = this.options
    const [executablePath, ...args] = command
    this.electron = await _electron.launch({
      executablePath,
      args: [...ELECTRON_FLAGS, ...flags, ...args],
      // No test may reach the books' real host, or listen anywhere but on loopback.
      env: {
        ...(process.env as Record<string, string>),
        LEADSCREEN_DATA_DIR: this.folder,
        LEADSCREEN_BOOKS: 'off',
        ...env,
        LEADSCREEN_PHONES_AT: env?.LEADSCREEN_PHONES_AT || 'table.test',
      },
      chromiumSandbox: true,
      // Playwright would otherwise force the light theme.
      colorScheme: null,
    })
    this.electron.context().on('weberror', (thrown) => this.errors.push(thrown.error().stack ?? thrown.error().message))
    this.gm = await this.window('gm')
    this.pid = await this.electron.evaluate(() => process.pid)
    // A hosted runner's screen may be smaller than the laptop that the tests lay the window out for.
    if (process.env.CI && (await this.gm.evaluate(() => screen.availWidth)) < LAPTOP.width)
      await this.gm.setViewportSize(LAPTOP)
    return this
  }

  private async window(host: string): Promise<Page> {
    const address = `leadscreen://${host}/`
    const deadline = Date.now() + 30_000
    while (Date.now() < deadline) {
      const page = this.electron.windows().find((open) => open.url().startsWith(address))
      if (page) return page.waitForLoadState().then(() => page)
      await new Promise((later) => setTimeout(later, 10))
    }
    throw new Error(`No window opened at ${address}`)
  }

  /** Waits for the players' window, which something else must open. */
  player = (): Promise<Page> => this.window('player')

  close = (): Promise<void> => this.electron.close()

  /** As a crash would. */
  async kill(): Promise<void> {
    const gone = once(this.electron.process(), 'exit')
    process.kill(this.pid, 'SIGKILL')
    await gone
  }

  async restart(how: 'close' | 'kill' = 'close'): Promise<Page> {
    await this[how]()
    return (await this.start()).gm
  }

  /** Asks the main process as the window would, and throws a refusal. */
  async ask<Name extends RequestName>(name: Name, input: InputOf<Name>): Promise<ReplyOf<Name>> {
    const result = await this.gm.evaluate(
      ([name, input]) => (window as unknown as { leadscreen: GmBridge }).leadscreen.ask(name, input as never),
      [name, input] as [RequestName, unknown],
    )
    if (!result.ok) throw new Error(`${name} ${JSON.stringify(input).slice(0, 200)}: ${result.error}`)
    return result.value as ReplyOf<Name>
  }

  /** Runs command-bar lines without the keyboard: the quick way to set a scene. */
  async run(...lines: string[]): Promise<void> {
    for (const line of lines) await this.ask('line.run', { line, selection: [] })
  }

  /** Types a line in the command bar, and waits until it is taken. */
  async type(line: string): Promise<void> {
    await this.gm.keyboard.press('ControlOrMeta+k')
    const bar = this.gm.getByLabel('Command', { exact: true })
    await bar.fill(line)
    const input = await bar.elementHandle()
    await bar.press('Enter')
    await this.gm.waitForFunction((field) => !field?.isConnected || !(field as HTMLInputElement).value, input)
  }

  /** The OS's dialogs are outside Playwright's reach, so the next one is answered for it. No files cancels it. */
  async answerOpen(...filePaths: string[]): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths })
    }, filePaths)
  }

  async answerSave(filePath: string): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: !filePath, filePath })
    }, filePath)
  }
}

export const launch = (options?: LaunchOptions): Promise<Leadscreen> => new Leadscreen(options).start()
