import type { Duration } from '../../../../shared/activity'
import { readDuration } from '../../../../shared/words'
import { phrase, type Cursor } from './cursor'
import { COUNT, countOf, DICE, packed, USER } from './vocabulary'

const TIME = phrase(
  String.raw`(?:(?:\d+ \((?<inner>${DICE})\))|(?<dice>${DICE})|(?<count>[1-9]\d{0,2}|${COUNT})) (?<unit>round|minute|hour|day|week)s?\b`,
)
const FOR = phrase(' ?for (?:the next |another )?')
const WHOSE = String.raw`(?:(?<target>its|their|(?:the|that) (?:target|creature)'s)|your|${USER}'s)`
const UNTIL_TURN = phrase(` ?until the (?<edge>start|beginning|end) of ${WHOSE} next turn`)
const EACH_TURN = phrase(` ?at the (?<edge>start|beginning|end) of each of ${WHOSE} turns`)

/** "1 minute", "1d4+1 rounds" */
export function takeTime(cursor: Cursor): Duration | undefined {
  const time = cursor.take(TIME)
  const unit = readDuration(`1${time?.unit}`)
  if (!time || !unit) return undefined
  const dice = time.inner ?? time.dice
  return dice ? { rolled: { dice: packed(dice), unit } } : { seconds: countOf(time.count) * unit }
}

function takeTurn(cursor: Cursor, pattern: RegExp): Duration['until'] {
  const turn = cursor.take(pattern)
  return turn && { edge: /end/i.test(turn.edge ?? '') ? 'end' : 'start', whose: turn.target ? 'target' : 'user' }
}

/** "for 1 minute", "until the end of its next turn" */
export function takeDuration(cursor: Cursor): Duration | undefined {
  const until = takeTurn(cursor, UNTIL_TURN)
  return until ? { until } : cursor.attempt(() => cursor.take(FOR) && takeTime(cursor))
}

/** "at the start of each of its turns" */
export const takeEachTurn = (cursor: Cursor): Duration['until'] => takeTurn(cursor, EACH_TURN)
