import type { Condition } from '../../../shared/commands/campaign'
import type { Change } from '../../../shared/effects'

export interface EditionCondition extends Condition {
  /** Lighter conditions whose effects this one takes the place of. */
  replaces?: string[]
  /** The steps, lightest first, up which its causes add. */
  ladder?: string[]
  /** From another edition, for rule systems that were written for that one. The GM's list leaves it out. */
  borrowed?: boolean
}

export type ConditionTable = Record<string, { text: string; changes?: Change[]; replaces?: string[] }>

const EVERY_EDITION: ConditionTable = {
  concentrating: { text: 'Damage calls for a roll to keep it. What it holds ends with it, on every creature.' },
  delaying: { text: 'It has put off its turn, and may act at any later point of the order.' },
  readied: { text: 'It holds an action for a trigger, until its next turn starts.' },
}

export function conditionsFrom(
  own: ConditionTable,
  other: ConditionTable,
  ladders: string[][] = [],
): Map<string, EditionCondition> {
  const conditions = new Map<string, EditionCondition>()
  for (const table of [other, own, EVERY_EDITION]) {
    for (const [name, { changes = [], ...rest }] of Object.entries(table)) {
      const ladder = ladders.find((steps) => steps.includes(name))
      conditions.set(name, { name, changes, ...rest, ladder, borrowed: table === other })
    }
  }
  return conditions
}
