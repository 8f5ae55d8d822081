// The one model of a summary, from which every format is written.
import type { Tone } from './looks'

export const AUDIENCES = ['players', 'gm'] as const
export type Audience = (typeof AUDIENCES)[number]
export const AUDIENCE_NAMES: Record<Audience, string> = { players: 'Players’ summary', gm: 'GM’s summary' }

export const FILE_FORMATS = ['pdf', 'html', 'markdown'] as const
export type FileFormat = (typeof FILE_FORMATS)[number]

/** The most characters in one chat message. */
export const CHAT_PART = 2000

/** A turn of the story, for the recap. */
export interface Beat {
  order: number
  /** On the game clock. */
  at: number
  /** Told before all others, when there is no room for all. */
  major: boolean
}

/** Something that the GM can leave out. Only a preview has these fields. */
export interface Optional {
  key?: string
  leftOut?: boolean
  beat?: Beat
}

export interface SummaryLine extends Optional {
  /** "Round 2", "Day 41" */
  when?: string
  text: string
  tone?: Tone
}

/** Hit points through a fight. `at` is in rounds, from 0. */
export type Course = { at: number; hp: number }[]

export interface FighterRow extends Optional {
  name: string
  foe: boolean
  dealt: number
  /** Missing where the reader does not know it. */
  took?: number
  course?: Course
  /** The top of its chart. */
  most?: number
}

export interface CarryOverRow extends Optional {
  name: string
  /** "17 of 38 hit points, 3 hero points" */
  state: string
  items: SummaryLine[]
}

export type Block =
  | { type: 'lines'; lines: SummaryLine[] }
  /** The GM's own Markdown. */
  | { type: 'prose'; text: string }
  | { type: 'fighters'; rounds: [first: number, last: number]; rows: FighterRow[] }
  | { type: 'carried'; rows: CarryOverRow[] }
  | ({ type: 'meter'; points: { session: number; value: number }[] } & Optional)

export interface Section extends Optional {
  kind: 'story' | 'fight' | 'topic' | 'time' | 'notes' | 'verdict' | 'carried'
  title: string
  /** A sentence or two that says what the section comes to. */
  lead?: string
  /** The same in the recap's words, with no full stop. */
  outline?: string
  blocks: Block[]
}

export interface Chapter {
  session: number
  /** The GM's name for the game session, if any. */
  title: string
  /** "Day 41, 19:46 to Day 62, 08:00" */
  dates: string
  /** The characters who were there. */
  cast: string[]
  sections: Section[]
}

/** One game session, or with several chapters the chronicle. */
export interface Summary {
  campaign: string
  audience: Audience
  chronicle: boolean
  chapters: Chapter[]
}

export const chapterName = ({ session, title }: Pick<Chapter, 'session' | 'title'>): string =>
  title ? `Session ${session}: ${title}` : `Session ${session}`
