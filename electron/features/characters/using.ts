// What follows from spending a use of a trait: a rage, a second wind.
import { heal } from '../../core/combat/health'
import { breakConcentration } from '../../core/creatures/concentration'
import { everyone, inFight } from '../../core/creatures/roster'
import { addStatus, endStatus, endStatuses } from '../../core/creatures/statuses'
import { statusesOf } from '../../core/creatures/effects'
import type { Game } from '../../core/engine/game'
import type { CampaignHook, CreatureHook } from '../../core/engine/rule'
import type { Creature, Status } from '../../core/engine/state'
import type { Stance } from './catalog'
import { characters } from './rule'
import { counterFor, traitsHeld } from './traits'

type Kept = { trait: string; endsIf?: string; leaves?: string; untilFightEnds?: true }

const keptIn = ({ rule, kept }: Status): Partial<Kept> => (rule === characters.id ? ((kept ?? {}) as Kept) : {})

function takeStance(game: Game, creature: Creature, trait: string, stance: Stance): void {
  const { name, changes, rounds, endsIf, leaves } = stance
  for (const old of statusesOf(creature, game))
    if (keptIn(old).trait === trait) endStatus(game, creature, old.id, { replaced: true })
  if (stance.endsConcentration) breakConcentration(game, creature)
  const kept = { trait, ...(endsIf && { endsIf }), ...(leaves && { leaves }) }
  const duration = rounds ? { rounds } : { until: { edge: 'start' as const, creature: creature.id } }
  addStatus(game, creature, { name, rule: characters.id, changes, kept }, duration)
}

const healing = characters.roll<string>('heal', {
  run: (game, creature, { total }, source) => heal(game, creature, total, { source }),
})

export const useTrait: CreatureHook<'counterSpent'> = (game, creature, counter) => {
  const held = traitsHeld(creature, game).find((one) => counterFor(one)?.id === counter)
  if (!held) return
  const { trait, bearer } = held
  if (trait.stance) takeStance(game, creature, trait.id, trait.stance(bearer))
  if (trait.heals) healing.ask(game, creature, { kind: 'dice', dice: trait.heals(bearer), why: trait.name }, trait.name)
}

export const dropStances: CreatureHook<'sheetChanged'> = (game, creature, _, { has }) => {
  if (creature.stats.traits) endStatuses(game, creature, (status) => has.has(keptIn(status).endsIf ?? ''))
}

export const leaveWeary: CreatureHook<'statusEnded'> = (game, creature, status) => {
  const { leaves } = keptIn(status)
  if (leaves && inFight(game) && !creature.dead)
    addStatus(game, creature, { name: leaves, source: 'Rage', rule: characters.id, kept: { untilFightEnds: true } })
}

export const getBreathBack: CampaignHook<'fightEnded'> = (game) => {
  const isWeariness = (status: Status) => !!keptIn(status).untilFightEnds
  for (const one of everyone(game))
    if (statusesOf(one, game).some(isWeariness)) endStatuses(game, game.creature(one.id), isWeariness)
}
