// 3.5e poison's second save. A tag shows that it is coming, and ending the tag calls it off.
import type { Id } from '../../../../shared/basics'
import { addStatus, endStatus } from '../../../core/creatures/statuses'
import type { Game } from '../../../core/engine/game'
import type { Creature } from '../../../core/engine/state'
import { statBlocks } from '../rule'
import { callSaves } from './rolling'
import type { Use } from './use'

const laterSave = statBlocks.timer<{ use: Use; status: Id }>('laterSave', {
  phase: 'save',
  label: ({ use, status }, creature) => (status in creature.statuses ? `second save against ${use.title}` : undefined),
  run: (game, creature, { use, status }) => {
    const tag = creature.statuses[status]
    if (!tag) return
    game.within({ cause: tag.cause }, () => {
      endStatus(game, creature, status)
      callSaves(game, use, [{ creature: creature.id, outcomes: [] }], true)
    })
  },
})

export function awaitLaterSave(game: Game, target: Creature, use: Use, seconds: number): void {
  // With `changes`, each dose is a tag of its own.
  const spec = { name: 'Awaiting a second save', source: use.title, changes: [], secret: game.newId('tag:') }
  const status = addStatus(game, target, spec)
  if (status) laterSave.set(game, target, seconds, { use, status }, status)
}
