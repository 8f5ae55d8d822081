// What a track tells the log, the summaries and the players.
import type { Track } from '../../../shared/homebrew/track'
import type { Names } from '../../core/engine/events'
import type { Rule } from '../../core/engine/rule'

interface Staged {
  stage?: string
  left?: string
  /** It is the track's worst. */
  last?: boolean
  /** The number that it moved to. */
  to?: number
}

interface Moved {
  from: number
  to: number
  why?: string
  /** A monster's numbers are never the players'. */
  monster: boolean
}

export function eventsOf(rule: Rule, track: Track) {
  const { name: topic, players } = track
  const ref = rule.id
  const subject = (who: string) => who || 'The party'
  const worsened = ({ stage }: Staged, { who }: Names) => `${subject(who)}’s ${topic} reached ${stage}`
  const eased = ({ stage, left }: Staged, { who }: Names) =>
    `${subject(who)}’s ${topic} eased${stage ? ` to ${stage}` : `: no longer ${left}`}`
  const movedText = ({ from, to }: Moved, who: string) =>
    `${subject(who)}’s ${topic} ${to > from ? 'rose' : 'fell'} from ${from} to ${to}`
  const numbered = (words: typeof eased) => (staged: Staged, names: Names) =>
    words(staged, names) + (staged.to === undefined ? '' : ` (at ${staged.to})`)
  const shown = <Words>(words: Words) => (players === 'nothing' ? undefined : words)
  return {
    moved: rule.event<Moved>('moved', {
      gm: (moved, { who }) => `${movedText(moved, who)}${moved.why ? ` (${moved.why})` : ''}`,
      players: (moved, { who }) => (players === 'meter' && !moved.monster ? movedText(moved, who) : undefined),
      ref,
    }),
    worsened: rule.event('worsened', {
      gm: worsened,
      brief: numbered(worsened),
      players: shown(worsened),
      topic,
      moment: true,
      lasting: ({ last }: Staged) => !!last,
      tone: 'warn',
      ref,
    }),
    eased: rule.event('eased', { gm: eased, brief: numbered(eased), players: shown(eased), topic, tone: 'good', ref }),
    drawn: rule.event<{ table: string; row: string }>('drawn', {
      gm: ({ table, row }, { who }) => `${subject(who)} rolled on ${table}: ${row.replace(/\.$/, '')}`,
      topic,
      ref,
    }),
    reminded: rule.event<string>('reminded', {
      gm: (text, { who }) => `${subject(who)}: ${text.replace(/\.$/, '')}`,
      topic,
      ref,
    }),
  }
}
