import type { Id } from '../basics'
import type { Page } from '../commands/pages'
import type { NoteSubject } from '../commands/prep'
import type { LinkKind } from '../noteLinks'

export interface LinkTarget {
  kind: LinkKind
  id: string
  title: string
}

export interface NoteNamed {
  /** "page:p12", "session:3" */
  key: string
  subject: NoteSubject
  title: string
}

export interface NoteListed extends NoteNamed {
  group: string
  /** Its first words, or those around what was searched for. */
  excerpt: string
}

export interface NoteView extends NoteNamed {
  page?: Omit<Page, 'text'>
  /** The notes that link here. */
  backlinks: NoteNamed[]
}

/** What Play shows of the notes, besides the open one. */
export interface NotesInPlay {
  opened: { page: Id; serial: number } | null
  /** What a new person can be. */
  roles: string[]
  /** The passage on the players' screen. */
  passage: { page: number; pages: number } | null
}
