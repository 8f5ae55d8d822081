import type { Id } from '../../../shared/basics'
import { listed } from '../../../shared/words'
import { everyone } from './roster'
import { core } from '../engine/core'
import type { Game, World } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { RollSpec } from '../rolls/questions'
import type { Creature, Status } from '../engine/state'
import { addStatus, eachStatus, endStatus, endStatuses } from './statuses'
import type { CreatureHook } from '../engine/rule'

export const concentrationOf = (creature: Creature): Status | undefined =>
  Object.values(readDraft(creature.statuses)).find(({ name }) => name === 'concentrating')

const isConcentrating = (creature: Creature): boolean => !!concentrationOf(creature)

export const breakConcentration = (game: Game, creature: Creature): void =>
  endStatuses(game, creature, ({ name }) => name === 'concentrating')

export const heldBy = (world: World, holder: Id): Status[] =>
  everyone(world).flatMap(({ statuses }) => Object.values(statuses).filter((status) => status.heldBy === holder))

/** The spell that it concentrates on, or else the names of what it holds. */
export function concentratedOn(world: World, holder: Creature): string[] {
  const { spell } = concentrationOf(holder) ?? {}
  return spell ? [spell.name] : [...new Set(heldBy(world, holder.id).map(({ name }) => name))]
}

export function warnOfEnding(game: Game, holder: Creature): void {
  const held = concentratedOn(game, holder)
  if (held.length > 0) game.notice(`${holder.name} concentrates on one thing at a time, so that ends ${listed(held)}.`)
}

/** One spell at a time. An effect of the same name is taken for the same spell, on one more target. */
export function concentrateOn(game: Game, holder: Creature, name: string, sameSpell = false): void {
  const held = [...concentratedOn(game, holder), ...heldBy(game, holder.id).map((status) => status.name)]
  const isAnother = !sameSpell && held.length > 0 && !held.some((one) => one.toLowerCase() === name.toLowerCase())
  if (isAnother) warnOfEnding(game, holder)
  if (isAnother || !isConcentrating(holder)) addStatus(game, holder, { name: 'concentrating' })
}

/** Concentration ends with the last of its effects. A spell may have more to come, and sees to its own end. */
export function releaseIfIdle(game: Game, holder: Id): void {
  const creature = game.state.creatures[holder]
  if (creature && !concentrationOf(creature)?.spell && heldBy(game, holder).length === 0)
    breakConcentration(game, game.creature(holder))
}

const keep = core.roll('concentration', {
  stands: isConcentrating,
  run: (game, creature, { passed }) => (passed ? undefined : breakConcentration(game, creature)),
})

/** A Constitution save in 5e, and a Concentration check in 3.5e. */
function concentrationRoll(world: World, dc: number, why: string): RollSpec {
  const roll = {
    ability: 'con' as const,
    dc,
    why,
    tags: ['concentration'],
    ref: 'condition:concentrating',
    needsAwake: true,
  }
  return { ...roll, ...world.book.edition.concentrationRoll }
}

export function testConcentration(game: Game, creature: Creature, dc: number, why = 'Concentration'): void {
  if (isConcentrating(creature)) keep.ask(game, creature, concentrationRoll(game, dc, why), null)
}

export function testAgainstDamage(game: Game, creature: Creature, damage: number): void {
  if (damage > 0) testConcentration(game, creature, game.book.edition.concentrationDc(damage))
}

export const saveToConcentrate: CreatureHook<'struck'> = (game, creature, { taken, nonlethal = 0 }) =>
  testAgainstDamage(game, creature, taken + nonlethal)

export const breakIfIncapacitated: CreatureHook<'sheetChanged'> = (game, creature, _, { has }) => {
  if (has.has('concentrating') && has.has('incapacitated')) breakConcentration(game, creature)
}
core.onCreature('died', breakConcentration)
export const endHeldStatuses: CreatureHook<'removing'> = (game, creature) =>
  endStatuses(game, creature, (status) => !!status.heldBy)

export const releaseHolder: CreatureHook<'statusEnded'> = (game, _, status) =>
  status.heldBy ? releaseIfIdle(game, status.heldBy) : undefined

export const endWhatWasHeld: CreatureHook<'statusEnded'> = (game, holder, { name }) => {
  if (name !== 'concentrating') return
  eachStatus(
    game,
    (status) => status.heldBy === holder.id,
    (creature, { id }) => endStatus(game, creature, id),
  )
}
