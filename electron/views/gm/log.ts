import type { LogLine } from '../../../shared/views/gm'
import type { World } from '../../core/engine/game'
import { hitLanded } from '../../core/combat/hits'
import { diceRolled } from '../../core/rolls/rollCommands'
import type { GameEvent } from '../../core/engine/state'
import { creatureLookup, gmText, kindOf, standingEvents } from '../story'

/** The events must run to the end of their game session, so that every name and taking back is among them. */
export function logOf(events: readonly GameEvent[], world: World, canTakeBack: boolean): LogLine[] {
  const cast = creatureLookup(events, world)
  return standingEvents(events).flatMap((event) => {
    const text = gmText(event, cast, world)
    if (!text || kindOf(event, world)?.unlogged) return []
    const { id, at, who } = event
    const { tone, heading, ref } = kindOf(event, world) ?? {}
    const line: LogLine = { id, at, text, tone, heading, who, ref }
    if (event.actor) line.actor = cast(event.actor)?.name
    if (diceRolled.read(event)) line.dice = true
    if (canTakeBack && hitLanded.read(event)) line.takeBack = { type: 'hit.takeBack', event: id }
    return line
  })
}

/** The newest `count` lines, or rolls of the dice tab. It reads no further back than it must. */
export function lastLinesOf(
  events: readonly GameEvent[],
  world: World,
  canTakeBack: boolean,
  { count, dice }: { count: number; dice: boolean },
): LogLine[] {
  for (let read = 2 * count; ; read *= 4) {
    const lines = logOf(events.slice(-read), world, canTakeBack).filter((line) => !dice || line.dice)
    if (lines.length >= count || read >= events.length) return lines.slice(-count)
  }
}
