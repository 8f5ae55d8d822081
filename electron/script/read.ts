// From a typed line to commands. The command bar and scripts both come through here.
import type { Id } from '../../shared/basics'
import { checked } from '../../shared/checked'
import { oncePer } from '../../shared/collections'
import { commandSchema, type Command } from '../../shared/commands'
import { refuse } from '../../shared/refusal'
import { systemIsOff } from '../core/engine/engine'
import type { Library, World } from '../core/engine/game'
import { Line, type Target, type Verb } from '../core/engine/line'
import { verbsOfRule } from '../core/engine/rule'
import { mentioned, someOf } from './mentions'
import { CORE_VERBS } from './verbs'
import { wordsOf, type Word } from './words'

export type Reading = { commands: Command[] } | { step: 'undo' | 'redo' }

/** Whom the GM's window points at. A script has none of it. */
export interface Pointing {
  selection?: readonly Id[]
  /** The part that is picked, by creature. */
  aims?: Partial<Record<Id, Id>>
  /** The creature in the middle of the screen. It is the target only of a verb that needs one, in a line that names nobody. */
  shown?: Id
}

export const STEP_VERBS = [
  { words: ['undo'], usage: 'undo', help: 'Takes back the last step.' },
  { words: ['redo'], usage: 'redo', help: 'Does the undone step again, with the same dice.' },
]

/** A running system's verb comes before the core's of the same name, and may do more. */
const verbsIn = oncePer((book: World['book']): readonly Verb[] =>
  [...book.running.flatMap(verbsOfRule), ...CORE_VERBS].sort((a, b) => Number(!!a.yields) - Number(!!b.yields)),
)

export const verbsOf = ({ book }: World): readonly Verb[] => verbsIn(book)

const byWord = oncePer(
  (verbs: readonly Verb[]) => new Map(verbs.toReversed().flatMap((verb) => verb.words.map((word) => [word, verb]))),
)

function refuseIfOff(name: string, { book }: World): void {
  const off = book.rules.find(
    (rule) => !book.running.includes(rule) && verbsOfRule(rule).some(({ words }) => words.includes(name)),
  )
  if (off) systemIsOff(off.info.name, off.id)
}

function verbCalled(name: string, world: World): Verb {
  const verbs = verbsOf(world)
  const verb = byWord(verbs).get(name)
  if (verb) return verb
  refuseIfOff(name, world)
  const near = [...verbs, ...STEP_VERBS].flatMap(({ words: [word = ''] }) =>
    word.slice(0, 2) === name.slice(0, 2) ? word : [],
  )
  return refuse(
    `There is no command “${name}”.${near.length > 0 ? ` Did you mean ${someOf([...new Set(near)])}?` : ''}`,
  )
}

function parse(verb: Verb, said: Word[], world: World, library: Library, pointing: Pointing): Command[] {
  const { selection = [], aims = {}, shown } = pointing
  const pointedAt = (ids: readonly Id[]): Target[] =>
    ids.flatMap((id) => world.state.creatures[id] ?? []).map((creature) => ({ creature, aim: aims[creature.id] }))
  const words = said.filter(({ mention }) => !mention).map(({ text }) => text)
  const mentions = said.flatMap(({ text, mention }, place) => {
    const before = said[place - 1]
    return mention ? { text, after: before?.mention ? undefined : before?.text } : []
  })
  let asked = false

  function chosen(): Target[] {
    asked = true
    if (mentions.length === 0) return pointedAt(selection)
    const targets = mentions.flatMap(({ text }) => mentioned(text, world))
    return [...new Map(targets.map((target) => [`${target.creature.id}/${target.aim}`, target])).values()]
  }

  function after(word: string): Target[] {
    const place = mentions.findIndex((one) => one.after?.toLowerCase() === word)
    const [mention] = place < 0 ? [] : mentions.splice(place, 1)
    if (!mention?.after) return []
    words.splice(words.indexOf(mention.after), 1)
    return mentioned(mention.text, world)
  }

  const fallback = pointedAt(shown && mentions.length === 0 ? [shown] : [])
  const commands = [verb.parse(new Line(world, library, words, { chosen, after, fallback }, said))].flat()
  if (words.length > 0) {
    refuseIfOff(verb.words[0] ?? '', world)
    refuse(`“${words.join(' ')}” has no place here. Write: ${verb.usage}`)
  }
  if (mentions.length > 0 && !asked) refuse(`“${verb.words[0]}” takes no creature. Write: ${verb.usage}`)
  return commands.map((command) => checked(commandSchema, command))
}

/** An empty line or a comment gives no commands. With no `@`, a verb acts on the selection. */
export function readLine(line: string, world: World, library: Library, pointing: Pointing = {}): Reading {
  const [first, ...said] = wordsOf(line)
  if (!first) return { commands: [] }
  if (first.mention) refuse(`Start with what to do, such as “dmg 5 @${first.text}”.`)
  const name = first.text.toLowerCase()
  if (name === 'undo' || name === 'redo') return said.length > 0 ? refuse(`“${name}” stands alone.`) : { step: name }
  return { commands: parse(verbCalled(name, world), said, world, library, pointing) }
}
