// A feature's text as sentences, each read from left to right.

export type Groups = Partial<Record<string, string>>

/** A pattern for `take`: it matches where the cursor stands, in any case. */
export const phrase = (source: string): RegExp => new RegExp(source, 'iy')
/** A pattern that a whole text must match, in any case. */
export const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'i')

export class Cursor {
  place = 0

  /** `origins` has, for each character, where it stands in the text as it was written. */
  constructor(
    readonly text: string,
    private readonly origins: readonly number[],
    readonly startsLine: boolean,
  ) {}

  get rest(): string {
    return this.text.slice(this.place)
  }

  get done(): boolean {
    return this.place >= this.text.length
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.place
    return pattern.test(this.text)
  }

  /** Moves past the pattern, if it is next. `all` is what it matched. */
  take(pattern: RegExp): Groups | undefined {
    pattern.lastIndex = this.place
    const match = pattern.exec(this.text)
    if (!match) return undefined
    this.place += match[0].length
    return { ...match.groups, all: match[0] }
  }

  /** Goes back to where it stood if `read` gives nothing. */
  attempt<Value>(read: () => Value | undefined): Value | undefined {
    const start = this.place
    const value = read()
    if (!value) this.place = start
    return value
  }

  /** A cursor at the same place, whose sentence stops at `end`. */
  upTo(end: number): Cursor {
    return Object.assign(new Cursor(this.text.slice(0, end), this.origins, this.startsLine), { place: this.place })
  }

  /** Where these characters stand in the text as it was written. */
  span(start: number, end = this.place): [number, number] {
    return [this.origins[start] ?? 0, (this.origins[end - 1] ?? 0) + 1]
  }
}

/** Each change keeps the length, so that places stay true. A soft hyphen before a number was a minus. */
const withPlainMarks = (text: string) =>
  text
    .replace(/[’‘]/g, "'")
    .replace(/[−–‑]|\u00ad(?=\s?\d)/g, '-')
    .replace(/×/g, 'x')

/** A full stop ends a sentence before a capital, unless it is that of "ft." in the middle of one. */
const SENTENCE_END =
  /(?<!\bft)\.(?: (?=[^a-z])|(?=[A-Z][a-z]))|(?<=\bft)\. (?=[A-Z])|\.$|(?<=following[a-z ]{0,20}): (?=[A-Z])/g
/** These start a sentence even where the full stop before them was lost. */
const LABEL = /(?<=[a-z,;)]|ft\.)(?<!First|Second|Subsequent|or|on|a) ?(?=\b(?:Hit|Failure|Success):)/g

/** Without their full stops. Line breaks and runs of spaces become one space, and marks of emphasis go. */
export function sentencesIn(written: string): Cursor[] {
  const origins: number[] = []
  let text = ''
  for (const { 0: piece, index } of withPlainMarks(written).matchAll(/\s[\s*_\u00ad]*|[^*_\u00ad]/g)) {
    text += /\s/.test(piece) ? ' ' : piece
    origins.push(index)
  }
  const breaks = [...text.matchAll(SENTENCE_END), ...text.matchAll(LABEL)].sort((a, b) => a.index - b.index)
  const sentences: Cursor[] = []
  let start = 0
  for (const { index, 0: mark } of [...breaks, { index: text.length, 0: '' }]) {
    const piece = text.slice(start, index)
    const words = piece.trim().replace(/[,;.]$/, '')
    const first = start + piece.length - piece.trimStart().length
    const before = written.slice(origins[first - 1] ?? 0, origins[first])
    if (words) sentences.push(new Cursor(words, origins.slice(first, index), first === 0 || before.includes('\n')))
    start = Math.max(start, index + mark.length)
  }
  return sentences
}
