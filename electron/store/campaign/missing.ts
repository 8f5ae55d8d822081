// Journal files that have been removed.
import { VOLUME_NAME } from './volume'

/** Puts back those of these journal files that a backup has, and gives their names. */
export type PutBack = (names: string[]) => Promise<string[]>

const list = new Intl.ListFormat('en')
const NAMED = 5

function sessionsOf(names: string[]): string {
  const sessions = [...new Set(names.map((name) => VOLUME_NAME.exec(name)![2]!))]
  if (sessions.length > NAMED) return `${sessions.length} sessions, from ${sessions[0]} to ${sessions.at(-1)}`
  return `${sessions.length > 1 ? 'sessions' : 'session'} ${list.format(sessions)}`
}

/** What the GM must be told. `newest` is the file that play was being added to, if that was one of them. */
export function missingReport(missing: string[], back: string[], newest?: string): string {
  const gone = missing.filter((name) => !back.includes(name))
  const sentences = [
    back.length > 0 &&
      `Part of its journal was missing (${sessionsOf(back)}), and has been put back as the last backup has it.`,
    gone.length > 0 &&
      `Part of its journal is missing (${sessionsOf(gone)}), and could not be put back from a backup. The log lacks those changes, and ` +
        'undo stops there.',
    newest && missing.includes(newest) && 'That was the newest part, so check that your last changes are there.',
  ]
  return sentences.filter(Boolean).join(' ')
}
