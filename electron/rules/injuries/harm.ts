// What a creature's injuries come to together: splints and prostheses ease them, and pairs are worse than their halves.
import { oncePer } from '../../../shared/collections'
import type { Change, Effect } from '../../../shared/effects'
import { signed } from '../../../shared/words'
import { condition, effectsFrom, note, numberIn } from '../../core/creatures/changes'
import type { World } from '../../core/engine/game'
import { perContent, readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { injuryRecord, REF, type Injury, type Side } from './rule'
import { FALSE_LEG, HALVES, ROWS, type Harm, type Kind } from './table'

export type ActiveHarm = Harm & { injury: Injury; source: string }

export const injuriesOf = (creature: Creature): Injury[] => readDraft(injuryRecord.of(creature).list)

export const nameOf = ({ kind, side }: Pick<Injury, 'kind' | 'side'>): string =>
  `${ROWS[kind].name}${side ? ` (${side})` : ''}`

const levelOf = ({ kind, stats }: Creature): number =>
  Math.max(1, Math.floor(kind === 'pc' ? stats.level : (stats.cr ?? stats.level)))

const FINGERS = 5

const fingersLost = (list: Injury[], side?: Side) =>
  list.filter((one) => one.kind === 'severed-finger' && one.side === side)

/** The last finger of a hand counts as the hand. */
export const countsAs = (injury: Injury, list: Injury[]): Kind =>
  fingersLost(list, injury.side)[FINGERS - 1]?.id === injury.id ? 'severed-arm' : injury.kind

const LOST_WITH = {
  arm: 'severed-arm',
  hand: 'severed-arm',
  leg: 'severed-leg',
  ear: 'severed-ear',
  eye: 'damaged-eye',
}

/** The left, unless that one is gone or already has this injury. Fingers go from one hand until it has none. */
export function sideFor(kind: Kind, list: Injury[]): Side | undefined {
  const { part } = ROWS[kind]
  if (!part) return undefined
  const has = (wanted: string, side: Side) => list.some((one) => one.side === side && countsAs(one, list) === wanted)
  const left = (['left', 'right'] as const).filter((side) => !has(LOST_WITH[part], side))
  return left.find((side) => part === 'hand' || !has(kind, side)) ?? left[0] ?? 'left'
}

const BOTH_GONE: Partial<Record<Kind, Harm>> = {
  'severed-arm': HALVES.arms,
  'severed-leg': HALVES.legs,
  'severed-ear': {
    text: 'Both ears are gone: deafened',
    changes: [condition('deafened'), ...(ROWS['severed-ear'].changes ?? [])],
  },
  'damaged-eye': {
    text: 'Both eyes are gone: blinded',
    changes: [condition('blinded'), ...(ROWS['damaged-eye'].changes ?? [])],
  },
}

function madnessOf(row: string, book: World['book']): Harm {
  const named = row.split(':')[0]?.trim().toLowerCase() ?? ''
  const brings = row.includes(':') && book.conditions.has(named) ? [condition(named)] : []
  return { text: row, changes: [...brings, note(row)] }
}

function harmOf(injury: Injury, list: Injury[], book: World['book']): Harm {
  const kind = countsAs(injury, list)
  const row = ROWS[kind]
  if (injury.madness) return madnessOf(injury.madness, book)
  if (injury.limbs && !injury.prosthesis) return HALVES[injury.limbs]
  if (injury.limbs) return injury.limbs === 'legs' ? FALSE_LEG : ROWS['severed-finger']
  if (row.eased && (injury.prosthesis || injury.tended)) return row.eased
  if (kind === 'severed-finger' && fingersLost(list, injury.side).length >= FINGERS) {
    return { text: 'With the other fingers, it counts as the hand' }
  }
  const alike = list.filter((one) => countsAs(one, list) === kind && !one.prosthesis)
  const both = BOTH_GONE[kind]
  if (!both) return row
  const harm = alike.some(({ side }) => side !== injury.side) ? both : row
  return alike[0]?.id === injury.id ? harm : { text: harm.text }
}

export const takesShield = ({ kind, tended }: Injury): boolean =>
  kind === 'dislocated-shoulder' || (kind === 'broken-arm' && !!tended)

const NONE: readonly ActiveHarm[] = []

const harmsIn = perContent((list: Injury[], level: number, book: World['book']): readonly ActiveHarm[] =>
  list.map((injury) => {
    const harm = harmOf(injury, list, book)
    const cut = -(harm.wound?.(level) ?? 0)
    const changes: Change[] = [...(harm.changes ?? [])]
    if (cut) changes.push({ kind: 'maxHp', by: cut })
    if (injury.shield && takesShield(injury)) changes.push({ kind: 'ac', by: -1, armor: true })
    return { ...harm, changes, text: cut ? `${harm.text} ${signed(cut)}` : harm.text, injury, source: nameOf(injury) }
  }),
)

export function harmsOf(creature: Creature, { book }: World): readonly ActiveHarm[] {
  const list = injuriesOf(creature)
  return list.length > 0 ? harmsIn(list, levelOf(creature), book) : NONE
}

const effectsIn = oncePer((harms: readonly ActiveHarm[]) =>
  harms.flatMap(({ source, changes = [], injury }) =>
    effectsFrom(source, changes, { ref: REF, secret: injury.secret, since: numberIn(injury.id) }),
  ),
)

export const effectsOf = (creature: Creature, world: World): Effect[] => effectsIn(harmsOf(creature, world))
