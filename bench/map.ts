// The GM's map, large and with 200 tokens.
import type { Page } from '@playwright/test'
import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Leadscreen } from '../e2e/launch'
import { mapOf } from '../e2e/map'
import { sumBy } from '../shared/collections'
import type { Point } from '../shared/map/grid'
import type { GmBridge } from '../shared/requests'
import type { Bench } from './runner/bench'
import { openFight, openPlayers } from './runner/fight'
import { median, percentile } from './runner/figures'
import { openMapFile, placeEveryone, writeMapFile } from './runner/map'

/** From each frame to the next, while the hand works. */
async function framesDuring(gm: Page, steps: number, hand: (step: number) => Promise<void>): Promise<number[]> {
  const clock = await gm.evaluateHandle(() => {
    const clock = { times: [] as number[], runs: true }
    void (async () => {
      while (clock.runs) await new Promise(requestAnimationFrame).then(() => clock.times.push(performance.now()))
    })()
    return clock
  })
  for (let step = 0; step < steps; step++) await hand(step)
  const times = await clock.evaluate((clock) => ((clock.runs = false), clock.times))
  return times.slice(1).map((time, index) => time - times[index]!)
}

async function megabytes(app: Leadscreen): Promise<number> {
  await sleep(5000)
  const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics())
  return processes.reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0)
}

async function heapMegabytes(app: Leadscreen): Promise<number> {
  let bytes = 0
  for (const page of [app.gm, await app.player()]) {
    const session = await page.context().newCDPSession(page)
    await session.send('HeapProfiler.collectGarbage')
    bytes += (await session.send('Runtime.getHeapUsage')).usedSize
    await session.detach()
  }
  return bytes / 2 ** 20
}

/** In each of so many rounds: a move, a stroke of the brush and a turn. Strokes leave the fog as ragged as it gets. */
const play = (app: Leadscreen, from: number, rounds: number) =>
  app.gm.evaluate(
    async ([from, rounds]) => {
      const { leadscreen } = window as unknown as { leadscreen: GmBridge }
      for (let index = from; index < from + rounds; index++) {
        const [x, y] = [(index * 7) % 46, (index * 6) % 25]
        const points: Point[] = [
          [x + 1, y + 1],
          [x + 1 + Math.sin(index), y + 1 + Math.cos(index)],
        ]
        const region = { kind: 'brush', points, radius: 0.75 } as const
        const results = [
          await leadscreen.ask('line.run', { line: `walk ${x} ${y} @joe`, selection: [] }),
          await leadscreen.ask('play.run', { commands: [{ type: 'map.fog', reveal: index % 3 > 0, region }] }),
          await leadscreen.ask('line.run', { line: 'next', selection: [] }),
        ]
        for (const result of results) if (!result.ok) throw new Error(result.error)
        await new Promise(requestAnimationFrame)
      }
    },
    [from, rounds] as const,
  )

function journalKilobytes({ folder }: Leadscreen): number {
  const campaigns = join(folder, 'campaigns')
  const files = readdirSync(campaigns, { recursive: true, encoding: 'utf8' })
  const journals = files.filter((file) => basename(dirname(file)) === 'journal')
  return sumBy(journals, (file) => statSync(join(campaigns, file)).size) / 1024
}

export default async function map(bench: Bench): Promise<void> {
  const file = await writeMapFile(bench)
  const app = await openFight(bench, 200)
  const { gm } = app
  const { mouse } = gm
  const { pane, pixelOf, hold } = mapOf(gm)
  const steps = bench.options.quick ? 100 : 300
  await openPlayers(app)
  const without = await megabytes(app)

  const began = performance.now()
  await openMapFile(app, file)
  bench.report({ name: 'opening a 6144 × 3456 map from its file', target: 1000, samples: [performance.now() - began] })
  await placeEveryone(app)

  async function fit() {
    await pane.getByRole('button', { name: 'Fit' }).click()
    await sleep(500)
  }

  async function drag(): Promise<number[]> {
    await app.run('put 10 13 @mara')
    await fit()
    const [x, y] = await pixelOf([18, 13])
    await hold([10.5, 13.5], [18, 13])
    const frames = await framesDuring(gm, steps, (step) =>
      mouse.move(x + 130 * Math.sin(step / 15), y + 90 * Math.sin(step / 11)),
    )
    await pane.getByRole('status').waitFor()
    await gm.keyboard.press('Escape')
    await mouse.up()
    return frames
  }

  const dragged = await drag()
  bench.report({ name: 'a drag’s frames, 200 tokens', samples: dragged })
  bench.report({ name: '  their p95', target: 20, samples: [percentile(dragged, 0.95)] })

  const [x, y] = await pixelOf([26, 13])
  await mouse.move(x, y)
  const zoomed = await framesDuring(gm, steps, (step) => mouse.wheel(0, step % 50 < 25 ? -30 : 30))
  bench.report({ name: 'zooming’s frames', target: 18, samples: zoomed })

  await mouse.wheel(0, -500)
  await sleep(500)
  await mouse.down({ button: 'middle' })
  const panned = await framesDuring(gm, steps, (step) =>
    mouse.move(x + 200 * Math.sin(step / 15), y + 100 * Math.sin(step / 11)),
  )
  await mouse.up({ button: 'middle' })
  bench.report({ name: 'panning’s frames', target: 18, samples: panned })

  const added = (await megabytes(app)) - without
  bench.report({ name: 'memory that it adds, all processes, both windows', unit: 'MB', target: 300, samples: [added] })

  async function drop(): Promise<number> {
    const times = await bench.repeat({ samples: 30 }, async (index) => {
      await sleep(50)
      const began = performance.now()
      await app.run(`walk ${10 + (index % 2)} 15 @mara`)
      return performance.now() - began
    })
    return median(times)
  }
  const fresh = await drop()
  // A thousand rounds is one every four seconds for an hour, which no table keeps up.
  const half = bench.options.quick ? 180 : 500
  const journal = journalKilobytes(app)
  await play(app, 0, half)
  const halfway = await heapMegabytes(app)
  await play(app, half, half)
  const grown = (await heapMegabytes(app)) - halfway
  bench.report({ name: 'what half an hour adds to the windows’ heaps', unit: 'MB', target: 5, samples: [grown] })
  // This hour was played in a minute or two, and V8 collects what that left only in a lull.
  await sleep(15_000)
  const kept = (await megabytes(app)) - without
  bench.report({ name: 'memory that it adds after an hour of play', unit: 'MB', target: 300, samples: [kept] })
  const perStep = (journalKilobytes(app) - journal) / (2 * half * 3)
  bench.report({ name: 'the journal, for each step of it', unit: 'KB', samples: [perStep] })
  bench.report({
    name: 'a move after an hour of play, against before',
    unit: '×',
    target: 1.2,
    samples: [(await drop()) / fresh],
  })
  bench.report({ name: 'a drag’s p95 after it', target: 20, samples: [percentile(await drag(), 0.95)] })
}
