// What the GM tells one player alone: a note, or what a roll is for.
import { refuse } from '../../../shared/refusal'
import { isCharacter } from '../../core/creatures/roster'
import { editPlayer, phones } from './rule'

const NOTES_KEPT = 20

const noted = phones.event<string>('noted', { gm: (text, { who }) => `A note for ${who} alone: ${text}` })
const unnoted = phones.event('unnoted', { gm: (_, { who }) => `A note for ${who} was taken back` })
const shared = phones.event<boolean>('shared', {
  gm: (is, { who }) => `${who}’s phone ${is ? 'shows' : 'no longer shows'} what the roll is for`,
  unlogged: true,
  offCard: true,
})

phones.command('phone.note', (game, { creatures, text }) => {
  for (const creature of game.creatures(creatures)) {
    if (!isCharacter(creature)) refuse(`${creature.name} is no player’s character.`)
    const player = editPlayer(game, creature.id)
    player.notes.push({ number: ++player.numbered, text })
    if (player.notes.length > NOTES_KEPT) player.notes.shift()
    noted.emit(game, creature, text)
  }
})

phones.command('phone.dropNote', (game, { creature: id, number }) => {
  const creature = game.creature(id)
  const { notes } = editPlayer(game, id)
  const place = notes.findIndex((note) => note.number === number)
  if (place < 0) refuse('That note has been taken back already.')
  notes.splice(place, 1)
  unnoted.emit(game, creature, null)
})

phones.command('phone.share', (game, command) => {
  for (const id of command.rolls) {
    const roll = game.state.due[id] ?? refuse('That roll is no longer due.')
    if (command.shared) roll.shared = true
    else delete roll.shared
    shared.emit(game, game.creature(roll.creature), command.shared)
  }
})

phones.verb({
  words: ['whisper'],
  usage: 'whisper The mayor is lying @jim',
  help: 'Sends a note to that player’s phone alone',
  parse: (line) => ({ type: 'phone.note', creatures: line.ids(), text: line.rest() || line.lacks('the note') }),
})
