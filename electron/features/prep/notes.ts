// The GM's notes, in Markdown. Players see only a game session's recap.
import type { NoteSubject } from '../../../shared/commands/prep'
import { refuse } from '../../../shared/refusal'
import type { Library, World } from '../../core/engine/game'
import { NoteLinks, targetsOf } from './notebook/links'
import { editPage, pageOf } from './notebook/notebook'
import { Targets } from './notebook/targets'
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
    case 'page':
      return pageOf(world, subject.page).text
  }
}

/** A note's links, and its text with the names that they go by today. */
export const linksOf = (world: World, library: Library, subject: NoteSubject): NoteLinks =>
  new NoteLinks(new Targets(world, library), subject, noteOn(world, subject))

function nameOf(world: World, subject: NoteSubject): string {
  if (subject.on === 'page') return `the page “${pageOf(world, subject.page).title}”`
  return subject.on === 'recap' ? 'the recap' : `the ${subject.on}’s notes`
}

prep.command('note.write', (game, { subject, text }) => {
  const saved = noteOn(game, subject)
  if (text === saved) return
  changed.emit(game, null, nameOf(game, subject))
  new NoteLinks(targetsOf(game), subject, saved).keep(game, text)
  if (subject.on === 'campaign') prepared.edit(game).campaignNotes = text
  else if (subject.on === 'session') prepared.edit(game).sessionNotes[subject.session] = text
  else if (subject.on === 'recap') prepared.edit(game).recaps[subject.session] = text
  else if (subject.on === 'encounter') editEncounter(game, subject.encounter).notes = text
  else if (subject.on === 'page') editPage(game, subject.page).text = text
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
      text: [linksOf(line.world, line.library, subject).text.trimEnd(), added].filter(Boolean).join('\n'),
    }
  },
})
