// Patches as the journal keeps them. An edit to a long text is kept as the part that differs.
import { crc32 } from 'node:zlib'
import { applyPatches, enablePatches, type Patch } from 'immer'
import type { Campaign } from '../../core/engine/state'
import { sharedEnds } from '../shared-ends'

enablePatches()

type Path = Patch['path']

/** Replaces `cut` characters from `at` with `text`, in the string whose checksum is `of`. */
interface Splice {
  op: 'splice'
  path: Path
  at: number
  cut: number
  text: string
  of: number
}

export type Change = Patch | Splice

/** A shorter text is hardly longer than its splice. */
const LONG = 80

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null
const isLong = (value: unknown): value is string => typeof value === 'string' && value.length >= LONG
const holdsLong = (value: unknown): boolean => (isRecord(value) ? Object.values(value).some(holdsLong) : isLong(value))
const valueAt = (state: Campaign, path: Path) =>
  path.reduce<unknown>((part, key) => (isRecord(part) ? part[key] : undefined), state)

export const isSplice = (change: Change): change is Splice => change.op === 'splice'

function spliceOf(path: Path, old: string, next: string): Splice {
  const { head, tail } = sharedEnds(old, next)
  const text = next.slice(head, next.length - tail)
  return { op: 'splice', path, at: head, cut: old.length - head - tail, text, of: crc32(old) }
}

const outlineOf = (value: object) => JSON.stringify([Array.isArray(value), Object.keys(value)])

/** An object that was replaced by one with the same keys, in the same order, is searched for the texts within. */
function narrowed(path: Path, old: unknown, next: unknown): Change[] {
  if (typeof old === 'string' && isLong(next)) return [spliceOf(path, old, next)]
  if (!isRecord(old) || !isRecord(next) || outlineOf(old) !== outlineOf(next) || !holdsLong(next)) {
    return [{ op: 'replace', path, value: next }]
  }
  return Object.keys(next).flatMap((key) =>
    old[key] === next[key] ? [] : narrowed([...path, key], old[key], next[key]),
  )
}

/** What does to `state` just what the patches do. */
export function changesOf(state: Campaign, patches: Patch[]): Change[] {
  let applied = 0
  return patches.flatMap((patch, index) => {
    if (patch.op !== 'replace' || !holdsLong(patch.value)) return patch
    state = applyPatches(state, patches.slice(applied, index))
    applied = index
    return narrowed(patch.path, valueAt(state, patch.path), patch.value)
  })
}

function patchOf(change: Change, state: Campaign): Patch {
  if (!isSplice(change)) return change
  const { path, at, cut, text, of } = change
  const old = valueAt(state, path)
  if (typeof old !== 'string' || crc32(old) !== of) throw new Error('It is a change to another text')
  return { op: 'replace', path, value: old.slice(0, at) + text + old.slice(at + cut) }
}

/** Gives nothing if the changes do not fit the state, or reach for a prototype. */
export function changed(state: Campaign, changes: Change[]): Campaign | undefined {
  try {
    if (changes.some(({ path }) => path.some((key) => String(key) === '__proto__'))) return undefined
    if (!changes.some(isSplice)) return applyPatches(state, changes as Patch[])
    return changes.reduce((now, change) => applyPatches(now, [patchOf(change, now)]), state)
  } catch {
    return undefined
  }
}
