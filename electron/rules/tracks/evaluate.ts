// Working out a formula. Each term of a sum is rounded down, as the game rounds.
import { LIMITS } from '../../../shared/basics'
import { sumBy } from '../../../shared/collections'
import { addendsOf, readFormula, type Formula, type Variable } from '../../../shared/homebrew/formula'
import { placesOf } from '../../../shared/homebrew/places'
import type { Written } from '../../../shared/homebrew/track'
import type { Derived, Term } from '../../../shared/views/panel'

export type Values = (name: Variable) => number

const ANYWHERE = placesOf('party', 'damage')
const MOST_REMEMBERED = 5000
const trees = new Map<string, Formula>()

/** Its track was checked when it was saved, so this never refuses. */
function treeOf(written: Written, place: 'amount' | 'test' = 'amount'): Formula {
  const key = `${place} ${written}`
  if (trees.size > MOST_REMEMBERED) trees.clear()
  const tree = trees.get(key) ?? readFormula(String(written), ANYWHERE[place])
  trees.set(key, tree)
  return tree
}

const bounded = (value: number) => Math.max(-LIMITS.number, Math.min(LIMITS.number, value)) || 0
/** Less than any fraction that a formula means, and more than binary fractions are off by: 29% of 100 is 29. */
const SLACK = 1e-9
const down = (value: number) => bounded(Math.floor(value + SLACK))

const CALLS = {
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
  floor: down,
  ceil: (value: number) => Math.ceil(value - SLACK),
}

function exact(node: Formula, values: Values): number {
  switch (node.is) {
    case 'number':
      return node.value
    case 'variable':
      return values(node.name)
    case 'dice':
      return 0
    case 'sum':
      return sumBy(node.addends, (addend) => addend.sign * exact(addend.node, values))
    case 'call':
      return CALLS[node.name](...(node.of.map((one) => exact(one, values)) as [number]))
    case '*':
      return exact(node.left, values) * exact(node.right, values)
    case '/': {
      const divisor = exact(node.right, values)
      return divisor === 0 ? 0 : exact(node.left, values) / divisor
    }
    case 'and':
      return exact(node.left, values) && exact(node.right, values)
    case 'or':
      return exact(node.left, values) || exact(node.right, values)
    default: {
      const gap = whole(node.left, values) - whole(node.right, values)
      if (node.is === '!=') return Number(gap !== 0)
      const unequal = gap < 0 ? '<' : '>'
      return Number(node.is.includes(gap < 0 || gap > 0 ? unequal : '='))
    }
  }
}

const whole = (tree: Formula, values: Values): number =>
  bounded(sumBy(addendsOf(tree), ({ sign, node }) => sign * down(exact(node, values))))

/** Dice count as 0. */
export const valueOf = (written: Written, values: Values): number => whole(treeOf(written), values)

export const holds = (written: Written, values: Values): boolean => exact(treeOf(written, 'test'), values) !== 0

export function explained(written: Written, values: Values): Derived {
  const terms = addendsOf(treeOf(written)).map(({ sign, node, text }, index): Term => ({
    label: node.is === 'number' ? '' : text,
    op: index === 0 ? 'base' : 'add',
    value: sign * down(exact(node, values)) || 0,
  }))
  return { value: valueOf(written, values), terms }
}

/** A number, or dice with all the rest as their modifier: "1d6+3". */
export function amountOf(written: Written, values: Values): number | string {
  const flat = valueOf(written, values)
  const dice = addendsOf(treeOf(written))
    .map(({ sign, node }) => (node.is === 'dice' ? `${sign < 0 ? '-' : '+'}${node.dice}` : ''))
    .join('')
  return dice ? `${dice.replace(/^\+/, '')}${flat > 0 ? `+${flat}` : flat || ''}` : flat
}
