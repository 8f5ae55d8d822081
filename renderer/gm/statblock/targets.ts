import type { Id } from '../../../shared/basics'
import { areFoes, isInPlay, type Row } from '../../../shared/views/gm'
import { rowsOf, tableRows } from '../kit'

export const isFoeOf = (creature: Id, row: Row): boolean => rowsOf([creature]).some((own) => areFoes(own, row))

/** Everyone else who is in play, its foes first. */
export const targetsFor = (creature: Id): Row[] =>
  tableRows()
    .filter((row) => row.id !== creature && isInPlay(row))
    .sort((a, b) => Number(isFoeOf(creature, b)) - Number(isFoeOf(creature, a)))
