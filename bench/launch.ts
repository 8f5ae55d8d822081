// From starting the program to a drawn fight, against an Electron app that only opens a window.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { attach } from '../e2e/attach'
import { ELECTRON_FLAGS, getElectron } from '../scripts/setup/electron.js'
import { ROOT } from '../scripts/setup/tools.js'
import type { Bench } from './runner/bench'
import { openFight } from './runner/fight'

const EMPTY_APP = `const { app, BrowserWindow, Menu } = require('electron')
app.setPath('userData', __dirname)
Menu.setApplicationMenu(null)
app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 768 }).loadURL('data:text/html,Empty'))`

/** The page's own record of when it drew its largest text, read once the launch is over. */
export async function timeLaunch(program: string, folder: string, shows: string): Promise<number> {
  const command = [getElectron(), ...ELECTRON_FLAGS, program]
  const began = Date.now()
  let painted = NaN
  await attach(command, { env: { ...process.env, LEADSCREEN_DATA_DIR: folder }, undisturbed: 2000 }, async (page) => {
    await page.locator(shows).waitFor()
    painted = await page.evaluate(`new Promise((done) => new PerformanceObserver((list) =>
      done(performance.timeOrigin + list.getEntries().at(-1).startTime)
    ).observe({ type: 'largest-contentful-paint', buffered: true }))`)
  })
  return painted - began
}

export default async function launch(bench: Bench): Promise<void> {
  const { folder } = await openFight(bench, 10)
  await bench.closeApps()
  const empty = join(bench.folder(), 'empty.cjs')
  writeFileSync(empty, EMPTY_APP)
  const pairs = await bench.repeat({ samples: bench.options.quick ? 3 : 9 }, async () => ({
    empty: await timeLaunch(empty, folder, 'body'),
    ours: await timeLaunch(ROOT, folder, 'li[aria-current]'),
  }))
  bench.report({ name: 'an empty Electron window', samples: pairs.map(({ empty }) => empty) })
  bench.report({ name: 'launch to a usable fight', samples: pairs.map(({ ours }) => ours) })
  bench.report({
    name: 'launch, against the empty window',
    unit: '×',
    target: 2,
    samples: pairs.map(({ ours, empty }) => ours / empty),
  })
}
