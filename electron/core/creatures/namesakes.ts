// Which of the bestiary's monsters a campaign means, when editions share names.
import type { EditionId } from '../../../shared/basics'
import { bookFor, BUILT_IN_BOOK } from '../../../shared/books'
import { groupBy, oncePer, oncePerText } from '../../../shared/collections'
import type { StatBlock } from '../../../shared/statblock'
import type { Library, World } from '../engine/game'
import { nameKey } from '../engine/line'

const oneToAName = oncePer((monsters: readonly StatBlock[]) => {
  const namesakes = [...groupBy(monsters, ({ name }) => nameKey(name)).values()]
  return oncePerText((edition) => namesakes.map((all) => all.find((one) => one.edition === edition) ?? all[0]))
})

/** One monster to each name: the campaign's edition's, or else the earliest in the bestiary. */
export const monstersFor = ({ book }: World, library: Library): readonly StatBlock[] =>
  oneToAName(library.monsters())(book.edition.id)

/** What the app may choose unasked: the campaign's edition, and the built-in monsters until its own book is here. */
export function monstersToChoose(world: World, library: Library): StatBlock[] {
  const { id } = world.book.edition
  const monsters = monstersFor(world, library)
  const hasBook = monsters.some(({ source }) => source === bookFor(id)?.source)
  const editions: EditionId[] = hasBook ? [id] : [id, BUILT_IN_BOOK.edition]
  return monsters.filter(({ edition }) => editions.includes(edition))
}
