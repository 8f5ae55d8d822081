// The reference's opening page.
import type { EditionId } from '../../../shared/basics'
import type { ReferenceEntry, ScreenCard } from '../../../shared/views/panel'
import type { Rulebook } from '../../core/engine/game'
import { SCREEN_35 } from './screen35'
import { SCREEN_2014, SCREEN_2024 } from './screen5e'

const CORE: Record<EditionId, ScreenCard[]> = { '2014': SCREEN_2014, '2024': SCREEN_2024, '3.5': SCREEN_35 }

const cardsIn = ({ id, title, group, text, cards }: ReferenceEntry): ReferenceEntry[] =>
  cards?.map((card) => ({ ...card, group: title })) ?? [{ id, title, group, text: text.split(/^#{2,} /m)[0] ?? '' }]

/** The edition's cards, and those of the house rules that are on. A rule's card with a core one's id takes its place. */
export function screenOf(book: Rulebook): ReferenceEntry[] {
  const core = CORE[book.edition.id].map((card) => ({ ...card, group: '' }))
  const house = book.running
    .flatMap(({ contributions }) => contributions.flatMap(({ reference = [] }) => reference))
    .filter(({ id }) => !id.startsWith('condition:'))
    .flatMap(cardsIn)
  return [...new Map([...core, ...house].map((card) => [card.id, card])).values()]
}
