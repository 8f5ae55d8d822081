// Reading a line of treasure: "1,200 gp, 2d6 sp, 2 potions of healing, silver key".
import { LIMITS } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { ungrouped } from '../../../shared/words'
import { COIN_NAMES, COINS, type Coin } from './coins'

/** `amount` is a number or dice, and `times` what they are multiplied by. */
export type Lot = { amount: string; times: number } & ({ coin: Coin } | { name: string })

const COIN_WORDS = `(?:${COINS.join('|')}|(?:${Object.values(COIN_NAMES).join('|')})(?: (?:pieces?|coins?))?)`
const AMOUNT = String.raw`(?<amount>\d*d\d+(?:[+-]\d+)?|\d+)(?: ?[x×*] ?(?<times>\d+))?`
const COIN_LOT = new RegExp(`^${AMOUNT} ?(?<coin>${COIN_WORDS})$`, 'i')
/** "50 ft. rope" is one rope. */
const COUNTED = new RegExp(String.raw`^${AMOUNT}(?: ?[x×] | ?×| (?!(?:ft|feet|foot|lbs?|[pgesc]p)\b))(?<name>.+)$`, 'i')
const COUNTED_AFTER = /^(?<name>.+) [x×] ?(?<amount>\d+)$/i
/** Between sums of money, a space or "and" is enough. */
const NEXT_SUM = new RegExp(String.raw`(?<=^[\d dx×*+]+${COIN_WORDS}) (?:and |(?=\d))`, 'i')

function readLot(text: string): Lot {
  const {
    amount = '1',
    times = '1',
    coin: word,
    name = text.replace(/^(?:an?|one) /i, ''),
  } = (COIN_LOT.exec(text) ?? COUNTED.exec(text) ?? COUNTED_AFTER.exec(text))?.groups ?? {}
  if (/^[-−]?\d+$|^[-−]\d|^\d*\.\d+ ?[pgesc]p$/i.test(text))
    refuse(`“${text}” needs a whole number and what it is of, such as “50 gp”.`)
  const count = { amount: amount.toLowerCase(), times: Number(times) }
  const coin = COINS.find((one) => one[0] === word?.[0]?.toLowerCase())
  if (coin) return { ...count, coin }
  if (name.length > LIMITS.name)
    refuse(`An item’s name has ${LIMITS.name} characters at most. Put commas between items.`)
  return { ...count, name: name.trim() }
}

function splitSums(text: string): string[] {
  const { index, 0: gap = '' } = NEXT_SUM.exec(text) ?? {}
  return index === undefined ? [text] : [text.slice(0, index), ...splitSums(text.slice(index + gap.length))]
}

export const readLots = (text: string): Lot[] =>
  ungrouped(text)
    // An aside stays with its item, whatever is in it.
    .replace(/%%[^]*?(?:%%|$)/g, (aside) => aside.replace(/[,;\n]/g, ' '))
    .split(/[;\n]|,(?![^()]*\))/)
    .map((part) =>
      part
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^and |\.$/gi, ''),
    )
    .filter(Boolean)
    .flatMap(splitSums)
    .map(readLot)
