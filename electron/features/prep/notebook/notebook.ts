// The GM's own pages, and what the links in all notes lead to.
import type { Id } from '../../../../shared/basics'
import { isSameJson } from '../../../../shared/collections'
import type { Page } from '../../../../shared/commands/pages'
import type { NoteSubject } from '../../../../shared/commands/prep'
import { refuse } from '../../../../shared/refusal'
import type { Game, World } from '../../../core/engine/game'
import { perContent, readDraft } from '../../../core/engine/readDraft'
import { Rule } from '../../../core/engine/rule'

export const notebook = new Rule({ id: 'notebook', name: 'Notes', about: '', always: true })

/** A kind and an id: "page:p12". */
export type Ref = string

interface Notebook {
  pages: Record<Id, Page>
  /** By `linkKey`, and then by note: what the link was written for, or null while nothing has that name. */
  links: Record<string, Record<string, Ref | null>>
  /** The page that play last brought up. `serial` tells one opening from the next. */
  opened: { page: Id; serial: number } | null
}

export const written = notebook.records<Notebook>(() => ({ pages: {}, links: {}, opened: null }))

const GONE = 'That page no longer exists.'

export const allPages = (world: World): Record<Id, Page> => readDraft(written.of(world).pages)
export const pageOf = (world: World, id: Id): Page => readDraft(written.of(world).pages[id]) ?? refuse(GONE)
export const editPage = (game: Game, id: Id): Page => written.edit(game).pages[id] ?? refuse(GONE)

export type PageNames = Pick<Page, 'title' | 'folder' | 'aliases'> & { id: Id }

let lastNames: PageNames[] = []

/** The same list until a page comes, goes or is renamed, so that saving a text sorts and indexes nothing anew. */
export const namesOfPages = perContent((pages: Record<Id, Page>): PageNames[] => {
  const names = Object.entries(pages).map(([id, { title, folder, aliases }]) => ({ id, title, folder, aliases }))
  if (!isSameJson(names, lastNames)) lastNames = names
  return lastNames
})

export const pathOf = ({ folder, title }: Pick<Page, 'folder' | 'title'>): string =>
  folder ? `${folder}/${title}` : title

export function noteKey({ on, ...which }: NoteSubject): string {
  return [on, ...Object.values(which)].join(':')
}

/** Brings a page up in Play. One that has been deleted is passed over. */
export function openInPlay(game: Game, page: Id): void {
  if (written.of(game).pages[page]) written.edit(game).opened = { page, serial: game.newNumber() }
}
