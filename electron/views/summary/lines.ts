// Turning events into a few lines that read well.
import pluralize from 'pluralize'
import { groupBy } from '../../../shared/collections'
import type { SummaryLine } from '../../../shared/views/summary'
import { listed, unnumbered } from '../../../shared/words'
import type { GameEvent } from '../../core/engine/state'
import type { Story } from '../player/eventsForAudience'
import { kindOf } from '../story'

export interface EventLine extends SummaryLine {
  /** The name that the text begins with, if it does. */
  who?: string
}

export function eventLines(event: GameEvent, when: string, story: Story, text = story.text(event)): EventLine[] {
  if (!text) return []
  const name = event.who && story.name(event.who)
  const who = name && text.startsWith(`${name} `) ? name : undefined
  return [{ key: `e${event.id}`, when, text, who, tone: kindOf(event, story.world)?.tone }]
}

/** What follows a name's own noun: "Swarm of Rats", "Giant Rat (Diseased)", "Elemental, Small". */
const AFTER_NOUN = / (?:of|in|on|at|from|with|the) |,| \(|$/

/** "6 Wolves", "2 Swarms of Rats" */
export function countOf(count: number, name: string): string {
  const end = name.search(AFTER_NOUN)
  return pluralize(name.slice(0, end), count, true) + name.slice(end)
}

/** From three of a kind up, they are counted: "3 Ghouls and Joe". */
export function namesText(names: readonly string[]): string {
  const families = groupBy(names, unnumbered)
  return listed(
    [...families].flatMap(([family, members]) => (members.length > 2 ? countOf(members.length, family) : members)),
  )
}

const PLURALS: Record<string, string> = { is: 'are', was: 'were', has: 'have' }

/** What is said of one, as said of several. Undefined where the verb is in the present tense and would not agree. */
function ofSeveral(rest: string): string | undefined {
  const [, verb = '', more = ''] = /^ (\S+)(.*)$/s.exec(rest) ?? []
  if (Object.hasOwn(PLURALS, verb)) return ` ${PLURALS[verb]}${more}`
  return verb.endsWith('s') ? undefined : rest
}

/** A repeat stands where it last happened, so that the lines still end as things did. */
function counted(lines: readonly EventLine[]): EventLine[] {
  const repeats = groupBy(lines, ({ when, text }) => `${when}\n${text}`)
  const byLast = new Map([...repeats.values()].map((same) => [same.at(-1), same]))
  return lines.flatMap((line) => {
    const same = byLast.get(line)
    if (!same || same.length === 1) return same ?? []
    return { ...same[0], text: `${line.text} (${same.length === 2 ? 'twice' : `${same.length} times`})` }
  })
}

/** The same thing at the same time makes one line: "Mara and Joe drank ale (3 times)". */
export function mergeLines(lines: readonly EventLine[]): SummaryLine[] {
  const groups: { line: SummaryLine; names: string[]; rest?: string }[] = []
  const open = new Map<string, number>()
  const latest = new Map<string, number>()
  for (const { who = '', ...line } of counted(lines)) {
    const rest = who ? ofSeveral(line.text.slice(who.length)) : undefined
    const said = `${line.when}\n${rest}`
    // Joining an earlier line must not put it before something that happened to the same creature first.
    let place = rest ? (open.get(said) ?? -1) : -1
    if (place <= (latest.get(who) ?? -1)) place = groups.push({ line, names: [], rest }) - 1
    groups[place]?.names.push(who)
    open.set(said, place)
    latest.set(who, place)
  }
  return groups.map(({ line, names, rest }) => (names.length > 1 ? { ...line, text: namesText(names) + rest } : line))
}
