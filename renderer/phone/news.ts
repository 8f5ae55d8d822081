// What a player is told in passing, whichever tab is open.
import type { Tone } from '../../shared/views/looks'
import type { PhoneParts, PhoneRequest } from '../../shared/views/phone'

export interface News {
  text: string
  /** A roll's total. */
  figure?: number
  tone?: Tone
}

export const OUTCOMES: Record<PhoneRequest['status'], { word: string; tone: Tone }> = {
  waiting: { word: 'Waiting', tone: 'warn' },
  accepted: { word: 'Accepted', tone: 'good' },
  changed: { word: 'Changed', tone: 'good' },
  dismissed: { word: 'Dismissed', tone: 'bad' },
}

const lastNote = ({ notes }: PhoneParts) => notes.at(-1)?.number ?? -1

export function newsBetween(before: PhoneParts, now: PhoneParts): News | undefined {
  if (lastNote(now) > lastNote(before)) return { text: 'The GM has a note for you, in Journal.', tone: 'warn' }
  if (now.handouts.length > before.handouts.length) return { text: 'There is a new handout in Journal.' }
  const waited = before.requests.filter(({ status }) => status === 'waiting').map(({ number }) => number)
  const answered = now.requests.find(({ number, status }) => status !== 'waiting' && waited.includes(number))
  if (!answered) return undefined
  const { word, tone } = OUTCOMES[answered.status]
  return { text: `${word}: ${answered.text}`, tone }
}

/** Whether to buzz: a roll or the turn has come. */
export const needsPlayer = (before: PhoneParts, now: PhoneParts): boolean =>
  now.rolls.length > before.rolls.length || (now.turn === 'now' && before.turn !== 'now')
