import type { Edition } from '../../../shared/basics'
import type { Condition } from '../../../shared/commands/campaign'
import type { Change } from '../../../shared/effects'
import { CONDITIONS_35, LADDERS_35 } from './conditions35'
import { conditions5e } from './conditions5e'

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

export function conditionsOf(edition: Edition): Map<string, EditionCondition> {
  const [own, other] =
    edition === '3.5' ? [CONDITIONS_35, conditions5e('2014')] : [conditions5e(edition), CONDITIONS_35]
  const conditions = new Map<string, EditionCondition>()
  for (const table of [other, own, EVERY_EDITION]) {
    for (const [name, { changes = [], ...rest }] of Object.entries(table)) {
      const ladder = edition === '3.5' ? LADDERS_35.find((steps) => steps.includes(name)) : undefined
      conditions.set(name, { name, changes, ...rest, ladder, borrowed: table === other })
    }
  }
  return conditions
}
