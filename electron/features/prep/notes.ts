// The GM's notes, in Markdown. Players see only a game session's recap.
import type { NoteSubject } from '../../../shared/commands/prep'
import { refuse } from '../../../shared/refusal'
import type { World } from '../../core/engine/game'
import { changed, editEncounter, encounterOf, prep, prepared } from './prep'

const sessionNotes = (world: World, session: number): string => prepared.of(world).sessionNotes[session] ?? ''

export function noteOn(world: World, subject: NoteSubject): string {
  switch (subject.on) {
    case 'campaign':
      return prepared.of(world).campaignNotes
    case 'session':
      return sessionNotes(world, subject.session)
    case 'recap':
      return prepared.of(world).recaps[subject.session] ?? ''
    case 'encounter':
      return encounterOf(world, subject.encounter).notes
    case 'creature':
      return (world.state.creatures[subject.creature] ?? refuse('That creature is no longer in the campaign.')).notes
  }
}

/** What the GM wrote on a game session, for its summaries. Only the shared one is for players. */
export const notesOf = (world: World, session: number) =>
  [
    { id: 'recap', title: 'Recap', text: noteOn(world, { on: 'recap', session }), shared: true },
    { id: 'session', title: 'GM’s notes', text: sessionNotes(world, session), shared: false },
  ].filter(({ text }) => text.trim())

prep.command('note.write', (game, { subject, text }) => {
  if (text === noteOn(game, subject)) return
  changed.emit(game, null, subject.on === 'recap' ? 'the recap' : `the ${subject.on}’s notes`)
  if (subject.on === 'campaign') prepared.edit(game).campaignNotes = text
  else if (subject.on === 'session') prepared.edit(game).sessionNotes[subject.session] = text
  else if (subject.on === 'recap') prepared.edit(game).recaps[subject.session] = text
  else if (subject.on === 'encounter') editEncounter(game, subject.encounter).notes = text
  else game.creature(subject.creature).notes = text
})

prep.verb({
  words: ['note'],
  usage: 'note the innkeeper lied',
  help: 'Adds a line to this game session’s notes.',
  parse(line) {
    const subject = { on: 'session', session: line.world.state.session } as const
    const added = `- ${line.rest() || line.lacks('the words of the note')}`
    return {
      type: 'note.write',
      subject,
      text: [noteOn(line.world, subject).trimEnd(), added].filter(Boolean).join('\n'),
    }
  },
})
