// Conditions and tags, and how they end.
import { ROUND, type Id } from '../../shared/basics'
import { capital, durationText, plural } from '../../shared/words'
import { everyone, inFight } from './cast'
import { core } from './core'
import { rollDamage } from './damage'
import { conditionRef, ofKind, statusesOf } from './effects'
import type { Game } from './game'
import { heal } from './health'
import { strike } from './hits'
import { plain } from './plain'
import type { Creature, Status, TurnPoint } from './state'
import { setTimer, timerKey } from './timers'

export interface Duration {
  /** Counted from the present turn. */
  rounds?: number
  seconds?: number
  /** The start or end of that creature's next turn; with `rounds`, of its turn that many rounds on. */
  until?: { edge: 'start' | 'end'; creature: Id }
}

const statusAdded = core.event<{ status: Id; name: string; source?: string; seconds?: number; rounds?: number }>(
  'statusAdded',
  {
    gm: ({ name, source, seconds, rounds }, { who }) =>
      `${who} is ${name}${seconds ? ` for ${rounds ? plural(rounds, 'round') : durationText(seconds)}` : ''}${source ? ` (${source})` : ''}`,
    players: ({ name }, { who }) => `${who} is ${name}`,
  },
)

const statusEnded = core.event<{ status: Status; endsAt?: number }>('statusEnded', {
  gm: ({ status }, { who }) => `${who} is no longer ${status.name}`,
})

export const statusTimer = core.timer<Id>('status', {
  phase: 'expiry',
  label: (id, creature) => `${capital(creature.statuses[id]?.name ?? '')} ends`,
  run: (game, creature, id) => endStatus(game, creature, id),
})

function turnPointOf(game: Game, { rounds, until }: Duration): TurnPoint | undefined {
  const { active, order, round } = game.state.fight
  if (!active) return undefined
  if (!until) return rounds ? { creature: active, edge: 'start', round: round + rounds } : undefined
  if (!order.includes(until.creature)) return undefined
  const yetToAct = order.indexOf(until.creature) > order.indexOf(active)
  return { ...until, round: round + (rounds ?? 1) - (yetToAct ? 1 : 0) }
}

function runOutIn(game: Game, creature: Creature, status: Status, seconds: number): void {
  const timer = setTimer(game, creature, timerKey(core.id, 'status', status.id), seconds, {
    rule: core.id,
    step: 'status',
    data: status.id,
  })
  if (status.ends) timer.byTurn = true
}

/** Returns its id, unless the creature is immune. The same status from the same source starts again. */
export function addStatus(
  game: Game,
  creature: Creature,
  spec: Omit<Status, 'id' | 'ends' | 'cause'>,
  duration: Duration = {},
): Id | undefined {
  const name = game.book.conditions.has(spec.name.toLowerCase()) ? spec.name.toLowerCase() : spec.name
  if (creature.stats.conditionImmunities.includes(name)) {
    game.notice(`${creature.name} is immune to being ${name}.`)
    return undefined
  }
  const ends = turnPointOf(game, duration)
  const rounds = ends ? ends.round - game.state.fight.round : (duration.rounds ?? (duration.until && 1))
  const seconds = rounds === undefined ? duration.seconds : rounds * ROUND
  for (const old of statusesOf(creature, game)) {
    if (old.name !== name) continue
    const left = statusTimer.left(game, creature, old.id) ?? Infinity
    const outlasted =
      old.source === spec.source && old.heldBy === spec.heldBy && !old.changes && left <= (seconds ?? Infinity)
    if (name === 'concentrating') endStatus(game, creature, old.id)
    else if (outlasted) dropStatus(game, creature, old.id)
  }
  const status: Status = Object.assign({}, spec, { name, id: game.newId('s'), ends, cause: game.cause })
  creature.statuses[status.id] = status
  if (seconds !== undefined) runOutIn(game, creature, status, seconds)
  statusAdded.emit(
    game,
    creature,
    { status: status.id, name, source: spec.source, seconds, rounds },
    { secret: spec.secret },
  )
  return status.id
}

function dropStatus(game: Game, creature: Creature, id: Id): void {
  delete creature.statuses[id]
  statusTimer.clear(game, creature, id)
}

export function endStatus(game: Game, creature: Creature, id: Id): void {
  const status = plain(creature.statuses[id])
  if (!status) return
  const left = statusTimer.left(game, creature, id)
  dropStatus(game, creature, id)
  statusEnded.emit(game, creature, { status, endsAt: left === undefined ? undefined : game.state.clock + left })
  game.fire('statusEnded', creature, status)
}

export function endStatuses(game: Game, creature: Creature, which: (status: Status) => boolean): void {
  for (const status of Object.values(plain(creature.statuses))) if (which(status)) endStatus(game, creature, status.id)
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

export function passTurnPoint(game: Game, of: Id, edge: TurnPoint['edge']): void {
  const { round } = game.state.fight
  const due = ({ ends }: Status) => ends?.creature === of && ends.edge === edge && ends.round <= round
  eachStatus(game, due, (creature, { id }) => endStatus(game, creature, id))
}

/** With the fight gone, what lasted rounds goes on by the clock. */
export function leaveToClock(game: Game): void {
  eachStatus(
    game,
    ({ ends }) => !!ends,
    (creature, status) => {
      if (creature.waiting) return
      delete status.ends
      delete statusTimer.find(game, creature, status.id)?.byTurn
    },
  )
}

const repeatedSave = core.roll<Id>('repeatedSave', {
  stands: (creature, id) => id in creature.statuses,
  run: (game, creature, { passed }, id) => (passed ? endStatus(game, creature, id) : undefined),
})

function repeatSaves(game: Game, creature: Creature, edge: TurnPoint['edge']): void {
  for (const { id, name, save, secret, heldBy } of statusesOf(creature, game)) {
    if (!save || (save.edge ?? 'end') !== edge) continue
    const why = `To end ${capital(name)}`
    repeatedSave.ask(
      game,
      creature,
      {
        kind: 'save',
        ability: save.ability,
        dc: save.dc,
        why,
        tags: [name, 'called', ...(heldBy ? ['magic'] : [])],
        ref: conditionRef(name),
        secret,
      },
      id,
    )
  }
}

core.on('turnEnd', (game, creature) => repeatSaves(game, creature, 'end'))

core.on('turnStart', (game, creature) => {
  const { effects } = game.sheet(creature)
  for (const { source, change } of ofKind(effects, 'ongoing')) {
    strike(game, creature, { parts: [rollDamage(game, { dice: change.dice, damageType: change.type })], source })
  }
  for (const { source, change } of ofKind(effects, 'regenerate')) {
    if (creature.hp > 0 && creature.hp < game.sheet(creature).maxHp.value)
      heal(game, creature, game.roll(change.dice), { source })
  }
  repeatSaves(game, creature, 'start')
})

core.on('hpChanging', (game, creature, { reason, by }) => {
  if (reason === 'healing' && by > 0) endStatuses(game, creature, ({ endsOnHealing }) => !!endsOnHealing)
})

core.on('takenBack', (game, target, { event, caused }) => {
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
