import { z } from 'zod'
import { LIMITS } from '../basics'
import { noteSubject } from '../commands/prep'
import { line } from '../fields'
import type { LinkTarget, NoteListed, NotesInPlay, NoteView } from '../views/notes'
import { request } from './request'

const nothing = z.object({})

export interface NotesImported {
  pages: number
  pictures: number
  /** Pages that the campaign had already, word for word. */
  known: number
  /** A sentence for each file that was left out. */
  problems: string[]
}

export const notesRequests = {
  'notes.list': request(z.object({ query: line })).gives<NoteListed[]>(),
  'notes.read': request(z.object({ subject: noteSubject })).gives<string>(),
  /** This game session's notes, when the key is of nothing. */
  'notes.view': request(z.object({ key: line })).gives<NoteView>(),
  /** What each name leads to, as a link in that note. */
  'notes.links': request(z.object({ subject: noteSubject, names: z.array(line).max(LIMITS.text) })).gives<
    (LinkTarget | null)[]
  >(),
  /** What the GM may be starting to link to, each with the name to write. */
  'notes.suggest': request(z.object({ subject: noteSubject, query: line })).gives<(LinkTarget & { name: string })[]>(),
  /** Stores a picture that was pasted or dropped, and gives its name. */
  'notes.addPicture': request(z.object({ bytes: z.instanceof(Uint8Array) })).gives<string>(),
  'notes.inPlay': request(nothing).gives<NotesInPlay>(),
  /** Each asks for a folder, and gives null when that is cancelled. */
  'notes.import': request(nothing).gives<NotesImported | null>(),
  'notes.export': request(nothing).gives<{ folder: string; notes: number } | null>(),
}
