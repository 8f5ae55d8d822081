// Taking back a hit: the creature ends as the rest of play would have left it.
import type { Id } from '../../../shared/basics'
import { isSameJson } from '../../../shared/collections'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { Standing } from '../../../shared/views/gm'
import { plural } from '../../../shared/words'
import { inFight, standingOf } from '../creatures/roster'
import { core } from '../engine/core'
import { fightEnded, fightPaused, fightStarted } from './fights'
import type { Game } from '../engine/game'
import { changeHp, dropped, reconcile, revive } from './health'
import { harmOf, hitLanded, tally, type HitRecord } from './hits'
import { readDraft } from '../engine/readDraft'
import { replay, type Figures, type Replayed } from './replay'
import type { Creature, Fight, GameEvent } from '../engine/state'
import { endStatuses } from '../creatures/statuses'
import { partsOf, vitalsOf, type Vitals } from './vitals'

/** What the GM is told of the creature, before and after. */
interface Shown {
  hp: number
  tempHp: number
  failed: number
  standing: Standing
  parts: { name: string; hp: number }[]
}

interface TakenBack {
  event: number
  taken: number
  change?: { from: Shown; to: Shown }
  /** Later events that it made untrue. */
  untrue?: number[]
  /** Later events whose figures it changed. */
  amended?: Figures
}

export function changeText({ from, to }: NonNullable<TakenBack['change']>): string {
  const moved = (name: string, was: number | undefined, is: number) => (was === is ? [] : `${name} ${was} → ${is}`)
  return [
    from.hp === to.hp ? `HP stay at ${to.hp}` : `HP ${from.hp} → ${to.hp}`,
    ...to.parts.map(({ name, hp }, place) => moved(name, from.parts[place]?.hp, hp)),
    moved('temporary', from.tempHp, to.tempHp),
    to.standing === 'dying' ? moved('failed death saves', from.failed, to.failed) : [],
    from.standing === to.standing && to.standing === 'up'
      ? []
      : `${from.standing === to.standing ? 'still' : 'now'} ${to.standing}`,
  ]
    .flat()
    .join(', ')
}

export const takenBack = core.event<TakenBack>('takenBack', {
  gm: ({ taken, change }, { who }) =>
    `The hit on ${who} for ${taken} was taken back${change ? `: ${changeText(change)}` : ''}`,
})

const shown = (creature: Creature, game: Game): Shown => ({
  hp: creature.hp,
  tempHp: creature.tempHp,
  failed: creature.deathSaves.failed,
  standing: standingOf(creature, game),
  parts: partsOf(creature, game).map(({ name, hp }) => ({ name, hp })),
})

const hitsTakenBack = (events: readonly GameEvent[]) =>
  new Set(events.flatMap((one) => takenBack.read(one)?.event ?? []))

function latestHit(game: Game, events: readonly GameEvent[], id: Id, back: number): GameEvent {
  const gone = hitsTakenBack(events)
  const standing = events.filter((one) => one.who === id && hitLanded.read(one) && !gone.has(one.id))
  const cards = new Map(standing.map((one) => [one.id, one.card]))
  // A bite and its poison are one hit. What it deals on later turns has cards of its own.
  const isPart = ({ cause = -1, card }: GameEvent) => card !== undefined && cards.get(cause) === card
  const hits = standing.filter((one) => !(hitLanded.read(one)?.rider && isPart(one)))
  const has = hits.length === 0 ? 'no hit' : `only ${plural(hits.length, 'hit')}`
  return hits.at(-back) ?? refuse(`${game.creature(id).name} has ${has} to take back in this game session.`)
}

function hitMeant(game: Game, events: readonly GameEvent[], { event, latest }: CommandOf<'hit.takeBack'>) {
  const landed = latest ? latestHit(game, events, latest.creature, latest.back) : events.find(({ id }) => id === event)
  const hit = landed && hitLanded.read(landed)
  if (!hit || !landed.who) return refuse('That hit is not in this game session’s log.')
  if (hitsTakenBack(events).has(landed.id)) refuse('That hit has already been taken back.')
  return { landed, hit, target: game.creature(landed.who) }
}

/** For a hit that was stored without what it found, all that is known is what it took. */
function givenBack(now: Vitals, { lost, memo }: HitRecord, killed: boolean): Vitals {
  const shares = Object.values(memo ?? {})
  const hp = now.hp + lost.hp
  return {
    ...now,
    hp,
    tempHp: now.tempHp + lost.tempHp,
    deathSaves: { ...now.deathSaves, failed: now.deathSaves.failed - lost.deathSaves },
    stable: now.stable || lost.stable,
    dead: now.dead && !killed,
    parts: now.parts.map((part) => {
      const share = shares.reduce((sum, taken) => sum + (taken[part.id] ?? 0), 0)
      return { ...part, hp: part.hp + share, broken: part.broken && share === 0 }
    }),
  }
}

/** The creature's course with the hit and without it. */
function bothWays(game: Game, events: readonly GameEvent[], landed: GameEvent, target: Creature) {
  const gone = hitsTakenBack(events)
  const own = events.filter(({ who }) => who === target.id)
  // What a hit found is out of date once an earlier one has been taken back.
  const from = own.findIndex((one) => (one === landed || gone.has(one.id)) && hitLanded.read(one)?.found)
  const first = own[from] && hitLanded.read(own[from])
  if (!first?.found || !hitLanded.read(landed)?.found) return undefined
  const start = { vitals: first.found, maxHp: first.maxHp }
  const without = (hits: ReadonlySet<number>): Replayed => replay(game, target.id, start, own.slice(from), hits)
  return { played: without(gone), unplayed: without(new Set([...gone, landed.id])) }
}

/** What is there now, moved by the difference that the hit made. That keeps any change which a replay knows nothing of. */
function moved(now: Vitals, from: Vitals, to: Vitals): Vitals {
  const number = (read: (vitals: Vitals) => number | undefined) =>
    (read(now) ?? 0) + (read(to) ?? 0) - (read(from) ?? 0)
  const mark = <Mark>(read: (vitals: Vitals) => Mark) => read(!read(from) === !read(to) ? now : to)
  return {
    hp: number(({ hp }) => hp),
    tempHp: number(({ tempHp }) => tempHp),
    deathSaves: {
      passed: number(({ deathSaves }) => deathSaves.passed),
      failed: number(({ deathSaves }) => deathSaves.failed),
    },
    stable: mark(({ stable }) => stable),
    awake: mark(({ awake }) => awake),
    dead: mark(({ dead }) => dead),
    parts: now.parts.map(({ id }, place) => ({
      id,
      hp: number(({ parts }) => parts[place]?.hp),
      maxHp: number(({ parts }) => parts[place]?.maxHp),
      broken: mark(({ parts }) => parts[place]?.broken),
    })),
  }
}

function restore(game: Game, creature: Creature, vitals: Vitals): void {
  const hp = vitals.dead ? Math.min(0, vitals.hp) : vitals.hp
  changeHp(game, creature, { by: hp - creature.hp, reason: 'takeBack' })
  game.fireCreature('partsSet', creature, vitals.parts)
  creature.tempHp = Math.max(0, vitals.tempHp)
  if (creature.hp <= 0) {
    const marks = (count: number) => Math.max(0, Math.min(3, count))
    creature.deathSaves = { passed: marks(vitals.deathSaves.passed), failed: marks(vitals.deathSaves.failed) }
    creature.stable = vitals.stable
    if (vitals.awake) creature.awake = true
  }
  if (creature.dead && !vitals.dead) revive(game, creature)
}

const amendedBy = (from: Figures, to: Figures): Figures =>
  Object.fromEntries(Object.entries(to).filter(([id, figures]) => !isSameJson(figures, from[Number(id)])))

/** The spending of points on its damage, unless they also went into a hit that stands. */
function paidOnlyFor(landed: GameEvent, events: readonly GameEvent[]): GameEvent[] {
  const paid = hitLanded.read(landed)?.paid
  if (paid === undefined) return []
  const gone = hitsTakenBack(events)
  const isShared = events.some((one) => one !== landed && !gone.has(one.id) && hitLanded.read(one)?.paid === paid)
  return isShared ? [] : events.filter(({ id }) => id === paid)
}

/** The fight that the hit was part of, if that is running or paused. */
function fightOf(game: Game, events: readonly GameEvent[], hit: number): Fight | undefined {
  const { fight, paused } = game.state
  const closing = (event: GameEvent) => fightPaused.read(event) ?? fightEnded.read(event)
  const next = events.find((one) => one.id > hit && (fightStarted.read(one) ?? closing(one)))
  if (!next) return inFight(game) ? fight : undefined
  const id = closing(next)?.fight
  return id === fight.id ? fight : paused[id ?? '']
}

/** Commands that are one step must see each other. */
const eventsSoFar = (game: Game) => [...game.deps.events(), ...game.events]

/** The latest first. */
function ridersOf(game: Game, { id }: GameEvent): GameEvent[] {
  const events = eventsSoFar(game)
  const gone = hitsTakenBack(events)
  const stands = (one: GameEvent) => !gone.has(one.id) && (one.who ?? '') in game.state.creatures
  return events.filter((one) => one.cause === id && hitLanded.read(one)?.rider && stands(one)).reverse()
}

core.command('hit.takeBack', takeBack)

function takeBack(game: Game, command: CommandOf<'hit.takeBack'>): void {
  const { landed, hit, target } = hitMeant(game, eventsSoFar(game), command)
  for (const rider of ridersOf(game, landed)) takeBack(game, { type: 'hit.takeBack', event: rider.id })
  const events = eventsSoFar(game)
  const event = landed.id
  const paid = paidOnlyFor(landed, events)
  const caused = [...paid, ...events.filter(({ cause }) => cause === event)]
  const [now, from] = [vitalsOf(target, game), shown(target, game)]
  const ways = bothWays(game, events, landed, target)
  const vitals = ways
    ? moved(now, ways.played.vitals, ways.unplayed.vitals)
    : givenBack(
        now,
        hit,
        caused.some(({ type, who }) => type === 'died' && who === target.id),
      )
  const untrue = ways?.unplayed.untrue.filter((id) => !ways.played.untrue.includes(id)) ?? []
  const unbrought = ways?.unplayed.unbrought.filter((id) => !ways.played.unbrought.includes(id)) ?? []
  const amended = ways && amendedBy(ways.played.figures, ways.unplayed.figures)
  const record: TakenBack = { event, taken: harmOf(hit), untrue: [...untrue, ...paid.map(({ id }) => id)], amended }
  takenBack.emit(game, target, record)

  game.within({ cause: event }, () => {
    for (const questions of [game.state.due, game.state.offers]) {
      for (const { id, cause } of Object.values(readDraft(questions))) if (cause === event) delete questions[id]
    }
    // Rules go first, so that a maximum that the hit cut has room for the hit points again.
    game.fireCreature('takenBack', target, { event, taken: hit.taken, rule: hit.rule, caused })
    reconcile(game, target)
    restore(game, target, vitals)
    endStatuses(game, target, ({ id }) => unbrought.includes(id))
  })
  const fight = fightOf(game, events, event)
  if (fight) tally(fight, target.id, landed.by, -harmOf(hit))
  // Its fall leaves the story with the hit, and a later one has brought it down all the same.
  const fell = caused.some((one) => one.who === target.id && dropped.read(one) === null)
  if (fell && target.hp <= 0) dropped.emit(game, target, null)
  record.change = { from, to: shown(target, game) }

  if (!ways || !isSameJson(now, ways.played.vitals))
    game.notice(`Not all that has happened to ${target.name} since can be worked out again. Check the result.`)
  const laterFall = events.some((one) => untrue.includes(one.id) && dropped.read(one) === null)
  const mended = now.parts.filter(({ broken }, place) => broken && !vitals.parts[place]?.broken)
  const isLatest = !events.some(
    (one) => one.id > event && one.who === target.id && hitLanded.read(one) && one.cause !== event,
  )
  if (laterFall || (mended.length > 0 && !isLatest))
    game.notice(`What later hits brought on ${target.name}, such as an injury or lost concentration, stays.`)
}
