import type { Worker } from 'node:worker_threads'
import type { forecastRequests, ForecastNews } from '../../../shared/requests/forecast'
import type { Handlers } from '../caller'
import type { Service } from '../service'
import type { ForecastJob } from '../forecasting/worker'

/** The next forecast often follows soon, and a warm thread answers sooner. */
const KEPT_WARM_MS = 120_000

export function forecastHandlers(service: Service): Handlers<typeof forecastRequests> {
  let worker: Worker | undefined
  let running: number | undefined
  let cooling: NodeJS.Timeout | undefined

  function start(): Worker {
    const started = service.desktop.startWorker('forecasting')
    started.on('message', (news: ForecastNews['forecast']) => service.send('forecast', news))
    started.on('error', (error) => {
      worker = undefined
      service.desktop.logError('Forecasting', error)
      service.send('forecast', { ticket: running ?? 0, error: 'The forecast failed.' })
    })
    started.unref()
    return started
  }

  function give(job: ForecastJob): void {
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
    'forecast.start': ({ ticket, ...question }) => give({ ticket, question, campaign: service.table.world.state }),
    'forecast.stop': ({ ticket }) => (ticket === running ? give(null) : undefined),
  }
}
