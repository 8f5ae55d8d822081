// Conditions and tags, and how they end.
import { MINUTE, ROUND, type Id } from '../../../shared/basics'
import { isSameJson } from '../../../shared/collections'
import { capital, durationText, plural } from '../../../shared/words'
import { everyone, inFight, yetToAct } from './roster'
import { runningSkip } from '../time/clock'
import { core } from '../engine/core'
import { reminderOf, statusesOf } from './effects'
import type { Game } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { Creature, Status, TurnPoint } from '../engine/state'
import { setTimer, timerKey } from '../time/timers'

export interface Duration {
  /** Counted from the present turn. */
  rounds?: number
  seconds?: number
  /** The start or end of that creature's next turn; with `rounds`, of its turn that many rounds on. */
  until?: { edge: 'start' | 'end'; creature: Id }
}

/** One that a stat block's feature gave is named after it, and "is Slowing Breath" is no sentence. */
const isFeatureTag = ({ name, kept }: Status): boolean => kept !== undefined && name !== name.toLowerCase()

type Added = {
  status: Id
  name: string
  tag?: true
  source?: string
  seconds?: number
  rounds?: number
  reminder?: string
}

function lastingText({ seconds, rounds }: Added): string {
  if (!seconds) return ''
  return ` for ${rounds ? plural(rounds, 'round') : durationText(seconds)}`
}

const stateText = ({ name, tag }: Added) => (tag ? `has “${name}”` : `is ${name}`)

const statusAdded = core.event<Added>('statusAdded', {
  gm: (added, { who }) =>
    added.reminder
      ? `${who} has a reminder${lastingText(added)}: ${added.reminder}`
      : `${who} ${stateText(added)}${lastingText(added)}${added.source ? ` (${added.source})` : ''}`,
  players: (added, { who }) => (added.reminder ? undefined : `${who} ${stateText(added)}`),
})

export const statusEnded = core.event<{ status: Status; endsAt?: number; replaced?: boolean }>('statusEnded', {
  gm: ({ status, replaced }, { who }) => {
    if (replaced) return undefined
    if (status.name === 'concentrating' && status.spell)
      return `${who} is no longer concentrating on ${status.spell.name}`
    if (isFeatureTag(status)) return `${who} no longer has “${status.name}”`
    const reminder = reminderOf(status)
    return reminder ? `${who}’s reminder is over: ${reminder}` : `${who} is no longer ${status.name}`
  },
})

export const statusTimer = core.timer<Id>('status', {
  phase: 'expiry',
  label: (id, creature) => {
    const status = creature.statuses[id]
    if (status?.name === 'concentrating') return status.spell ? `${status.spell.name} ends` : 'Concentration ends'
    return status && (reminderOf(status) ?? `${capital(status.name)} ends`)
  },
  run: (game, creature, id) => runOut(game, creature, id),
})

export function runOut(game: Game, creature: Creature, id: Id): void {
  const status = creature.statuses[id]
  const reminder = status && reminderOf(status)
  if (reminder) game.notice(`${creature.name}: ${reminder}`)
  endStatus(game, creature, id)
}

/** In a fight a minute is ten rounds, and ends on the turn that it began on. */
function turnPointOf(game: Game, { rounds, seconds, until }: Duration): TurnPoint | undefined {
  const { active, order, round } = game.state.fight
  if (!active) return undefined
  if (until) {
    if (!order.includes(until.creature)) return undefined
    return { ...until, round: round + (rounds ?? 1) - (yetToAct(game).includes(until.creature) ? 1 : 0) }
  }
  const count = rounds ?? (runningSkip(game) ? 0 : (seconds ?? 0) / ROUND)
  return count > 0 && Number.isInteger(count) ? { creature: active, edge: 'start', round: round + count } : undefined
}

function runOutIn(game: Game, creature: Creature, status: Status, seconds: number): void {
  const timer = setTimer(game, creature, timerKey(core.id, 'status', status.id), seconds, {
    rule: core.id,
    step: 'status',
    data: status.id,
  })
  if (status.ends) timer.byTurn = true
}

type Spec = Omit<Status, 'id' | 'ends' | 'cause'>

/** A casting from a higher slot may do more, so a lower one does not take its place. */
export const isHigherCasting = (old: Status, fresh: Status): boolean =>
  !!old.changes && !!old.spell && !!fresh.spell && old.spell.level > fresh.spell.level

/** Whether the old one adds nothing beside the new, however soon anything but time ends the new. */
function isCoveredBy(old: Status, fresh: Status): boolean {
  if (isHigherCasting(old, fresh)) return false
  const sameCause =
    old.source === fresh.source &&
    old.rule === fresh.rule &&
    old.heldBy === fresh.heldBy &&
    !old.secret === !fresh.secret
  const endsSooner =
    (fresh.save && !isSameJson(fresh.save, old.save)) ||
    (fresh.endsOnHealing && !old.endsOnHealing) ||
    (fresh.cause !== undefined && fresh.cause !== old.cause)
  return sameCause && !old.changes && !old.kept && !endsSooner
}

function outlasts(game: Game, creature: Creature, fresh: Status, seconds: number, old: Status): boolean {
  const left = statusTimer.left(game, creature, old.id) ?? Infinity
  // Within one round, either turn may come first.
  return left < seconds || (left === seconds && (!old.ends || isSameJson(old.ends, fresh.ends)))
}

/** Returns its id, unless the creature is immune. The same status from the same source starts again. */
export function addStatus(game: Game, creature: Creature, spec: Spec, duration: Duration = {}): Id | undefined {
  const name = game.book.conditions.has(spec.name.toLowerCase()) ? spec.name.toLowerCase() : spec.name
  if (creature.stats.conditionImmunities.includes(name)) {
    game.notice(`${creature.name} is immune to being ${name}.`)
    return undefined
  }
  const ends = turnPointOf(game, duration)
  const rounds = ends ? ends.round - game.state.fight.round : (duration.rounds ?? (duration.until && 1))
  const seconds = rounds === undefined ? duration.seconds : rounds * ROUND
  const status: Status = Object.assign({}, spec, { name, id: game.newId('s'), ends, cause: game.cause })
  game.causes.set(creature.id, game.cause)
  // The GM's second dose of fear or fatigue is a cause of its own, which makes the first worse.
  const addsUp = !spec.source && !!game.book.conditions.get(name)?.ladder
  for (const old of statusesOf(creature, game)) {
    if (old.name !== name || addsUp) continue
    if (name === 'concentrating') endStatus(game, creature, old.id)
    else if (isCoveredBy(old, status) && outlasts(game, creature, status, seconds ?? Infinity, old))
      dropStatus(game, creature, old.id)
  }
  creature.statuses[status.id] = status
  if (seconds !== undefined) runOutIn(game, creature, status, seconds)
  const isFewRounds = !!ends && (seconds ?? 0) < MINUTE
  const byTime = duration.rounds === undefined && !duration.until && !isFewRounds
  statusAdded.emit(
    game,
    creature,
    {
      status: status.id,
      name,
      tag: isFeatureTag(status) || undefined,
      source: spec.source,
      seconds,
      rounds: byTime ? undefined : rounds,
      reminder: reminderOf(status),
    },
    { secret: spec.secret },
  )
  return status.id
}

function dropStatus(game: Game, creature: Creature, id: Id): void {
  delete creature.statuses[id]
  statusTimer.clear(game, creature, id)
}

/** One that is `replaced` goes without a word, and nothing follows from its end. */
export function endStatus(game: Game, creature: Creature, id: Id, { replaced }: { replaced?: boolean } = {}): void {
  const status = readDraft(creature.statuses[id])
  if (!status) return
  const left = statusTimer.left(game, creature, id)
  dropStatus(game, creature, id)
  statusEnded.emit(game, creature, {
    status,
    replaced,
    endsAt: left === undefined ? undefined : game.state.clock + left,
  })
  if (!replaced) game.fireCreature('statusEnded', creature, status)
}

export function endStatuses(game: Game, creature: Creature, which: (status: Status) => boolean): void {
  for (const status of Object.values(readDraft(creature.statuses)))
    if (which(status)) endStatus(game, creature, status.id)
}

/** Calls `run` for each status, on any creature, that `which` picks. */
export function eachStatus(
  game: Game,
  which: (status: Status) => boolean,
  run: (creature: Creature, status: Status) => void,
): void {
  for (const { id, statuses } of everyone(game)) {
    for (const key in statuses) {
      const found = statuses[key]
      if (!found || !which(found)) continue
      const creature = game.creature(id)
      const status = creature.statuses[key]
      if (status) run(creature, status)
    }
  }
}

core.onCreature('hpChanging', (game, creature, { reason, by }) => {
  if (reason === 'healing' && by > 0) endStatuses(game, creature, ({ endsOnHealing }) => !!endsOnHealing)
})

core.onCreature('takenBack', (game, target, { event, caused }) => {
  for (const one of caused) {
    const ended = statusEnded.read(one)
    if (!ended || ended.status.cause === event || !one.who || !(one.who in game.state.creatures)) continue
    if (ended.endsAt !== undefined && ended.endsAt < game.state.clock) continue
    const creature = game.creature(one.who)
    const status = { ...ended.status, ends: inFight(game) ? ended.status.ends : undefined }
    creature.statuses[status.id] = status
    if (ended.endsAt !== undefined) runOutIn(game, creature, status, ended.endsAt - game.state.clock)
  }
  endStatuses(game, target, ({ cause }) => cause === event)
})
