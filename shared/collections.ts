/** `Map.groupBy`, which Node 20 lacks. Groups and their members keep the order in which they came. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** Works something out once for each object that it is given. */
export function oncePer<Source extends object, Result>(work: (source: Source) => Result) {
  const known = new WeakMap<Source, Result>()
  return (source: Source): Result => {
    let result = known.get(source)
    if (result === undefined && !known.has(source)) known.set(source, (result = work(source)))
    return result as Result
  }
}

const MOST_TEXTS = 2000

/** The same for short texts that keep coming back. It starts afresh when it is full. */
export function oncePerText<Result>(work: (text: string) => Result) {
  const known = new Map<string, Result>()
  return (text: string): Result => {
    let result = known.get(text)
    if (result !== undefined) return result
    if (known.size >= MOST_TEXTS) known.clear()
    known.set(text, (result = work(text)))
    return result
  }
}

/** A copy as it would be stored, without what is undefined. */
export const jsonCopy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value

/** Quicker than `alike`, for values whose keys come in one order. */
export const isSameJson = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

const sortedKeys = (_: string, part: unknown) =>
  part && typeof part === 'object' && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort()) : part
/** Whether they hold the same JSON, in whatever order their keys are. */
export const alike = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, sortedKeys) === JSON.stringify(b, sortedKeys)

export const sumBy = <Item>(items: readonly Item[], numberOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + numberOf(item), 0)

export const sumOf = (numbers: readonly number[]): number => sumBy(numbers, (number) => number)
