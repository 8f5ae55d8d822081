// An activity while its sentences are read.
import type { Activity, Duration, Outcome, Requirement, Result, ResultOf } from '../../../../shared/activity'
import { capital } from '../../../../shared/words'

export type Condition = ResultOf<'condition'>

export interface Draft {
  /** The feature's, for a tag that has no name of its own. */
  name: string
  activity: Activity
  /** The outcome that the last sentence was about. */
  on: Outcome
  /** The next sentence may carry on with that outcome without naming it. */
  open: boolean
  /** It is worded as in 2024, where all that follows a label belongs to that outcome. */
  labelled?: boolean
  /** A sentence has said who makes the save that comes next. */
  saveFor?: Requirement
  /** A sentence that was not understood spoke of a roll, so "on a success" may now mean that one. */
  strayRoll?: boolean
  /** The save is repeated just once, and the next "on a failure" is about that. */
  repeatsOnce?: boolean
}

/** What the clauses of one sentence share. */
export interface Scope {
  draft: Draft
  on: Outcome
  onlyIf?: Requirement
  /** After "While poisoned,": what the clauses last as long as. */
  holder?: Condition
  /** After "Until the end of its next turn,". */
  lasts?: Duration
  /** Conditions that a duration at the end of the clause would be for. */
  waiting: Condition[]
}

type Unplaced<One> = One extends Result ? Omit<One, 'on'> : never

export function add<One extends Unplaced<Result>>({ draft, on, onlyIf }: Scope, result: One) {
  const placed = { on, ...(onlyIf && { onlyIf }), ...result }
  draft.activity.results.push(placed)
  return placed
}

/** Leaves words to the GM. Neighbours on one outcome are kept together. */
export function leave(draft: Draft, on: Outcome, words: string): void {
  const text = `${capital(words.replace(/^[,;\s]+|\.$/g, '').replace(/^be /, 'the target is '))}.`
  const last = draft.activity.results.at(-1)
  if (last?.kind === 'manual' && last.on === on && !last.onlyIf) last.text += ` ${text}`
  else draft.activity.results.push({ kind: 'manual', on, text })
}

export const resultsOf = <Kind extends Result['kind']>(draft: Draft, kind: Kind): ResultOf<Kind>[] =>
  draft.activity.results.filter((result): result is ResultOf<Kind> => result.kind === kind)

/** Prone ends by standing up and a grapple by escaping, whatever else the sentence gives a time to. */
export const isTimed = ({ name }: Condition): boolean => name !== 'prone' && name !== 'grappled'

/** What "the effect" means. */
export const lastEffect = (draft: Draft): Condition | undefined => resultsOf(draft, 'condition').findLast(isTimed)

export const conditionCalled = (draft: Draft, name = ''): Condition | undefined =>
  resultsOf(draft, 'condition').findLast((one) => one.name.toLowerCase() === name.toLowerCase())
