// A table's result: its dice rolled, and the monsters that it names.
import { LIMITS } from '../../../shared/basics'
import { oncePer } from '../../../shared/collections'
import type { RollTable } from '../../../shared/commands/campaign'
import { pluralsOf } from '../../../shared/plurals'
import type { StatBlock } from '../../../shared/statblock'
import { monstersFor } from '../../core/creatures/namesakes'
import type { Game } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import type { Monsters } from './schedule'

const DIE = String.raw`[1-9]\d?d[1-9]\d{0,2}`
const ROLL = String.raw`${DIE}(?: ?[+−-] ?(?:${DIE}|\d{1,4})){0,5}`
/** "2d4+1", "2d6 × 10", or with a printed average, "7 (2d6)". */
const DICE = new RegExp(String.raw`\b(?:\d+ \((${ROLL})\)|(${ROLL})(?: ?[×x*] ?(\d{1,3}(?:,\d{3})+|\d{1,6}))?\b)`, 'gi')

function withDiceRolled(game: Game, row: string): string {
  return row.replace(DICE, (whole: string, averaged?: string, dice?: string, times?: string) => {
    const total = Math.max(0, game.roll(averaged ?? dice ?? '')) * Number(times?.replaceAll(',', '') ?? 1)
    return `${total} (${averaged ?? whole})`
  })
}

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve']
const COUNTED = new RegExp(
  String.raw`(?<![\p{L}\d])(\d+|an?|${NUMBER_WORDS.join('|')})(?: \([^()]*\))? (?=((?:[\p{L}’'-]+ ?){1,6}))`,
  'giu',
)
const countOf = (word: string) => (/^\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || 1)

/** By their names and plurals. */
const byName = oncePer(
  (monsters: readonly StatBlock[]) =>
    new Map([
      ...monsters.flatMap((block) => pluralsOf(nameKey(block.name)).map((key) => [key, block] as const)),
      ...monsters.map((block) => [nameKey(block.name), block] as const),
    ]),
)

/** The longest name that the words begin with, after one adjective at most: "hungry dire wolves circle". */
function monsterAt(words: string[], monsters: readonly StatBlock[]): StatBlock | undefined {
  for (const start of [0, 1]) {
    for (let end = words.length; end > start; end--) {
      const found = byName(monsters).get(nameKey(words.slice(start, end).join('')))
      if (found) return found
    }
  }
  return undefined
}

function monstersIn(text: string, monsters: readonly StatBlock[]): Monsters[] {
  return [...text.matchAll(COUNTED)].flatMap(([, number = '', words = '']) => {
    const block = monsterAt(words.trim().split(' '), monsters)
    const count = Math.min(countOf(number), LIMITS.addAtOnce)
    return block && count > 0 ? { block: block.id, name: block.name, count } : []
  })
}

export function rollOn(game: Game, { rows }: RollTable): { total: number; row: string; monsters: Monsters[] } {
  const total = game.roll(`1d${rows.length}`)
  const row = withDiceRolled(game, rows[total - 1] ?? '')
  return { total, row, monsters: monstersIn(row, monstersFor(game, game.deps.library)) }
}
