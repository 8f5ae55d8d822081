import type { Ability, Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { conditionsCalled, EXHAUSTION, isNamedInFull } from '../../../shared/conditions'
import type { Change } from '../../../shared/effects'
import { readLasting } from '../../../shared/words'

export interface TypedStatus {
  /** Empty while the text is blank, or could be several conditions. */
  name: string
  isCondition: boolean
  /** What followed the name: a time, or a level of exhaustion. */
  time: string
  /** The conditions that the words could be the start of. */
  matches: string[]
}

/** "poi 3" is three rounds of Poisoned. A word with a capital is a name as it stands, so "Help" is not Helpless. */
export function readStatus(text: string, conditions: readonly string[]): TypedStatus {
  const timeAt = [...text.matchAll(/(?<=\S) +(?=\d)/g)].find(
    ({ index }) => /^ +0$/.test(text.slice(index)) || readLasting(text.slice(index)),
  )?.index
  const words = text.slice(0, timeAt).trim()
  const time = timeAt === undefined ? '' : text.slice(timeAt).trim()
  const matches = conditionsCalled(words, conditions)
  const [first, rival] = matches
  const isCondition = !!first && (isNamedInFull(words, first) || words === words.toLowerCase())
  if (!isCondition) return { name: words, isCondition, time, matches }
  return { name: rival ? '' : first, isCondition, time, matches }
}

export interface StatusDraft {
  name: string
  lasts: string
  edge: '' | 'start' | 'end'
  turnOf: Id
  saveAbility?: Ability
  dc?: number
  saveEdge: 'start' | 'end'
  heldBy: Id
  sameSpell?: boolean
  changes: Change[]
  secret?: boolean
}

export type RecentTag = Pick<StatusDraft, 'name' | 'lasts' | 'changes' | 'secret'>

const MOST_RECENT = 8

export const withRecentTag = (recent: RecentTag[], tag: RecentTag): RecentTag[] =>
  [tag, ...recent.filter(({ name }) => name !== tag.name)].slice(0, MOST_RECENT)

/** Exhaustion has a level where other conditions have a time. With none, it rises by one. */
function exhaustionCommand(level: string, creatures: Id[]): Command | undefined {
  if (!level.trim()) return { type: 'exhaustion.add', creatures }
  return /^\s*\d+\s*$/.test(level) ? { type: 'exhaustion.set', creatures, level: Number(level) } : undefined
}

/** Undefined while the form is not complete. */
export function statusCommand(draft: StatusDraft, name: string, creatures: Id[]): Command | undefined {
  if (name === EXHAUSTION) return exhaustionCommand(draft.lasts, creatures)
  const lasting = readLasting(draft.lasts)
  const { saveAbility: ability, dc, edge, turnOf, changes } = draft
  if (!name || !lasting || (ability && dc === undefined)) return undefined
  return {
    type: 'status.add',
    creatures,
    name,
    ...lasting,
    until: edge ? { edge, creature: turnOf } : undefined,
    save: ability && dc !== undefined ? { ability, dc, edge: draft.saveEdge } : undefined,
    heldBy: draft.heldBy || undefined,
    sameSpell: (!!draft.heldBy && draft.sameSpell) || undefined,
    changes: changes.length ? changes : undefined,
    secret: draft.secret,
  }
}
