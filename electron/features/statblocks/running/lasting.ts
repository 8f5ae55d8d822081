// The conditions and tags that an activity leaves, and what they go on doing.
import type { Duration as Lasts, ResultOf } from '../../../../shared/activity'
import { serialOf, type Id, type Json } from '../../../../shared/basics'
import { strike } from '../../../core/combat/hits'
import { condition } from '../../../core/creatures/changes'
import { concentrationOf } from '../../../core/creatures/concentration'
import { statusesOf } from '../../../core/creatures/effects'
import { askToEnd } from '../../../core/creatures/recurring'
import { isPresent } from '../../../core/creatures/roster'
import {
  addStatus,
  eachStatus,
  endStatus,
  endStatuses,
  type Duration,
  isHigherCasting,
  statusTimer,
} from '../../../core/creatures/statuses'
import type { Game } from '../../../core/engine/game'
import { readDraft } from '../../../core/engine/readDraft'
import type { CreatureHook } from '../../../core/engine/rule'
import type { Creature, Status } from '../../../core/engine/state'
import { diceOf, meanOf } from '../../../core/rolls/dice'
import { dealsAverage } from './amounts'
import { saveTagsOf, stillThere, type Use } from './use'

type Condition = ResultOf<'condition'>
type Origin = Pick<Use, 'user' | 'key' | 'name' | 'title'>

/** What a status keeps of the activity that brought it. */
interface Kept extends Pick<Condition, 'ongoing' | 'onDamage' | 'immuneAfter'> {
  origin: Origin
  /** It makes its bearer immune to that activity. */
  immunity?: true
  /** For `onDamage`. */
  save?: Status['save']
  /** With the results of failing the repeated save. */
  worse?: Use
  riders?: Json
}

export const keptWith = (status: Status) => status.kept as Kept | undefined
const originOf = ({ user, key, name, title }: Origin): Origin => ({ user, key, name, title })

function isFrom(status: Status, { user, key }: Origin): boolean {
  const { origin } = keptWith(status) ?? {}
  return origin?.user === user && origin.key === key
}

export const isImmuneToUse = (target: Creature, origin: Origin): boolean =>
  Object.values(readDraft(target.statuses)).some((status) => keptWith(status)?.immunity && isFrom(status, origin))

export function giveImmunity(game: Game, target: Creature, origin: Origin, seconds: number): void {
  if (target.dead || isImmuneToUse(target, origin)) return
  const kept = { origin: originOf(origin), immunity: true } satisfies Kept
  const spec = { name: `Immune to ${origin.name}`, source: origin.title, changes: [], secret: game.newId('tag:'), kept }
  addStatus(game, target, spec, { seconds })
}

function durationOf({ seconds, rolled, until }: Lasts = {}, total: number, user: Id, target: Id): Duration {
  if (until) return { until: { edge: until.edge, creature: until.whose === 'user' ? user : target } }
  return { seconds: rolled ? Math.max(1, total) * rolled.unit : seconds }
}

/** `total` is what the dice of its duration came to. */
export function giveCondition(game: Game, use: Use, target: Creature, result: Condition, total: number): void {
  const { name, lasts, repeatSave, onDamage, escapeDc, brings = [], changes = [], ongoing, immuneAfter } = result
  const { spell, riders, public: isPublic } = use.lasting ?? {}
  // What has no duration, such as a fall, outlasts the spell.
  const heldBy = lasts && use.lasting?.heldBy
  const holder = stillThere(game, heldBy)
  // Its concentration may have ended while the save was due.
  const held = holder && concentrationOf(holder)
  if (target.dead || (heldBy && (!held || held.spell?.name !== spell?.name))) return
  const { save: first, results } = use.activity
  const save = first && { ability: first.ability, dc: first.dc, edge: repeatSave, tags: saveTagsOf(use) }
  const worsens = repeatSave && result.on === 'failure' && results.some(({ on }) => on === 'secondFailure')
  const kept: Kept = {
    origin: originOf(use),
    ongoing,
    onDamage,
    immuneAfter,
    save: onDamage === 'save' ? save : undefined,
    worse: worsens ? use : undefined,
    riders,
  }
  const isCondition = game.book.conditions.has(name.toLowerCase())
  const all = [...brings.map(condition), ...changes]
  const spec = {
    name,
    source: use.title,
    by: use.user,
    heldBy,
    spell,
    escapeDc,
    changes: all.length > 0 ? all : undefined,
    save: repeatSave && save,
    // A tag is named after its feature, which could tell players what the monster is.
    secret: isCondition || isPublic ? undefined : game.newId('tag:'),
    kept: kept as unknown as Json,
  }
  const id = addStatus(game, target, spec, durationOf(lasts, total, use.user, target.id))
  const given = id === undefined ? undefined : readDraft(target.statuses[id])
  if (!given) return
  // The same thing twice does not add up: it starts again, unless its dice gave less than is still to run.
  const leftOf = (status: Status) => statusTimer.left(game, target, status.id) ?? Infinity
  const outlastsIt = (old: Status) => !!lasts?.rolled && leftOf(old) > leftOf(given)
  const isEarlier = (old: Status) =>
    old.id !== id && old.name === given.name && isFrom(old, use) && !isHigherCasting(old, given) && !outlastsIt(old)
  for (const old of statusesOf(target, game).filter(isEarlier)) endStatus(game, target, old.id, { replaced: true })
}

export const leaveImmune: CreatureHook<'statusEnded'> = (game, creature, status) => {
  const { origin, immuneAfter } = keptWith(status) ?? {}
  const isTakenBack = status.cause !== undefined && status.cause === game.cause
  if (origin && immuneAfter && !isTakenBack) giveImmunity(game, creature, origin, immuneAfter)
}

export const shakeOffOnDamage: CreatureHook<'struck'> = (game, creature, { event }) => {
  const isOlder = ({ id }: Status) => serialOf(id) < event
  endStatuses(game, creature, (status) => keptWith(status)?.onDamage === 'ends' && isOlder(status))
  for (const status of statusesOf(creature, game).filter(isOlder)) {
    const { save } = keptWith(status) ?? {}
    if (save) askToEnd(game, creature, status, save)
  }
}

export const dealOngoing =
  (edge: 'start' | 'end') =>
  (game: Game, acting: Creature): void => {
    const isDue = (status: Status) => keptWith(status)?.ongoing?.edge === edge
    eachStatus(game, isDue, (bearer, status) => {
      const { ongoing, origin } = keptWith(status) ?? {}
      if (!ongoing || !origin || !isPresent(bearer)) return
      if (acting.id !== (ongoing.whose === 'user' ? origin.user : bearer.id)) return
      const user = game.state.creatures[origin.user]
      const amount = dealsAverage(user, game)
        ? (ongoing.average ?? meanOf(diceOf(ongoing.dice)))
        : game.roll(ongoing.dice)
      const parts = [{ amount: Math.max(0, amount), type: ongoing.damageType }]
      const hit = { parts, source: origin.name, attacker: user?.id, rider: status.cause !== undefined || undefined }
      game.within({ cause: status.cause }, () => strike(game, bearer, hit))
    })
  }
