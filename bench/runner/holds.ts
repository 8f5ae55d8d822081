// The longest that the main process or the GM window goes without running a timer.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Leadscreen } from '../../e2e/launch'

/** For what the work leaves to be drawn or written after its answer. */
const AFTERMATH_MS = 300

const START = `{
  let [last, longest] = [performance.now(), 0]
  const beat = () => ([last, longest] = [performance.now(), Math.max(longest, performance.now() - last)])
  const timer = setInterval(beat, 4)
  globalThis.longestHold = () => (clearInterval(timer), beat(), longest)
  null
}`

export async function timeHolds(app: Leadscreen, work: () => Promise<unknown>) {
  const inBoth = (code: string) => Promise.all([app.gm.evaluate<number>(code), app.electron.evaluate<number>(code)])
  await inBoth(START)
  const began = performance.now()
  await work()
  const took = performance.now() - began
  await sleep(AFTERMATH_MS)
  return { took, held: Math.max(...(await inBoth('longestHold()'))) }
}
