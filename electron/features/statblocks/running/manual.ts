// Words of a rule that the app did not understand, or cannot apply.
import type { Game } from '../../../core/engine/game'
import type { Creature } from '../../../core/engine/state'
import { statBlocks } from '../rule'

const leftToGm = statBlocks.event<{ title: string; text: string }>('leftToGm', {
  gm: ({ title, text }, { who }) => `Left to you, for ${who} (${title}): ${text.replace(/\.$/, '')}`,
  offCard: true,
})

const manual = statBlocks.offer('manual', { run: () => undefined })

/** It stays on the card until the GM has seen to it. */
export function leaveToGm(game: Game, creature: Creature, title: string, text: string): void {
  leftToGm.emit(game, creature, { title, text })
  const choices = [{ id: 'done', label: 'Done' }]
  manual.ask(game, creature, { why: title, text, choices, manual: true, afterDeath: true }, null)
}
