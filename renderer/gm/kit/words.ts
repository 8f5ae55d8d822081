import { ROUND, type Ability, type EditionId } from '../../../shared/basics'
import { editionOf } from '../../../shared/editions'
import type { Row } from '../../../shared/views/gm'
import type { Badge } from '../../../shared/views/panel'
import { durationText, fullSaveName, listed, plural } from '../../../shared/words'

/** Past this, minutes are easier to read. */
const MOST_ROUNDS = 20

/** "save in 23 h", "2 rounds" */
export function countdown({ at, label, inRounds }: NonNullable<Badge['until']>, clock: number): string {
  const left = at - clock
  if (left <= 0) return [label, inRounds ? 'this round' : 'now'].filter(Boolean).join(' ')
  const time = inRounds && left <= MOST_ROUNDS * ROUND ? plural(Math.ceil(left / ROUND), 'round') : durationText(left)
  return label ? `${label} in ${time}` : time
}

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
