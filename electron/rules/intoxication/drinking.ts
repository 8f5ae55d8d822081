// Taking units one by one, with the saves that each brings.
import { HOUR, MINUTE, type Id } from '../../../shared/basics'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import { plural } from '../../../shared/words'
import { isPresent } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { addStatus, endStatus, statusTimer } from '../../core/creatures/statuses'
import { endFeat, payToll, TOLL } from './feat'
import {
  drinker,
  intoxication,
  isImmune,
  LAST_STAGE,
  pointsText,
  REF,
  thresholdAt,
  thresholdOf,
  type Unit,
} from './rule'
import { clearPoints, endHangover, hour, setLevel } from './sobering'
import { STRENGTHS, substancesOf } from './tables'
import type { CreatureHook } from '../../core/engine/rule'

const MOST_WAITING = 200
const TAGS = ['poison', 'intoxication']

export const unitName = ({ substance, diluted }: Unit): string => `${diluted ? 'Diluted ' : ''}${substance.name}`

/** What was in the cup can be a secret, so players hear only that there was one. */
const drank = intoxication.event<{ name: string; points: number; threshold: number }>('drank', {
  gm: ({ name, points, threshold }, { who }) => `${who} drank (${name}): ${pointsText(points)} of ${threshold} points`,
  brief: ({ name }, { who }) => `${who} had a drink: ${name}`,
  players: (_, { who }) => `${who} had a drink`,
  topic: 'Drink',
  ref: REF,
})

function isOver(creature: Creature, world: World): boolean {
  const { points, stage } = drinker.of(creature)
  return stage < LAST_STAGE && points >= thresholdOf(creature, world)
}

export function saveDc(creature: Creature, world: World): number {
  const { points, stage } = drinker.of(creature)
  return 10 + stage + Math.max(0, Math.floor(points - thresholdOf(creature, world)))
}

const holdIt = intoxication.roll('save', {
  stands: (creature, _, world) => isOver(creature, world),
  dc: (creature, _, world) => saveDc(creature, world),
  waived: drinkWaiting,
  run: (game, creature, { passed }) => {
    const { points, stage } = drinker.of(creature)
    if (!passed) {
      setLevel(game, creature, { stage: stage + 1, points: points - thresholdOf(creature, game) })
      askSave(game, creature)
    }
    drinkWaiting(game, creature)
  },
})

function askSave(game: Game, creature: Creature): void {
  if (!isOver(creature, game) || holdIt.open(game, creature).length > 0) return
  const why = 'Holding the drink'
  holdIt.ask(
    game,
    creature,
    { kind: 'save', ability: 'con', dc: saveDc(creature, game), why, tags: TAGS, ref: REF },
    null,
  )
}

/** Its data is the id of the unconsciousness. */
const timeOut = intoxication.roll<Id>('timeOut', {
  stands: (creature, id) => id in creature.statuses,
  waived: endStatus,
  run: (game, creature, { total }, id) => void statusTimer.set(game, creature, total * 10 * MINUTE, id, id),
})

const stayUp = intoxication.roll('deadly', {
  waived: drinkWaiting,
  run: (game, creature, { passed }) => {
    const status = { name: 'unconscious', rule: intoxication.id, source: 'A Deadly unit' }
    const id = passed ? undefined : addStatus(game, creature, status)
    if (id) {
      stopDrinking(game, creature)
      timeOut.ask(game, creature, { kind: 'table', dice: '1d6', why: 'Unconscious, in tens of minutes', ref: REF }, id)
    }
    drinkWaiting(game, creature)
  },
})

const toll = intoxication.roll(TOLL, {
  waived: drinkWaiting,
  run: (game, creature, { passed }) => {
    if (passed || payToll(game, creature)) drinkWaiting(game, creature)
  },
})

function take(game: Game, creature: Creature, unit: Unit): void {
  const { substance, diluted } = unit
  const own = drinker.edit(creature)
  const added = STRENGTHS[substance.strength].points / (diluted ? 2 : 1)
  own.taken = [...readDraft(own.taken).filter(({ id }) => id !== substance.id), substance]
  own.intake += added
  if (own.intake >= 1) {
    own.intake = 0
    hour.set(game, creature, HOUR, null)
  }
  setLevel(game, creature, { points: own.points + added })
  drank.emit(game, creature, { name: unitName(unit), points: own.points, threshold: thresholdOf(creature, game) })
  if (substance.strength === 'deadly' && !diluted) {
    const why = `${substance.name}: stay conscious`
    stayUp.ask(game, creature, { kind: 'save', ability: 'con', dc: 10, why, tags: TAGS, ref: REF }, null)
  }
  askSave(game, creature)
}

/** Takes the units that wait, until one brings a save: the next DC depends on how that goes. */
function drinkWaiting(game: Game, creature: Creature): void {
  const saving = () =>
    stayUp.open(game, creature).length > 0 ||
    toll.open(game, creature).length > 0 ||
    (holdIt.open(game, creature).length > 0 && isOver(creature, game))
  while (drinker.of(creature).waiting.length > 0 && !saving()) {
    take(game, creature, readDraft(drinker.edit(creature).waiting.shift() as Unit))
  }
}

function stopDrinking(game: Game, creature: Creature): void {
  const { length } = drinker.of(creature).waiting
  if (length === 0) return
  drinker.edit(creature).waiting = []
  game.notice(`${creature.name} is out, and leaves ${plural(length, 'unit')} untouched.`)
}

intoxication.onCreature('died', stopDrinking)

export const followThreshold: CreatureHook<'sheetChanged'> = (game, creature, before, after) => {
  if (after.has.has('unconscious') && !before.has.has('unconscious')) stopDrinking(game, creature)
  const fell = thresholdAt(after.scores.con.value) < thresholdAt(before.scores.con.value)
  if (fell && !isImmune(creature, game)) askSave(game, creature)
  // A higher threshold can take away the save that the next unit waited for.
  drinkWaiting(game, creature)
}

type Round = Omit<CommandOf<'drink'>, 'type'>

const bar = intoxication.records<{ last?: Round }>(() => ({}))

/** For those of its drinkers who are still here. */
export function lastRound(world: World): (Omit<Round, keyof Unit> & Unit) | undefined {
  const last = readDraft(bar.of(world).last)
  const substance = last && substancesOf(world).find(({ id }) => id === last.substance)
  const creatures = last?.creatures.filter((id) => world.state.creatures[id] && isPresent(world.state.creatures[id]))
  return substance && creatures?.length ? { ...last, creatures, substance, diluted: !!last.diluted } : undefined
}

function serve(game: Game, ids: Id[], unit: Unit, units = 1): void {
  for (const creature of game.creatures(ids)) {
    if (creature.dead) game.notice(`${creature.name} is dead.`)
    else if (isImmune(creature, game)) game.notice(`${creature.name} is immune to intoxication.`)
    else {
      if (game.sheet(creature).has.has('unconscious')) game.notice(`${creature.name} is unconscious.`)
      const { waiting } = drinker.edit(creature)
      if (waiting.length + units > MOST_WAITING) refuse(`Settle ${creature.name}’s saves before any more units.`)
      waiting.push(...Array.from({ length: units }, () => unit))
      drinkWaiting(game, creature)
    }
  }
}

intoxication.command('drink', (game, { creatures, substance: id, diluted = false, units }) => {
  const substance = substancesOf(game).find((one) => one.id === id) ?? refuse(`There is no substance called “${id}”.`)
  bar.edit(game).last = { creatures, substance: id, diluted, units }
  serve(game, creatures, { substance, diluted }, units)
})

intoxication.command('drink.again', (game) => {
  const { creatures, substance, diluted, units } =
    lastRound(game) ?? refuse('There is no round to repeat. Serve one first.')
  const awake = creatures.filter((id) => !game.sheet(game.creature(id)).has.has('unconscious'))
  if (awake.length === 0) refuse('Everyone from the last round is unconscious.')
  serve(game, awake, { substance, diluted }, units)
})

const corrected = intoxication.event<{ stage: number; points: number; wildMagic: number }>('set', {
  gm: ({ stage, points, wildMagic }, { who }) =>
    `${who} is at stage ${stage}, points ${pointsText(points)}${wildMagic ? `, wild magic ${wildMagic}%` : ''}`,
})

intoxication.command('drink.set', (game, { creature: id, stage, points, wildMagic }) => {
  const creature = game.creature(id)
  const own = drinker.edit(creature)
  own.wildMagic = wildMagic ?? own.wildMagic
  if (stage !== undefined && stage !== own.stage) delete own.outOfControl
  setLevel(game, creature, { stage, points })
  corrected.emit(game, creature, { stage: own.stage, points: own.points, wildMagic: own.wildMagic })
})

intoxication.command('drink.end', (game, { creatures, what }) => {
  for (const creature of game.creatures(creatures)) {
    if (what === 'hangover') endHangover(game, creature)
    else endFeat(game, creature)
    if (what === 'all') clearPoints(game, creature, LAST_STAGE)
  }
})
