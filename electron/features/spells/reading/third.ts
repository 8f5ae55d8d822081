// A 3.5e spell has its save in its header, and dice that grow with the caster's level.
import type { Activity, Result } from '../../../../shared/activity'
import { damageTypeCalled, SAVE_NAMES_35, type Ability } from '../../../../shared/basics'
import type { Spell } from '../../../core/engine/game'
import { sentencesIn } from '../../statblocks/reading/cursor'
import { does, healing, manual } from '../catalog/parts'
import type { Casting, Plan } from '../plan'

const AMOUNT =
  /\b(?<verb>deals?|dealing|takes?|taking|cures?) (?<count>\d{1,2})d(?<sides>\d{1,2})(?<flat>\+\d{1,2})? points of (?:(?<type>\w+) )?damage(?<plus> \+ ?1(?: point)?)?(?: per (?<two>two )?(?:caster )?(?<each>levels?)(?: of the caster)?)?(?: \((?:maximum|to a maximum of|max) (?:(?<mostDice>\d{1,2})d\d{1,2}|\+(?<mostFlat>\d{1,2}))\))?/i
const SAVE = /^(?<name>Fortitude|Reflex|Will) (?<result>half|negates|partial)/i
const TOUCH = /\b(?<mode>melee|ranged) touch attack/i
const CONDITIONAL =
  /\b(?:if|when|whenever|each round|per round|every round|each time|that (?:enters|passes|strikes)|instead|undead|for each|per \d)\b/i
const LONGEST_TEXT = 8000

function diceIn(groups: Record<string, string | undefined>, casterLevel: number): string {
  const { count, sides, flat = '', plus, two, each, mostDice, mostFlat } = groups
  const levels = two ? Math.max(1, Math.floor(casterLevel / 2)) : casterLevel
  if (!each) return `${count}d${sides}${flat}`
  if (plus) return `${count}d${sides}+${Math.min(levels, Number(mostFlat ?? levels))}`
  return `${Math.min(Number(count) * levels, Number(mostDice ?? 1000))}d${sides}`
}

export function readThird({ text, save: line = '', duration }: Spell, { dc, attack, casterLevel }: Casting): Plan {
  const sentences = sentencesIn(text.slice(0, LONGEST_TEXT)).map((sentence) => sentence.text)
  const { name, result: saved = '' } = (/harmless|^none/i.test(line) ? undefined : SAVE.exec(line)?.groups) ?? {}
  const ability = Object.entries(SAVE_NAMES_35).find(([, one]) => one === name)?.[0] as Ability | undefined
  const save = ability && { ability, dc, half: saved === 'half' }
  const place = sentences.findIndex((one) => /\dd\d/.test(one))
  const sentence = sentences[place] ?? ''
  const found = AMOUNT.exec(sentence)
  const after = sentence.slice((found?.index ?? 0) + (found?.[0].length ?? 0))
  const isPlain =
    /^instantaneous$/i.test(duration) && place < 3 && !CONDITIONAL.test(sentence) && !/\d|\blevel/.test(after)
  const type = damageTypeCalled(found?.groups?.type)
  if (!found?.groups || !isPlain || (found.groups.type && !type) || saved === 'partial') {
    const told = manual(`${sentences.slice(0, 3).join('. ')}.`)
    return save ? { activity: { save: { ...save, half: false }, results: [told] } } : does(told)
  }

  const dice = diceIn(found.groups, casterLevel)
  const others = sentences.filter((one, at) => at > place && /\dd\d|\bsav(?:e|ing)\b|\bbonus\b/i.test(one))
  const left = others.length > 0 ? [manual(`${others.join('. ')}.`)] : []
  if (/^cure/i.test(found.groups.verb ?? ''))
    return { ...does(healing(dice), ...left), except: ['undead', 'construct'] }
  const mode = TOUCH.exec(sentences.slice(0, place + 1).join('. '))?.groups?.mode?.toLowerCase()
  const activity: Activity = { save, results: left }
  if (mode === 'melee' || mode === 'ranged') activity.attack = { bonus: attack, mode, spell: true, touch: true }
  const unsaved = activity.attack ? 'hit' : 'use'
  const dealt: Result = { kind: 'damage', on: save ? 'failure' : unsaved, dice, damageType: type }
  return { activity: { ...activity, results: [dealt, ...left] } }
}
