import { chapterName, type Summary } from '../../../../shared/views/summary'

export function titleOf({ campaign, chronicle, chapters: [first] }: Summary): string {
  return `${campaign}: ${chronicle || !first ? 'the chronicle' : chapterName(first).replace(': ', ', ')}`
}

export const GM_ONLY = 'For the GM only'
export const NOTHING_YET = 'Nothing has happened yet.'

/** Names can hold any character, and a line break would start a block of its own. */
export const oneLine = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim()

/** A dash is none, so what players do not know must read otherwise. */
export const tookText = (took: number | undefined): string => (took === undefined ? '?' : String(took || '–'))
