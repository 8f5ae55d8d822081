// Learning plasmids, and choosing the two that are readied.
import type { Plasmid } from '../../../shared/commands/rules/plasmids'
import { refuse } from '../../../shared/refusal'
import { everyone, inFight, isCharacter } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { existing, plasmidOf } from './catalog'
import { plasmids, record, REF } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

export const SLOTS = 2

export const readiedOf = (creature: Creature, world: World): Plasmid[] => existing(record.of(creature).readied, world)

export function knownPlasmid(creature: Creature, id: string, world: World): Plasmid {
  const plasmid = plasmidOf(id, world)
  return record.of(creature).known.includes(id) ? plasmid : refuse(`${creature.name} has not learned ${plasmid.name}.`)
}

const learnedText = (name: string, { who }: { who: string }) => `${who} learned ${name}`
const learned = plasmids.event<string>('learned', {
  gm: learnedText,
  players: learnedText,
  topic: 'Plasmids',
  tone: 'good',
})
export const forgot = plasmids.event<string>('forgot', { gm: (name, { who }) => `${who} no longer knows ${name}` })

const readied = plasmids.event<{ name: string; instead?: string }>('readied', {
  gm: ({ name, instead }, { who }) => `${who} readied ${name}${instead ? ` in place of ${instead}` : ''}`,
})

/** Its data is what would have been readied. */
const spoiled = plasmids.event<string[]>('swapSpoiled', {
  gm: (_, { who }) => `${who}’s swap failed, with one standard or move action left`,
  tone: 'warn',
  ref: REF,
})

const readiedIds = (creature: Creature, world: World) => readiedOf(creature, world).map(({ id }) => id)

plasmids.command('plasmid.learn', (game, { creatures, plasmid: id }) => {
  const { name } = plasmidOf(id, game)
  for (const creature of game.creatures(creatures)) {
    const own = record.edit(creature)
    if (own.known.includes(id)) {
      game.notice(`${creature.name} already knows ${name}.`)
      continue
    }
    own.known.push(id)
    own.readied = [...readiedIds(creature, game), id].slice(0, SLOTS)
    learned.emit(game, creature, name, { secret: isCharacter(creature) ? undefined : plasmids.id })
  }
})

plasmids.command('plasmid.ready', (game, { creature: who, plasmid: id, instead }) => {
  const creature = game.creature(who)
  const { name } = knownPlasmid(creature, id, game)
  const before = readiedIds(creature, game)
  if (before.includes(id)) return game.notice(`${creature.name} has ${name} readied already.`)
  const putAway = instead ?? (before.length < SLOTS ? undefined : before[0])
  const other = putAway === undefined ? undefined : plasmidOf(putAway, game)
  if (other && !before.includes(other.id)) refuse(`${creature.name} does not have ${other.name} readied.`)
  const own = record.edit(creature)
  own.readied = [...before.filter((one) => one !== putAway), id]
  readied.emit(game, creature, { name, instead: other?.name })
  if (!inFight(game)) return
  own.swappedFrom = before
  game.notice('Swapping is a full-round action that provokes. A hit in this turn will call for a Concentration check.')
})

function restore(creature: Creature, ids: string[]): void {
  const own = record.edit(creature)
  own.readied = ids.filter((id) => own.known.includes(id))
}

const keepSwap = plasmids.roll<{ from: string[]; to: string[] }>('swap', {
  stands: (creature, { to }) => record.of(creature).readied.join() === to.join(),
  run: (game, creature, { passed }, { from, to }) => {
    if (passed) return
    restore(creature, from)
    delete record.edit(creature).swappedFrom
    spoiled.emit(game, creature, to)
  },
})

export const threatenSwap: CreatureHook<'struck'> = (game, creature, { taken }) => {
  const { swappedFrom: from, readied: to } = readDraft(record.of(creature))
  if (!from) return
  const skill = 'concentration' in game.book.skills ? 'concentration' : undefined
  const check = { dc: 10 + taken, why: 'Hit while swapping plasmids', tags: ['concentration'], ref: REF }
  keepSwap.ask(game, creature, { kind: 'check', ability: 'con', skill, ...check }, { from, to })
}

export const restoreSwap: CreatureHook<'takenBack'> = (_, creature, { caused }) => {
  const swapped = caused.map(spoiled.read).find(Boolean)
  if (swapped) restore(creature, swapped)
}

function finishSwaps(game: Game): void {
  for (const one of everyone(game))
    if (record.of(one).swappedFrom) delete record.edit(game.creature(one.id)).swappedFrom
}

plasmids.onCampaign('turnPassed', finishSwaps)
plasmids.onCampaign('fightEnded', finishSwaps)
