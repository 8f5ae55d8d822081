import { LIMITS } from '../../shared/basics'
import { ungrouped } from '../../shared/words'

export interface Reading {
  /** Undefined when the text is blank or wrong. */
  value?: number
  error?: string
}

export function readWhole(text: string, min: number = -LIMITS.number, max: number = LIMITS.number): Reading {
  const typed = ungrouped(text.trim()).replace('−', '-')
  if (!typed) return {}
  if (!/^[+-]?\d+$/.test(typed)) return { error: 'A whole number is needed' }
  const value = Number(typed)
  if (value >= min && value <= max) return { value }
  if (min > -LIMITS.number && max < LIMITS.number) return { error: `From ${min} to ${max}` }
  return { error: value < min ? `At least ${min.toLocaleString('en')}` : `At most ${max.toLocaleString('en')}` }
}

/** "5", "1/4" or "0.25" */
export function readChallenge(text: string): Reading {
  if (!text.trim()) return {}
  const [, top, bottom = '1'] = /^\s*(\d+(?:\.\d+)?)(?:\/([1-9]\d*))?\s*$/.exec(text) ?? []
  const value = Number(top) / Number(bottom)
  return value <= 100 ? { value } : { error: 'Such as 5 or 1/4' }
}
