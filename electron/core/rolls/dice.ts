import { LIMITS } from '../../../shared/basics'
import { oncePerText } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import { plusMinus } from '../../../shared/words'

/** Gives one roll of a die with this many sides. */
export type DiceSource = (sides: number) => number

interface DiceTerm {
  sign: 1 | -1
  count: number
  sides: number
  /** How many dice count; the highest, unless `lowest`. */
  keep: number
  lowest: boolean
}

export interface Dice {
  terms: DiceTerm[]
  flat: number
}

const TERM = /([+-])(?:(\d*)d(\d+|%)(?:k([hl]?)(\d*))?|(\d+))/y

/** Undefined when the text is not dice. Dice past a limit are refused. */
export const readDice = oncePerText((text): Readonly<Dice> | undefined => {
  const packed = text
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/\s*([+-])\s*/g, '$1')
    .trim()
  const signedText = /^[+-]/.test(packed) ? packed : `+${packed}`
  const dice: Dice = { terms: [], flat: 0 }
  let total = 0
  for (TERM.lastIndex = 0; TERM.lastIndex < signedText.length;) {
    const match = TERM.exec(signedText)
    if (!match) return undefined
    const [, mark, count, faces, end, keep, flat] = match
    const sign = mark === '-' ? -1 : 1
    if (flat !== undefined) {
      if (Number(flat) > LIMITS.number) refuse(`${flat} is too large: the limit is ${LIMITS.number}.`)
      dice.flat += sign * Number(flat)
      continue
    }
    const many = Number(count || 1)
    const sides = faces === '%' ? 100 : Number(faces)
    total += many
    if (total > LIMITS.dice) refuse(`“${text}” has too many dice: the limit is ${LIMITS.dice}.`)
    if (many < 1) refuse(`“${text}” rolls no dice.`)
    if (sides < 1 || sides > LIMITS.sides) refuse(`A die has 1 to ${LIMITS.sides} sides, not ${faces}.`)
    const kept = end === undefined ? many : Math.min(many, Number(keep || 1))
    dice.terms.push({ sign, count: many, sides, keep: kept, lowest: end === 'l' })
  }
  return dice
})

export const diceOf = (text: string): Dice =>
  readDice(text) ?? refuse(`“${text}” is neither a number nor dice such as 2d6+3.`)

export function rangeOf({ terms, flat }: Dice): { min: number; max: number } {
  let min = flat
  let max = flat
  for (const { sign, keep, sides } of terms) {
    min += sign * keep * (sign > 0 ? 1 : sides)
    max += sign * keep * (sign > 0 ? sides : 1)
  }
  return { min, max }
}

/** The same dice with no modifier. */
export const withoutModifier = (dice: Dice): Dice => ({ terms: dice.terms, flat: 0 })

export function rollDice({ terms, flat }: Dice, source: DiceSource): { total: number; faces: number[] } {
  let total = flat
  const faces: number[] = []
  for (const { sign, count, sides, keep, lowest } of terms) {
    const rolled = Array.from({ length: count }, () => source(sides))
    faces.push(...rolled)
    if (keep < count) rolled.sort((a, b) => (lowest ? a - b : b - a))
    for (const face of rolled.slice(0, keep)) total += sign * face
  }
  return { total, faces }
}

export function rollD20(source: DiceSource, edge?: 'advantage' | 'disadvantage'): number {
  if (!edge) return source(20)
  return (edge === 'advantage' ? Math.max : Math.min)(source(20), source(20))
}

/** Rounded down, as stat blocks print it. Where only some dice are kept, those count as any would. */
export const meanOf = ({ terms, flat }: Dice): number =>
  Math.floor(terms.reduce((sum, { sign, keep, sides }) => sum + (sign * keep * (sides + 1)) / 2, flat))

export function diceText({ terms, flat }: Dice): string {
  const keptText = ({ count, keep, lowest }: DiceTerm) => (keep < count ? `k${lowest ? 'l' : 'h'}${keep}` : '')
  const dice = terms.map((term) => `${term.sign < 0 ? '-' : '+'}${term.count}d${term.sides}${keptText(term)}`)
  const modifier = flat !== 0 || terms.length === 0 ? plusMinus(flat) : ''
  return (dice.join('') + modifier).replace(/^\+/, '')
}
