import type { RequestName } from '.'

/**
 * The window waits for these, and can do nothing meanwhile, so each must always answer within a few milliseconds.
 * Chromium draws a key's own frame before it reads any message, so an answer that comes by itself is a frame late.
 */
const INSTANT = new Set<RequestName>([
  // These two are slow, but until they are answered the window has nothing to draw.
  'settings.get',
  'view.open',

  'view.focus',
  'play.run',
  'play.preview',
  'play.undo',
  'play.redo',
  'roll.verdict',
  'line.run',
  'line.preview',
  'statblock.view',
  'bestiary.block',
  'encounters.view',
  'notes.read',
  'drafts.open',
  'drafts.finish',
])

export const isInstant = (name: RequestName): boolean => INSTANT.has(name)

/** The answer to an instant request, with the view's updates since the last one. */
export interface InstantAnswer<Result> {
  result?: Result
  /** The answer is not ready, so the window is to ask for it by this number. */
  later?: number
  views: string[]
}
