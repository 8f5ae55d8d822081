// A grapple ends with an escape, or when its grappler can no longer hold on.
import type { Id } from '../../../../shared/basics'
import { refuse } from '../../../../shared/refusal'
import { statusesOf } from '../../../core/creatures/effects'
import { eachStatus, endStatus } from '../../../core/creatures/statuses'
import type { Game, World } from '../../../core/engine/game'
import type { CampaignHook, CreatureHook } from '../../../core/engine/rule'
import type { Creature, Status } from '../../../core/engine/state'
import { testOf, type D20 } from '../../../core/rolls/d20'
import { statBlocks } from '../rule'

const holdsOn = (creature: Creature, world: World): Status[] =>
  statusesOf(creature, world).filter(({ escapeDc }) => escapeDc !== undefined)

export function letGo(game: Game, { id: grappler }: Creature): void {
  const isItsGrapple = ({ name, by }: Status) => by === grappler && name === 'grappled'
  eachStatus(game, isItsGrapple, (creature, { id }) => endStatus(game, creature, id))
}

/** Two who leave the scene together stay as they are. */
export const letGoIfParted: CampaignHook<'leavingScene'> = (game, leaving) =>
  eachStatus(
    game,
    ({ name, by }) => name === 'grappled' && by !== undefined,
    (creature, { id, by = '' }) => {
      if (leaving.includes(by) !== leaving.includes(creature.id)) endStatus(game, creature, id)
    },
  )

export const letGoIfIncapacitated: CreatureHook<'sheetChanged'> = (game, creature, before, { has }) => {
  if (has.has('incapacitated') && !before.has.has('incapacitated')) letGo(game, creature)
}

const escape = statBlocks.roll<Id>('escape', {
  stands: (creature, id) => id in creature.statuses,
  run: (game, creature, { passed }, id) => (passed ? endStatus(game, creature, id) : undefined),
})

const WAYS_OUT = [
  { ability: 'str', skill: 'athletics' },
  { ability: 'dex', skill: 'acrobatics' },
  { ability: 'dex', skill: 'escape artist' },
] as const

/** The skill that it is best at. */
function wayOut(creature: Creature, world: World) {
  const bonusOf = (way: Omit<D20, 'roll'>) => testOf(creature, { roll: 'check', ...way }, world).value
  const known = WAYS_OUT.filter(({ skill }) => skill in world.book.skills)
  return known.toSorted((a, b) => bonusOf(b) - bonusOf(a))[0] ?? WAYS_OUT[0]
}

statBlocks.command('grapple.escape', (game, { creature: id, status }) => {
  const creature = game.creature(id)
  const hold = holdsOn(creature, game).find((one) => status === undefined || one.id === status)
  if (!hold) return refuse(`Nothing with an escape DC holds ${creature.name}.`)
  if (escape.open(game, creature).includes(hold.id)) return game.notice(`${creature.name}’s check to escape is due.`)
  const why = `To escape ${hold.source ?? hold.name}`
  escape.ask(
    game,
    creature,
    { kind: 'check', ...wayOut(creature, game), dc: hold.escapeDc, why, tags: [hold.name] },
    hold.id,
  )
})

statBlocks.contribute({
  actions: (creature, world) =>
    holdsOn(creature, world).map(({ id, source, escapeDc }) => ({
      label: `Escape DC ${escapeDc}`,
      hint: `Calls for its check against ${source}`,
      command: { type: 'grapple.escape', creature: creature.id, status: id },
    })),
})

statBlocks.verb({
  words: ['escape'],
  usage: 'escape @jim',
  help: 'Calls for its check to escape a grapple, with the better of its skills.',
  parse: (line) => line.ids().map((creature) => ({ type: 'grapple.escape', creature })),
})
