import type { Command } from '../../../shared/commands'
import type { Mover, Track } from '../../../shared/homebrew/track'
import { listed } from '../../../shared/words'
import type { Line } from '../../core/engine/line'

export const buttonsOf = ({ movers }: Track): Mover[] => movers.filter(({ when }) => when.on === 'button')

/** Any mover can be named, so that the GM can set one off that the app did not see. */
export function parseMove(track: Track, line: Line): Command {
  const aim = () => ({ track: track.id, creatures: track.scope === 'party' ? undefined : line.ids() })
  const mover = line.choice(track.movers.map(({ name }) => name))
  if (mover) return { type: 'track.press', mover, ...aim() }
  if (line.flag('set', 'to', '=')) return { type: 'track.set', to: line.number() ?? line.lacks('a number'), ...aim() }
  const by =
    line.dice() ??
    line.lacks(
      listed(
        [
          '+2',
          '-1d4',
          'set 0',
          ...buttonsOf(track)
            .slice(0, 4)
            .map(({ name }) => name.toLowerCase()),
        ],
        'or',
      ),
    )
  return { type: 'track.move', by, ...aim() }
}
