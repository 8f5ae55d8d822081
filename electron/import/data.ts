// Reading parsed JSON, YAML and XML of unknown shape: a value of the wrong kind counts as absent.
import { IMPORT_LIMITS } from '../../shared/imports'
import { refuse } from '../../shared/refusal'

export type Data = Record<string, unknown>

export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
export const data = (value: unknown): Data => (isData(value) ? value : {})

/** Formats often write one item where a list is meant. */
export function list(value: unknown): unknown[] {
  if (Array.isArray(value)) return value
  return value === null || value === undefined || value === '' ? [] : [value]
}

export const str = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : ''

export function num(value: unknown): number | undefined {
  const number = str(value) === '' ? NaN : Number(value)
  return Number.isFinite(number) ? number : undefined
}

export const own = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined

/** `at(actor, 'attributes.hp.max')` */
export const at = (value: unknown, path: string): unknown =>
  path.split('.').reduce((inner, key) => own(data(inner), key), value)

export const joined = (parts: readonly unknown[], joint = ', '): string => parts.map(str).filter(Boolean).join(joint)
export const bracketed = (text: string): string => (!text || text.startsWith('(') ? text : `(${text})`)

/** Any value as one line of words, for keeping as a note. */
export function words(value: unknown): string {
  if (Array.isArray(value)) return joined(value.map(words))
  if (!isData(value)) return value === true ? 'yes' : str(value)
  if (str(value.name) && 'desc' in value) return joined([value.name, words(value.desc)], ': ')
  if (str(value.name) && ('key' in value || 'url' in value)) return str(value.name)
  return joined(Object.entries(value).map(([key, inner]) => words(inner) && `${key} ${words(inner)}`))
}

export const refuseNesting = (): never =>
  refuse(`Its data is nested more than ${IMPORT_LIMITS.nesting} levels deep, which no creature file needs.`)

export function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return
  if (depth >= IMPORT_LIMITS.nesting) refuseNesting()
  for (const inner of Object.values(value)) checkNesting(inner, depth + 1)
}

export const causeOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).split('\n', 1).join().replace(/[.:]$/, '')

export function parseJson(text: string, what = 'The JSON'): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    refuse(`${what} is damaged or cut short: ${causeOf(error)}.`)
  }
  checkNesting(value)
  return value
}
