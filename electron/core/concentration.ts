import { core } from './core'
import type { Game, World } from './game'
import { plain } from './plain'
import type { RollSpec } from './questions'
import type { Creature } from './state'
import { eachStatus, endStatus, endStatuses } from './statuses'

const isConcentrating = (creature: Creature): boolean =>
  Object.values(plain(creature.statuses)).some(({ name }) => name === 'concentrating')

export const breakConcentration = (game: Game, creature: Creature): void =>
  endStatuses(game, creature, ({ name }) => name === 'concentrating')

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
  return world.book.edition === '3.5' ? { ...roll, kind: 'check', skill: 'concentration' } : { ...roll, kind: 'save' }
}

export function testConcentration(game: Game, creature: Creature, dc: number, why = 'Concentration'): void {
  if (isConcentrating(creature)) keep.ask(game, creature, concentrationRoll(game, dc, why), null)
}

core.on('struck', (game, creature, { taken }) => {
  const { edition } = game.book
  const half = Math.max(10, Math.floor(taken / 2))
  testConcentration(game, creature, edition === '3.5' ? 10 + taken : edition === '2024' ? Math.min(30, half) : half)
})

core.on('sheetChanged', (game, creature, _, { has }) => {
  if (has.has('concentrating') && has.has('incapacitated')) breakConcentration(game, creature)
})
core.on('died', breakConcentration)
core.on('removing', breakConcentration)

core.on('statusEnded', (game, holder, { name }) => {
  if (name !== 'concentrating') return
  eachStatus(
    game,
    ({ heldBy }) => heldBy === holder.id,
    (creature, { id }) => endStatus(game, creature, id),
  )
})
