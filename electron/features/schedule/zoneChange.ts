// An event that changes a zone's level.
import type { EventPlan } from '../../../shared/commands/schedule'
import { saveZone } from '../../core/creatures/zones'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'

/** Says what came of it. Below the lowest level is none, and there is nothing above the highest. */
export function changeZone(game: Game, { id, system, to }: NonNullable<EventPlan['zone']>) {
  const zone = readDraft(game.state.zones[id])
  const levels = game.book.contributions('zoneLevels').find(([rule]) => rule.id === system)?.[1]
  if (!zone) return { changed: false, line: 'Its zone no longer exists' }
  const placeOf = (level: unknown) => levels?.findIndex(({ value }) => value === level) ?? -1
  if (!levels || (typeof to === 'string' && placeOf(to) < 0))
    return { changed: false, line: `${zone.name} stays as it is, since that hazard is no longer in play` }

  const { [system]: before, ...others } = zone.levels
  const level = levels[typeof to === 'number' ? Math.min(levels.length - 1, placeOf(before) + to) : placeOf(to)]
  const changed = level?.value !== before
  if (changed) saveZone(game, { ...zone, levels: level ? { ...others, [system]: String(level.value) } : others })
  return { changed, line: `${zone.name} is ${changed ? 'now' : 'still'} ${level?.alone ?? level?.label ?? 'clear'}` }
}
