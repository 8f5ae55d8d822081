// Runs forecasts on a thread of its own, so that none holds up play.
import { setImmediate as breathe } from 'node:timers/promises'
import { parentPort } from 'node:worker_threads'
import type { ForecastNews, Question } from '../../../shared/requests/forecast'
import type { Campaign } from '../../core/engine/state'
import { ROUND_OF_TRIALS } from '../../forecast/dice'
import { Forecaster } from '../../forecast/odds'

/** Null stops the one that is running. */
export type ForecastJob = { ticket: number; campaign: Campaign; question: Question } | null

const MOST_TRIALS = 1000
const MOST_MS = 4000
const FIRST_MS = 60
const BETWEEN_MS = 300

let latest: ForecastJob = null
const tell = (news: ForecastNews['forecast']) => parentPort?.postMessage(news)

async function run(job: NonNullable<ForecastJob>): Promise<void> {
  const forecaster = new Forecaster(job.campaign, job.question)
  const began = performance.now()
  let next = FIRST_MS
  while (latest === job) {
    forecaster.tryOnce()
    const spent = performance.now() - began
    const { trials } = forecaster
    const endsRound = trials % ROUND_OF_TRIALS === 0
    const done = endsRound && (trials >= MOST_TRIALS || spent > MOST_MS)
    // Odds are best after a whole round, but a slow first round is not waited for.
    const reportIsDue = spent > next && (endsRound || trials < ROUND_OF_TRIALS)
    const endsFirstRound = trials === ROUND_OF_TRIALS
    if (done || reportIsDue || endsFirstRound) {
      tell({ ticket: job.ticket, forecast: forecaster.forecast(done) })
      next = spent + BETWEEN_MS
    }
    if (done) return
    await breathe()
  }
}

parentPort?.on('message', (job: ForecastJob) => {
  latest = job
  if (job) run(job).catch((error: Error) => tell({ ticket: job.ticket, error: error.message }))
})
