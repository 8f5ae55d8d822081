// Real folders, and real ways to make a disk fail, for the store's tests.
import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { onTestFinished } from 'vitest'
import { openData, type Data, type DataOptions } from '.'
import type { Command } from '../../shared/commands'
import { newCampaign } from '../core/engine/state'
import type { History } from '../table/history'
import { Table } from '../table/table'

export const PIXEL = readFileSync(new URL('fixtures/pixel.png', import.meta.url))

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'leadscreen é世 '))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

const pathsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))

/** Every file's text, by its path within the folder. */
export const filesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    pathsIn(folder)
      .filter((path) => statSync(path).isFile())
      .map((path) => [relative(folder, path), readFileSync(path, 'latin1')]),
  )

/** All that a GM could tell two histories apart by, short of undoing. */
export function standing(history: History) {
  const { state, canUndo, canRedo } = history
  const logs = Array.from({ length: state.session + 1 }, (_, index) => history.events(index + 1))
  // Through JSON, in which a key that holds undefined is the same as no key.
  return JSON.parse(JSON.stringify({ state, canUndo, canRedo, logs })) as object
}

/** A data folder in use, as the app uses it. */
export class Desk {
  data!: Data

  constructor(
    readonly root = tempFolder(),
    options?: DataOptions,
  ) {
    this.data = openData(root, options)
    onTestFinished(() => this.data.close())
  }

  /** With one character, Jim, who has 1,000 hit points. */
  static async withCampaign(name = 'After the End'): Promise<Desk> {
    const desk = new Desk()
    await desk.start(name)
    return desk
  }

  async start(name: string): Promise<string> {
    await this.campaigns.open(await this.campaigns.create(newCampaign(name)))
    this.run({ type: 'creature.create', kind: 'pc', name: 'Jim', stats: { hp: 1000 } })
    return this.id
  }

  get campaigns() {
    return this.data.campaigns
  }

  get id(): string {
    return this.campaigns.current!.id
  }

  get history() {
    return this.campaigns.current!.history
  }

  get status() {
    return this.data.health.status
  }

  get jim() {
    return Object.values(this.history.state.creatures).find(({ name }) => name === 'Jim')!
  }

  /** Where the open campaign's files are. */
  get paths() {
    const { folder, journal } = this.history
    const [snapshot, spare] = [join(folder, 'campaign.json'), join(folder, 'campaign.spare.json')]
    return { folder, snapshot, spare, journal: journal.newest!.path }
  }

  run(...commands: Command[]): void {
    new Table(this.history, { dice: (sides) => sides, library: this.data.bestiary }).run(commands)
  }

  /** Each is a step of its own. */
  hit(...amounts: number[]): void {
    for (const amount of amounts) {
      this.run({ type: 'damage', targets: [{ creature: this.jim.id }], damage: [{ dice: String(amount) }] })
    }
  }

  /** `meanwhile` runs while the app is closed. */
  async restart(meanwhile?: () => unknown, options?: DataOptions): Promise<void> {
    await this.data.close()
    await meanwhile?.()
    this.data = openData(this.root, options)
    await this.campaigns.resume()
  }

  /** Reopens without the snapshot that closing writes. */
  async kill(): Promise<void> {
    const { snapshot } = this.paths
    const old = existsSync(snapshot) && readFileSync(snapshot)
    await this.restart(() => (old ? writeFileSync(snapshot, old) : rmSync(snapshot)))
  }
}

/** The system cuts short, and then refuses, any write that would take a file past this size. Linux only. */
export async function withRoomFor(bytes: number, work: () => unknown): Promise<void> {
  const limit = (soft: number | string) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${soft}:`])
  limit(bytes)
  try {
    await work()
  } finally {
    limit('unlimited')
  }
}

const NOBODY = 65534

/** Root ignores permissions, so it does the work as another user. */
export async function whileReadOnly(folder: string, work: () => unknown): Promise<void> {
  const paths = [folder, ...pathsIn(folder)]
  const root = process.geteuid?.() === 0
  for (const path of paths) chmodSync(path, 0o555)
  if (root) process.seteuid!(NOBODY)
  try {
    await work()
  } finally {
    if (root) process.seteuid!(0)
    for (const path of paths) chmodSync(path, 0o755)
  }
}
