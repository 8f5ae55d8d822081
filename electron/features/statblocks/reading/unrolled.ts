// Sentences that do something with no roll: an aura, a healing touch, the extra damage of a charge.
import type { Activity } from '../../../../shared/activity'
import { areaIn } from './area'
import { takeClauses } from './clauses'
import { phrase, type Cursor } from './cursor'
import { leave, type Draft, type Scope } from './draft'
import { takeEachTurn } from './durations'
import { requirementAmong } from './requirements'
import { takeOutcome } from './rolls'
import { AMOUNT, amountOf, USER } from './vocabulary'

const VERB = String.raw`(?= (?:takes? \d|(?:is|are) exposed to|gains? \w+ negative level))`
const GROUP = phrase(
  String.raw`(?:, )?(?<who>(?:each|every|any|all|a|living) (?:(?!\b(?:if|when|unless)\b)[^,]){1,140}?)${VERB} `,
)
const STRIKER =
  /^an? creature that (?:touches [\w -]+ or )?hits [\w -]+ with a melee attack(?: roll)?(?: while within 5 (?:feet|ft\.) of it)?$/i
const UNLESS_INCAPACITATED = / unless the [\w -]+ (?:has the incapacitated condition|is incapacitated)$/i

function triggerOf(who: string, turn: ReturnType<typeof takeEachTurn>): Activity['trigger'] {
  if (turn) return turn.edge === 'start' ? 'turnStart' : 'turnEnd'
  if (STRIKER.test(who)) return 'struckInMelee'
  return /\bstarts its turn\b/i.test(who) ? 'targetTurnStart' : undefined
}

/** "At the end of each of the balor's turns, each creature within 5 feet of it takes 10 (3d6) fire damage" */
export function takeGroupSentence(cursor: Cursor, draft: Draft): boolean {
  const turn = takeEachTurn(cursor)
  const who = cursor.take(GROUP)?.who
  if (!who) return false
  const trigger = triggerOf(who, turn)
  Object.assign(draft.activity, { trigger, targets: who, area: trigger === 'struckInMelee' ? undefined : areaIn(who) })
  const unless = UNLESS_INCAPACITATED.exec(cursor.text)
  const scope: Scope = { draft, on: 'use', onlyIf: requirementAmong(who), waiting: [] }
  if (!takeClauses(cursor.upTo(unless?.index ?? cursor.text.length), scope)) return false
  if (unless) leave(draft, 'use', unless[0])
  return true
}

const CHARGE = phrase(
  String.raw`(?<words>if ${USER} moves at least \d+ (?:feet|ft\.) straight toward [^,]+ on the same turn), `,
)

/** Using the trait says that the charge was made. */
export function takeCharge(cursor: Cursor, draft: Draft): boolean {
  const words = cursor.take(CHARGE)?.words
  if (!words) return false
  Object.assign(draft, { open: true })
  draft.activity.targets = words
  return takeOutcome(cursor, { draft, on: 'use', waiting: [] })
}

const TARGET_REGAINS = phrase('(?=the target (?:magically )?regains)')
const USER_REGAINS = phrase(`${USER} (?:magically )?(?<regains>regains ${AMOUNT} hit points)$`)

export function takeHealing(cursor: Cursor, draft: Draft): boolean {
  if (cursor.sees(TARGET_REGAINS)) return takeClauses(cursor, { draft, on: 'use', waiting: [] })
  const found = cursor.take(USER_REGAINS)
  const at = cursor.span(cursor.place - (found?.regains?.length ?? 0))
  if (found) draft.activity.results.push({ kind: 'heal', on: 'use', ...amountOf(found), whose: 'user', at })
  return !!found
}
