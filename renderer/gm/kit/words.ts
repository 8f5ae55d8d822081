import type { Ability, EditionId } from '../../../shared/basics'
import { editionOf } from '../../../shared/editions'
import type { Row } from '../../../shared/views/gm'
import type { Badge } from '../../../shared/views/panel'
import { fullSaveName, listed } from '../../../shared/words'

export const savesOf = (edition: EditionId): { ability: Ability; name: string }[] =>
  editionOf(edition).saves.map((ability) => ({ ability, name: fullSaveName(ability, editionOf(edition)) }))

/** Names while they are few, and then a count. */
export const whoText = (rows: readonly Pick<Row, 'name'>[]): string =>
  rows.length > 4 ? `${rows.length} creatures` : listed(rows.map(({ name }) => name))

export const isCount = (badge: Badge): boolean => !!badge.isCount

/** A row's standing if it is worth a word, and its other marks without the badge that would repeat it. */
export function marksOf(row: Row): { standing: string; badges: Badge[] } {
  const ifPresent = row.standing === 'up' ? '' : row.standing
  const standing = row.absent ? 'absent' : ifPresent
  return { standing, badges: row.badges.filter((badge) => !isCount(badge) && badge.condition !== standing) }
}
