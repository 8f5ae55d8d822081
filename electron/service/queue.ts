import { setImmediate as breathe } from 'node:timers/promises'
import { refuse } from '../../shared/refusal'
import type { Work } from '../../shared/work'

/** The longest that a key waits for this thread. */
const SLICE_MS = 6
const REPORT_MS = 100

/** Does work in the order that it came. What outlasts a slice goes on between other requests. */
export class Aside {
  private last: Promise<unknown> | undefined
  private stops = 0

  /** `report` hears the share that is done, and then null. */
  constructor(private readonly report: (share: number | null) => void) {}

  /** It starts at once, unless there is work before it. */
  do<Result>(work: Work<Result>): Promise<Result> {
    const { stops } = this
    const start = () => this.slices(work, stops)
    const result = this.last ? this.last.then(start) : start()
    const ended = () => this.last === last && (this.last = undefined)
    const last: Promise<unknown> = (this.last = result.then(ended, ended))
    return result
  }

  /** Settles when all that has come so far has ended. */
  async finished(): Promise<void> {
    await this.last
  }

  /** Of the work that has come so far, drops whatever yields. The rest, such as a note, is still done. */
  stop(): Promise<void> {
    this.stops++
    return this.finished()
  }

  private async slices<Result>(work: Work<Result>, stops: number): Promise<Result> {
    let began = performance.now()
    let reported: number | undefined
    try {
      for (;;) {
        const step = work.next()
        if (step.done) return step.value
        if (stops !== this.stops) refuse('The skip was stopped, and no time has passed.')
        if (performance.now() - began < SLICE_MS) continue
        if (reported === undefined || began - reported > REPORT_MS) {
          reported = began
          this.report(step.value)
        }
        await breathe()
        began = performance.now()
      }
    } finally {
      if (reported !== undefined) this.report(null)
    }
  }
}
