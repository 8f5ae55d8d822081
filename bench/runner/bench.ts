// What each bench/<area>.ts is given. Such a file exports one function as its default.
import type { Page } from '@playwright/test'
import { rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { launch, newFolder, type LaunchOptions, type Leadscreen } from '../../e2e/launch'
import type { Figure } from './figures'
import { timeHolds } from './holds'
import { timeInput } from './input'

const WARM_UP = 3
const BETWEEN_KEYS = 200
const LONGEST_HOLD = 100

interface Timing extends Pick<Figure, 'name' | 'key' | 'target'> {
  /** Fewer, for slow work, which then warms up only once. */
  samples?: number
  /** Untimed steps around each sample. */
  before?: (index: number) => unknown
  after?: (index: number) => unknown
}

interface InputTiming extends Timing {
  /** A real key press or click. The clock starts at its last key or button. */
  act: (index: number) => Promise<unknown>
  /** A CSS selector. The result is there when the text of what it matches has changed. */
  watch: string
  /** To watch in place of the text. */
  attribute?: string
  /** Each is the GM window, unless given. */
  actIn?: Page
  shownIn?: Page
}

export class Bench {
  private readonly apps: Leadscreen[] = []
  private readonly browsers: { close(): Promise<void> }[] = []
  private readonly folders: string[] = []

  constructor(
    readonly options: { quick: boolean; headlinesOnly: boolean },
    readonly report: (figure: Figure) => void,
  ) {}

  /** Removed when the area is done. */
  folder(): string {
    this.folders.push(newFolder())
    return this.folders.at(-1)!
  }

  /** The built app on a real data folder. It closes any app that was open, so that only one is ever measured. */
  async launch(options: LaunchOptions = {}): Promise<Leadscreen> {
    await this.closeApps()
    this.apps.push(await launch({ ...options, folder: options.folder ?? this.folder() }))
    return this.apps[0]!
  }

  async input(
    app: Leadscreen,
    { act, watch, attribute, actIn = app.gm, shownIn = app.gm, ...timing }: InputTiming,
  ): Promise<void> {
    const timed = await this.repeat(timing, async (index) => {
      await sleep(BETWEEN_KEYS)
      return timeInput(actIn, shownIn, { watch, attribute }, () => act(index))
    })
    this.report({ ...timing, samples: timed.map(({ frame }) => frame), dom: timed.map(({ dom }) => dom) })
  }

  /** Any other work, by the wall clock: a request, or a function called in this process. */
  async time(timing: Timing, work: (index: number) => unknown): Promise<void> {
    const samples = await this.repeat(timing, async (index) => {
      const began = performance.now()
      await work(index)
      return performance.now() - began
    })
    this.report({ ...timing, samples })
  }

  /** How long the work takes, and the longest that a key pressed during it would have waited. */
  async job(app: Leadscreen, timing: Timing, work: (index: number) => unknown): Promise<void> {
    const timed = await this.repeat(timing, (index) => timeHolds(app, async () => work(index)))
    this.report({ ...timing, samples: timed.map(({ took }) => took) })
    this.report({ name: '  blocking input for', target: LONGEST_HOLD, samples: timed.map(({ held }) => held) })
  }

  async repeat<Sample>(
    { samples, before, after }: Omit<Timing, 'name'>,
    sample: (index: number) => Promise<Sample>,
  ): Promise<Sample[]> {
    const warmUp = samples ? 1 : WARM_UP
    const taken: Sample[] = []
    for (let index = 0; index < warmUp + Math.min(samples ?? 40, this.options.quick ? 15 : Infinity); index++) {
      await before?.(index)
      taken.push(await sample(index))
      await after?.(index)
    }
    return taken.slice(warmUp)
  }

  closeWithApp(browser: { close(): Promise<void> }): void {
    this.browsers.push(browser)
  }

  async closeApps(): Promise<void> {
    for (const browser of this.browsers.splice(0)) await browser.close()
    for (const app of this.apps.splice(0)) await app.close()
  }

  async finish(): Promise<void> {
    await this.closeApps()
    for (const folder of this.folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
