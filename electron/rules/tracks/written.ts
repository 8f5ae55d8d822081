// What the GM has written, as a campaign keeps it.
import type { RollTable } from '../../../shared/commands/campaign'
import type { Kind } from '../../../shared/homebrew/kinds'
import type { Contents } from '../../../shared/homebrew/pack'
import type { Rulebook } from '../../core/engine/game'
import type { Setup } from '../../core/engine/state'

export const shelfOf = (setup: Setup, kind: Kind): Record<string, unknown> =>
  kind === 'tables' || kind === 'conditions' ? setup[kind] : (setup.homebrew[kind] ?? {})

export const writtenIn = <Of extends Kind>(setup: Setup, kind: Of): Contents[Of] =>
  Object.values(shelfOf(setup, kind)) as Contents[Of]

/** The tables that come with rule systems, as they came, whether their system is on or off. */
export const givenTables = (book: Rulebook) =>
  book.rules.flatMap((rule) =>
    rule.contributions.flatMap(({ tables = [] }) => tables.map((table) => ({ rule, table }))),
  )

export const tableOf = (book: Rulebook, id: string): RollTable | undefined =>
  book.tables.get(id) ?? givenTables(book).find(({ table }) => table.id === id)?.table
