import { readDuration } from '../../../../shared/words'

const TIME = /(?<![\dd])(?<time>\d{1,4} (?:round|min|hour|day|week))[a-z]*\.?(?<each> ?\/ ?level)?/i

/** "Up to 1 minute", or 3.5e's "10 min./level (D)". Undefined where it names no one time. */
export function secondsOf(duration: string, casterLevel: number): number | undefined {
  const { time, each } = TIME.exec(duration.replace(/\bone\b/i, '1'))?.groups ?? {}
  const seconds = time && !/\dd\d|\/ ?(?:two|three|\d)|\+/.test(duration) ? readDuration(time) : undefined
  return seconds ? seconds * (each ? casterLevel : 1) : undefined
}
