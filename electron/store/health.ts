import type { StoreStatus } from '../../shared/requests/campaigns'
import { causeOf } from './files'
import { Format } from './format'

export const RETRY_MS = 2000

export class Signal {
  private readonly listeners = new Set<() => void>()

  /** Returns the function that stops listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  send(): void {
    for (const listener of this.listeners) listener()
  }
}

/** What the GM must be told about the disk. */
export class Health {
  readonly changed = new Signal()
  /** Files were removed during play, so whatever is held in memory may be the last copy. */
  readonly vanished = new Signal()
  private readonly failures = new Map<object, string>()
  private reports: string[] = []

  constructor(private readonly logError: (doing: string, error: unknown) => void = () => {}) {}

  get status(): StoreStatus {
    return { unsaved: [...new Set(this.failures.values())], reports: this.reports }
  }

  /** `what` starts a sentence: "The campaign". */
  failing(writer: object, what: string, error: unknown): void {
    const sentence = `${what} cannot be saved: ${causeOf(error)}.`
    if (this.failures.get(writer) === sentence) return
    this.failures.set(writer, sentence)
    this.logError('saving', error)
    this.changed.send()
  }

  recovered(writer: object): void {
    if (this.failures.delete(writer)) this.changed.send()
  }

  report(sentence: string): void {
    if (this.reports.includes(sentence)) return
    this.reports = [...this.reports, sentence]
    this.logError('looking after stored data', sentence)
    this.changed.send()
  }

  dismiss(): void {
    this.reports = []
    this.changed.send()
  }
}

/** What all parts of one data folder share. */
export interface StoreContext {
  health: Health
  format: Format
}

export const newStoreContext = (): StoreContext => ({ health: new Health(), format: new Format() })

/** Runs one write at a time, folds those that pile up into one, and tries again until the disk takes it. */
export class Saver {
  private running = Promise.resolve(true)
  private next: Promise<boolean> | null = null
  private retry?: NodeJS.Timeout
  private closed = false

  constructor(
    private readonly health: Health,
    private readonly what: string,
    private readonly write: () => Promise<void>,
  ) {}

  /** Settles once all changes so far are on the disk, or the GM has been told that they are not. */
  save(): Promise<boolean> {
    return (this.next ??= this.running = this.running.then(() => this.attempt()))
  }

  /** Waits for the write in hand, and gives a failed one another try. */
  async settle(): Promise<boolean> {
    return (await this.running) || this.save()
  }

  async close(): Promise<void> {
    await this.settle()
    this.closed = true
    clearTimeout(this.retry)
    this.health.recovered(this)
  }

  failed(error: unknown): void {
    this.health.failing(this, this.what, error)
  }

  private async attempt(): Promise<boolean> {
    this.next = null
    clearTimeout(this.retry)
    if (this.closed) return false
    try {
      await this.write()
      // A write that is waiting holds newer changes, so it has the last word.
      if (!this.next) this.health.recovered(this)
      return true
    } catch (error) {
      this.failed(error)
      this.retry = setTimeout(() => void this.save(), RETRY_MS).unref()
      return false
    }
  }
}
