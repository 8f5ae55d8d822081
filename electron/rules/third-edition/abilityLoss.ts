// Ability damage and drain, and what heals them. They run in every edition, for the house rules that deal them.
import { freeze } from 'immer'
import { ABILITIES, ABILITY_NAMES, type Ability, type Id } from '../../../shared/basics'
import type { Effect } from '../../../shared/effects'
import { refuse } from '../../../shared/refusal'
import { effectsFrom } from '../../core/creatures/changes'
import type { Game, World } from '../../core/engine/game'
import { perContent, readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { restore } from './harm'
import { record, REF, thirdEdition, type Loss } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

type Kind = Loss['kind']
export type Points = Pick<Loss, 'ability' | 'kind' | 'points'>

const RULING = 'GM’s ruling'
const NONE: Loss[] = []

const storedLosses = (creature: Creature): Loss[] => readDraft(record.of(creature).losses) ?? NONE
const counts = ({ rule }: Loss, creature: Creature, world: World) => !rule || world.book.applies(rule, creature)

export function lossesOf(creature: Creature, world: World): Loss[] {
  const losses = storedLosses(creature)
  const applies = (loss: Loss) => counts(loss, creature, world)
  // The same array when it can be, so that its effects stay cached.
  return losses.every(applies) ? losses : losses.filter(applies)
}

export const lostOf = (losses: Loss[], ability: Ability, kind: Kind): number =>
  losses.reduce((sum, loss) => (loss.ability === ability && loss.kind === kind ? sum + loss.points : sum), 0)

function worstOf(losses: Loss[], kind: Kind): Ability | undefined {
  const [worst] = ABILITIES.toSorted((a, b) => lostOf(losses, b, kind) - lostOf(losses, a, kind))
  return worst && lostOf(losses, worst, kind) > 0 ? worst : undefined
}

const effectsOf = perContent((losses: Loss[]) =>
  losses.flatMap(({ ability, kind, points, source, rule, since }) =>
    effectsFrom(`${source}, ${kind}`, [{ kind: 'score', ability, by: -points }], {
      ref: rule ? `rule:${rule}` : REF,
      since,
    }),
  ),
)

export const lossEffects = (creature: Creature, world: World): Effect[] => effectsOf(lossesOf(creature, world))

export const pointsText = ({ ability, kind, points }: Points) => `${points} ${ABILITY_NAMES[ability]} ${kind}`

const lost = thirdEdition.event<Points>('lost', {
  gm: (loss, { who }) => `${who} took ${pointsText(loss)}`,
  players: (loss, { who }) => `${who} took ${pointsText(loss)}`,
  topic: 'Ability damage',
  lasting: ({ kind }) => kind === 'drain',
  tone: 'bad',
  ref: REF,
})

const regained = thirdEdition.event<Points[]>('regained', {
  gm: (healed, { who }) => `${who} healed ${healed.map(pointsText).join(', ')}`,
  tone: 'good',
})

/** Says whether it had the score to lose. Whoever deals it tells of it. */
export function addLoss(game: Game, creature: Creature, loss: Loss): boolean {
  if (creature.stats.abilities[loss.ability] === null) return false
  record.edit(creature).losses = freeze([...storedLosses(creature), { ...loss, since: game.newNumber() }], true)
  return true
}

export function undoLosses(creature: Creature, from: Id | number): void {
  const losses = storedLosses(creature)
  if (losses.some((loss) => loss.from === from))
    record.edit(creature).losses = losses.filter((loss) => loss.from !== from)
}

function lose(game: Game, creature: Creature, points: Points, source: string): void {
  if (!addLoss(game, creature, { ...points, source, from: game.cause }))
    return game.notice(`${creature.name} has no ${ABILITY_NAMES[points.ability]} to lose.`)
  // Players do not learn a monster's numbers.
  lost.emit(game, creature, points, { secret: creature.kind === 'pc' ? undefined : 'abilityLoss' })
}

/** Heals up to that many points of each, the oldest first. */
function regain(game: Game, creature: Creature, wanted: Points[]): void {
  const losses = lossesOf(creature, game)
  const healed = wanted
    .map((one) => ({ ...one, points: Math.min(one.points, lostOf(losses, one.ability, one.kind)) }))
    .filter(({ points }) => points > 0)
  if (healed.length === 0) return
  for (const { ability, kind, points } of healed) {
    let left = points
    const kept = storedLosses(creature).flatMap((loss) => {
      const heals = loss.ability === ability && loss.kind === kind && counts(loss, creature, game)
      const taken = heals ? Math.min(left, loss.points) : 0
      left -= taken
      return taken < loss.points ? { ...loss, points: loss.points - taken } : []
    })
    record.edit(creature).losses = freeze(kept, true)
  }
  regained.emit(game, creature, healed)
}

const ofEvery = (kind: Kind, points: number): Points[] => ABILITIES.map((ability) => ({ ability, kind, points }))

thirdEdition.onCreature('rested', (game, creature, { kind }) => {
  if (kind === 'long' && storedLosses(creature).length > 0) regain(game, creature, ofEvery('damage', 1))
})

const lesserRoll = thirdEdition.roll<Ability>('lesserRestoration', {
  stands: (creature, ability, world) => lostOf(lossesOf(creature, world), ability, 'damage') > 0,
  run: (game, creature, { total }, ability) => regain(game, creature, [{ ability, kind: 'damage', points: total }]),
})

export const listAbilityLoss: CreatureHook<'cured'> = (game, creature, attempt) => {
  const losses = lossesOf(creature, game)
  if (attempt.cure === 'disease' || losses.length === 0) return
  // 3.5e's spells do this besides all else. In 5e it is one thing that they can end.
  const curable = { id: 'abilityLoss', label: 'Ability damage', always: !game.book.edition.curesEndOneThing }
  if (attempt.cure === 'greater') {
    const end = () => regain(game, creature, [...ofEvery('damage', Infinity), ...ofEvery('drain', Infinity)])
    return void attempt.curables.push({ ...curable, label: 'Ability damage and drain', end })
  }
  const ability = worstOf(losses, 'damage')
  if (!ability) return void attempt.tooWeak.push(`${creature.name}’s ability drain takes restoration or better.`)
  const why = `Lesser restoration: ${ABILITY_NAMES[ability]} healed`
  const end = () => lesserRoll.ask(game, creature, { kind: 'dice', dice: '1d4', why, ref: REF }, ability)
  attempt.curables.push({ ...curable, end })
}

/** A construct is immune to both. The undead are to drain, and to damage to the body's scores. */
function isImmune({ stats }: Creature, { ability, kind }: Omit<Points, 'points'>): boolean {
  const ofTheMind = ability === 'int' || ability === 'wis' || ability === 'cha'
  return stats.type === 'construct' || (stats.type === 'undead' && (kind === 'drain' || !ofTheMind))
}

thirdEdition.command('abilityLoss.deal', (game, { creatures, ability, kind, dice, source }) => {
  const points = game.roll(dice)
  if (points < 1 && !/d/i.test(dice)) refuse(`Ability ${kind} is at least 1.`)
  for (const creature of game.creatures(creatures)) {
    if (isImmune(creature, { ability, kind }))
      game.notice(`${creature.name} is immune to ${ABILITY_NAMES[ability]} ${kind}.`)
    else lose(game, creature, { ability, kind, points: Math.max(1, points) }, source ?? ABILITY_NAMES[ability])
  }
})

thirdEdition.command('abilityLoss.restore', (game, { creatures, ability: named }) => {
  for (const creature of game.creatures(creatures)) {
    const losses = lossesOf(creature, game)
    const eased = restore(game, creature, true)
    if (!eased && losses.length === 0) game.notice(`${creature.name} has no ability damage or drain.`)
    const ability = named ?? worstOf(losses, 'drain')
    const drain: Points[] = ability ? [{ ability, kind: 'drain', points: Infinity }] : []
    regain(game, creature, [...ofEvery('damage', Infinity), ...drain])
  }
})

thirdEdition.command('abilityLoss.set', (game, { creatures, ability, ...wanted }) => {
  for (const creature of game.creatures(creatures)) {
    for (const kind of ['damage', 'drain'] as const) {
      const present = lostOf(lossesOf(creature, game), ability, kind)
      const points = (wanted[kind] ?? present) - present
      if (points > 0) lose(game, creature, { ability, kind, points }, RULING)
      else regain(game, creature, [{ ability, kind, points: -points }])
    }
  }
})
