import { ABILITIES, type Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { Line } from '../../core/engine/line'
import { focusOf } from '../../views/gm/focus'
import { verb } from './parts'

const onEach = (usage: string, help: string, command: (creatures: Id[]) => Command) =>
  verb(usage, help, (line) => command(line.ids()))

const NUMBERS = [...ABILITIES, 'maxHp', 'ac', 'speed'] as const

function tell(line: Line): Command[] {
  const secrets = line
    .targets()
    .flatMap(({ creature }) => focusOf(creature, line.world).secrets.map((one) => ({ ...one, creature })))
  if (secrets.length === 0) refuse('There is no secret left to tell.')
  const label = line.choice(secrets.map((one) => one.label))
  return secrets
    .filter((one) => label === undefined || one.label === label)
    .map(({ creature, secret }) => ({ type: 'secret.reveal', creatures: [creature.id], secret }))
}

export const creatureVerbs = [
  onEach('hide @hulk', 'Keeps a creature from the players.', (creatures) => ({
    type: 'creature.hide',
    creatures,
    hidden: true,
  })),
  onEach('reveal @hulk', 'Shows a hidden creature to the players.', (creatures) => ({
    type: 'creature.hide',
    creatures,
    hidden: false,
  })),
  onEach('remove @hulk', 'Takes a creature out of the campaign.', (creatures) => ({
    type: 'creature.remove',
    creatures,
  })),
  onEach('flee @hulk', 'It leaves the table, and keeps its state.', (creatures) => ({
    type: 'creature.stage',
    creatures,
    on: false,
  })),
  onEach('return @hulk', 'A creature that fled comes back.', (creatures) => ({
    type: 'creature.stage',
    creatures,
    on: true,
  })),
  onEach('absent @jim', 'Its player is away, and its timers stand still.', (creatures) => ({
    type: 'creature.absent',
    creatures,
    absent: true,
  })),
  onEach('present @jim', 'Its player is back.', (creatures) => ({ type: 'creature.absent', creatures, absent: false })),
  verb('rename Grik @hulk', 'Changes the name that you see.', (line) => ({
    type: 'creature.edit',
    creature: line.one().id,
    name: line.rest() || line.lacks('a name'),
  })),
  verb('alias Old man @hulk', 'Sets the name that players see. With none, they learn its true name.', (line) => {
    const alias = line.rest() || null
    return line.ids().map((creature) => ({ type: 'creature.edit', creature, alias }))
  }),
  verb('tell @jim', 'Tells players a creature’s secrets: the one that you name, or all.', tell),
  verb(
    'set ac 18 @jim',
    'Overrides AC, speed, maxhp or a score. “off” in place of the number ends that.',
    (line) => {
      const number = line.oneOf(NUMBERS)
      const value = line.flag('off') ? null : (line.number() ?? line.lacks('a number, or “off”'))
      return line.ids().map((creature) => ({ type: 'creature.override', creature, number, value }))
    },
    { suggest: NUMBERS },
  ),
  verb('dash @jim', 'Tells the rules that it dashes.', (line) =>
    line.ids().map((creature) => ({ type: 'creature.does', creature, deed: 'dash' })),
  ),
]
