// What the app costs the machine: memory, and processor time while nothing happens.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Leadscreen } from '../e2e/launch'
import type { GmBridge } from '../shared/requests'
import type { Bench } from './runner/bench'
import { openFight, openPlayers } from './runner/fight'

const metrics = (app: Leadscreen) => app.electron.evaluate(({ app }) => app.getAppMetrics())

/** Collects garbage in every process, and gives the GM window's heap in MB. */
async function collect(app: Leadscreen): Promise<number> {
  await app.electron.evaluate(() => process.getBuiltinModule('v8').setFlagsFromString('--expose-gc'))
  await app.electron.evaluate(() => process.getBuiltinModule('vm').runInNewContext('gc()'))
  let heap = 0
  for (const page of app.electron.windows()) {
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('HeapProfiler.collectGarbage')
    if (page === app.gm) heap = (await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20
    await devtools.detach()
  }
  return heap
}

async function idleShare(app: Leadscreen, seconds: number): Promise<number> {
  const used = async () => (await metrics(app)).reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? NaN), 0)
  const before = await used()
  await sleep(seconds * 1000)
  return (100 * ((await used()) - before)) / seconds
}

const playOn = (app: Leadscreen, commands: number) =>
  app.gm.evaluate(async (commands) => {
    const { leadscreen } = window as unknown as { leadscreen: GmBridge }
    const lines = ['dmg 3 @joe', 'next', 'heal 3 @joe', 'next']
    for (let index = 0; index < commands; index++) {
      const result = await leadscreen.ask('line.run', { line: lines[index % lines.length]!, selection: [] })
      if (!result.ok) throw new Error(result.error)
      // The window answers at once, so without this it would never draw or collect.
      if (index % lines.length === 0) await new Promise((later) => setTimeout(later))
    }
  }, commands)

export default async function footprint(bench: Bench): Promise<void> {
  const crowded = await openFight(bench, 200)
  bench.report({ name: 'GM window’s heap, 200', unit: 'MB', target: 15, samples: [await collect(crowded)] })

  const app = await openFight(bench, 10)
  await openPlayers(app)
  // Past the backup that follows opening, and V8's last collections.
  await sleep(30_000)
  const idle = await idleShare(app, bench.options.quick ? 5 : 20)
  bench.report({ name: 'idle, both windows open, of one core', unit: '%', target: 0.5, samples: [idle] })

  const commands = bench.options.quick ? 2000 : 10_000
  const sizeAfter = async (commands: number) => {
    await playOn(app, commands)
    await collect(app)
    await sleep(2000)
    return new Map((await metrics(app)).map(({ pid, memory }) => [pid, memory.workingSetSize]))
  }
  // V8 doubles its young generation for the last time at about 3,000.
  const warm = await sizeAfter(5000)
  const growth = [...(await sizeAfter(commands))].map(([pid, size]) => 100 * (size / (warm.get(pid) ?? size) - 1))
  const name = `most growth of any process over ${commands.toLocaleString('en')} commands`
  bench.report({ name, unit: '%', target: 10, samples: [Math.max(...growth)] })
}
