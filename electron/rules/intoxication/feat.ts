// The feat that stage 2 brings, and what it costs.
import { HOUR, type Id } from '../../../shared/basics'
import { runningSkip } from '../../core/time/clock'
import type { Game, World } from '../../core/engine/game'
import { giveTempHp } from '../../core/combat/health'
import { setExhaustion } from '../../core/combat/healthCommands'
import { readDraft } from '../../core/engine/readDraft'
import { takeRest } from '../../core/time/rests'
import type { Creature } from '../../core/engine/state'
import { addStatus } from '../../core/creatures/statuses'
import { postRoll } from '../../core/rolls/questions'
import { drinker, intoxication, REF } from './rule'
import { LIQUID_COURAGE } from './tables'
import type { CreatureHook } from '../../core/engine/rule'

export const FEAT_STAGE = 2
const PASSES_OUT_AT = 5

const gainedText = ({ name, boon }: { name: string; boon?: string }, { who }: { who: string }) =>
  `${who} gained ${name}${boon ? `: ${boon}` : ''}`
const gained = intoxication.event('feat', { gm: gainedText, players: gainedText, tone: 'good', ref: REF })
const faded = intoxication.event<string>('featEnded', { gm: (name, { who }) => `${who}’s ${name} wore off` })

export const featEnds = intoxication.timer('feat', {
  phase: 'expiry',
  label: (_, creature) => `${drinker.of(creature).feat?.name} ends`,
  run: endFeat,
})

/** More temporary hit points than the boon gave have come from something else, and stay. */
function dropBoon(creature: Creature): void {
  const { feat } = drinker.edit(creature)
  if (!feat) return
  if (creature.tempHp <= (feat.tempHp ?? 0)) creature.tempHp = 0
  delete feat.tempHp
  delete feat.boon
}

export function endFeat(game: Game, creature: Creature): void {
  const name = drinker.of(creature).feat?.name
  if (name === undefined) return
  dropBoon(creature)
  delete drinker.edit(creature).feat
  featEnds.clear(game, creature)
  faded.emit(game, creature, name)
}

const hasFeat = (creature: Creature) => !!drinker.of(creature).feat

function giveBoon(game: Game, creature: Creature, place: number): void {
  dropBoon(creature)
  const { feat } = drinker.edit(creature)
  if (!feat) return
  const boon = feat.boons[place]
  feat.boon = place
  gained.emit(game, creature, { name: feat.name, boon: boon?.text })
  if (!boon?.tempHp) return
  if (creature.tempHp < boon.tempHp) feat.tempHp = boon.tempHp
  giveTempHp(game, creature, boon.tempHp)
}

const boonRoll = intoxication.roll('boon', {
  stands: hasFeat,
  run: (game, creature, { total }) => giveBoon(game, creature, total - 1),
})

export function askBoon(game: Game, creature: Creature): void {
  const { name = '', boons = [] } = drinker.of(creature).feat ?? {}
  if (boons.length < 2) return giveBoon(game, creature, 0)
  const options = boons.map(({ text }) => text)
  boonRoll.ask(game, creature, { kind: 'table', dice: `1d${options.length}`, options, why: name, ref: REF }, null)
}

const SLEEP = 8 * HOUR

/** A night that the party is sleeping through as well is one rest, not two. */
function restsWithParty(creature: Creature, world: World): boolean {
  const { rest, wake = Infinity } = runningSkip(world) ?? {}
  return (rest?.kind === 'long' && rest.creatures.includes(creature.id)) || wake - world.state.clock < SLEEP
}

/** Its data is the id of the unconsciousness. */
const sleptOff = intoxication.timer<Id>('sleptOff', {
  phase: 'save',
  run: (game, creature) => (restsWithParty(creature, game) ? undefined : takeRest(game, [creature.id], 'long')),
})

intoxication.onCreature('statusEnded', (game, creature, { id }) => {
  const wokeEarly = sleptOff.find(game, creature)?.data === id && sleptOff.left(game, creature) !== 0
  if (wokeEarly) sleptOff.clear(game, creature)
})

export const sleepOffFeat: CreatureHook<'rested'> = (game, creature, { kind }) =>
  kind === 'long' ? sleptOff.clear(game, creature) : undefined

function passOut(game: Game, creature: Creature): void {
  const status = { name: 'unconscious', rule: intoxication.id, source: 'Passed out' }
  const id = addStatus(game, creature, status, { seconds: SLEEP })
  if (id) sleptOff.set(game, creature, SLEEP, id)
}

function tire(game: Game, creature: Creature): void {
  const before = creature.exhaustion
  setExhaustion(game, creature, before + 1)
  if (creature.exhaustion === before) return
  const own = drinker.edit(creature)
  own.exhaustion++
  own.owed = true
}

/** The step of the check that a feat costs. It is defined with the drinking, which waits for it. */
export const TOLL = 'toll'

/** Says whether the creature is still awake. */
export function payToll(game: Game, creature: Creature): boolean {
  const passesOut = creature.exhaustion + 1 >= PASSES_OUT_AT
  if (passesOut) passOut(game, creature)
  else tire(game, creature)
  return !passesOut
}

export function gainFeat(game: Game, creature: Creature): void {
  dropBoon(creature)
  const own = drinker.edit(creature)
  const feat = readDraft(own.taken).at(-1)?.feat ?? LIQUID_COURAGE
  own.feat = { ...feat }
  featEnds.set(game, creature, feat.seconds, null)
  askBoon(game, creature)
  const why = `${feat.name}: avoid exhaustion`
  const check = { kind: 'check', ability: 'con', dc: 10 + 2 * FEAT_STAGE, why, ref: REF } as const
  postRoll(game, creature, check, { rule: intoxication.id, step: TOLL, data: null })
}
