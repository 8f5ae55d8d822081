import { z } from 'zod'
import type { Id } from '../basics'
import { commandSchema } from '../commands'
import { count, seconds } from '../fields'
import { request } from './request'

const question = z.object({
  commands: z.array(commandSchema).min(1).max(200),
  /** How long they stay in the zone that the commands make, change or enter. */
  stay: seconds,
  /** How long they are followed, with no treatment. A skip is followed to its own end. */
  horizon: seconds,
})
export type Question = z.infer<typeof question>

/** Odds are from 0 to 1. */
export interface Odds {
  id: Id
  name: string
  /** Of its first roll; in a skip, of any. */
  fails: number
  /** "DC 25 Fortitude save (Extreme radiation: death)" */
  firstRoll?: string
  harm: number
  dies: number
  maxHp: number
  /** At even steps from now to the end: the worst tenth of trials, the middle one, and the best tenth. */
  hp: { low: number; middle: number; high: number }[]
}

export interface Forecast {
  seconds: number
  trials: number
  done: boolean
  creatures: Odds[]
}

export const forecastRequests = {
  /** Replaces any that is running. The answers come as news, under the same ticket. */
  'forecast.start': request(question.extend({ ticket: count })).gives(),
  'forecast.stop': request(z.object({ ticket: count })).gives(),
}

export type ForecastNews = { forecast: { ticket: number; forecast?: Forecast; error?: string } }
