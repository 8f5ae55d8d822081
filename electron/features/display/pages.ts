// A TV cannot be scrolled, so a long handout is turned a page at a time.
import { oncePer, sumBy } from '../../../shared/collections'
import type { Handout } from '../../../shared/views/player'
import type { World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { displayState } from './display'

/** What fits in type that reads from three metres. */
const LINES = 14
const LETTERS = { alone: 72, besidePicture: 40 }

/** A page ends at a paragraph if it can; else at a line, a sentence, a word or a letter. Each split loses nothing. */
const BREAKS = [/(?<=\n[^\S\n]*\n)/u, /(?<=\n)/u, /(?<=[.!?…]\s)/u, /(?<=\s)/u, /(?:)/u]

function pagesOf({ text, image }: Handout): string[] {
  const letters = image ? LETTERS.besidePicture : LETTERS.alone
  const heightOf = (line: string) => Math.ceil(line.length / letters) || 0.5
  const fits = (page: string) => sumBy(page.trim().split(/\n(?:\s*(?=\n))?/), (line) => heightOf(line)) <= LINES
  const piecesOf = (part: string, [at, ...finer]: RegExp[]): string[] =>
    !at || fits(part) ? [part] : part.split(at).flatMap((piece) => piecesOf(piece, finer))

  const pages: string[] = []
  let page = ''
  for (const piece of piecesOf(text, BREAKS)) {
    if (fits(page + piece)) page += piece
    else {
      pages.push(page)
      page = piece
    }
  }
  return [...pages, page]
}

export const paged = oncePer(pagesOf)

/** The handout that players are being shown, at its open page. */
export function openPage(world: World): (Handout & { page: number; pages: number }) | undefined {
  const { scene, handout, handouts, passage, page: wanted = 1 } = displayState.of(world)
  const shown = scene === 'handout' && readDraft(passage ?? handouts[handout ?? ''])
  if (!shown) return undefined
  const pages = paged(shown)
  // It may have been shortened since.
  const page = Math.min(wanted, pages.length)
  return { ...shown, text: pages[page - 1] ?? '', page, pages: pages.length }
}
