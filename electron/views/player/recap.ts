// Last time, as a story's outline: the turns that the players' own summary took, in order.
import { DAY } from '../../../shared/basics'
import { withoutLinks } from '../../../shared/noteLinks'
import type { Scene } from '../../../shared/views/player'
import { chapterName, type Beat, type Section } from '../../../shared/views/summary'
import { dayOf } from '../../../shared/words'
import { noteOn } from '../../features/prep/notes'
import { chapterOf } from '../summary'
import { keptSections } from '../summary/edits'
import type { WorldWithHistory } from '../story'

const MOST_LINES = 6
/** With this much in the GM's own words, those are the recap. */
const ENOUGH_WORDS = 350
const MOST_WORDS = 900

type Told = Beat & { text: string }

function beatsOf({ beat, outline, blocks }: Section): Told[] {
  const lines = blocks.flatMap((block) => (block.type === 'lines' ? block.lines : []))
  const told = lines.flatMap(({ beat, text }) => (beat ? { ...beat, text } : []))
  return beat && outline ? [{ ...beat, text: outline }, ...told] : told
}

/** Deaths and fights first, then one from each section in turn, so that no one topic crowds out the rest. */
function chosen(sections: Section[], most: number): Told[] {
  return sections
    .flatMap((section) => beatsOf(section).map((beat, rank) => ({ beat, rank: beat.major ? -1 : rank })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, most)
    .map(({ beat }) => beat)
    .sort((a, b) => a.order - b.order)
}

function sentence({ text, at }: Told, before: Told | undefined): string {
  const since = at - (before?.at ?? at)
  if (since < DAY / 2) return `${text}.`
  const days = dayOf(at) - dayOf(at - since)
  const later = ['Later that day', 'The next day'][days] ?? `${days} days later`
  return `${later}, ${text.replace(/^The party\b/, 'the party')}.`
}

function write(table: WorldWithHistory): Scene {
  const { name, session } = table.world.state
  const chapter = chapterOf(table, session - 1, 'players')
  const words = withoutLinks(noteOn(table.world, { on: 'recap', session: session - 1 })).trim()
  const text = words.length > MOST_WORDS ? `${words.slice(0, MOST_WORDS).replace(/\s+\S*$/, '')}…` : words
  const room = text ? MOST_LINES / 2 : MOST_LINES
  const sections = keptSections(chapter.sections)
  const beats = text.length > ENOUGH_WORDS ? [] : chosen(sections, room)
  const lines = beats.map((beat, place) => sentence(beat, beats[place - 1]))
  if (!text && lines.length === 0) lines.push(...sections.flatMap(({ kind, lead }) => (kind === 'time' && lead) || []))
  return { name: 'recap', campaign: name, title: chapter.title || chapterName(chapter), text, lines }
}

const written = new WeakMap<object, { stamp: string; scene: Scene }>()

/** Play goes on while it shows, and only the GM's edits, switches and reveals can change it. */
export function recapOf(table: WorldWithHistory): Scene {
  const { records, name, session, setup, creatures } = table.world.state
  const stamp = JSON.stringify([
    name,
    session,
    setup.systems,
    setup.switches,
    Object.values(creatures).map(({ revealed }) => revealed),
  ])
  const known = written.get(records)
  const scene = known?.stamp === stamp ? known.scene : write(table)
  written.set(records, { stamp, scene })
  return scene
}
