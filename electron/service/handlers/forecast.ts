import type { Worker } from 'node:worker_threads'
import type { forecastRequests, ForecastNews } from '../../../shared/requests/forecast'
import type { App, Handlers } from '../../shell/app'
import type { Job } from '../forecasting/worker'
import startWorker from '../forecasting/worker?nodeWorker'

/** The next forecast often follows soon, and a warm thread answers sooner. */
const KEPT_WARM_MS = 120_000

export function forecastHandlers(app: App): Handlers<typeof forecastRequests> {
  let worker: Worker | undefined
  let running: number | undefined
  let cooling: NodeJS.Timeout | undefined

  function start(): Worker {
    const started = startWorker({})
    started.on('message', (news: ForecastNews['forecast']) => app.send('forecast', news))
    started.on('error', (error) => {
      worker = undefined
      app.logError('Forecasting', error)
      app.send('forecast', { ticket: running ?? 0, error: 'The forecast failed.' })
    })
    started.unref()
    return started
  }

  function give(job: Job): void {
    running = job?.ticket
    worker ??= start()
    worker.postMessage(job)
    clearTimeout(cooling)
    cooling = setTimeout(() => {
      void worker?.terminate()
      worker = running = undefined
    }, KEPT_WARM_MS).unref()
  }

  return {
    'forecast.start': ({ ticket, ...question }) => give({ ticket, question, campaign: app.table.world.state }),
    'forecast.stop': ({ ticket }) => (ticket === running ? give(null) : undefined),
  }
}
