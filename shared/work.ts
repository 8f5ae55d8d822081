/** Work that can be paused, or dropped, wherever it yields. It yields the share of it that is done. */
export type Work<Result> = Generator<number, Result, void>

export function finished<Result>(work: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}
