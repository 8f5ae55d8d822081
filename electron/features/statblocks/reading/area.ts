import type { Area } from '../../../../shared/activity'
import { numberOf } from './vocabulary'

const FEET = String.raw` ?-? ?(?:foot|feet|ft\.?)`
const SIZE = String.raw`(?<size>\d{1,4})${FEET}`
const WIDTH = String.raw`(?<width>\d{1,3})${FEET}`

/** The first that fits is the area. "round" is a sphere about a point, or else about the user. */
const WORDINGS: [Area['shape'] | 'round', string][] = [
  ['cone', `${SIZE}[ -]cone`],
  ['cube', `${SIZE}[ -]cube`],
  ['emanation', `${SIZE}[ -]emanation`],
  ['line', `${SIZE}(?:[ -]long)?(?:, ${WIDTH}[ -]wide)? line\\b(?: that is (?<wide>\\d{1,3})${FEET} wide)?`],
  ['line', `line (?:of \\w+ )?that is ${SIZE} long and ${WIDTH} wide`],
  ['cylinder', `${SIZE}[ -]radius, [\\w .-]{1,20} cylinder`],
  ['sphere', `${SIZE}[ -]radius sphere`],
  ['round', `${SIZE}[ -](?:radius|spread|burst)`],
  [
    'round',
    `(?:\\b(?:each(?! of which)|every|any(?! one)|anyone|all|creatures|anything|everything)\\b[^.]{0,70}?|starts its turn) within ${SIZE}`,
  ],
]
const PATTERNS = WORDINGS.map(([shape, source]) => ({ shape, pattern: new RegExp(source, 'i') }))

export function areaIn(words: string): Area | undefined {
  for (const { shape, pattern } of PATTERNS) {
    const { size, width, wide } = pattern.exec(words)?.groups ?? {}
    if (!size) continue
    const round = /\b(?:a|that) point\b/i.test(words) ? 'sphere' : 'emanation'
    return { shape: shape === 'round' ? round : shape, size: Number(size), width: numberOf(width ?? wide) }
  }
  return undefined
}
