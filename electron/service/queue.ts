import { setImmediate as breathe } from 'node:timers/promises'
import { refuse } from '../../shared/refusal'
import type { Work } from '../../shared/work'

/** The longest that a key waits for this thread. */
const SLICE_MS = 6
const REPORT_MS = 100

/** Does one job at a time, in the order that they came. */
export class CommandQueue {
  private last: Promise<void> | undefined
  private stops = 0

  /** `report` hears the share that is done, and then null. */
  constructor(private readonly report: (share: number | null) => void) {}

  /** It starts at once, unless there is a job before it. */
  add<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const start = async () => job()
    // Set first, so that a job which this one adds goes behind it.
    const before = this.last
    let release!: () => void
    const last = (this.last = new Promise<void>((resolve) => (release = resolve)))
    const result = before ? before.then(start) : start()
    const ended = () => {
      if (this.last === last) this.last = undefined
      release()
    }
    result.then(ended, ended)
    return result
  }

  /** Work that outlasts a slice lets requests that only read be answered meanwhile, and can be stopped. */
  addWork<Result>(begin: () => Work<Result>): Promise<Result> {
    const { stops } = this
    return this.add(() => this.inSlices(begin(), stops))
  }

  /** Of the work that has come so far, drops whatever yields. The rest, such as a note, is still done. */
  async stop(): Promise<void> {
    this.stops++
    await this.last
  }

  private async inSlices<Result>(work: Work<Result>, stops: number): Promise<Result> {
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
