// The rolls that a note's words ask for: "DC 15 Perception", "3d6".
import { ABILITIES, ABILITY_NAMES, type Ability } from './basics'
import type { CommandOf } from './commands'
import type { Edition } from './editions'

type Call = Pick<CommandOf<'roll.call'>, 'roll' | 'ability' | 'skill' | 'dc' | 'group' | 'secret'>
export type WrittenRoll = { from: number; to: number } & ({ call: Call } | { dice: string })

const DICE = /(?<![\w/.])\d{0,3}d(?:\d{1,4}|%)(?: ?[+−-] ?(?:\d{0,3}d\d{1,4}|\d{1,4}(?![\w%])))*(?![\w/])/gi

const escaped = (word: string) => word.replace(/[^\w ]/g, '\\$&')

function diceIn(text: string): WrittenRoll[] {
  return [...text.matchAll(DICE)]
    .filter(([words]) => !/^D/.test(words))
    .map(({ 0: words, index }) => ({
      from: index,
      to: index + words.length,
      dice: words.toLowerCase().replaceAll(' ', '').replaceAll('−', '-').replace('%', '100'),
    }))
}

/** Gives what finds them, in order, for a campaign's skills. "D4" is taken for a room's number, and "d4" for a die. */
export function rollFinder(skills: Record<string, Ability>, edition: Edition): (text: string) => WrittenRoll[] {
  const abilities = new Map<string, Ability>()
  const saves = new Map<string, Ability>()
  for (const ability of ABILITIES) {
    abilities.set(ability, ability).set(ABILITY_NAMES[ability].toLowerCase(), ability)
    const save = edition.saveNames[ability]?.toLowerCase()
    if (save) saves.set(save, ability)
  }
  const names = [...Object.keys(skills), ...abilities.keys(), ...saves.keys()].sort((a, b) => b.length - a.length)
  const any = names.map(escaped).join('|')
  const manner = '(?:(?:group|secret) ){0,2}'
  const test = String.raw`${manner}(?<name>${any})\b(?: \((?<skill>${any})\))?(?<kind> (?:check|saving throw|save)s?\b)?`
  const patterns = [
    String.raw`${manner}DC ?(?<dc>\d{1,3}) ${test}`,
    String.raw`${test}[,:]? \(?DC ?(?<dc>\d{1,3})\b\)?`,
  ]
  const [dcFirst, dcLast] = patterns.map((pattern) => new RegExp(String.raw`\b${pattern}`, 'gi')) as [RegExp, RegExp]

  function callOf({ 0: words, groups = {}, index }: RegExpExecArray): WrittenRoll[] {
    const name = groups.name?.toLowerCase() ?? ''
    const skill = [groups.skill?.toLowerCase() ?? '', name].find((one) => Object.hasOwn(skills, one))
    const ability = abilities.get(name) ?? saves.get(name) ?? skills[name]
    if (!ability) return []
    const isSave = !skill && (saves.has(name) || /sav/i.test(groups.kind ?? ''))
    const call: Call = { roll: isSave ? 'save' : 'check', ability, dc: Number(groups.dc) }
    if (skill) call.skill = skill
    if (/\bgroup /i.test(words)) call.group = true
    if (/\bsecret /i.test(words)) call.secret = true
    // A bracket that opened before the words is not theirs to close.
    const strayBracket = words.endsWith(')') && words.split(')').length > words.split('(').length
    return [{ from: index, to: index + words.length - Number(strayBracket), call }]
  }

  return (text) => {
    const calls = [...text.matchAll(dcFirst), ...text.matchAll(dcLast)].flatMap(callOf)
    const found: WrittenRoll[] = []
    for (const roll of [...calls, ...diceIn(text)].sort((a, b) => a.from - b.from))
      if (roll.from >= (found.at(-1)?.to ?? 0)) found.push(roll)
    return found
  }
}
