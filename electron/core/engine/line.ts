// A typed line, from which a verb takes what it needs. Whatever is left over is an error.
import type { Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { oncePerText } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import { listed, readDuration, readLasting, ungrouped, type Lasting } from '../../../shared/words'
import { readDice } from '../rolls/dice'
import type { Library, World } from './game'
import type { Creature } from './state'

export interface Verb {
  /** The first is its name; the rest are short forms. */
  words: string[]
  usage: string
  help: string
  /** Any other verb with its word comes first. */
  yields?: boolean
  /** Words to complete after the verb. */
  suggest?: (world: World, library: Library) => readonly string[]
  parse: (line: Line) => Command | Command[]
}

export interface Target {
  creature: Creature
  /** A segment's id, from `@dragon/wings`. */
  aim?: Id
}

/** Lower case, without spaces or punctuation: how names are compared. */
export const nameKey = oncePerText((text) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, ''),
)

/** Whether a typed line could not tell the two apart. */
export const isSameName = (a: string, b: string): boolean => (nameKey(a) || a) === (nameKey(b) || b)

/** The creatures that a line may be for. */
export interface LineTargets {
  /** Those named with `@`, or else the picked. */
  chosen(): Target[]
  /** Takes those named after a word, such as `half @joe`, out of the chosen. */
  after(word: string): Target[]
  /** For a verb that must have someone, when nobody is chosen. */
  fallback: Target[]
}

export class Line {
  constructor(
    readonly world: World,
    readonly library: Library,
    /** What follows the verb, less the `@` names. Taking a word removes it. */
    readonly words: string[],
    private readonly whom: LineTargets,
    /** Every word that was typed, for the commas that `words` leaves out. */
    private readonly typed: readonly { text: string; comma?: boolean }[],
  ) {}

  /** Those named with `@`, or else the picked. May be empty: a verb that calls this has its own meaning for nobody. */
  someTargets(): Target[] {
    return this.whom.chosen()
  }

  /** The same, as a command names them. */
  someAims(): { creature: Id; aim?: Id }[] {
    return this.someTargets().map(({ creature, aim }) => ({ creature: creature.id, aim }))
  }

  targets(): Target[] {
    const chosen = this.whom.chosen()
    const targets = chosen.length > 0 ? chosen : this.whom.fallback
    return targets.length > 0 ? targets : refuse('Say who, such as @jim.')
  }

  /** The one creature named after a word, such as `by @joe`. */
  after(word: string): Creature | undefined {
    const [first, second] = this.whom.after(word)
    return second ? refuse(`Name just one creature after “${word}”.`) : first?.creature
  }

  /** Whoever is named after “by”, or else whose turn it is. */
  doer(): Creature | undefined {
    const { creatures, fight } = this.world.state
    return this.after('by') ?? creatures[fight.active ?? '']
  }

  /** All who are named after a word, however often it is said: `half @joe half @goblins`. */
  allAfter(word: string): Target[] {
    const targets = this.whom.after(word)
    return targets.length > 0 ? [...targets, ...this.allAfter(word)] : []
  }

  ids(): Id[] {
    return this.targets().map(({ creature }) => creature.id)
  }

  one(): Creature {
    const [first, second] = this.targets()
    return first && !second ? first.creature : refuse('Name just one creature for this.')
  }

  /** Takes the first word that `read` makes something of. */
  take<Value>(read: (word: string) => Value | undefined): Value | undefined {
    for (const [index, word] of this.words.entries()) {
      const value = read(word.toLowerCase())
      if (value === undefined) continue
      this.words.splice(index, 1)
      return value
    }
    return undefined
  }

  /** Refuses, naming what stands where `what` should be. */
  lacks(what: string): never {
    return refuse(this.words[0] === undefined ? `Give ${what}.` : `Give ${what}, not “${this.words[0]}”.`)
  }

  flag(...names: string[]): boolean {
    return this.take((word) => names.includes(word) || undefined) ?? false
  }

  number(): number | undefined {
    return this.take((word) => {
      const digits = ungrouped(word).replace('−', '-')
      return /^[+-]?\d+$/.test(digits) ? Number(digits) : undefined
    })
  }

  /** A number or dice, as typed. */
  dice(): string | undefined {
    return this.take((word) => (readDice(ungrouped(word)) ? ungrouped(word) : undefined))
  }

  /** In seconds. "1h 30m" is one duration. */
  duration(): number | undefined {
    return readDuration(this.timeWords())
  }

  /** How long a condition lasts. With `bare`, a number with no unit is rounds. */
  lasting(bare = false): Lasting {
    const typed = this.timeWords() || String((bare ? this.number() : undefined) ?? '')
    return readLasting(typed) ?? refuse(`A time must be at least 1 round, not “${typed}”.`)
  }

  /** Takes every word that is part of a time: "1h", or "2" and "rounds". */
  private timeWords(): string {
    const taken: string[] = []
    for (let place = 0; place < this.words.length;) {
      const [word = '', next = ''] = this.words.slice(place)
      if (readDuration(word) !== undefined) taken.push(...this.words.splice(place, 1))
      else if (/^[\d.]+$/.test(word) && /^\p{L}/u.test(next) && readDuration(word + next) !== undefined)
        taken.push(...this.words.splice(place, 2))
      else place++
    }
    return taken.join('')
  }

  /** The word after this one: `field('hp')` in "hp 40". */
  field(...names: string[]): string | undefined {
    const place = this.words.findIndex((word) => names.includes(word.toLowerCase()))
    if (place < 0) return undefined
    const [name, value] = this.words.splice(place, 2)
    return value ?? refuse(`“${name}” needs a value after it.`)
  }

  numberField(...names: string[]): number | undefined {
    const value = this.field(...names)
    if (value === undefined) return undefined
    return /^[+-]?\d+$/.test(value) ? Number(value) : refuse(`“${names[0]}” needs a whole number, not “${value}”.`)
  }

  /** The longest of these that the line holds, in any case and spacing: "very heavy" finds `very-heavy`. */
  choice<Choice extends string>(choices: readonly Choice[]): Choice | undefined {
    for (let length = Math.min(6, this.words.length); length > 0; length--) {
      for (let place = 0; place + length <= this.words.length; place++) {
        const said = nameKey(this.words.slice(place, place + length).join(''))
        const found = choices.find((choice) => nameKey(choice) === said)
        if (found === undefined) continue
        this.words.splice(place, length)
        return found
      }
    }
    return undefined
  }

  oneOf<Choice extends string>(choices: readonly Choice[]): Choice {
    return (
      this.choice(choices) ??
      this.lacks(
        listed(
          choices.map((choice) => choice.replaceAll('-', ' ')),
          'or',
        ),
      )
    )
  }

  /** All that is left, as typed. */
  rest(): string {
    let rest = ''
    for (const { text, comma } of this.typed.toReversed()) {
      if (text === this.words.at(-1)) rest = `${this.words.pop()}${rest && `${comma ? ',' : ''} ${rest}`}`
    }
    return [...this.words.splice(0), rest].join(' ').trim()
  }
}

/** An exact name wins; otherwise the one whose name holds what was typed. */
export function named<Item>(line: Line, items: Item[], nameOf: (item: Item) => string, what: string): Item {
  const typed = line.rest()
  const exact = items.filter((item) => nameKey(nameOf(item)) === nameKey(typed))
  const found = exact.length > 0 ? exact : items.filter((item) => nameKey(nameOf(item)).includes(nameKey(typed)))
  if (found.length > 1) refuse(`Say which: ${listed(found.slice(0, 6).map(nameOf), 'or')}.`)
  return found[0] ?? refuse(typed ? `There is no ${what} called “${typed}”.` : `There is no ${what}.`)
}
