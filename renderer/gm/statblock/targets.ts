import type { Id } from '../../../shared/basics'
import { isOut, type Row } from '../../../shared/views/gm'
import { tableRows, view } from '../kit'

export const isFoeOf = (creature: Id, { kind }: Row): boolean =>
  (kind === 'monster') !== (view.rows.get(creature)?.kind === 'monster')

/** Everyone else who is in play, its foes first. */
export const targetsFor = (creature: Id): Row[] =>
  tableRows()
    .filter((row) => row.id !== creature && !row.absent && !isOut(row))
    .sort((a, b) => Number(isFoeOf(creature, b)) - Number(isFoeOf(creature, a)))
