import type { Ability, DamageType, Id } from '../../../shared/basics'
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

export const EFFECTS = {
  '': 'Nothing more',
  ongoing: 'Damage each turn',
  regenerate: 'Regenerates each turn',
  ac: 'AC changes by',
  speed: 'Speed changes by',
  bonus: 'Its d20 rolls change by',
  advantage: 'Advantage on attacks',
  disadvantage: 'Disadvantage on attacks',
  resilient: 'Advantage on saves against poison',
  note: 'A reminder on its turn',
} as const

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
  effect: keyof typeof EFFECTS
  text: string
  by?: number
  damageType?: DamageType
  secret?: boolean
}

function changesOf({ effect, text, by, damageType }: StatusDraft): Change[] | undefined {
  if (!effect) return []
  if (effect === 'advantage' || effect === 'disadvantage') return [{ kind: effect, on: { roll: 'attack' } }]
  if (effect === 'resilient') return [{ kind: 'advantage', on: { roll: 'save', tag: 'poison' } }]
  if (effect === 'ac' || effect === 'speed') return by === undefined ? undefined : [{ kind: effect, by }]
  if (effect === 'bonus') return by === undefined ? undefined : [{ kind: effect, on: { roll: 'any' }, by }]
  if (!text.trim()) return undefined
  if (effect === 'note') return [{ kind: effect, text }]
  return [effect === 'ongoing' ? { kind: effect, dice: text, type: damageType } : { kind: effect, dice: text }]
}

/** Exhaustion has a level where other conditions have a time. With none, it rises by one. */
function exhaustionCommand(level: string, creatures: Id[]): Command | undefined {
  if (!level.trim()) return { type: 'exhaustion.add', creatures }
  return /^\s*\d+\s*$/.test(level) ? { type: 'exhaustion.set', creatures, level: Number(level) } : undefined
}

/** Undefined while the form is not complete. */
export function statusCommand(draft: StatusDraft, name: string, creatures: Id[]): Command | undefined {
  if (name === EXHAUSTION) return exhaustionCommand(draft.lasts, creatures)
  const lasting = readLasting(draft.lasts)
  const changes = changesOf(draft)
  const { saveAbility: ability, dc, edge, turnOf } = draft
  if (!name || !lasting || !changes || (ability && dc === undefined)) return undefined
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
