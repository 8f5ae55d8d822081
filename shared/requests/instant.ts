import type { RequestName } from '.'

/**
 * The window waits for these, which take a millisecond or two. Chromium draws a key's own frame before it reads any
 * message, so an answer that came by itself would always be a frame late.
 */
const INSTANT = new Set<RequestName>([
  'settings.get',
  'view.open',
  'view.focus',
  'view.ahead',
  'play.run',
  'play.preview',
  'play.undo',
  'play.redo',
  'roll.verdict',
  'line.run',
  'line.preview',
  'statblock.view',
  'bestiary.search',
  'bestiary.block',
  'encounters.list',
  'encounters.view',
  'party.view',
  'reference.search',
  'reference.entry',
  'homebrew.check',
  'homebrew.list',
  'packs.list',
  'bestiary.facets',
  'notes.list',
  'notes.read',
  'drafts.open',
  'drafts.finish',
  'log.session',
  'summary.sessions',
  'session.ending',
])

export const isInstant = (name: RequestName): boolean => INSTANT.has(name)

/** The answer to an instant request, with the view's updates since the last one. */
export interface InstantAnswer<Result> {
  result?: Result
  /** The work has been set aside, so the window is to ask for it by this number. */
  later?: number
  views: string[]
}
