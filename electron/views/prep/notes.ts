import type { NoteSubject } from '../../../shared/commands/prep'
import type { NoteListed } from '../../../shared/views/prep'
import { everyone } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { noteOn } from '../../features/prep/notes'
import { prepared } from '../../features/prep/prep'
import { byName } from '../reference/finder'

const EXCERPT = 90
/** How much of a line is shown before the word that was searched for. */
const LEAD = 20

function excerptOf(text: string, word: string | undefined): string {
  const from = word ? Math.max(0, text.toLowerCase().indexOf(word) - LEAD) : 0
  const words = text.slice(from, from + EXCERPT).replace(/^\s*[-+>] |[#*_`]/gm, '')
  return `${from > 0 ? '…' : ''}${words.replace(/\s+/g, ' ').trim()}`
}

/** Everything that can carry a note, the next game session included. With a query, those that have all its words. */
export function noteList(world: World, query: string): NoteListed[] {
  const { session: now } = world.state
  const named = (a: { name: string }, b: { name: string }) => byName(a.name, b.name)
  const creatures = everyone(world).toSorted(named)
  const entry = (group: string, title: string, subject: NoteSubject) => ({ group, title, subject })
  const subjects = [
    entry('Campaign', world.state.name, { on: 'campaign' }),
    entry('Game sessions', `Session ${now + 1} (next)`, { on: 'session', session: now + 1 }),
    entry('Game sessions', `Session ${now} (now)`, { on: 'session', session: now }),
    ...Array.from({ length: now - 1 }, (_, back) => now - 1 - back).map((session) =>
      entry('Game sessions', `Session ${session}`, { on: 'session', session }),
    ),
    ...Object.values(prepared.of(world).encounters)
      .sort(named)
      .map(({ id, name }) => entry('Encounters', name, { on: 'encounter', encounter: id })),
    ...[
      ...creatures.filter(({ kind }) => kind !== 'monster'),
      ...creatures.filter(({ kind }) => kind === 'monster'),
    ].map(({ id, kind, name }) =>
      entry(kind === 'monster' ? 'Monsters' : 'Party', name, { on: 'creature', creature: id }),
    ),
  ]
  const words = query.toLowerCase().split(/\s+/).filter(Boolean)
  return subjects.flatMap((one) => {
    const { subject } = one
    const recap = subject.on === 'session' ? noteOn(world, { ...subject, on: 'recap' }) : ''
    const text = `${noteOn(world, subject)} ${recap}`
    const searched = words.length > 0 ? `${one.title} ${text}`.toLowerCase() : ''
    if (!words.every((word) => searched.includes(word))) return []
    return { ...one, key: Object.values(one.subject).join(':'), excerpt: excerptOf(text, words[0]) }
  })
}
