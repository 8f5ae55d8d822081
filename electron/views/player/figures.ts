// What stands on a token that has no portrait. It follows from the public name alone, so it cannot see through a disguise.
import { oncePer } from '../../../shared/collections'
import type { StatBlock } from '../../../shared/statblock'
import type { PlayerCreature } from '../../../shared/views/player'
import { unnumbered } from '../../../shared/words'
import type { Library } from '../../core/engine/game'

/** The GM's own are left out: what the mayor really is, is the GM's to tell. */
const typesByName = oncePer(
  (monsters: readonly StatBlock[]) =>
    new Map(monsters.filter(({ id }) => id.startsWith('srd')).map(({ name, type }) => [name, type])),
)

export function withFigure(card: PlayerCreature, library: Library): PlayerCreature {
  if (!card.space || card.portrait || card.side === 'character') return card
  const figure = typesByName(library.monsters()).get(unnumbered(card.name))
  return figure ? { ...card, figure } : card
}
