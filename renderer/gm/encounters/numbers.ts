import { readWhole } from '../../ui/numbers'

/** Calls `use` with a typed number, or with null for a blank. Anything else gives a sentence. */
export function withNumber<Value>(label: string, text: string, max: number, use: (value: number | null) => Value) {
  const { value, error } = readWhole(text, 1, max)
  return error ? `${label}: ${error.toLowerCase()}.` : use(value ?? null)
}
