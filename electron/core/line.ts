// A typed line, from which a verb takes what it needs. Whatever is left over is an error.
import { DAMAGE_TYPE_ALIASES, DAMAGE_TYPES, type DamageType, type Id } from '../../shared/basics'
import type { Command } from '../../shared/commands'
import { oncePerText } from '../../shared/collections'
import { refuse } from '../../shared/refusal'
import { listed, readDuration } from '../../shared/words'
import { readDice } from './dice'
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
export const packed = oncePerText((text) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, ''),
)

export class Line {
  constructor(
    readonly world: World,
    readonly library: Library,
    /** What follows the verb, less the `@` names. Taking a word removes it. */
    readonly words: string[],
    private readonly find: () => Target[],
    /** The creatures named after a word, such as `by @joe`. */
    readonly after: (word: string) => Creature | undefined,
    /** Every word that was typed, for the commas that `words` leaves out. */
    private readonly typed: readonly { text: string; comma?: boolean }[],
  ) {}

  /** Those named with `@`, or else the selection. May be empty. */
  someTargets(): Target[] {
    return this.find()
  }

  targets(): Target[] {
    const targets = this.find()
    return targets.length > 0 ? targets : refuse('Say who, such as @jim.')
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
    return this.take((word) => (/^[+\-−]?\d+$/.test(word) ? Number(word.replace('−', '-')) : undefined))
  }

  /** A number or dice, as typed. */
  dice(): string | undefined {
    return this.take((word) => (readDice(word) ? word : undefined))
  }

  /** In seconds. "1h 30m" is one duration. */
  duration(): number | undefined {
    let seconds = this.span()
    for (let more = this.span(); more !== undefined; more = this.span()) seconds = (seconds ?? 0) + more
    return seconds
  }

  private span(): number | undefined {
    const short = this.take(readDuration)
    if (short !== undefined) return short
    const place = this.words.findIndex(
      (word, index) => /^\d+$/.test(word) && readDuration(word + (this.words[index + 1] ?? '')),
    )
    return place < 0 ? undefined : readDuration(this.words.splice(place, 2).join(''))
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
        const said = packed(this.words.slice(place, place + length).join(''))
        const found = choices.find((choice) => packed(choice) === said)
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

  damageType(): DamageType | undefined {
    return this.choice(DAMAGE_TYPES) ?? DAMAGE_TYPE_ALIASES[this.choice(Object.keys(DAMAGE_TYPE_ALIASES)) ?? '']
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
