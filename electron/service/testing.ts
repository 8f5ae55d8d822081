// The service on a real data folder, with a desktop that notes what it is sent.
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { expect, onTestFinished } from 'vitest'
import type { RequestName } from '../../shared/requests'
import { CATALOGUE } from '../import/books/catalogue'
import { openData } from '../store'
import { tempFolder } from '../store/testing'
import type { Desktop } from './desktop'
import { gmCaller } from './handlers'
import { Service } from './service'

/** A worker gets no help from Vitest in reading the source. */
const startWorker: Desktop['startWorker'] = (folder, workerData) => {
  const file = JSON.stringify(join(import.meta.dirname, folder, 'worker.ts'))
  const start = `import('vite').then(({ runnerImport }) => runnerImport(${file}))`
  const worker = new Worker(start, { eval: true, workerData })
  onTestFinished(async () => void (await worker.terminate()))
  return worker
}

export async function openService(folder = tempFolder()) {
  const sent: { name: string; news: unknown }[] = []
  const errors: { doing: string; error: unknown }[] = []
  /** What the GM picks in the next file dialogs. With none left, they are cancelled. */
  const picks: (string | Promise<string>)[] = []
  const data = openData(folder)
  const service = await Service.open(data, {
    send: (name, news) => void sent.push({ name, news }),
    chooseFiles: async () => [(await picks.shift()) ?? []].flat(),
    chooseSavePath: async () => (await picks.shift()) ?? null,
    printToPdf: () => Promise.reject(new Error('Printing needs Electron')),
    canDecode: async () => true,
    startWorker,
    catalogue: CATALOGUE,
    fetch: () => Promise.reject(new Error('A test must bring its own server')),
    logError: (doing, error) => void errors.push({ doing, error }),
  })
  const gm = gmCaller(service, {} as never)
  const close = () => service.close().then(data.close)
  onTestFinished(async () => {
    await close()
    expect(errors).toEqual([])
  })

  /** Asks as the GM's window does, and throws a refusal. */
  async function ask(name: RequestName, input = {}): Promise<any> {
    const result = await service.dispatch(gm, name, input)
    if (!result.ok) throw new Error(result.error)
    return result.value
  }

  return {
    service,
    folder,
    picks,
    errors,
    ask,
    /** Command-bar lines, all sent at once. */
    run: (...lines: string[]) => Promise.all(lines.map((line) => ask('line.run', { line, selection: [] }))),
    news: (wanted: string) => sent.filter(({ name }) => name === wanted).map(({ news }) => news),
    restart: (): Promise<any> => close().then(() => openService(folder)),
    creature: (wanted: string) =>
      Object.values(service.table.world.state.creatures).find(({ name }) => name === wanted),
    get state() {
      return service.table.world.state
    },
  }
}

/** With a campaign open, after these lines. */
export async function openCampaign(...lines: string[]) {
  const t = await openService()
  const campaign = await t.ask('campaigns.create', { name: 'Wastes' })
  await t.run(...lines)
  return Object.assign(t, { campaign })
}
