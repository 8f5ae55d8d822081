import type { z } from 'zod'
import { Document } from './document'
import type { StoreContext } from './health'
import { READ_ONCE } from './json-file'

/** One owner's small values, in a file of their own. */
export class Settings<Value extends object> {
  private readonly document: Document<Value>

  constructor(path: string, context: StoreContext, schema: z.ZodType<Value>, defaults: Value) {
    this.document = new Document(path, context, {
      what: 'A settings file',
      empty: defaults,
      check: (data, format) =>
        schema.parse({ ...defaults, ...context.format.upgrade('settings', data as object, format) }, READ_ONCE),
      print: (value) => JSON.stringify(value, null, 2),
    })
  }

  get value(): Value {
    return this.document.value
  }

  /** `value` changes at once, and the file follows. */
  update(change: Partial<Value>): void {
    void this.save(change)
  }

  /** The same, for a caller that waits for the file. */
  save(change: Partial<Value>): Promise<void> {
    return this.document.set({ ...this.value, ...change })
  }

  close(): Promise<void> {
    return this.document.close()
  }
}
