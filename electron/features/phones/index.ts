// Loading a file adds its commands to the phones' rule.
import type { Action } from '../../../shared/views/panel'
import { listed } from '../../../shared/words'
import { isCharacter } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import './requests'
import { editPlayer, phones, playerOf, players } from './rule'
import './telling'

export { phones }

const allowedNow = phones.event<string[]>('allowed', {
  gm: (what, { who }) =>
    what.length > 0 ? `${who}’s own ${listed(what)} go through unasked` : `All of ${who}’s requests wait for you`,
})

phones.command('phone.allow', (game, { creatures, healing, counters, moves }) => {
  const allowed = { healing, counters, moves }
  const names = Object.entries(allowed).flatMap(([name, on]) => (on ? name : []))
  for (const creature of game.creatures(creatures)) {
    editPlayer(game, creature.id).allowed = { ...allowed }
    allowedNow.emit(game, creature, names)
  }
})

/** The GM's buttons for one player. */
function playerActions({ id }: Creature, world: World): Action[] {
  const { allowed, notes } = playerOf(world, id)
  const creatures = [id]
  const options = notes.toReversed().map(({ number, text }) => ({ value: number, label: text.slice(0, 60) }))
  const takeBack: Action = {
    label: 'Take back a note…',
    rare: true,
    command: { type: 'phone.dropNote', creature: id },
    fields: [{ name: 'number', label: 'Note', input: 'choice', options }],
  }
  return [
    {
      label: 'Send a note…',
      command: { type: 'phone.note', creatures },
      fields: [{ name: 'text', label: 'For this player alone', input: 'text' }],
    },
    ...(notes.length > 0 ? [takeBack] : []),
    {
      label: 'Let through…',
      hint: 'What you tick here happens as soon as the player’s phone asks, with no card.',
      command: { type: 'phone.allow', creatures },
      fields: [
        { name: 'healing', label: 'Their own healing', input: 'check', value: allowed.healing },
        { name: 'counters', label: 'Their slots and counters', input: 'check', value: allowed.counters },
        { name: 'moves', label: 'Their moves over open, revealed ground', input: 'check', value: allowed.moves },
      ],
    },
  ]
}

phones.contribute({
  actions: (creature, world) =>
    isCharacter(creature) ? playerActions(creature, world).map((action) => ({ ...action, forPhones: true })) : [],
})

phones.onCreature('removing', (game, { id }) => {
  if (id in players.of(game)) delete players.edit(game)[id]
})
