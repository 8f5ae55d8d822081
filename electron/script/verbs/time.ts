import type { Command } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import { readDuration } from '../../../shared/words'
import type { Line } from '../../core/engine/line'
import { anyIds, verb } from './parts'

const paceIn = (line: Line) => line.choice(['ask', 'auto'] as const)
const STEERING = { stop: 'skip.breakOff', resume: 'skip.resume', drop: 'skip.drop' } as const

function breakIn(line: Line): number | undefined {
  const typed = line.field('break')
  return typed === undefined
    ? undefined
    : readDuration(typed) || refuse(`“break” needs a time such as 8d, not “${typed}”.`)
}

function wait(line: Line): Command {
  const breakAfter = breakIn(line)
  const steering = line.choice(['stop', 'resume', 'drop'] as const)
  if (steering) return { type: STEERING[steering], breakAfter }
  const seconds = line.duration() ?? line.lacks('a time, such as 3r, 10m, 2h or 21d')
  return {
    type: 'skip.start',
    seconds,
    pace: paceIn(line),
    sleep: line.flag('sleep'),
    exertion: line.flag('exertion'),
    breakAfter,
  }
}

export const timeVerbs = [
  verb(
    'wait 2h',
    'Lets time pass, pausing at asked rolls. Also: auto (rolls for everyone), sleep, exertion, break 8d; or stop, resume, drop.',
    wait,
    {
      also: ['skip'],
      suggest: ['auto', 'sleep', 'exertion', 'break', 'stop', 'resume', 'drop'],
    },
  ),
  verb(
    'rest long',
    'A short or long rest, for those named or for everyone.',
    (line) => ({
      type: 'rest',
      kind: line.oneOf(['short', 'long'] as const),
      pace: paceIn(line),
      creatures: anyIds(line),
    }),
    { suggest: ['short', 'long', 'auto'] },
  ),
]
