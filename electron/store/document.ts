import { existsSync } from 'node:fs'
import { Low } from 'lowdb'
import { Saver, type StoreContext } from './health'
import { damagedFolder, JsonFile, type Codec, type Reading } from './json-file'

export { READ_ONCE } from './json-file'

/** A lowdb database whose writes go on until the disk takes them. */
export class Database<Value> {
  private readonly db: Low<Value>
  private readonly saver: Saver

  /** `what` starts a sentence: "The monster library". */
  constructor(file: JsonFile<Value>, value: Value, context: StoreContext, what: string) {
    this.db = new Low(file, value)
    this.saver = new Saver(context.health, what, () => this.db.write())
  }

  get value(): Value {
    return this.db.data
  }

  protected hold(value: Value): void {
    this.db.data = value
  }

  /** `value` changes at once. Settles when it is on the disk, or the GM has been told that it is not. */
  async set(value: Value): Promise<void> {
    this.hold(value)
    await this.saver.save()
  }

  close(): Promise<void> {
    return this.saver.close()
  }
}

export interface Shape<Value> extends Codec<Value> {
  /** Starts a sentence: "The monster library". */
  what: string
  empty: Value
  /** What can be picked out of damaged files. */
  salvage?(texts: string[]): Value
}

/** A file with no journal behind it. It opens with whatever can be read, and tells the GM what could not. */
export class Document<Value> extends Database<Value> {
  /** Set when the file must be left alone: a sentence. */
  readonly barred?: string

  constructor(path: string, context: StoreContext, shape: Shape<Value>) {
    const file = new JsonFile(path, context.format, shape)
    const { first, best } = file.inspect()
    super(file, best.is === 'whole' ? best.value : shape.empty, context, shape.what)

    context.health.vanished.listen(() => {
      if (this.value !== shape.empty && !existsSync(path)) void this.set(this.value)
    })

    const damaged = [...file.damaged.values()].map(String)
    if (best.is === 'barred') {
      this.barred = `${shape.what} ${best.why}. It is left as it is, and changes to it are not kept.`
      context.health.report(this.barred)
    } else if (first.is !== 'whole' && (best.is === 'whole' || damaged.length > 0)) {
      const kept = damaged.length > 0 ? ` The damaged file is kept in ${damagedFolder(path)}.` : ''
      context.health.report(`${shape.what} was ${first.is}. ${remedyOf(best, shape)}${kept}`)
      void this.set(best.is !== 'whole' && shape.salvage ? shape.salvage(damaged) : this.value)
    }
  }

  override async set(value: Value): Promise<void> {
    if (this.barred) this.hold(value)
    else await super.set(value)
  }
}

function remedyOf<Value>(best: Reading<Value>, { salvage }: Shape<Value>): string {
  if (best.is === 'whole') return 'Its spare copy has taken its place.'
  return `It had no sound spare copy, so ${salvage ? 'it holds only what could still be read' : 'it starts afresh'}.`
}
