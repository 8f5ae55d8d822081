import type { Card } from '../../../shared/views/gm'

/** Beyond this many, even cards with rolls wait for the GM to ask for more. */
const WITH_ROLLS = 16

/**
 * The cards to draw: the first with rolls, and the newest of the rest, in their own order. A card of plain choices
 * holds nothing that was typed, so it is keyed by its place, and each turn's legendary actions reuse the last turn's.
 */
export function cardsShown(cards: readonly Card[], wanted: number): { card: Card; key: string }[] {
  const holdsInput = (card: Card) => card.rolls.length > 0 || card.offers.some((offer) => offer.picked ?? offer.actions)
  const asking = cards.filter(holdsInput).slice(0, WITH_ROLLS + wanted)
  const plain = cards.filter((card) => !holdsInput(card)).slice(-wanted)
  return cards.flatMap((card) => {
    if (asking.includes(card)) return { card, key: card.id }
    return plain.includes(card) ? { card, key: `place ${plain.indexOf(card)}` } : []
  })
}

export const asksIn = (cards: readonly Card[]): number =>
  cards.reduce((sum, card) => sum + card.rolls.length + card.offers.length, 0)
