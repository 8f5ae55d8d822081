// Deadly radiation's permanent −2.
import { ABILITY_NAMES, type Ability } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { Game } from '../../core/engine/game'
import { reconcile, setHp } from '../../core/combat/health'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { radiation5e, record, REF, type Drain } from './rule'

const BY_D6: Ability[] = ['str', 'str', 'dex', 'dex', 'con', 'con']

const drained = radiation5e.event<Ability>('drained', {
  lasting: () => true,
  gm: (ability, { who }) => `${who} is drained: −2 ${ABILITY_NAMES[ability]} for good`,
  players: (ability, { who }) => `Radiation cost ${who} 2 ${ABILITY_NAMES[ability]} for good`,
  topic: 'Radiation',
  moment: true,
  tone: 'bad',
  ref: REF,
})

const lifted = radiation5e.event<Ability>('drainLifted', {
  gm: (ability, { who }) => `${who}’s drained ${ABILITY_NAMES[ability]} is back`,
  topic: 'Radiation',
})

function drain(game: Game, creature: Creature, ability: Ability, secret: string): void {
  const { hp } = creature
  const entry = { id: game.newId('d'), ability, secret, cause: game.cause, capped: 0 }
  record.edit(creature).drains.push(entry)
  drained.emit(game, creature, ability, { secret })
  reconcile(game, creature)
  if (!game.book.edition.hpFollowsConstitution) entry.capped = hp - creature.hp
}

const drainRoll = radiation5e.roll<string>('drained', {
  run: (game, creature, { total }, secret) => drain(game, creature, BY_D6[total - 1] ?? 'con', secret),
})

export function rollDrained(game: Game, creature: Creature, secret: string): void {
  const options = BY_D6.map((ability) => `−2 ${ABILITY_NAMES[ability]}`)
  drainRoll.ask(game, creature, { kind: 'table', dice: '1d6', options, why: 'Drained', ref: REF, secret }, secret)
}

function undo(game: Game, creature: Creature, { id, capped }: Drain): void {
  const own = record.edit(creature)
  own.drains = readDraft(own.drains).filter((one) => one.id !== id)
  if (!creature.dead) setHp(game, creature, creature.hp + capped, true)
}

radiation5e.command('radiation.drain', (game, { creature: id, drain: which, to }) => {
  const creature = game.creature(id)
  const old =
    readDraft(record.of(creature).drains).findLast((one) => !which || one.id === which) ??
    refuse(`${creature.name} is not drained.`)
  undo(game, creature, old)
  lifted.emit(game, creature, old.ability)
  if (to === 'reroll') rollDrained(game, creature, old.secret)
  else if (to !== 'none') drain(game, creature, to, old.secret)
})

export function takeBackDrain(game: Game, creature: Creature, hit: number): void {
  for (const one of readDraft(record.of(creature).drains)) if (one.cause === hit) undo(game, creature, one)
}
