import { oncePer } from '../../../shared/collections'
import type { Page } from '../../../shared/commands/pages'
import type { NoteSubject } from '../../../shared/commands/prep'
import { FRONT_MATTER, linkKey, LINK_KINDS, linksIn, withoutLinks } from '../../../shared/noteLinks'
import type { NoteListed, NoteNamed, NotesInPlay, NoteView } from '../../../shared/views/notes'
import { everyone } from '../../core/creatures/roster'
import type { Library, World } from '../../core/engine/game'
import { displayState } from '../../features/display/display'
import { openPage } from '../../features/display/pages'
import { NoteLinks } from '../../features/prep/notebook/links'
import { allPages, namesOfPages, noteKey, pageOf, written, type PageNames } from '../../features/prep/notebook/notebook'
import { peopleOf } from '../../features/prep/notebook/people'
import { refOf, Targets } from '../../features/prep/notebook/targets'
import { noteOn } from '../../features/prep/notes'
import { prepared } from '../../features/prep/prep'
import { byName, finder } from '../reference/finder'

const EXCERPT = 90
/** How much of a line is shown before the word that was searched for. */
const LEAD = 20
const SUGGESTIONS = 30

function excerptOf(text: string, word: string | undefined): string {
  const from = word ? Math.max(0, text.toLowerCase().indexOf(word) - LEAD) : 0
  const start = from || (FRONT_MATTER.exec(text)?.[0].length ?? 0)
  const words = withoutLinks(text.slice(start, start + 3 * EXCERPT)).replace(/^\s*[-+>] (?:\[.\] )?|[#*_`]/gm, '')
  return `${from > 0 ? '…' : ''}${words.replace(/\s+/g, ' ').trim().slice(0, EXCERPT)}`
}

const firstWords = oncePer(({ text }: Page) => excerptOf(text, undefined))

type Entry = NoteNamed & { group: string }
const entry = (group: string, title: string, subject: NoteSubject): Entry => ({
  group,
  title,
  subject,
  key: noteKey(subject),
})

const pageEntries = oncePer((pages: PageNames[]) =>
  pages
    .toSorted((a, b) => byName(a.folder, b.folder) || byName(a.title, b.title))
    .map(({ id: page, folder, title }) => entry(folder || 'Pages', title, { on: 'page', page })),
)

/** Everything that can carry a note, the next game session included. A recap goes with its game session. */
export function allNotes(world: World): Entry[] {
  const { session: now } = world.state
  const named = (a: { name: string }, b: { name: string }) => byName(a.name, b.name)
  const creatures = everyone(world).toSorted(named)
  return [
    entry('Campaign', world.state.name, { on: 'campaign' }),
    entry('Campaign', `Session ${now + 1} (next)`, { on: 'session', session: now + 1 }),
    entry('Campaign', `Session ${now} (now)`, { on: 'session', session: now }),
    ...pageEntries(namesOfPages(allPages(world))),
    ...Array.from({ length: now - 1 }, (_, back) => now - 1 - back).map((session) =>
      entry('Earlier game sessions', `Session ${session}`, { on: 'session', session }),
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
}

export const withRecap = (subject: NoteSubject): NoteSubject[] =>
  subject.on === 'session' ? [subject, { ...subject, on: 'recap' }] : [subject]

/** With a query, the notes that have all its words, and first those that have them in their title. */
export function noteList(world: World, query: string): NoteListed[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean)
  const hasAll = (text: string) => words.every((word) => text.includes(word))
  const found = allNotes(world).flatMap((one) => {
    const { subject } = one
    if (subject.on === 'page' && words.length === 0) return { ...one, excerpt: firstWords(pageOf(world, subject.page)) }
    const text = withRecap(subject)
      .map((part) => noteOn(world, part))
      .join(' ')
    const aliases = subject.on === 'page' ? pageOf(world, subject.page).aliases : []
    if (words.length > 0 && !hasAll([one.title, ...aliases, text].join(' ').toLowerCase())) return []
    return { ...one, excerpt: excerptOf(text, words[0]) }
  })
  const isNamed = ({ title }: NoteListed) => Number(hasAll(title.toLowerCase()))
  return words.length > 0 ? found.sort((a, b) => isNamed(b) - isNamed(a)) : found
}

function backlinksTo({ key }: NoteNamed, notes: Entry[], world: World, library: Library): NoteNamed[] {
  const targets = new Targets(world, library)
  const wanted = targets.byRef(key)
  if (!wanted) return []
  const kept = Object.entries(written.of(world).links).filter(([, refs]) => Object.values(refs).includes(key))
  const names = new Set([...kept.map(([name]) => name), ...wanted.names.map(linkKey)])
  const keepers = new Set(kept.flatMap(([, refs]) => Object.keys(refs)))
  const linksHere = (subject: NoteSubject) => {
    // A page's links are all kept. Other notes can be copied or come from elsewhere, so they are read.
    if (subject.on === 'page' && !keepers.has(noteKey(subject))) return false
    const text = noteOn(world, subject)
    const links = new NoteLinks(targets, subject, text)
    return linksIn(text).some(({ name }) => names.has(linkKey(name)) && links.savedTarget(name) === wanted)
  }
  return notes.filter((note) => note.key !== key && withRecap(note.subject).some(linksHere))
}

export function noteView(world: World, library: Library, key: string): NoteView {
  const notes = allNotes(world)
  const note =
    notes.find((one) => one.key === key) ?? notes.find((one) => one.key === `session:${world.state.session}`)!
  const backlinks = backlinksTo(note, notes, world, library)
  if (note.subject.on !== 'page') return { ...note, backlinks }
  const { title, folder, aliases, person } = pageOf(world, note.subject.page)
  return { ...note, backlinks, page: { title, folder, aliases, person } }
}

const targetFinder = oncePer((all: ReturnType<Targets['all']>) =>
  finder(
    all,
    ({ title }) => title,
    ({ names }) => names.join(' '),
  ),
)

/** The campaign's own things come first, and the library's only once something is typed. */
export function suggestLinks(world: World, library: Library, subject: NoteSubject, query: string) {
  const targets = new Targets(world, library)
  const folder = subject.on === 'page' ? pageOf(world, subject.page).folder : ''
  const kinds = LINK_KINDS.filter((kind) => query.trim() || (kind !== 'monster' && kind !== 'spell'))
  const begins = (title: string) => Number(title.toLowerCase().startsWith(query.trim().toLowerCase()))
  return kinds
    .flatMap((kind) => targetFinder(targets.all(kind))(query).slice(0, SUGGESTIONS))
    .filter((one) => refOf(one) !== noteKey(subject))
    .sort((a, b) => begins(b.title) - begins(a.title))
    .flatMap((one) => {
      const [name] = targets.namesFor(one, folder)
      return name ? { kind: one.kind, id: one.id, title: one.title, name } : []
    })
    .slice(0, SUGGESTIONS)
}

export function notesInPlay(world: World): NotesInPlay {
  const shown = displayState.of(world).passage && openPage(world)
  return {
    opened: written.of(world).opened,
    roles: peopleOf(world).roles,
    passage: shown ? { page: shown.page, pages: shown.pages } : null,
  }
}
