// Clauses that change a creature's numbers for a time: "its speed is halved".
import type { Change, Test } from '../../../../shared/effects'
import { phrase, type Cursor, type Groups } from './cursor'
import { ABILITY, abilityCalled } from './vocabulary'

const ROLL = `(?:all )?(?:${ABILITY}(?:-based)? )?(?:attack rolls|ability checks|checks|saving throws|D20 Tests)`
const ROLL_PARTS = new RegExp(
  `(?<ability>${ABILITY})?(?:-based)? ?(?<roll>attack|ability checks|checks|saving|D20)`,
  'gi',
)
const ROLLS: Record<string, Test['roll']> = { att: 'attack', abi: 'check', che: 'check', sav: 'save', d20: 'any' }

function testsIn(words = ''): Test[] {
  return [...words.matchAll(ROLL_PARTS)].map(({ groups: { ability, roll = '' } = {} }) => ({
    roll: ROLLS[roll.slice(0, 3).toLowerCase()] ?? 'any',
    ...(ability && { ability: abilityCalled(ability) }),
  }))
}

const SPEED = "(?:(?:ha(?:s|ve) )?its |the (?:target|creature)'s )speed"

const WORDINGS: [RegExp, (groups: Groups) => Change[]][] = [
  [phrase("(?:can't|cannot) (?:take|use) reactions"), () => [{ kind: 'noReactions' }]],
  [phrase(`${SPEED} (?:is )?halved`), () => [{ kind: 'speedHalved' }]],
  [phrase(`${SPEED} (?:(?:is )?reduced to|is|becomes) 0(?: feet)?`), () => [{ kind: 'speedCap', at: 0 }]],
  [
    phrase(`${SPEED} (?:decreases|(?:is )?reduced) by (?<by>\\d{1,3}) (?:feet|ft\\.?)`),
    ({ by }) => [{ kind: 'speed', by: -Number(by) }],
  ],
  [phrase('takes? a -(?<by>\\d) penalty to (?:its )?AC'), ({ by }) => [{ kind: 'ac', by: -Number(by) }]],
  [
    phrase('has disadvantage on saving throws to maintain concentration'),
    () => [{ kind: 'disadvantage', on: { roll: 'save', tag: 'concentration' } }],
  ],
  [
    phrase(`ha(?:s|ve) disadvantage on (?<rolls>${ROLL}(?:(?:,? and|,) ${ROLL})*)`),
    ({ rolls }) => testsIn(rolls).map((on) => ({ kind: 'disadvantage', on })),
  ],
  // The app cannot enforce these, but they belong with the tag, where they show on the creature's turn.
  [
    phrase(
      "can't make more than one attack on its turn|can (?:take|use) either an action or a bonus action on its turn, (?:but )?not both|can move or take one action on its turn, not both|can't take a bonus action or reaction",
    ),
    ({ all = '' }) => [{ kind: 'note', text: `It ${all}` }],
  ],
]

export function takeChanges(cursor: Cursor): Change[] | undefined {
  for (const [pattern, changesOf] of WORDINGS) {
    const groups = cursor.take(pattern)
    if (groups) return changesOf(groups)
  }
  return undefined
}
