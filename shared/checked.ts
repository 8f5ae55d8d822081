import type { z } from 'zod'
import { refuse } from './refusal'

const FIELD_NAMES: Record<string, string> = {
  hp: 'Hit points',
  ac: 'AC',
  cr: 'CR',
  dc: 'DC',
  tempHp: 'Temporary hit points',
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const key = String(issue.path?.findLast((step) => typeof step === 'string') ?? 'value')
  const field = FIELD_NAMES[key] ?? `“${key}”`
  switch (issue.code) {
    case 'too_big':
      if (issue.origin === 'string') return `${field} is too long: the limit is ${issue.maximum} characters`
      if (issue.origin === 'array') return `${field} has too many entries: the limit is ${issue.maximum}`
      return `${field} must be at most ${issue.maximum}`
    case 'too_small':
      return issue.origin === 'number' ? `${field} must be at least ${issue.minimum}` : `${field} cannot be empty`
    case 'invalid_type':
      if (issue.input === undefined) return `${field} is missing`
      return `${field} must be ${issue.expected === 'int' ? 'a whole number' : `a ${issue.expected}`}`
    case 'invalid_value':
      return `${field} must be one of: ${issue.values.join(', ')}`
    default:
      return `${field} is not valid`
  }
}

/** The input as the schema reads it, or a refusal that names the first fault. */
export function checked<Schema extends z.ZodType>(schema: Schema, input: unknown): z.infer<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  // Options slow every parse down, so only a failed one is given them.
  return refuse(`${schema.safeParse(input, { error: wording }).error?.issues[0]?.message}.`)
}
