// Ability scores, in whatever order a table's cells were copied.
import { ABILITIES, ABILITY_NAMES, modifierOf, type Ability } from '../../../shared/basics'
import { plusMinus } from '../../../shared/words'
import { abilityNamed, asciiSigns } from '../build/values'
import { joined } from '../data'
import type { Draft } from '../draft'

// Small capitals come out of a PDF as "S tr", and scanners read WIS as WIZ and INT as lNT.
const NAME =
  's ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|[il1] ?nt(?:elligence)?|w ?[il1][sz](?:dom)?|c ?ha(?:risma)?'
const TOKEN = new RegExp(`(?<![a-z\\d])(${NAME})(?![a-z])|(\\( ?)?(?:([+-]) ?)?(\\d+)|([—–-]+)`, 'gi')
const FILLER = /\b(?:mod(?:ifier)?s?|sav(?:e|ing throw)s?|scores?|abilit(?:y|ies)|stats?)\b|[\s():,;|/*.]/gi
export const SCORES_START = new RegExp(`\\s(?=(?:MOD\\s+SAVE|STR\\s+(?:DEX|\\d))\\b|STR \\d)`, 'i')

const digits = (text: string) =>
  asciiSigns(text)
    .replace(/\b[lI](?=[\dO]\b)/g, '1')
    .replace(/(?<=[\d+])O\b/g, '0')

export const isScoreLine = (text: string): boolean =>
  text.length < 400 && digits(text).replace(TOKEN, '').replace(FILLER, '') === ''

function collect(text: string) {
  const cells = new Map<Ability, { score?: string; signed: number[] }>()
  const tokens = [...digits(text).matchAll(TOKEN)]
  const waiting: Ability[] = tokens.some(([, name]) => name) ? [] : [...ABILITIES]
  const onlyModifiers = !tokens.some(([, , , sign, number]) => number && !sign)
  let early: number[] = []
  let last: number[] = []
  const modifierFirst = /(?:^|[a-z])\W*[+-]\d+ ?\(\d/i.test(digits(text))
  for (const [index, [, name, bracket, sign, number, dash]] of tokens.entries()) {
    if (name) {
      const ability = abilityNamed(
        name
          .replace(' ', '')
          .replace(/^[l1]/, 'i')
          .replace(/^w.[sz]/i, 'wis'),
      )
      // Converted PDFs repeat cells ("CON 21 CON 21 +5 +5"): the last one counts.
      if (ability && !waiting.includes(ability)) waiting.push(ability)
      continue
    }
    const value = Number(`${sign ?? ''}${number}`)
    if (modifierFirst && sign) {
      early = [value]
      continue
    }
    // A modifier straight after its label means that the score is lost, and must not take the next one's.
    const scoreless = sign && (onlyModifiers || (waiting.length === 1 && tokens[index - 1]?.[1]))
    const isScore = dash ?? (!sign && (!bracket || modifierFirst))
    const ability = isScore || scoreless ? waiting.shift() : undefined
    if (ability) {
      last = scoreless ? [value] : early
      early = []
      const score = scoreless ? undefined : number
      cells.set(ability, { score: dash ? '—' : score, signed: last })
    } else if (number) {
      // A save of "2" after a modifier of −2 has lost its minus.
      last.push(!sign && last[0] === -value ? last[0] : value)
    }
  }
  // A table with a row of scores, a row of modifiers and a row of saves.
  const rows = last.length >= ABILITIES.length && cells.size === ABILITIES.length ? last.splice(0) : []
  ;[...cells.values()].forEach(({ signed }, column) => signed.push(...rows.filter((_, at) => at % 6 === column)))
  return cells
}

export function readScores(draft: Draft, text: string): void {
  const saves: string[] = []
  for (const [ability, { score, signed }] of collect(text)) {
    const [modifier, save] = signed
    const name = ABILITY_NAMES[ability]
    draft.fields[ability] = score ?? String(Math.max(1, 10 + 2 * (modifier ?? 0)))
    if (modifier === undefined) continue
    if (score === undefined) {
      draft.doubts.push({ field: ability, message: `Only a modifier is given for ${name}; the score is worked out.` })
    } else if (score !== '—' && modifierOf(Number(score)) !== modifier) {
      draft.doubts.push({
        field: ability,
        message: `${name} ${score} is printed with a modifier of ${plusMinus(modifier)}.`,
      })
    }
    if (save !== undefined && save !== modifier) saves.push(`${ability} ${plusMinus(save)}`)
  }
  draft.fields.saves = joined([...saves, draft.fields.saves])
}
