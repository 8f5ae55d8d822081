// Points wearing off, rests, cures and the morning after.
import { HOUR } from '../../../shared/basics'
import type { Game } from '../../core/engine/game'
import { setExhaustion } from '../../core/combat/healthCommands'
import type { Creature } from '../../core/engine/state'
import { FEAT_STAGE, gainFeat } from './feat'
import { drinker, intoxication, isSober, LAST_STAGE, REF } from './rule'
import { STAGES } from './tables'
import type { CreatureHook } from '../../core/engine/rule'

const SHOWN = { topic: 'Drink', ref: REF }
const said = (text: string) => {
  const words = (_: null, { who }: { who: string }) => `${who} ${text}`
  return { gm: words, players: words, ...SHOWN }
}

const stageName = (stage: number) => STAGES[stage]?.name.toLowerCase()

const rose = intoxication.event<number>('rose', {
  gm: (stage, { who }) => `${who} reached stage ${stage}: ${stageName(stage)}`,
  players: (stage, { who }) => `${who} was ${stageName(stage)}`,
  tone: 'warn',
  ...SHOWN,
})
const fell = intoxication.event<number>('fell', {
  gm: (stage, { who }) => `${who} came down to stage ${stage}`,
  ref: REF,
})
const sobered = intoxication.event('sobered', { ...said('sobered up'), tone: 'good' })
const hungOver = intoxication.event('hungOver', { ...said('got a hangover'), tone: 'warn' })
const recovered = intoxication.event('recovered', { ...said('got over the hangover'), tone: 'good' })

export const hour = intoxication.timer('hour', {
  phase: 'expiry',
  run: (game, creature) => {
    const own = drinker.edit(creature)
    own.intake = 0
    setLevel(game, creature, { points: Math.max(0, own.points - 2) })
  },
})

function beginHangover(game: Game, creature: Creature): void {
  const own = drinker.of(creature)
  if (!own.owed || own.stage > 0) return
  delete drinker.edit(creature).owed
  if (own.exhaustion === 0) return
  drinker.edit(creature).hangover = game.state.clock
  hungOver.emit(game, creature, null)
}

export function endHangover(game: Game, creature: Creature): void {
  if (drinker.of(creature).hangover === undefined) return
  const own = drinker.edit(creature)
  delete own.hangover
  if (!own.owed) own.exhaustion = 0
  recovered.emit(game, creature, null)
}

/** The one place where points and stages change. */
export function setLevel(game: Game, creature: Creature, level: { points?: number; stage?: number }): void {
  const own = drinker.edit(creature)
  const [before, wasSober] = [own.stage, isSober(creature)]
  const { points = own.points, stage = before } = level
  Object.assign(own, { points, stage })
  if (points === 0) {
    own.intake = 0
    hour.clear(game, creature)
  } else if (!hour.find(game, creature)) hour.set(game, creature, HOUR, null)

  if (stage > before) rose.emit(game, creature, stage)
  else if (stage < before && !isSober(creature)) fell.emit(game, creature, stage)
  if (stage === LAST_STAGE) own.outOfControl = true
  if (stage === FEAT_STAGE && before < stage) gainFeat(game, creature)
  if (isSober(creature)) {
    if (points === 0 && own.taken.length > 0) own.taken = []
    delete own.outOfControl
    if (!wasSober) sobered.emit(game, creature, null)
  }
  beginHangover(game, creature)
}

export function clearPoints(game: Game, creature: Creature, stages: number): void {
  const { stage, points } = drinker.of(creature)
  if (stage === 0 && points === 0) return
  drinker.edit(creature).waiting = []
  setLevel(game, creature, { points: 0, stage: Math.max(0, stage - stages) })
}

intoxication.onCreature('resting', (game, creature, rest) => {
  const { owed, exhaustion } = drinker.of(creature)
  const sobers = rest.kind === 'long' && exhaustion > 0 && owed
  // Where a rest takes off one level, it can still take one that came from something else.
  if (sobers && (creature.exhaustion <= exhaustion || !game.book.edition.hasExhaustionLevels))
    rest.keepsExhaustion = true
})

export const soberByRest: CreatureHook<'rested'> = (game, creature, { kind }) => {
  if (kind === 'long') endHangover(game, creature)
  clearPoints(game, creature, kind === 'long' ? LAST_STAGE : 2)
}

export const followHangover: CreatureHook<'sheetChanged'> = (game, creature) => {
  if (drinker.of(creature).exhaustion > creature.exhaustion) drinker.edit(creature).exhaustion = creature.exhaustion
  beginHangover(game, creature)
}

function easeExhaustion(game: Game, creature: Creature): void {
  drinker.edit(creature).exhaustion--
  setExhaustion(game, creature, creature.exhaustion - 1)
  game.notice(`That took off a level of exhaustion. Once it is all gone, another ends ${creature.name}’s hangover.`)
}

intoxication.onCreature('cured', (game, creature, { cure, curables }) => {
  const { stage, hangover, exhaustion } = drinker.of(creature)
  if (cure === 'lesser' && stage > 0) {
    const end = () => setLevel(game, creature, { stage: Math.max(0, stage - 4) })
    curables.push({ id: intoxication.id, label: 'Intoxication, 4 stages', end })
  }
  if (cure !== 'greater' || hangover === undefined) return
  curables.push(
    exhaustion === 0
      ? { id: 'hangover', label: 'Hangover', end: () => endHangover(game, creature) }
      : { id: 'exhaustion', label: 'Exhaustion, one level', end: () => easeExhaustion(game, creature) },
  )
})
