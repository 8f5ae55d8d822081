// Reading a draft without going through its proxies. immer's own `current` makes a new copy on every call, so
// nothing could be cached by identity for the rest of a command, however long a skip it runs.

type Node = Record<string, unknown>

/** What immer keeps behind a draft. readDraft.test.ts holds this against `current`. */
interface Drafted {
  modified_: boolean
  base_: Node
  copy_: Node
  /** Ours. In a WeakMap it would keep each finished draft alive through the young collections. */
  reader?: Reader
}

const DRAFTED = Symbol.for('immer-state')
const draftedOf = (value: unknown) => (value as { [DRAFTED]?: Drafted } | null | undefined)?.[DRAFTED]

/** Follows one object that can still change, with what each of its places held when it was last read. */
class Reader {
  private readonly keys: (string | number)[] = []
  private readonly values: unknown[] = []
  private readonly readers: (Reader | undefined)[] = []
  private readonly contents: unknown[] = []
  private snapshot: unknown

  constructor(
    private readonly value: Node,
    private readonly drafted: Drafted | undefined,
  ) {}

  read(): unknown {
    const { drafted, keys, readers, contents } = this
    if (drafted && !drafted.modified_) return drafted.base_
    const source = drafted?.copy_ ?? this.value
    let count = 0
    if (Array.isArray(source)) for (; count < source.length; count++) this.compare(count, count, source[count])
    else for (const key in source) this.compare(count++, key, source[key])
    if (count !== keys.length) {
      keys.length = contents.length = count
      this.snapshot = undefined
    }
    if (this.snapshot) return this.snapshot

    const snapshot = (Array.isArray(source) ? [...source] : { ...source }) as Node
    for (let place = 0; place < count; place++) if (readers[place]) snapshot[keys[place]!] = contents[place]
    return (this.snapshot = Object.freeze(snapshot))
  }

  private compare(place: number, key: string | number, value: unknown): void {
    if (value !== this.values[place]) {
      this.values[place] = value
      this.readers[place] = readerOf(value)
    }
    const reader = this.readers[place]
    const content = reader ? reader.read() : value
    if (content === this.contents[place] && key === this.keys[place]) return
    this.keys[place] = key
    this.contents[place] = content
    this.snapshot = undefined
  }
}

/** Nothing for a value that cannot change. */
function readerOf(value: unknown): Reader | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  const drafted = draftedOf(value)
  if (drafted) return (drafted.reader ??= new Reader(value as Node, drafted))
  return Object.isFrozen(value) ? undefined : new Reader(value as Node, undefined)
}

/** A value's present content, to read. It is the same object for as long as that content is. */
export function readDraft<Value>(value: Value): Value {
  const drafted = draftedOf(value)
  if (!drafted) return value
  return (drafted.modified_ ? (drafted.reader ?? readerOf(value))?.read() : drafted.base_) as Value
}

/**
 * Remembers a result for a value's content, while the keys stay the same: by default, the other arguments.
 * A value that a command has just made can still change under the same identity, so it is not remembered.
 */
export function perContent<Content extends object, More extends unknown[], Result>(
  work: (content: Content, ...more: More) => Result,
  keysOf: (...more: NoInfer<More>) => unknown[] = (...more) => more,
) {
  const known = new WeakMap<Content, { keys: unknown[]; result: Result }>()
  return (value: Content, ...more: More): Result => {
    const content = readDraft(value)
    const keys = keysOf(...more)
    const last = known.get(content)
    if (last?.keys.every((key, place) => key === keys[place])) return last.result
    const result = work(content, ...more)
    if (Object.isFrozen(content)) known.set(content, { keys, result })
    return result
  }
}
