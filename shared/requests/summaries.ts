import { z } from 'zod'
import type { Command } from '../commands'
import { AUDIENCES, FILE_FORMATS, type SummaryLine } from '../views/summary'
import { request } from './request'

const PREVIEWS = ['page', 'markdown', 'chat'] as const

const nothing = z.object({})
/** With no game session it is the chronicle. */
const which = z.object({ session: z.number().int().min(1).nullable(), audience: z.enum(AUDIENCES) })
export type WhichSummary = z.infer<typeof which>

export interface SessionEntry {
  session: number
  title: string
}

/** Something that is still open as a game session ends. It all keeps. */
export interface Unresolved {
  text: string
  fix?: { label: string; commands: Command[] }
}

/** What a rule system asks as a game session ends. An answer's command is run with the GM's note. */
export interface LastQuestion {
  title: string
  /** What to weigh first. */
  lines: SummaryLine[]
  answers: { label: string; about: string; takesNote: boolean; command: Command & { note?: string } }[]
  /** The place of the answer that stands now. */
  given: number
  note: string
}

export interface Ending {
  unresolved: Unresolved[]
  questions: LastQuestion[]
}

export const summariesRequests = {
  /** Newest first. */
  'summary.sessions': request(nothing).gives<SessionEntry[]>(),
  /** HTML or Markdown as one part, or the chat's parts. */
  'summary.preview': request(which.extend({ as: z.enum(PREVIEWS) })).gives<string[]>(),
  /** Gives the file's path, or null when cancelled. */
  'summary.export': request(which.extend({ format: z.enum(FILE_FORMATS) })).gives<string | null>(),
  'session.ending': request(nothing).gives<Ending>(),
}

/** What the main process sends unasked, by name. */
export type SummariesNews = { 'summary.progress': { done: number; of: number } | null }
