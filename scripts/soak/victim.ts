// victim create|play|look DATA NOTES. It uses a data folder at random until it is killed, and notes all that it does.
import { ok } from 'node:assert'
import { randomInt, randomUUID } from 'node:crypto'
import { openSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import type { Campaign, GameEvent } from '../../electron/core/engine/state'
import { sampleCampaign } from '../../electron/rules/sample'
import { randomCommand } from '../../electron/script/random'
import { openData } from '../../electron/store'
import { StoredCampaign } from '../../electron/store/campaign/stored-campaign'
import { exportCampaign, importCampaign } from '../../electron/store/transfer'
import { Table } from '../../electron/table/table'
import { blankStatBlock } from '../../shared/blank'
import { Refusal } from '../../shared/refusal'
import { hashOf, type Deed, type Note } from './record'

const [task, folder = '', notesPath = ''] = process.argv.slice(2)
const notes = openSync(notesPath, 'a')
const note = (said: Note) => writeSync(notes, `${JSON.stringify(said)}\n`)
/** An import beside its original is given another name. */
const stateHash = (state: Campaign) => hashOf({ ...state, name: '' })
const dice = (sides: number) => randomInt(1, sides + 1)

// It says when it is ready to be killed, so that a slow machine does as much between kills as a fast one.
const lifetime = dice(12) === 1 ? -1 : randomInt(60)
if (lifetime < 0) console.log('Ready')
const data = openData(folder)
const { campaigns, library } = data
const current = () => campaigns.current!
const backups = () => campaigns.backups(current().id).flatMap(({ id, reason }) => (reason === 'asked' ? [id] : []))

const sums = new WeakMap<GameEvent, number>()
const sumOf = (events: readonly GameEvent[]) =>
  events.reduce((sum, event) => sum + (sums.get(event) ?? sums.set(event, crc32(JSON.stringify(event))).get(event)!), 0)

function look(withBackups = false): void {
  const { unsaved, reports } = data.health.status
  // A kill can stop the system in the middle of one line, which nobody has been shown.
  const trouble = [...unsaved, ...reports.filter((report) => !report.includes('cut short'))]
  ok(trouble.length === 0, trouble.join('\n'))
  const { history } = current()
  let log = 0
  for (let session = 1; session <= history.state.session; session++) log += sumOf(history.events(session))
  const { canUndo, canRedo } = history
  const sees = { state: stateHash(history.state), log, canUndo, canRedo, monsters: library.monsters.all().length }
  note({ sees, backups: withBackups ? backups() : undefined })
}

async function does(deed: Deed, work: () => unknown): Promise<void> {
  note(deed)
  await work()
  look(deed.will === 'backup')
}

function command(): void {
  const { history } = current()
  const table = new Table(history, { dice, library: data.bestiary })
  history.commit = (step) => {
    note({ will: 'command', state: stateHash(step.state), log: sumOf(step.events) })
    StoredCampaign.prototype.commit.call(history, step)
  }
  try {
    table.run([randomCommand(table.world, dice, table.events())])
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
  look()
}

async function moveHouse(): Promise<void> {
  const { id } = current()
  const file = join(folder, '..', 'moving.leadscreen')
  await exportCampaign(data, id, file)
  await campaigns.open(await importCampaign(data, file))
  await campaigns.delete(id)
  await campaigns.erase(id)
}

async function retrace(will: 'undo' | 'redo'): Promise<void> {
  const { history } = current()
  for (let steps = dice(4); steps > 0 && (will === 'undo' ? history.canUndo : history.canRedo); steps--)
    await does({ will }, () => history[will]())
}

async function restore(): Promise<void> {
  const [backup] = backups()
  if (backup) await does({ will: 'restore', backup }, () => campaigns.restore(current().id, backup))
}

const addMonster = () => library.change({ monsters: { put: [blankStatBlock(randomUUID(), 'Mine')] } })

const DEEDS: [howOften: number, deed: () => unknown][] = [
  [200, command],
  [15, () => retrace('undo')],
  [15, () => retrace('redo')],
  [5, () => current().history.takeSnapshot()],
  [2, () => does({ will: 'backup' }, () => campaigns.backUp(current().id, 'asked'))],
  [1, () => does({ will: 'import' }, moveHouse)],
  [1, () => does({ will: 'library' }, addMonster)],
  [1, restore],
]
const asInPlay = DEEDS.flatMap(([howOften, deed]) => Array.from({ length: howOften }, () => deed))
const evenly = DEEDS.map(([, deed]) => deed)

if (task === 'create') await campaigns.open(await campaigns.create(sampleCampaign(data.bestiary)))
else await campaigns.resume()
look(true)
for (const { id, problem } of campaigns.list().campaigns) ok(!problem, `${id}: ${problem}`)
for (let done = 0; task === 'play'; done++) {
  if (done === lifetime) console.log('Ready')
  const deeds = done < lifetime ? asInPlay : evenly
  await deeds[randomInt(deeds.length)]!()
  await breathe()
}
await data.close()
