import { LIMITS } from '../../shared/basics'
import { refuse } from '../../shared/refusal'

export interface Word {
  text: string
  /** It began with `@`, which `text` leaves out. */
  mention: boolean
  /** A comma followed it. */
  comma?: boolean
}

const WORD = /#.*|(@?)["“]([^"”]*)["”]?|(@?)([^\s#]+)|@/gs
const DICE_SO_FAR = /^\d*d\d[\dd+\-khl]*$/i

/** Quotes keep words together, and `#` starts a comment. */
export function wordsOf(line: string): Word[] {
  if (line.length > LIMITS.line) refuse(`That line is too long: the limit is ${LIMITS.line} characters.`)
  const words: Word[] = []
  // `matchAll` would copy the pattern for every line.
  WORD.lastIndex = 0
  for (let match; (match = WORD.exec(line));) {
    const [whole, quotedAt, quoted, at, bare] = match
    if (whole.startsWith('#')) break
    const text = quoted ?? bare?.replace(/,$/, '') ?? ''
    const mention = !!(quotedAt || at)
    const last = words.at(-1)
    // "2d6 + 3" is one roll.
    const joins =
      last &&
      !last.mention &&
      !mention &&
      DICE_SO_FAR.test(last.text) &&
      (/^[+-]/.test(text) || /[+-]$/.test(last.text))
    if (joins) last.text += text
    else if (text) words.push({ text, mention, ...(bare?.endsWith(',') && { comma: true }) })
  }
  return words
}
