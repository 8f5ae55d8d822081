// Kills the real app, and compares what its window shows afterwards with what it showed before.
import { deepStrictEqual, ok } from 'node:assert'
import { randomInt } from 'node:crypto'
import { existsSync, readFileSync, statSync, watch } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { launch, type Leadscreen } from '../../e2e/launch'
import type { World } from '../../electron/core/engine/game'
import { randomCommand } from '../../electron/script/random'
import { errorLogIn } from '../../electron/service/error-log'
import { StoredCampaign } from '../../electron/store/campaign/stored-campaign'
import { newStoreContext } from '../../electron/store/health'
import { worldOf } from '../../electron/table/table'
import { Phone } from './phone'
import type { Tally } from './tally'
import { typeAndStop } from './typing'
import { followView, shownIn, tryAsking, type Shown } from './window'

const MOMENTS = [
  'just shown',
  'command',
  'answer',
  'backup',
  'import',
  'answer',
  'undo',
  'restore',
  'snapshot',
  'just shown',
  'request',
] as const
type Moment = (typeof MOMENTS)[number]
/** One kill in this many falls in typing. It shares no factor with the number of other moments, so each still comes. */
const TYPING_EVERY = 3
/** Those that are one step to undo, or to redo. */
const STEPS: Moment[] = ['command', 'undo', 'answer', 'request']
const dice = (sides: number) => randomInt(1, sides + 1)

class Evening {
  readonly phone: Phone
  private shown!: Shown
  private campaign = ''
  private gestures = 0
  private backup?: { id: string; shown: Shown }
  /** How long each kind of work last took, so that a kill can fall inside it. */
  private readonly took: Partial<Record<Moment, number>> = {}

  constructor(
    private readonly app: Leadscreen,
    private readonly tally: Tally,
  ) {
    this.phone = new Phone({
      app,
      open: async () => ({ campaign: this.campaign, world: await this.world() }),
      run: (command) => tryAsking(app.gm, 'play.run', { commands: [command, this.numbering()] }),
    })
  }

  /** After each start. */
  async look(): Promise<Shown> {
    await followView(this.app.gm)
    this.campaign = (await this.app.ask('campaigns.list', {})).campaigns.find(({ open }) => open)!.id
    await this.phone.connect()
    return (this.shown = await shownIn(this.app.gm))
  }

  async playAndKill(moment: Moment): Promise<void> {
    const { app } = this
    const began = Date.now()
    for (let left = randomInt(4, 16); left > 0; left--) await this.play()
    const work = await this.prepare(moment)
    const before = (this.shown = await shownIn(app.gm))

    let finished = false
    const working = work().then(
      () => (finished = true),
      () => {},
    )
    if (moment === 'just shown' || moment === 'snapshot') await working
    else await sleep(Math.random() * (this.took[moment] ?? this.took.command ?? 0))
    const wasFinished = finished
    await app.kill()
    await working
    const unfinished = statSync(join(this.folder, 'campaign.json.tmp'), { throwIfNoEntry: false })
    const inSnapshot = unfinished && unfinished.mtimeMs > began
    const doing = wasFinished ? 'just after a change' : moment
    this.tally.killed(inSnapshot ? 'snapshot' : doing)

    const expected = moment === 'restore' ? this.backup!.shown : this.shown
    await app.start()
    await this.check(moment, before, expected, finished)
  }

  private async play(): Promise<void> {
    if (dice(6) === 1) {
      await tryAsking(this.app.gm, dice(3) === 1 ? 'play.redo' : 'play.undo', {})
      return this.phone.forgetUndone()
    }
    if (dice(4) === 1) await this.phone.answerDue()
    const moment = dice(4) > 1 ? 'command' : (['answer', 'answer', 'request'] as const)[dice(3) - 1]!
    await this.timed(moment, await this.prepare(moment))
  }

  private async world(): Promise<World> {
    return worldOf((await StoredCampaign.peek(this.folder, newStoreContext())).state)
  }

  private get folder(): string {
    return join(this.app.folder, 'campaigns', this.campaign)
  }

  private async check(moment: Moment, before: Shown, expected: Shown, finished: boolean): Promise<void> {
    const { app } = this
    let now = await this.look()
    const { unsaved, reports } = await app.ask('store.status', {})
    deepStrictEqual([...unsaved, ...reports.filter((report) => !report.includes('cut short'))], [])
    for (const { id, problem } of (await app.ask('campaigns.list', {})).campaigns) ok(!problem, `${id}: ${problem}`)

    if (moment === 'restore') await this.phone.forgetUndone()
    await this.phone.check()

    // A campaign that arrives under another's name is given a number.
    const arrived = moment === 'import' || moment === 'restore'
    if (arrived && now.name.startsWith(`${expected.name} `)) now = { ...now, name: expected.name }

    if (!finished && isDeepStrictEqual(now, before)) return
    if (!finished && STEPS.includes(moment)) {
      // It was kept but not yet shown. It must be whole, and be all that happened.
      if (moment === 'command') deepStrictEqual(now.name, `Soak ${this.gestures}`)
      await app.ask(moment === 'undo' ? 'play.redo' : 'play.undo', {})
      await this.phone.forgetUndone()
      now = await shownIn(app.gm)
    }
    deepStrictEqual(now, expected)
  }

  /** Does all that must come first, and gives the work that the kill is to fall in. */
  private async prepare(moment: Moment): Promise<() => Promise<unknown>> {
    const { app, campaign } = this
    const andLook = (work: () => Promise<unknown>) => async () => {
      await work()
      this.shown = await shownIn(app.gm)
    }
    switch (moment) {
      case 'command':
      case 'just shown':
        return andLook(await this.gesture())
      case 'answer':
        return andLook((await this.phone.prepareAnswer()) ?? (await this.gesture()))
      case 'request':
        return andLook((await this.phone.prepareRequest()) ?? (await this.gesture()))
      case 'undo':
        await app.ask('play.run', { commands: [this.numbering()] })
        return andLook(() => app.ask('play.undo', {}))
      case 'snapshot':
        await app.ask('play.run', { commands: [this.numbering()] })
        return () => snapshotBegins(this.folder)
      case 'backup':
      case 'restore': {
        const backUp = () => app.ask('backups.make', { campaign })
        await this.timed('backup', backUp)
        const [newest] = await app.ask('backups.list', { campaign })
        this.backup = { id: newest!.id, shown: await shownIn(app.gm) }
        await app.ask('play.run', { commands: [this.numbering()] })
        this.took.restore = 3 * this.took.backup!
        return moment === 'backup' ? backUp : () => app.ask('backups.restore', { campaign, backup: this.backup!.id })
      }
      case 'import': {
        const file = join(app.folder, 'soak.leadscreen')
        await app.answerSave(file)
        await app.answerOpen(file)
        await this.timed('import', () => app.ask('campaigns.export', { campaign }))
        return () => app.ask('campaigns.import', {})
      }
    }
  }

  /** Each gesture ends by numbering the campaign's name, so that no two states look the same. */
  private numbering() {
    this.tally.commands++
    return { type: 'campaign.rename', name: `Soak ${++this.gestures}` } as const
  }

  private async gesture(): Promise<() => Promise<unknown>> {
    const world = await this.world()
    for (;;) {
      const command = randomCommand(world, dice)
      if (!(await tryAsking(this.app.gm, 'play.preview', { commands: [command] }))) continue
      const commands = [command, this.numbering()]
      return () => tryAsking(this.app.gm, 'play.run', { commands })
    }
  }

  private async timed(moment: Moment, work: () => Promise<unknown>): Promise<void> {
    const began = performance.now()
    await work()
    this.took[moment] = performance.now() - began
  }
}

/** The snapshot is written in a lull. */
function snapshotBegins(folder: string): Promise<void> {
  return new Promise((begun) => {
    const watcher = watch(folder, { signal: AbortSignal.timeout(10_000) }, () => watcher.close())
    watcher.on('close', begun)
  })
}

export const soakApp = (tally: Tally): Promise<void> =>
  tally.inRounds(async (folder, kills) => {
    const app = await launch({ folder })
    try {
      await app.ask('campaigns.sample', {})
      const evening = new Evening(app, tally)
      await evening.look()
      for (let kill = 0; kill < kills; kill++) {
        if (tally.kills % TYPING_EVERY > 0) await evening.playAndKill(MOMENTS[tally.kills % MOMENTS.length]!)
        else {
          tally.killed(await typeAndStop(app, tally.kills / TYPING_EVERY))
          await evening.look()
          await evening.phone.check()
        }
      }
      const log = errorLogIn(folder)
      if (existsSync(log)) console.error(`The app logged this, and lost nothing by it:\n${readFileSync(log, 'utf8')}`)
    } finally {
      await app.close()
    }
  })
