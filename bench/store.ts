// Years of history against a new campaign, in the real app.
import { join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import type { Leadscreen } from '../e2e/launch'
import { newCampaign, type Campaign } from '../electron/core/engine/state'
import { openData } from '../electron/store'
import { Table } from '../electron/table/table'
import type { Command } from '../shared/commands'
import type { GmBridge } from '../shared/requests'
import type { Bench } from './runner/bench'
import { median } from './runner/figures'

const A_SESSION = 500

const TABLE: Command[] = [
  { type: 'campaign.preset', preset: 'element-133' },
  ...['Joe', 'Mara', 'Tuck', 'Ines'].map((name): Command => ({
    type: 'creature.create',
    kind: 'pc',
    name,
    stats: { hp: 40 },
  })),
  { type: 'creature.create', kind: 'monster', name: 'Ghoul', count: 6, stats: { hp: 40 } },
  { type: 'fight.start' },
]

/** A fight that never ends, and leaves the table as large as it found it. `turns` have passed since that state. */
function commandAt(index: number, { fight }: Campaign, turns = 0): Command {
  if (index % A_SESSION === A_SESSION - 1) return { type: 'session.end' }
  // Always whoever acts: a change to the creature in the middle costs more than one to any other.
  const creature = fight.order[(fight.order.indexOf(fight.active!) + turns) % fight.order.length]!
  const round: Command[] = [
    { type: 'damage', targets: [{ creature }], damage: [{ dice: '3' }] },
    { type: 'status.add', creatures: [creature], name: 'poisoned', rounds: 1 },
    { type: 'heal', creatures: [creature], dice: '3' },
    { type: 'turn.next' },
  ]
  return round[index % 4]!
}

async function playedFor(folder: string, commands: number): Promise<{ id: string; state: Campaign }> {
  const data = openData(folder)
  const id = await data.campaigns.create(newCampaign(`After ${commands}`))
  await data.campaigns.open(id)
  const { history } = data.campaigns.current!
  const table = new Table(history, { dice: (sides) => sides, library: data.bestiary })
  table.run(TABLE)
  for (let index = 0; index < commands; index++) {
    table.run([commandAt(index, history.state)])
    if (index % 100 === 0) await breathe()
  }
  await data.close()
  return { id, state: history.state }
}

/** From the window, each after the last has been answered. Gives the time of each. */
const runAll = (app: Leadscreen, asks: [name: string, input: unknown][]): Promise<number[]> =>
  app.gm.evaluate(async (asks) => {
    const { leadscreen } = window as unknown as { leadscreen: GmBridge }
    const times: number[] = []
    for (const [name, input] of asks) {
      const began = performance.now()
      const result = await leadscreen.ask(name as never, input as never)
      if (!result.ok) throw new Error(result.error)
      times.push(performance.now() - began)
      // The window answers at once, so without this it would never draw or collect.
      await new Promise((later) => setTimeout(later))
    }
    return times
  }, asks)

const play = (state: Campaign, count: number) =>
  Array.from({ length: count }, (_, index): [string, unknown] => [
    'play.run',
    { commands: [commandAt(index, state, index >> 2)] },
  ])

/** Four commands for each of ten turns. Commands and creatures differ, so only whole rounds compare. */
const A_ROUND = 40
const byRounds = (times: number[]) =>
  Array.from(
    { length: times.length / A_ROUND },
    (_, round) => times.slice(A_ROUND * round, A_ROUND * (round + 1)).reduce((sum, time) => sum + time) / A_ROUND,
  )

export default async function measure(bench: Bench): Promise<void> {
  const { quick } = bench.options
  const commands = quick ? 10_000 : 100_000
  const label = `${commands.toLocaleString('en')} commands`
  const folders = { fresh: bench.folder(), old: bench.folder() }
  // Both stand at the end of an evening, with its whole log to read and show. They differ only in their past.
  const made = { fresh: await playedFor(folders.fresh, A_SESSION - 4), old: await playedFor(folders.old, commands - 4) }

  type Times = Record<'Launch to the fight' | 'A command' | 'Undo', number[]>
  const none = (): Times => ({ 'Launch to the fight': [], 'A command': [], Undo: [] })
  const times = { fresh: none(), old: none() }
  // By turns, so that a busy machine slows both alike.
  for (let turn = 0; turn < (quick ? 3 : 7); turn++) {
    for (const age of ['fresh', 'old'] as const) {
      await bench.closeApps()
      const began = performance.now()
      const app = await bench.launch({ folder: folders[age] })
      await app.gm.waitForFunction(() => document.body.textContent.includes('Ghoul'))
      times[age]['Launch to the fight'].push(performance.now() - began)
      times[age]['A command'].push(...byRounds(await runAll(app, play(made[age].state, 3 * A_ROUND))))
      times[age].Undo.push(...byRounds(await runAll(app, Array(3 * A_ROUND).fill(['play.undo', {}]))))
    }
  }
  for (const name of Object.keys(times.old) as (keyof Times)[]) {
    const [fresh, old] = [times.fresh[name], times.old[name]]
    bench.report({ name: `${name}, in a campaign's first session`, samples: fresh })
    bench.report({ name: `${name}, after ${label}`, samples: old })
    bench.report({ name: `${name}, old over new`, unit: '×', samples: [median(old) / median(fresh)], target: 1.2 })
  }

  const app = await bench.launch({ folder: folders.old })
  const campaign = made.old.id
  const file = join(bench.folder(), 'old.leadscreen')
  await app.answerSave(file)
  await app.answerOpen(file)
  await bench.time({ name: `Back up, after ${label}`, samples: 3 }, () => app.ask('backups.make', { campaign }))

  const exporting = app.ask('campaigns.export', { campaign })
  const during = await runAll(app, play(made.old.state, 100))
  await exporting
  bench.report({ name: 'A command during an export', samples: during, target: 16 })
  await bench.time({ name: `Export, after ${label}`, samples: 1 }, () => app.ask('campaigns.export', { campaign }))
  await bench.time({ name: `Import, after ${label}`, samples: 1 }, () => app.ask('campaigns.import', {}))
}
